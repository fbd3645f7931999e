"""The `pinned_storage` health check: tags and branches that never expire keep much storage.

The sizes come from a storage accounting, which reads every snapshot to work out which files each keeps. The check finds
nothing until the table has had one.
"""

from pydantic import BaseModel

from icelens.analysis.engines.changes import DropRef
from icelens.analysis.health.check import Check, Count, Finding, Fix, Ratio
from icelens.analysis.safety.verdicts import may_free_history
from icelens.analysis.storage.breakdown import largest_refs_first, pinned_files, size_and_cost
from icelens.analysis.table import Table
from icelens.iceberg.snapshots import Ref
from icelens.text import byte_size, listed

_MAX_NAMED = 10  # the most refs that the evidence or the fix lists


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
    pinned = pinned_files(table, files).total_bytes
    live = files.live.content_bytes
    if pinned < limits.pinned_storage_warning_bytes or pinned < limits.pinned_storage_warning_ratio * live:
        return None
    return Finding(
        f"Tags and branches that never expire keep {size_and_cost(table, pinned)}. The table has {byte_size(live)} of "
        "live data.",
        {
            "pinned_bytes": pinned,
            "live_bytes": live,
            "refs": [ref.name for ref in _never_expiring_refs(table)[:_MAX_NAMED]],
            "threshold_bytes": limits.pinned_storage_warning_bytes,
            "threshold_ratio": limits.pinned_storage_warning_ratio,
        },
    )


def fix(table: Table) -> Fix:
    """Advise dropping the never-expiring refs that nobody needs.

    `further_changes` offers a DROP statement for each of the largest, for a person to choose from.
    """
    refs = _never_expiring_refs(table)
    return Fix(
        f"These tags and branches never expire, largest first: {listed([ref.name for ref in refs], _MAX_NAMED)}. "
        "Dropping a branch loses any rows that only it has. Drop those that nobody needs, and then expire snapshots. "
        "Give the others a maximum age, which counts from their snapshot's commit. In Spark, use REPLACE TAG or "
        "REPLACE BRANCH with RETAIN, and with AS OF VERSION so that the ref stays on its snapshot.",
        further_changes=tuple(DropRef(ref.name, ref.type) for ref in refs[:_MAX_NAMED]),
    )


def _never_expiring_refs(table: Table) -> list[Ref]:
    """Return the tags and branches that have no maximum age, with the one that keeps the most bytes first."""
    refs = [ref for ref in table.metadata.tree.refs if ref.name in table.expiry.never_expiring_refs]
    return largest_refs_first(table, sorted(refs, key=lambda ref: ref.name))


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
    what_to_do="Drop the tags and branches that nobody needs, and run `expire_snapshots`. One that has a maximum age, "
    "however long, is assumed to be kept on purpose.",
)
