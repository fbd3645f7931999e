"""Storage that tags and branches hold for ever."""

from pydantic import BaseModel

from icelens.analysis.engines.changes import DropRef
from icelens.analysis.health.check import Check, Count, Finding, Fix, Ratio
from icelens.analysis.safety.verdicts import may_free_history
from icelens.analysis.storage.breakdown import largest_refs_first, pinned, size_and_cost
from icelens.analysis.table import Table
from icelens.iceberg.snapshots import Ref
from icelens.text import byte_size, listed

_MAX_NAMED = 10


class Thresholds(BaseModel):
    pinned_storage_warning_bytes: Count = 1 << 30
    pinned_storage_warning_ratio: Ratio = 1.0


def find(table: Table, limits: Thresholds) -> Finding | None:
    accounts = table.reachable_files
    expiry = table.expiry
    if not (accounts and expiry.never_expiring_refs and expiry.period.is_known and may_free_history(table)):
        return None
    held = pinned(table, accounts).total_bytes
    live = accounts.live.content_bytes
    if held < limits.pinned_storage_warning_bytes or held < limits.pinned_storage_warning_ratio * live:
        return None
    return Finding(
        f"Tags and branches with no end date hold {size_and_cost(table, held)}, beside {byte_size(live)} of live data.",
        {
            "pinned_bytes": held,
            "live_bytes": live,
            "refs": [ref.name for ref in _endless_refs(table)[:_MAX_NAMED]],
            "threshold_bytes": limits.pinned_storage_warning_bytes,
            "threshold_ratio": limits.pinned_storage_warning_ratio,
        },
    )


def cure(table: Table) -> Fix:
    refs = _endless_refs(table)
    return Fix(
        f"Drop those of {listed([ref.name for ref in refs], _MAX_NAMED)} that nobody needs, and then expire snapshots. "
        "They are named largest first. Give the others an end date, with RETAIN.",
        further_changes=tuple(DropRef(ref.name, ref.type) for ref in refs[:_MAX_NAMED]),
    )


def _endless_refs(table: Table) -> list[Ref]:
    refs = [ref for ref in table.metadata.tree.refs if ref.name in table.expiry.never_expiring_refs]
    return largest_refs_first(table, sorted(refs, key=lambda ref: ref.name))


CHECK = Check(
    code="pinned_storage",
    thresholds=Thresholds,
    find=find,
    fix=cure,
    source="accounting",
    why_it_matters="A forgotten tag or branch keeps every file of its snapshot, and no expiry ever frees them.",
    when_raised="The issue is a warning when the tags and branches that have no end date together hold "
    "{pinned_storage_warning_bytes}, and the ratio of that to the live bytes is {pinned_storage_warning_ratio}.",
    what_to_do="Drop the refs that nobody needs, and run `expire_snapshots`. A ref with an end date, however far off, is "
    "taken to be meant.",
)
