"""What a guard is made of."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from icelens.analysis.table import Table
from icelens.models.maintenance import Action

EVERYTHING = tuple(Action)
EXPIRY = (Action.EXPIRE_SNAPSHOTS,)
ORPHANS = (Action.REMOVE_ORPHAN_FILES,)
COMPACTION = (Action.REWRITE_DATA_FILES,)


class Hold(Enum):
    """What it means for a table's health that a guard withholds a deletion.

    With any but `PASSING`, the bytes are not reclaimable, and no issue asks for the deletion.
    """

    BLOCKED = auto()  # until a person acts, so the table gets maintenance_blocked
    EXCUSED = auto()  # the files are not the table's to free, or another issue names the cause
    WAITING = auto()  # it ends by itself, within some days or weeks
    PASSING = auto()  # an outage, a short wait or the policy, which changes neither issues nor bytes


class Guard(NamedTuple):
    withholds: tuple[Action, ...]
    reason: Callable[[Table], str | None]
    hold: Hold = Hold.BLOCKED


def first_reason(guards: Iterable[Guard], table: Table) -> str | None:
    return next(filter(None, (guard.reason(table) for guard in guards)), None)
