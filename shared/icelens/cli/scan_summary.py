"""Prints the result of `icelens scan` as text that fits a message: the tables that matter, totals, and what it skipped.

There are three views: of health, of storage (--storage) and of idle tables (--idle).
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from textwrap import fill, wrap
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from icelens.cli import scan_notes
from icelens.cli.durations import describe_duration
from icelens.cli.render import LABEL_STYLES, align_columns
from icelens.cli.scan_report import OutputFormat
from icelens.inspection.scan_rows import RankedScan, ScannedTable, ScanOptions, ScanRow
from icelens.models.health import HealthLabel
from icelens.sizes import usd_per_month
from icelens.text import byte_size, counted, dollars, printable

_MAX_ROWS = 20  # without --limit or --all
_WIDTH = 80
_MIN_LAST_COLUMN_WIDTH = 20
# A healthy table is shown for its reclaimable bytes if they are at least this share of the most that any table has.
_NOTABLE_SHARE = 0.01


class _Figures(NamedTuple):
    """What the text says of one table, or adds to its totals."""

    owner: str
    is_counted: bool  # false if the totals have it under its name in another catalog
    live_bytes: int
    file_count: int
    stored_bytes: int | None
    reclaimable_bytes: int | None
    has_work: bool
    files_removed: int  # by that work, counting data files and delete files


Row = ScanRow[_Figures]


class _View(NamedTuple):
    """What differs between the texts on health, on storage and on idle tables."""

    rows: list[Row]  # those that matter enough to be shown without --all
    figures: Sequence[str]  # the headings of the columns that are aligned to the right
    cells: Callable[[Row], dict[str, str]]  # by heading. The last can be wrapped
    totals: list[str]
    unmade_checks: list[str]


def as_text(limit: int | None, shows_all: bool) -> OutputFormat[_Figures]:
    """The default format. With `shows_all` it has the healthy tables too, and no limit but the one that is given."""
    return OutputFormat(_figures_of, partial(_print_summary, limit, shows_all))


def _figures_of(table: ScannedTable) -> _Figures:
    return _Figures(
        owner=table.owner or "",
        is_counted=table.is_counted,
        live_bytes=table.status.files.total_data_size_bytes,
        file_count=table.status.files.data_file_count,
        stored_bytes=table.storage.stored_bytes if table.storage else None,
        reclaimable_bytes=table.storage.reclaimable_bytes if table.storage else None,
        has_work=table.has_work,
        files_removed=table.gain.files_removed + table.gain.delete_files_removed,
    )


def _print_summary(limit: int | None, shows_all: bool, ranked: RankedScan[_Figures]) -> None:
    view = _choose_view(ranked.options)(ranked)
    wanted = ranked.rows if shows_all else view.rows
    shown = wanted[: limit or (None if shows_all else _MAX_ROWS)]
    if shown:
        _print_table([view.cells(row) for row in shown], view.figures)
    for total in view.totals:
        print(_wrapped(total))

    skipped = [
        *_describe_hidden_rows(wanted[len(shown) :], len(ranked.rows) - len(wanted), limit),
        *scan_notes.describe_unread_tables(ranked, shows_all),
        *scan_notes.describe_failed_reads(ranked.rows),
    ]
    for title, notes in (("Left out", skipped), ("Not checked", view.unmade_checks)):
        if notes:
            print(f"\n{title}:")
            print("\n".join(_wrapped(note, "- ") for note in notes))


def _choose_view(options: ScanOptions) -> Callable[[RankedScan[_Figures]], _View]:
    if options.idle_for is not None:
        return _idle_view
    return _storage_view if options.shows_bytes else _health_view


def _describe_hidden_rows(cut: list[Row], healthy_count: int, limit: int | None) -> Iterator[str]:
    """Yields sentences on the tables that are in the totals, but have no line."""
    if cut:
        cause = f"past --limit {limit}" if limit else "which --all shows"
        yield f"{counted(len(cut), 'more table')} ({_count_by_health(cut)}), {cause}."
    if healthy_count:
        yield f"{counted(healthy_count, 'healthy table')}, which --all shows."


def _health_view(ranked: RankedScan[_Figures]) -> _View:
    def cells(row: Row) -> dict[str, str]:
        figures = {"Size": byte_size(row.output.live_bytes), "Files": f"{row.output.file_count:,}"}
        return _name_and_issues(row, {"Owner": row.output.owner, **figures})

    return _View(
        rows=[row for row in ranked.rows if row.health_status != HealthLabel.HEALTHY],
        figures=("Size", "Files"),
        cells=cells,
        totals=list(_health_totals(ranked)),
        unmade_checks=list(scan_notes.describe_unmade_checks(ranked.rows)),
    )


def _storage_view(ranked: RankedScan[_Figures]) -> _View:
    def monthly(size_bytes: int) -> str:
        return dollars(usd_per_month(size_bytes, ranked.scan.usd_per_gib_month))

    def cells(row: Row) -> dict[str, str]:
        stored, reclaimable = row.output.stored_bytes, row.output.reclaimable_bytes
        if stored is None or reclaimable is None:
            return _name_and_issues(row, dict.fromkeys(headings, "-"))
        sizes = (byte_size(stored), byte_size(reclaimable), monthly(reclaimable))
        return _name_and_issues(row, dict(zip(headings, sizes, strict=True)))

    def matters(row: Row) -> bool:
        return row.health_status != HealthLabel.HEALTHY or (row.output.reclaimable_bytes or 0) >= notable_bytes

    headings = ("Stored", "Reclaimable", "Saves a month")
    measured = [row.output for row in ranked.rows if row.output.stored_bytes is not None]
    stored = sum(each.stored_bytes or 0 for each in measured)
    reclaimable = [each.reclaimable_bytes or 0 for each in measured]
    notable_bytes = max(1, _NOTABLE_SHARE * max(reclaimable, default=0))
    totals = list(_health_totals(ranked))
    if measured:
        totals.append(
            f"The {byte_size(stored)} that are stored cost {monthly(stored)} a month. Of those, "
            f"{byte_size(sum(reclaimable))} can be freed, which saves {monthly(sum(reclaimable))} a month."
        )
    unmade_checks = list(scan_notes.describe_unmade_checks(ranked.rows))
    return _View(list(filter(matters, ranked.rows)), headings, cells, totals, unmade_checks)


def _idle_view(ranked: RankedScan[_Figures]) -> _View:
    total = ranked.idle
    assert total is not None
    assert ranked.options.idle_for is not None
    totals = [
        f"Not written for {describe_duration(ranked.options.idle_for)}: {counted(total.table_count, 'table')}, "
        f"with {byte_size(total.bytes)} that cost {dollars(total.usd_per_month)} a month.",
        total.note,
    ]
    if any(row.idle and not row.idle.last_write.exact for row in ranked.rows):
        totals.append("A + means at least that long, as the table does not show its last write.")
    unmade_checks = []
    if total.live_only_count:
        unmade_checks.append(
            f"The stored bytes of {counted(total.live_only_count, 'table')}, for which only the live data counts. "
            "--storage --audit adds old snapshots, metadata and orphan files."
        )
    elif unaudited_count := sum(not (row.has_audit or "audit" in row.blind_spots) for row in ranked.rows):
        unmade_checks.append(f"The orphan files of {counted(unaudited_count, 'table')}, which --audit adds.")
    if total.unknown_count:
        unmade_checks.append(f"{counted(total.unknown_count, 'table')} whose last write is not known.")
    return _View(ranked.rows, ("Days", "Bytes", "A month"), _idle_cells, totals, unmade_checks)


def _idle_cells(row: Row) -> dict[str, str]:
    idle = row.idle
    assert idle is not None
    return {
        "Table": printable(row.name),
        "Owner": row.output.owner,
        "Days": f"{int(idle.days):,}{'' if idle.last_write.exact else '+'}",
        "Bytes": f"{byte_size(idle.bytes)} {idle.bytes_source}",
        "A month": dollars(idle.usd_per_month),
        "Last writer": idle.last_write.writer or "unknown",
    }


def _name_and_issues(row: Row, between: dict[str, str]) -> dict[str, str]:
    """A table's cells: its health and its name, then `between`, and then its issues."""
    return {"Health": row.health_status, "Table": printable(row.name), **between, "Issues": ", ".join(row.open_issues)}


