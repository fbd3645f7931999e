"""Ranks tables for the maintenance queue, so that the most urgent and most rewarding work is done first.

First comes *erasure*: removing deleted rows from storage before the deadline that `icelens.erase_within_days` sets.
"""

from typing import NamedTuple

from icelens.analysis.policy.properties import ERASE_WITHIN
from icelens.analysis.table import Table
from icelens.models.health import TableHealth
from icelens.models.maintenance import Action, Recommendation

_BYTES_WORTH_A_FILE = 128 << 20  # freeing this much storage counts as much as removing one file
_GIB = 1 << 30

# The values of `Rank.severity`.
_FIXES_NO_ISSUE = 0
_FIXES_A_WARNING = 1
_FIXES_A_CRITICAL_ISSUE = 2
_ERASES_ROWS = 3


class Rank(NamedTuple):
    """A table's place in the maintenance queue. Ranks compare as tuples, and the greater goes first."""

    severity: int  # highest for work towards an erasure deadline, and otherwise by the worst issue that the work fixes
    score: float  # orders tables of the same severity


def gain_points(advice: Recommendation) -> float:
    """A recommendation's benefit as one number: a point for each file or manifest removed, and each 128 MiB freed."""
    gain = advice.gain
    removed_count = gain.files_removed + gain.delete_files_removed + gain.manifests_removed
    return removed_count + (gain.bytes_freed or 0) / _BYTES_WORTH_A_FILE


def rank(table: Table, advice: Recommendation, health: TableHealth) -> Rank:
    """Returns a table's place in the queue.

    Erasure is ranked by its deadline. Other work is ranked by the worst issue that it fixes, and then by its
    `gain_points` for each GiB that it rewrites.
    """
    if erased := _erased_snapshots(table, advice):
        oldest_deletion = min(table.deleted_rows.by_snapshot[index] for index in erased)
        deadline_ms = oldest_deletion.at_ms + (table.properties[ERASE_WITHIN] or 0)
        return Rank(_ERASES_ROWS, score=-deadline_ms)  # the nearest deadline first
    fixed = [issue for issue in health.issues if issue.code in advice.cures and not issue.muted]
    severity = _FIXES_A_WARNING if fixed else _FIXES_NO_ISSUE
    if any(issue.severity == "critical" for issue in fixed):
        severity = _FIXES_A_CRITICAL_ISSUE
    return Rank(severity, score=gain_points(advice) / (1 + advice.cost.bytes_rewritten / _GIB))


def _erased_snapshots(table: Table, advice: Recommendation) -> set[int]:
    """The indexes of the snapshots with deleted rows due for erasure that the advice expires or compacts."""
    erased = set()
    if table.snapshots_to_erase and Action.EXPIRE_SNAPSHOTS in advice.recommended_actions:
        erased = table.snapshots_to_erase - table.expiry.outcome.retained
    if table.must_apply_deletes and Action.REWRITE_DATA_FILES in advice.recommended_actions:
        erased.update(table.metadata.tree.main_indexes()[:1])  # the current snapshot
    return erased
