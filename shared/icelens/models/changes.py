"""The models of what happened to tables between collections, such as a change of health or a drop."""

from enum import StrEnum
from uuid import UUID

from pydantic import Field

from icelens.models.base import Model, Timestamp
from icelens.models.health import HealthIssue, HealthLabel
from icelens.models.history import SchemaChange


class ChangeKind(StrEnum):
    """What happened to a table."""

    HEALTH = "health"  # its health status or its issues changed
    NEW = "new"  # a new table is unhealthy
    FAILING = "failing"  # it can no longer be read
    RECOVERED = "recovered"  # it can be read again
    DROPPED = "dropped"
    RETURNED = "returned"  # it is listed again after it was dropped
    RECREATED = "recreated"  # a new table has taken its name
    STALLED = "stalled"  # its maintenance has stopped, or passes it over
    SCHEMA = "schema"  # a column was added, dropped, renamed or retyped

    @property
    def is_health_change(self) -> bool:
        """Whether the change is about the table's health issues."""
        return self in (ChangeKind.HEALTH, ChangeKind.NEW)


class HealthChange(Model):
    """One change to a table, with its health before and after.

    Despite the name, it need not be a change of health: `kind` can also say that the table was dropped, for example. A
    health status can be missing only if the kind is neither `health` nor `new`.
    """

    id: UUID
    database: str
    table_name: str
    changed_at: Timestamp
    kind: ChangeKind
    owner: str | None
    error: str | None
    previous_health_status: HealthLabel | None
    health_status: HealthLabel | None
    previous_issue_codes: list[str]
    issue_codes: list[str]
    issues: list[HealthIssue]
    message: str | None = Field(description="What happened to the table's rows or its schema, in words.")
    is_lapse: bool = Field(description="Whether `rows_lost` has ended only by time, with the rows still missing.")
    schema_changes: list[SchemaChange] = Field(description="For the kind `schema`, up to 50 of the changes to columns.")


class HealthChangeList(Model):
    """One page of changes to tables."""

    changes: list[HealthChange]
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
