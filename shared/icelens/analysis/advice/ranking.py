"""Ranks tables for the maintenance queue and the list of tasks, so that the most urgent and rewarding work is first.

First comes *erasure*: removing deleted rows from storage before the deadline that `icelens.erase_within_days` sets.
"""

from typing import NamedTuple

from icelens.analysis.storage.erasure import erasure_deadline_ms
from icelens.analysis.table import Table
from icelens.models.health import TableHealth
from icelens.models.maintenance import Action, Recommendation, Task

_BYTES_WORTH_A_FILE = 128 << 20  # freeing this much storage counts as much as removing one file
_GIB = 1 << 30
# A warning with no gain ranks as a MiB, so that it is not lost among healthy tables that gain next to nothing.
_LEAST_POINTS_OF_AN_ISSUE = (1 << 20) / _BYTES_WORTH_A_FILE

# The values of `Rank.severity`.
_FIXES_NO_ISSUE = 0
_FIXES_A_WARNING = 1
_FIXES_A_CRITICAL_ISSUE = 2
_ERASES_ROWS = 3
# Its values in the list of tasks.
_HAS_NO_CRITICAL_ISSUE = 0
_HAS_CRITICAL_WASTE = 1
_HAS_CRITICAL_DAMAGE = 2


class Rank(NamedTuple):
    """A table's place in the queue or in the list of tasks. Ranks compare as tuples, and the greater goes first."""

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
        return Rank(_ERASES_ROWS, score=-erasure_deadline_ms(table, erased))  # the nearest deadline first
    fixed = [issue for issue in health.issues if issue.code in advice.cures and not issue.muted]
    severity = _FIXES_A_WARNING if fixed else _FIXES_NO_ISSUE
    if any(issue.severity == "critical" for issue in fixed):
        severity = _FIXES_A_CRITICAL_ISSUE
    return Rank(severity, score=gain_points(advice) / (1 + advice.cost.bytes_rewritten / _GIB))


def rank_tasks(tasks: list[Task]) -> Rank:
    """Returns a table's place in the list of what needs a person: by its gain, after the tables with a critical issue.

    A critical issue with no gain to measure, such as missing files, comes first of all.
    """
    critical = [task for task in tasks if task.severity == "critical"]
    severity = _HAS_CRITICAL_WASTE if critical else _HAS_NO_CRITICAL_ISSUE
    if any(not (task.bytes_freed or task.files_removed) for task in critical):
        severity = _HAS_CRITICAL_DAMAGE
    points = sum(task.files_removed + (task.bytes_freed or 0) / _BYTES_WORTH_A_FILE for task in tasks)
    if any(task.severity for task in tasks):
        points = max(points, _LEAST_POINTS_OF_AN_ISSUE)
    return Rank(severity, points)


def _erased_snapshots(table: Table, advice: Recommendation) -> set[int]:
    """The indexes of the snapshots with deleted rows due for erasure that the advice expires or compacts."""
    erased = set()
    if table.snapshots_to_erase and Action.EXPIRE_SNAPSHOTS in advice.recommended_actions:
        erased = table.snapshots_to_erase - table.expiry.outcome.retained
    if table.must_apply_deletes and Action.REWRITE_DATA_FILES in advice.recommended_actions:
        erased.update(table.metadata.tree.main_indexes()[:1])  # the current snapshot
    return erased
