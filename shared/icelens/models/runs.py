"""The models of past maintenance runs, and of storage and its cost over time.

Sizes come from storage accounting, which reads all of a table's snapshots to work out which files each keeps.
"""

from datetime import date

from pydantic import Field

from icelens.models.base import Model, Timestamp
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
        "files, snapshots that came and went between two accountings, and files that Trino and Athena delete one "
        "expiry later."
    )


class Run(RunFigures):
    """One maintenance run that IceLens has seen in a table's history.

    A run is the commits of one procedure call. Where the files do not show which call wrote them, successive commits of
    one Spark application count as one run.
    """

    database: str
    table_name: str
    owner: str | None = Field(description="The table's owner at its latest run.")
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
    """The stored bytes, and their monthly cost, that are expected on a future date."""

    date: date
    stored_bytes: int
    usd_per_month: float = Field(description="What those bytes would cost a month.")


class Usage(Model):
    """Daily totals of storage and maintenance, and a forecast."""

    days: list[UsageDay]
    outside_note: str | None = Field(
        description="Why more than today's `outside_bytes` may lie outside the tables. Null if that figure is complete."
    )
    forecast: Forecast | None = Field(
        description="The forecast for 180 days ahead. Null with under 14 days of figures, and once nothing is stored. "
        "Daily growth is the mean of the seven weekdays' median changes over the last 90 days."
    )
