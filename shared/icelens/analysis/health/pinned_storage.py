"""The `pinned_storage` health check: tags and branches that never expire keep much storage.

The sizes come from a storage accounting, which reads every snapshot to work out which files each keeps. The check finds
nothing until the table has had one.
"""

from pydantic import BaseModel

from icelens.analysis.health.check import Check, Count, Finding, Fix, Ratio
from icelens.analysis.health.ending_refs import MAX_REFS_OFFERED, fix_by_ending_refs, groups_to_end
from icelens.analysis.safety.verdicts import may_free_history
from icelens.analysis.storage.breakdown import size_and_cost
from icelens.analysis.storage.refs import SharingRefs, largest_refs, pinned_files
from icelens.analysis.table import Table
from icelens.text import byte_size


class Thresholds(BaseModel):
    """The limits at which `pinned_storage` is raised. `when_raised` below explains them."""

    pinned_storage_warning_bytes: Count = 1 << 30
    pinned_storage_warning_ratio: Ratio = 1.0


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report the bytes that only never-expiring refs keep, if they reach both the size and the ratio threshold."""
    files = table.reachable_files
    expiry = table.expiry
    if not (files and expiry.never_expiring_refs and expiry.period.is_known and may_free_history(table)):
        return None
    pinned = pinned_files(table, files, expiry.never_expiring_refs).total_bytes
    live = files.live.content_bytes
    if pinned < limits.pinned_storage_warning_bytes or pinned < limits.pinned_storage_warning_ratio * live:
        return None
    return Finding(
        f"Tags and branches that never expire keep {size_and_cost(table, pinned)}. The table has {byte_size(live)} of "
        "live data.",
        {
            "pinned_bytes": pinned,
            "live_bytes": live,
            "refs": [ref.name for ref in largest_refs(_groups(table))[:MAX_REFS_OFFERED]],
            "threshold_bytes": limits.pinned_storage_warning_bytes,
            "threshold_ratio": limits.pinned_storage_warning_ratio,
        },
    )


def fix(table: Table) -> Fix:
    """Advise giving the never-expiring refs an end date, or dropping those that nobody needs."""
    return fix_by_ending_refs(table, _groups(table))


def _groups(table: Table) -> list[SharingRefs]:
    """Return the tags and branches that have no maximum age, in groups that share files, largest first."""
    return groups_to_end(table, table.expiry.never_expiring_refs)


CHECK = Check(
    code="pinned_storage",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    source="accounting",  # the check needs a storage accounting, and not only the metadata
    why_it_matters="A forgotten tag or branch keeps every file of its snapshot, and no expiry ever frees them.",
    when_raised="The issue is a warning when the tags and branches that have no maximum age together keep "
    "{pinned_storage_warning_bytes}, and the ratio of that to the live bytes is at least "
    "{pinned_storage_warning_ratio}.",
    what_to_do="Give the tags an end date with `RETAIN`, or drop the tags and branches that nobody needs, and then run "
    "`expire_snapshots`. The remedy names those that share files, with what dropping them together frees. One that has "
    "a maximum age, however long, is assumed to be kept on purpose.",
)
