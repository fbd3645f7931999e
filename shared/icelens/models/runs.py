"""What maintenance has achieved, and what the fleet has stored."""

from datetime import date

from icelens.models.base import Model, Timestamp
from icelens.models.maintenance import Action


class RunFigures(Model):
    """The files are of the kind that the action rewrites. For an expiry they are all that it deleted."""

    files_removed: int | None
    files_added: int | None
    bytes_rewritten: int | None
    bytes_freed: int | None


class Run(RunFigures):
    database: str
    table_name: str
    owner: str | None
    action: Action
    finished_at: Timestamp
    predicted: RunFigures | None  # null unless the action was in the queue


class RunList(Model):
    runs: list[Run]
    next_offset: int | None


class UsageDay(Model):
    date: date
    live_bytes: int | None
    stored_bytes: int | None
    usd_per_month: float | None
    bytes_freed: int
    bytes_rewritten: int
    files_removed: int


class Forecast(Model):
    date: date
    stored_bytes: int
    usd_per_month: float


class Usage(Model):
    days: list[UsageDay]
    forecast: Forecast | None
