"""The models of what happened to a table: its commits, its rows over time, and the changes to its schema."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from icelens.models.base import Model, TableIdentity, Timestamp
from icelens.names import EngineName


class CommitPage(NamedTuple):
    """Which of a table's commits a caller asks for."""

    limit: int
    offset: int = 0
    removals_only: bool = False  # only the commits that lowered the number of rows, and the state before each


class CommitWriter(Model):
    """Who made a commit, as far as its summary says."""

    engine: str = Field(description="The engine, or `unknown`. Athena shows as `trino`.")
    user: str | None
    job: str | None = Field(description="The job's name, or else the id of the run or the query.")
    app_id: str | None = Field(description="The id of the Spark application.")


class Commit(Model):
    """One state that main has had, and the commit that made it. A figure is null if the summary does not give it."""

    snapshot_id: int
    snapshot_id_str: str = Field(description="The same id as text, because JavaScript rounds large numbers.")
    committed_at: Timestamp
    operation: str | None
    writer: CommitWriter
    records_added: int | None = Field(description="A rewrite adds none.")
    records_removed: int | None = Field(
        description="Rows that were deleted by position count once. A rewrite removes none. It is null for equality "
        "deletes."
    )
    total_records: int | None = Field(
        description="The summary's own total, which includes rows that are only marked as deleted."
    )
    files_added: int | None = Field(description="Data files and delete files.")
    files_removed: int | None
    partition_count: int | None = Field(description="The partitions that the commit changed.")
    is_current: bool
    was_current: bool = Field(
        description="False if main passed over the snapshot, as when it was fast-forwarded to a later one on a branch."
    )
    is_undone: bool = Field(description="Whether main has been rolled back to before this commit.")
    rollback_sql: str | None = Field(description="The statement that makes this snapshot current again.")
    why_no_rollback: str | None = Field(description="Why a snapshot that is not current has no `rollback_sql`.")


class SchemaChangeKind(StrEnum):
    """What happened to a column."""

    ADDED = "added"
    DROPPED = "dropped"
    RENAMED = "renamed"
    RETYPED = "retyped"


class SchemaChange(Model):
    """One change to a column. `before` and `after` are its names if it was renamed, and otherwise its types."""

    kind: SchemaChangeKind
    column: str = Field(description="The column's newest name, with dots if it is nested.")
    before: str | None
    after: str | None
    first_written_at: Timestamp | None = Field(
        default=None, description="When main first had a commit after the change. Null if none has, or it has expired."
    )

    @property
    def phrase(self) -> str:
        """The change in words, such as `amount was renamed to cents`."""
        if self.kind is SchemaChangeKind.RENAMED:
            return f"{self.before} was renamed to {self.after}"
        if self.kind is SchemaChangeKind.RETYPED:
            return f"{self.column} was changed from {self.before} to {self.after}"
        return f"{self.column} ({self.before or self.after}) was {self.kind}"


class RowCount(Model):
    """How many rows main had from one time on."""

    at: Timestamp
    row_count: int = Field(description="Without the rows that are deleted by position. Equality deletes are ignored.")


class TableHistory(Model):
    """What happened to a table, as far as its metadata file still shows."""

    table: TableIdentity
    engine: EngineName = Field(description="The engine that `rollback_sql` is written for.")
    commits: list[Commit] = Field(
        description="One page of the states that main has had and that still exist, newest first."
    )
    commit_count: int = Field(description="The commits on all pages.")
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
    schema_changes: list[SchemaChange] = Field(description="The newest 200, newest first.")
    rows_over_time: list[RowCount] = Field(
        description="Oldest first. A long history is thinned to about 300 points, which keep its highs and lows."
    )
    caveats: list[str] = Field(description="What to know before running a rollback.")