def _health_totals(ranked: RankedScan[_Figures]) -> Iterator[str]:
    rows = ranked.rows
    if not rows:
        yield "No table was read."
        return
    distinct = [row.output for row in rows if row.output.is_counted]
    size = byte_size(sum(each.live_bytes for each in distinct))
    yield f"{counted(len(rows), 'table')} with {size} of live data: {_count_by_health(rows)}."
    if alias_count := len(rows) - len(distinct):
        yield f"Another catalog has {alias_count:,} of them under a second name. Bytes and work count once."
    if due := [each for each in distinct if each.has_work]:
        removed_count = sum(each.files_removed for each in due)
        gain = f", and would leave {counted(removed_count, 'fewer file')}" if removed_count > 0 else ""
        yield f"Maintenance is due on {counted(len(due), 'table')}{gain} (see --sql)."


def _count_by_health(rows: Iterable[Row]) -> str:
    """A phrase such as "1 critical, 3 warning"."""
    counts = Counter(row.health_status for row in rows)
    return ", ".join(f"{counts[label]:,} {label.lower()}" for label in reversed(HealthLabel) if counts[label])


def _wrapped(text: str, bullet: str = "") -> str:
    """Break a sentence into lines. A name, a path or an option stays whole, so that it can be copied."""
    indent = " " * len(bullet)
    return fill(
        bullet + printable(text), _WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def _print_table(rows: list[dict[str, str]], right_aligned: Sequence[str]) -> None:
    """Print rows under their headings, without the columns that are empty. The last column is wrapped to fit."""
    console = Console(highlight=False, soft_wrap=True)
    *headings, last = (heading for heading in rows[0] if any(row[heading] for row in rows))
    used_width = sum(2 + max(cell_len(heading), *(cell_len(row[heading]) for row in rows)) for heading in headings)
    last_width = max(_MIN_LAST_COLUMN_WIDTH, (console.width if console.is_terminal else _WIDTH) - used_width)
    lines = [[*headings, last]]
    for row in rows:
        first, *further = wrap(row[last], last_width, break_long_words=False, break_on_hyphens=False) or [""]
        lines.append([*(row[heading] for heading in headings), first])
        lines += ([*[""] * len(headings), part] for part in further)

    text = Text()
    positions = [position for position, heading in enumerate(lines[0]) if heading in right_aligned]
    for cells, line in zip(lines, align_columns(lines, positions), strict=True):
        text.append(cells[0], LABEL_STYLES.get(cells[0].lower()))
        text.append(f"{line.removeprefix(cells[0])}\n")
    if console.is_terminal:
        console.print(text)
    else:
        print(text.plain)
