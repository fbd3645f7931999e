"""The models of collection cycles and their failures. A cycle lists the catalogs, and reads every table."""

from typing import Self

from pydantic import Field

from icelens.clock import utc_now
from icelens.models.base import Model, Timestamp
from icelens.names import TableName


class Cycle(Model):
    """One round of collection, which lists the catalogs and reads every table."""

    id: int
    started_at: Timestamp
    finished_at: Timestamp | None
    complete: bool = Field(description="Whether every discovered table has been collected or has failed.")
    discovery_source: str = Field(description="What listed the tables: `glue`, `polaris` or the catalog's type.")
    discovered_count: int
    collected_count: int
    failed_count: int
    abandoned_count: int = Field(
        description="The part of `failed_count` that is late: the tables that were not collected through no fault of "
        "their own. They are not failing, and send no alert."
    )
    listing_failure_count: int = Field(description="The databases and catalogs that could not be listed.")


class CycleList(Model):
    """One page of collection cycles."""

    cycles: list[Cycle]
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")


class Failure(Model):
    """A table that could not be read or is late, or a listing that failed.

    For a listing, `table_name` is null. If the whole catalog failed, `database` is null too.
    """

    database: str | None
    table_name: str | None
    error: str
    failed_at: Timestamp
    late: bool = Field(False, description="Whether the table was not collected through no fault of its own.")

    @classmethod
    def of_table(cls, table: TableName, error: str) -> Self:
        return cls(database=table.database, table_name=table.name, error=error, failed_at=utc_now())

    @property
    def subject(self) -> str:
        """The name of what failed, for a message."""
        return ".".join(filter(None, (self.database, self.table_name))) or "the catalog"


class FailureCause(Model):
    """An error that failures have in common once paths, ids and table names are removed, and how many have it."""

    cause: str
    failure_count: int


class FailureList(Model):
    """One page of a cycle's failures, and their commonest causes."""

    failures: list[Failure]
    causes: list[FailureCause] = Field(description="The 50 commonest causes in the whole cycle.")
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
