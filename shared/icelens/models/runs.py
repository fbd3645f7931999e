"""The models of past maintenance runs, and of storage and its cost over time.

Sizes come from storage accounting, which reads all of a table's snapshots to work out which files each keeps.
"""

from datetime import date

from pydantic import Field

from icelens.models.base import Model, NamedTable, Timestamp
from icelens.models.maintenance import Action


class RunFigures(Model):
    """What one maintenance run did, or was predicted to do.

    For a rewrite, the counts are of the kind of file that it rewrites. For an expiry, they are of all that it deleted.
    """

    files_removed: int | None
    files_added: int | None
    bytes_rewritten: int | None = Field(
        description="The size of a rewrite's input files. Null for a rewrite of manifests, whose summary does not say."
    )
    bytes_freed: int | None = Field(
        description="The bytes that an expiry deleted. Null until storage accounting has seen that its files are "
        "gone. If several expiries ran between two accountings, the last gets all the bytes. It leaves out statistics "
        "files, and snapshots that came and went between two accountings. Files that Trino and Athena delete one "
        "expiry later count if the next accounting sees them gone."
    )


class Run(RunFigures):
    """One maintenance run that IceLens has seen in a table's history.

    A run is the commits of one procedure call. Where the files do not show which call wrote them, successive commits of
    one Spark application count as one run.
    """

    database: str
    table_name: str
    owner: str | None = Field(description="The table's owner when IceLens saw the run.")
    action: Action = Field(description="Never `remove_orphan_files`, which leaves no trace in the table.")
    finished_at: Timestamp = Field(
        description="The time of a rewrite's last commit. Iceberg records no time for an expiry, so that gets the "
        "time of the table's last change."
    )
    predicted: RunFigures | None = Field(
        description="What IceLens predicted before the run, for a rewrite within the table's "
        "`icelens.max_rewrite_bytes`. Null if the action was not due."
    )


class RunList(Model):
    """One page of maintenance runs."""

    runs: list[Run]
    kept_since: Timestamp = Field(description="Runs from before this time are no longer kept.")
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")


class UsageDay(Model):
    """The storage and maintenance totals of one day in UTC.

    A day on which nothing was collected is left out, or has null sizes if it had a maintenance run.
    """

    date: date
    live_bytes: int | None
    stored_bytes: int | None = Field(
        description="The bytes of the tables that have had storage accounting, at the day's last collection."
    )
    outside_bytes: int | None = Field(
        description="The bytes in the buckets outside every watched table. For a database or an owner, it is what "
        "their tables have left behind. Null if that had not been measured."
    )
    usd_per_month: float | None = Field(description="What the stored bytes cost a month, at today's price.")
    bytes_freed: int
    bytes_rewritten: int
    files_removed: int


class Forecast(Model):
    """The range of bytes, in round figures, that is expected on a future date, and its monthly cost.

    It is of the tables' stored bytes and the outside bytes together, so that dropping a table is no saving.
    """

    date: date
    stored_bytes: int = Field(description="The middle of the range.")
    usd_per_month: float = Field(description="What those bytes would cost a month.")
    low_bytes: int
    low_usd_per_month: float
    high_bytes: int
    high_usd_per_month: float


class MaintenanceTotals(Model):
    """What some maintenance runs did together, as of the end of the last cycle.

    A run counts on the day that it finished, under the name and the owner that its table had when IceLens saw it.
    """

    bytes_freed: int
    bytes_rewritten: int
    files_removed: int
    usd_per_month_saved: float = Field(description="What the freed bytes would cost a month, at today's price.")


class Period(MaintenanceTotals):
    """What maintenance did from `since` to `until`, which are days in UTC and are both included.

    They are the days that were asked for, without any before IceLens's first figure or after its last.
    """

    since: date
    until: date


class Usage(Model):
    """Daily totals of storage and maintenance, their sum, and a forecast."""

    days: list[UsageDay]
    period: Period | None = Field(description="The sum of `days`. Null if IceLens has seen no day of the period.")
    usd_per_gib_month: float
    outside_note: str | None = Field(
        description="Why more than today's `outside_bytes` may lie outside the tables. Null if that figure is complete."
    )
    forecast: Forecast | None = Field(
        description="The forecast for 180 days ahead, whatever the period. It needs 32 days of figures, and is null "
        "if they cannot tell."
    )
    forecast_note: str | None = Field(description="Why there is no forecast. Null if there is one.")


class TableUsage(MaintenanceTotals, NamedTable):
    """What maintenance did to one table. A table that changed its name or its owner has a row for each."""

    owner: str | None


class UsageByTable(Model):
    """One page of the tables that were maintained in some whole months, with the most bytes freed first."""

    period: Period | None = Field(
        description="The sum over every page. Its `since` is later than that of `/usage` if the store has only totals "
        "for the first days. Null if it has no figures by table for any day of the period."
    )
    usd_per_gib_month: float
    tables: list[TableUsage]
    table_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
