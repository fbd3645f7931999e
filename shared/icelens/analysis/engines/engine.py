"""What an engine is made of."""

from collections.abc import Callable
from typing import NamedTuple

from icelens.analysis.changes import Change
from icelens.analysis.table import Table
from icelens.models.maintenance import Action, Plan


class Sql(NamedTuple):
    text: str
    caveat: str | None = None


class Engine(NamedTuple):
    name: str  # as ICELENS_ENGINE gives it
    why_unable: Callable[[Table, Action], str | None]
    write_action: Callable[[Table, Action, Plan], list[Sql]]
    write_change: Callable[[Table, Change], str | None]
