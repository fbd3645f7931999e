"""What maintenance has achieved, and what the fleet has stored."""

from datetime import date

from pydantic import Field

from icelens.models.base import Model, Timestamp
from icelens.models.maintenance import Action


class RunFigures(Model):
    """The files are of the kind that the action rewrites. For an expiry they are all that it deleted."""

    files_removed: int | None
    files_added: int | None
    bytes_rewritten: int | None = Field(
        description="The size of the files that a rewrite took. Null for manifests, whose summary does not say."
    )
    bytes_freed: int | None = Field(
        description="What an expiry deleted. Null until an accounting has seen its files gone. Of several expiries "
        "between two accountings, the last gets all the bytes. It leaves out statistics files, snapshots "
        "that came and went between two accountings, and what Trino and Athena delete one expiry later."
    )


class Run(RunFigures):
    """The commits of one call. Where its files do not show the call, successive commits of one Spark application."""

    database: str
    table_name: str
    owner: str | None = Field(description="The table's owner at its latest run.")
    action: Action = Field(description="An orphan removal leaves no trace, and is never seen.")
    finished_at: Timestamp = Field(
        description="The time of a rewrite's last commit. An expiry has no date, and gets that of the table's last "
        "change."
    )
    predicted: RunFigures | None = Field(
        description="The figures of the table's row in the queue before the run, which assume its own budget. Null if "
        "the action was not due."
    )


class RunList(Model):
    runs: list[Run]
    next_offset: int | None


class UsageDay(Model):
    """A day in UTC. One with no cycle is missing, or has null sizes if it had a run."""

    date: date
    live_bytes: int | None
    stored_bytes: int | None = Field(description="The accounted tables' bytes, as of the day's last cycle.")
    usd_per_month: float | None = Field(description="The stored bytes at today's price.")
    bytes_freed: int
    bytes_rewritten: int
    files_removed: int


class Forecast(Model):
    date: date
    stored_bytes: int
    usd_per_month: float


class Usage(Model):
    days: list[UsageDay]
    forecast: Forecast | None = Field(
        description="The figures 180 days on. Null under 14 days, and once nothing is stored. The slope is the mean "
        "of the seven weekdays' median changes over the last 90 days."
    )
