"""Defines a *guard*: a safety rule that withholds some maintenance actions from a table, and says why."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from icelens.analysis.table import Table
from icelens.models.maintenance import Action

# Sets of actions that a guard can withhold.
EVERYTHING = tuple(Action)
EXPIRY = (Action.EXPIRE_SNAPSHOTS,)
ORPHANS = (Action.REMOVE_ORPHAN_FILES,)
COMPACTION = (Action.REWRITE_DATA_FILES,)


class HealthEffect(Enum):
    """What it means for a table's health that a guard withholds an expiry or an orphan removal.

    With any effect but `NONE`, the bytes that the deletion would free do not count as reclaimable, and no health issue
    asks for the deletion. maintenance_blocked is the health issue which reports that a deletion is withheld.
    """

    BLOCKED = auto()  # the guard applies until a person acts, so the table can get the issue maintenance_blocked
    EXCUSED = auto()  # no maintenance_blocked: the files are not the table's to free, or another issue names the cause
    WAITING = auto()  # no maintenance_blocked, as the guard stops applying by itself within some days or weeks
    NONE = auto()  # health ignores the guard, as the cause is an outage, a short wait, or IceLens's own properties


class Guard(NamedTuple):
    """One safety rule."""

    withholds: tuple[Action, ...]
    reason: Callable[[Table], str | None]  # returns a message for the user if the rule applies, and otherwise None
    health_effect: HealthEffect = HealthEffect.BLOCKED
    is_brief: bool = False  # it ends by itself, as an outage does. So does every guard whose effect is `WAITING`


def first_reason(guards: Iterable[Guard], table: Table) -> str | None:
    """The reason of the first guard that applies to the table, or None if none does."""
    for guard in guards:
        if reason := guard.reason(table):
            return reason
    return None
