"""The maintenance that AWS does for a table, as its service last told."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from icelens.models.maintenance import Action

SERVICE_NAMES = {"glue": "Glue's table optimizer", "s3tables": "S3 Tables"}
# S3 Tables does all three unless it is told not to.
_S3_TABLES_ACTIONS = [Action.REWRITE_DATA_FILES, Action.EXPIRE_SNAPSHOTS, Action.REMOVE_ORPHAN_FILES]


class Managed(Struct):
    service: Literal["glue", "s3tables"]
    checked_at: datetime | None = None
    error: str | None = None  # why it is not known
    actions: list[Action] = []
    failures: dict[Action, str] = {}  # of the last runs
    snapshot_age_ms: int | None = None
    min_snapshots_to_keep: int | None = None
    target_file_size: int | None = None

    def does(self, action: Action) -> bool:
        if self.service == "s3tables" and (self.error or action is Action.REMOVE_ORPHAN_FILES):
            return action in _S3_TABLES_ACTIONS
        return action in self.actions

    @property
    def overrides(self) -> dict[str, str]:
        """The table properties that the service's settings stand in for when files are measured."""
        return {"write.target-file-size-bytes": str(self.target_file_size)} if self.target_file_size else {}
