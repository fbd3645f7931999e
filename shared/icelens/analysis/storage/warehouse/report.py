"""Builds the public `Warehouse` model, and says what its figures leave out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from icelens.analysis.storage.warehouse.folders import MOST_OBJECTS
from icelens.analysis.storage.warehouse.walk import WalkSummary
from icelens.models.warehouse import OutsideFolder, UnlistedFolder, Warehouse
from icelens.sizes import usd_per_month
from icelens.text import counted, listed, printable


class OutsideTotals(NamedTuple):
    """The sums over some folders outside the watched tables."""

    folder_count: int
    size_bytes: int
    cut_off_count: int  # the folders whose figures are a lower bound
    estimated_count: int = 0  # the folders that tables have left, and that have not been listed since


class WalkStatus(NamedTuple):
    """The last finished walk of the buckets, and how the next one is going."""

    summary: WalkSummary | None
    is_under_way: bool = False
    error: str | None = None  # why the latest attempt failed
    unread_tables: Sequence[str] = ()  # tables that cannot be read now, and may be in a folder that looked dropped

    @property
    def has_walked(self) -> bool:
        return bool(self.summary and self.summary.roots)

    def measured(self, totals: OutsideTotals | None) -> int | None:
        """The bytes of some folders. None if there are none only because IceLens has not looked."""
        if totals and totals.folder_count:
            return totals.size_bytes
        has_listed = self.summary and not self.summary.unlisted.keys() >= set(self.summary.roots)
        return 0 if has_listed else None

    def why_partial(self, totals: OutsideTotals) -> str | None:
        """Why more may lie outside the tables than the totals say, in whole sentences. None if nothing can."""
        return " ".join(_gaps(self, totals)) or None


def describe_warehouse(
    status: WalkStatus,
    totals: OutsideTotals,
    folders: Sequence[OutsideFolder],
    usd_per_gib_month: float,
    not_seen: str | None = None,
    next_offset: int | None = None,
) -> Warehouse:
    """Builds the reply with one page of folders. `not_seen` says why a table may be missed now, after the walk."""
    summary = status.summary
    size_bytes = status.measured(totals)
    gaps = list(_gaps(status, totals))
    unlisted = summary.unlisted if summary else {}
    return Warehouse(
        locations=summary.roots if summary else [],
        walked_at=summary.started_at if summary and status.has_walked else None,
        bytes=size_bytes,
        usd_per_month=None if size_bytes is None else usd_per_month(size_bytes, usd_per_gib_month),
        is_partial=bool(gaps),
        unlisted=[UnlistedFolder(location=printable(each), error=unlisted[each]) for each in sorted(unlisted)],
        notes=[*gaps, *_caveats(status, totals, not_seen)],
        folders=list(folders),
        folder_count=totals.folder_count,
        next_offset=next_offset,
    )


def _gaps(status: WalkStatus, totals: OutsideTotals) -> Iterator[str]:
    """Yields a note for each reason why the total may be too low."""
    summary = status.summary
    if status.error:
        yield f"The latest walk of the buckets failed: {status.error}."
    if summary is None or not status.has_walked:
        cure = "A deployment lists only those that its setting warehouse_buckets names, once a week."
        if status.is_under_way:
            cure = "Its first walk is under way."
        yield f"IceLens has not listed the buckets, so it does not see what else they hold beside the tables. {cure}"
        return
    if summary.unlisted:
        unlisted = printable(listed(sorted(summary.unlisted)))
        yield f"The outside total is partial, because {unlisted} could not be listed."
    if summary.other_roots:
        yield (
            f"The outside total is partial, because watched tables in {listed(summary.other_roots)} lie beyond what "
            "was listed. Add their folders to the setting warehouse_buckets."
        )
    if summary.not_entered:
        folders = printable(listed([f"{folder} of {table}" for folder, table in sorted(summary.not_entered.items())]))
        yield f"The outside total leaves out {folders}, because IceLens enters no folder that a table uses."
    if totals.cut_off_count:
        yield (
            f"The outside total is a lower bound, because {counted(totals.cut_off_count, 'folder')} had over "
            f"{MOST_OBJECTS:,} objects, and the rest were not counted."
        )


def _caveats(status: WalkStatus, totals: OutsideTotals, not_seen: str | None) -> Iterator[str]:
    """Yields the notes on how to read the folders."""
    summary = status.summary
    if summary and summary.empty_roots:
        yield f"Nothing is stored in {printable(listed(sorted(summary.empty_roots)))}. Check the spelling."
    if not totals.folder_count:
        return
    unread = status.unread_tables and f"{listed(status.unread_tables)} could not be read"
    if reason := (summary and summary.not_seen) or not_seen or unread:
        yield f"A folder of unknown kind may be a dropped table or one that is in use, because {reason}."
    if totals.estimated_count:
        yield (
            f"IceLens has not listed {counted(totals.estimated_count, 'folder')} that tables have left. Until it can, "
            "each counts for what its table last stored, even if the table was purged."
        )
    if summary and summary.unnamed_count:
        yield f"The bytes of {counted(summary.unnamed_count, 'small folder')} are counted under their bucket."
    yield (
        "A catalog that IceLens does not watch, or a table that it has no permission to see, may still own any of "
        "these folders. Ask before you remove one."
    )
