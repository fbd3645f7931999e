"""Prints a scan."""

import csv
import sys
from collections import Counter
from collections.abc import Collection, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from icelens.cli.render import LABEL_STYLES, plain
from icelens.cli.scanning import ScannedTable, ScanReport
from icelens.models.fleet import Failure
from icelens.models.health import HealthLabel
from icelens.models.maintenance import Gain
from icelens.sizes import usd_per_month
from icelens.text import byte_size, counted, dollars, duration, printable

_CSV_COLUMNS = (
    "database", "table_name", "health_status", "issue_codes", "data_file_count", "total_data_size_bytes",
    "small_file_pct", "delete_file_count", "snapshot_count", "error", "stored_bytes", "reclaimable_bytes",
    "first_action", "files_removed", "delete_files_removed", "manifests_removed", "bytes_freed", "owner",
    "compactable_small_file_pct", "manifest_count", "hours_since_last_data_commit", "erased_before",
)  # fmt: skip
_HEADING: tuple[str, ...] = (
    "Health", "Table", "Owner", "Files", "Compactable", "Size", "Deletes", "Manifests", "Data age", "First action",
    "Gain", "Issues",
)  # fmt: skip


def print_csv(report: ScanReport) -> None:
    writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    rows = [dict(failure, health_status="Failed") for failure in report.failures]
    for table in report.tables:
        codes = " ".join(table.issue_codes)
        rows.append(
            dict(
                table,
                issue_codes=codes,
                first_action="".join(table.actions[:1]),
                **dict(table.gain),
                **dict(table.status.files),
                **dict(table.status.derived),
                **dict(table.status.snapshot),
                **dict(table.status.manifests),
                **(table.storage.model_dump(include=set(_CSV_COLUMNS)) if table.storage else {}),
                **(table.storage.erasure.model_dump(mode="json", include={"erased_before"}) if table.storage else {}),
            )
        )
    writer.writerows(
        {name: _inert(value) if isinstance(value, str) else value for name, value in row.items()} for row in rows
    )


def _inert(text: str) -> str:
    """A leading apostrophe makes a spreadsheet take a would-be formula as text."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def print_table(report: ScanReport, limit: int | None) -> None:
    rows = [_HEADING, *map(_table_row, report.tables[:limit])]
    print_rows(rows, right_aligned=range(3, 9), failures=report.failures)
    labels = Counter(table.health_status for table in report.tables)
    counts = ", ".join(f"{labels[label]:,} {label.lower()}" for label in reversed(HealthLabel))
    print(f"{counted(len(report.tables), 'table')} read: {counts}. {len(report.failures):,} failed.")


def _table_row(table: ScannedTable) -> tuple[str, ...]:
    status = table.status
    compactable_pct = status.derived.compactable_small_file_pct
    age_hours = status.snapshot.hours_since_last_data_commit
    return (
        table.health_status,
        printable(f"{table.database}.{table.table_name}"),
        table.owner or "",
        f"{status.files.data_file_count:,}",
        "" if compactable_pct is None else f"{compactable_pct:.0f}%",
        byte_size(status.files.total_data_size_bytes),
        f"{status.files.delete_file_count:,}",
        f"{status.manifests.manifest_count:,}",
        "" if age_hours is None else duration(age_hours),
        "".join(table.actions[:1]),
        _describe_gain(table.gain),
        ", ".join(table.issue_codes),
    )


def _describe_gain(gain: Gain) -> str:
    counts = {"file": gain.files_removed, "delete file": gain.delete_files_removed, "manifest": gain.manifests_removed}
    parts = [f"-{counted(count, noun)}" for noun, count in counts.items() if count]
    return ", ".join([*parts, f"-{byte_size(gain.bytes_freed)}"] if gain.bytes_freed else parts)


def print_storage(report: ScanReport, limit: int | None, usd_per_gib_month: float) -> None:
    rows: list[tuple[str, ...]] = [("Health", "Table", "Live", "Stored", "Reclaimable", "A month", "Issues")]
    stored_total = reclaimable_total = 0
    for table in report.tables:
        name = printable(f"{table.database}.{table.table_name}")
        storage = table.storage
        if not (storage and storage.live):
            rows.append((table.health_status, name, "", "", "", "", f"not accounted: {storage and storage.error}"))
            continue
        stored = storage.stored_bytes or 0
        reclaimable = storage.reclaimable_bytes or 0
        stored_total += stored
        reclaimable_total += reclaimable
        remarks = table.issue_codes
        if storage.audit_error:
            remarks.append(f"not audited: {storage.audit_error}")
        sizes = map(byte_size, (storage.live.bytes, stored, reclaimable))
        saving = dollars(usd_per_month(reclaimable, usd_per_gib_month))
        rows.append((table.health_status, name, *sizes, saving, ", ".join(remarks)))
    print_rows(rows[: limit and limit + 1], right_aligned=(2, 3, 4, 5), failures=report.failures)
    saving = dollars(usd_per_month(reclaimable_total, usd_per_gib_month))
    print(f"Of {byte_size(stored_total)} stored, {byte_size(reclaimable_total)} can be freed, worth {saving} a month.")


def print_rows(rows: Sequence[Sequence[str]], right_aligned: Collection[int], failures: Sequence[Failure]) -> None:
    """The first row is the heading. Padded here, as laying out a rich table took a quarter of a scan's CPU."""
    console = Console(highlight=False, soft_wrap=True)
    for failure in failures:
        console.print(plain("Failed", LABEL_STYLES["failed"]), plain(f"{failure.subject}: {failure.error}"))
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    text = Text("\n")
    for row in rows:
        cells = []
        for position, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell_len(cell))
            cells.append(padding + cell if position in right_aligned else cell + padding)
        text.append(cells[0], LABEL_STYLES.get(row[0].lower()))
        text.append(f"  {'  '.join(cells[1:]).rstrip()}\n")
    if console.is_terminal:
        console.print(text)
    else:
        print(text.plain)
