"""How much a table's due work is worth, beside other tables'."""

from typing import NamedTuple

from icelens.models.health import TableHealth
from icelens.models.maintenance import Recommendation

_BYTES_WORTH_A_FILE = 128 << 20
_GIB = 1 << 30


class Rank(NamedTuple):
    """A greater one goes first."""

    severity: int  # of the worst issue that the work cures: 2 for critical, 1 for a warning, 0 for none
    score: float


def gain_points(advice: Recommendation) -> float:
    gain = advice.gain
    removed_count = gain.files_removed + gain.delete_files_removed + gain.manifests_removed
    return removed_count + (gain.bytes_freed or 0) / _BYTES_WORTH_A_FILE


def rank(advice: Recommendation, health: TableHealth) -> Rank:
    severities = [
        1 + (issue.severity == "critical") for issue in health.issues if issue.code in advice.cures and not issue.muted
    ]
    return Rank(max(severities, default=0), gain_points(advice) / (1 + advice.cost.bytes_rewritten / _GIB))
