"""The models of the maintenance queue: the tables with work due for a scheduler, and those that need a person."""

from pydantic import Field, RootModel

from icelens.models.base import Model, NamedTable, Timestamp
from icelens.models.health import HealthLabel
from icelens.models.maintenance import Action, Cost, Gain, Task
from icelens.names import EngineName


class QueuedTable(NamedTable):
    """A table with maintenance due, and what that would gain and cost."""

    owner: str | None
    engine: EngineName
    health_status: HealthLabel
    actions: list[Action]
    cures: list[str] = Field(
        description="The codes of the issues that the work would end, or would lessen if it takes only some "
        "partitions. A dry run ends none."
    )
    gain: Gain
    cost: Cost = Field(description="The cost of as much of the work as fits the table's `icelens.max_rewrite_bytes`.")
    due_since: Timestamp | None = Field(
        description="When the work became due, or the time of the last run if that left work undone."
    )
    stalled: bool = Field(
        description="Whether its work has been due for three times its cadence (the least time between two runs), with "
        "no run. If the table has never had one, only the time counts in which most tables of the same database, owner "
        "and engine got their work done. If a compaction is due, only a compaction counts as a run. A cadence of zero "
        "counts as a day."
    )


class NotEnrolled(Model):
    """The work that is missing from the queue because its tables are not enrolled.

    IceLens prints SQL that deletes files only for tables whose owners have enrolled them.
    """

    expiry_count: int = Field(description="The tables for which an expiry is due.")
    erasure_deadline_count: int = Field(
        description="The tables whose deleted rows must leave storage within `icelens.erase_within_days`, which takes "
        "an expiry."
    )
    note: str = Field(description="The two counts in words, and how to enrol a table.")


class WorkQueue(Model):
    """One page of the tables with maintenance due.

    Work that erases deleted rows within `icelens.erase_within_days` goes first, by the nearest deadline. Then comes
    work that cures a critical issue, then work that cures a warning, and then the rest. Within each of those three,
    the order is by gain / (1 + GiB rewritten). The gain is the number of files, delete files and manifests removed,
    plus one for each 128 MiB freed.
    """

    queue: list[QueuedTable]
    not_enrolled: NotEnrolled | None = Field(
        description="Null if no work is waiting for enrolment. The filters `database` and `owner` apply to it."
    )
    total_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")


class StoredTasks(RootModel[list[Task]]):
    """A table's tasks, in the form in which they are stored with its report."""

    model_config = Model.model_config


class TableWithTasks(NamedTable):
    """A table that needs a person, and why. Its recommendation has any SQL."""

    owner: str | None
    health_status: HealthLabel
    collected_at: Timestamp
    bytes_freed: int | None = Field(description="The sum of its tasks. Null if none has a figure.")
    usd_per_month: float | None = Field(description="What the freed bytes save a month.")
    tasks: list[Task]


class TaskList(Model):
    """One page of the tables that need a person.

    Tables with a critical issue come first, led by those with no gain to measure, such as missing files. Otherwise the
    order is by gain: the number of files and manifests removed, plus one for each 128 MiB freed.
    """

    tables: list[TableWithTasks]
    total_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
