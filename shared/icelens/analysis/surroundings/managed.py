"""The maintenance that AWS itself does for a table, through Glue's table optimizers or S3 Tables."""

from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from icelens.models.maintenance import Action

SERVICE_NAMES = {"glue": "Glue's table optimizer", "s3tables": "S3 Tables"}
# S3 Tables does all three unless it is told not to.
_S3_TABLES_ACTIONS = [Action.REWRITE_DATA_FILES, Action.EXPIRE_SNAPSHOTS, Action.REMOVE_ORPHAN_FILES]


class Managed(Struct):
    """What an AWS service last answered about its maintenance of one table."""

    service: Literal["glue", "s3tables"]
    checked_at: datetime | None = None
    error: str | None = None  # why the service could not be asked
    is_throttled: bool = False  # the error is a throttle
    is_outage: bool = False  # the error is a throttle, a time-out or a server's fault, so asking again may succeed
    is_denied: bool = False  # IceLens lacks a permission, or the table is a resource link that it cannot follow
    actions: list[Action] = []  # the maintenance that the service is set to do
    failures: dict[Action, str] = {}  # the error of each action whose last run failed
    # The service's own settings, which it uses in place of the table's properties.
    snapshot_age_ms: int | None = None
    min_snapshots_to_keep: int | None = None
    target_file_size: int | None = None
    leaves_expired_files: bool = False  # it expires snapshots without deleting their files

    @property
    def may_hide_a_retention(self) -> bool:
        """Whether Glue may keep the table's snapshots for longer than its properties say, and could not be asked."""
        return self.service == "glue" and (self.is_outage or self.is_denied) and not self.does(Action.EXPIRE_SNAPSHOTS)

    def does(self, action: Action) -> bool:
        """Whether the service does this action itself.

        S3 Tables is always taken to remove orphans. If it could not be asked, it is also taken to compact and to expire
        snapshots, as it does by default.
        """
        if self.service == "s3tables" and (self.error or action is Action.REMOVE_ORPHAN_FILES):
            return action in _S3_TABLES_ACTIONS
        return action in self.actions

    def after(self, earlier: "Managed | None") -> "Managed":
        """Merge this answer with the one before, so that a failed call does not erase what was known.

        After a failure, the earlier answer is kept if it named some action, or if it had succeeded and this failure is
        an outage. It then gets this call's time and `error`, and loses its `failures`. Its `is_outage` and
        `is_throttled` stay as they were, so during an outage the safety rules go by the earlier answer. For the same
        reason, an outage does not end a denial. In every other case this answer stands alone.
        """
        if self.error and earlier and (earlier.actions or (self.is_outage and not earlier.error)):
            is_denied = earlier.is_denied if self.is_outage else self.is_denied
            return replace(earlier, checked_at=self.checked_at, error=self.error, is_denied=is_denied, failures={})
        return self

    def differs_from(self, earlier: "Managed | None") -> bool:
        """Whether this answer could change what IceLens reports on the table, compared with an earlier one or none."""
        if earlier is None:
            return self.service == "s3tables" or bool(self.actions) or self.may_hide_a_retention
        return replace(self, checked_at=None) != replace(earlier, checked_at=None)


def overrides_of(managed: Managed | None) -> dict[str, str]:
    """The service's settings as table properties, which replace the table's own when its files are measured."""
    if managed and managed.target_file_size:
        return {"write.target-file-size-bytes": str(managed.target_file_size)}
    return {}
