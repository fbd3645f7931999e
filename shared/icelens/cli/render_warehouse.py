"""Prints what lies in the buckets outside every watched table."""

from collections.abc import Iterable

from rich.console import RenderableType

from icelens.cli.render import note, plain
from icelens.models.warehouse import OutsideFolder, Warehouse
from icelens.text import byte_size, counted, dollars, listed

# Not a rich table, which would wrap a long location so that it cannot be copied.
_ROW = "{:>11}  {:>11}  {:>10}  {:<12}  {:<13}  {}"


def warehouse(found: Warehouse) -> Iterable[RenderableType]:
    """The output of `icelens warehouse`."""
    if found.folders:
        yield plain(_ROW.format("Size", "A month", "Files", "Last written", "Kind", "Folder"), "dim")
        yield from (plain(_row(folder)) for folder in found.folders)
    if hidden_count := found.folder_count - len(found.folders):
        yield plain(f"And {counted(hidden_count, 'smaller folder')}, which a higher --limit shows.", "dim")
    if found.bytes is not None and found.usd_per_month is not None:
        size = f"{'at least ' if found.is_partial else ''}{byte_size(found.bytes)}"
        cost = f"{dollars(found.usd_per_month)} a month"
        yield plain(f"Outside the watched tables in {listed(found.locations)}: {size}, which costs {cost}.", "bold")
    for folder in found.unlisted:
        yield plain(f"Not listed: {folder.location}: {folder.error}", "red")
    yield from map(note, found.notes)


def _row(folder: OutsideFolder) -> str:
    more = "+" if folder.is_lower_bound else ""
    return _ROW.format(
        byte_size(folder.bytes) + more,
        dollars(folder.usd_per_month),
        "?" if folder.file_count is None else f"{folder.file_count:,}{more}",
        f"{folder.last_written_at:%Y-%m-%d}" if folder.last_written_at else "?",
        folder.kind.replace("_", " "),
        f"{folder.location} ({folder.table})" if folder.table else folder.location,
    )
