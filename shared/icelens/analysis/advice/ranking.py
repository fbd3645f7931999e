"""How much a table's due work is worth, beside other tables'."""

from typing import NamedTuple

from icelens.analysis.policy.properties import ERASE_WITHIN
from icelens.analysis.table import Table
from icelens.models.health import TableHealth
from icelens.models.maintenance import Action, Recommendation

_BYTES_WORTH_A_FILE = 128 << 20
_GIB = 1 << 30


class Rank(NamedTuple):
    """A greater one goes first."""

    severity: int  # 3 for erasure. Otherwise of the worst issue that it cures: 2 critical, 1 a warning, 0 none
    score: float


def gain_points(advice: Recommendation) -> float:
    gain = advice.gain
    removed_count = gain.files_removed + gain.delete_files_removed + gain.manifests_removed
    return removed_count + (gain.bytes_freed or 0) / _BYTES_WORTH_A_FILE


def rank(table: Table, advice: Recommendation, health: TableHealth) -> Rank:
    if erased := _erased_snapshots(table, advice):
        since = min(table.deleted_rows.by_snapshot[index] for index in erased)
        return Rank(3, -(since.at_ms + (table.properties[ERASE_WITHIN] or 0)))  # the nearest deadline first
    severities = [
        1 + (issue.severity == "critical") for issue in health.issues if issue.code in advice.cures and not issue.muted
    ]
    return Rank(max(severities, default=0), gain_points(advice) / (1 + advice.cost.bytes_rewritten / _GIB))


def _erased_snapshots(table: Table, advice: Recommendation) -> set[int]:
    erased = set()
    if table.snapshots_to_erase and Action.EXPIRE_SNAPSHOTS in advice.recommended_actions:
        erased = table.snapshots_to_erase - table.expiry.outcome.retained
    if table.must_apply_deletes and Action.REWRITE_DATA_FILES in advice.recommended_actions:
        erased.update(table.metadata.tree.main_indexes()[:1])
    return erased
