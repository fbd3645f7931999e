"""Prints the result of `icelens scan` as a text table, as CSV or as JSON."""

import csv
import sys
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from textwrap import indent
from typing import Any, Generic, NamedTuple, TypeVar

from rich.console import Console
from rich.text import Text

from icelens.cli.render import LABEL_STYLES, align_columns, plain, to_json
from icelens.inspection.scan_rows import ScannedTable, ScanRow
from icelens.models.cycles import Failure
from icelens.models.health import HealthLabel
from icelens.models.maintenance import Gain
from icelens.sizes import usd_per_month
from icelens.text import byte_size, counted, dollars, duration, printable

T = TypeVar("T")

_CSV_COLUMNS = (
    "database", "table_name", "health_status", "issue_codes", "data_file_count", "total_data_size_bytes",
    "small_file_pct", "delete_file_count", "snapshot_count", "error", "stored_bytes", "reclaimable_bytes",
    "first_action", "files_removed", "delete_files_removed", "manifests_removed", "bytes_freed", "owner",
    "compactable_small_file_pct", "manifest_count", "hours_since_last_data_commit", "erased_before",
    "total_records", "format_version",
)  # fmt: skip
_HEADING: tuple[str, ...] = (
    "Health", "Table", "Owner", "Files", "Compactable", "Size", "Delete files", "Manifests", "Data age",
    "First action", "Gain", "Issues",
)  # fmt: skip
_STORAGE_HEADING: tuple[str, ...] = ("Health", "Table", "Live", "Stored", "Reclaimable", "Saves a month", "Issues")
# The positions of the columns that are aligned to the right.
_FIGURE_COLUMNS = range(3, 9)
_STORAGE_FIGURE_COLUMNS = range(2, 6)


class OutputFormat(NamedTuple, Generic[T]):
    """One way to print a scan.

    Keeping every table's whole report would fill the memory, so each is reduced as soon as it has been built.
    """

    format_table: Callable[[ScannedTable], T]  # reduces a table to what will be printed for it
    show: Callable[[list[ScanRow[T]], list[Failure]], None]  # prints the ranked rows and the failures


def as_json(limit: int | None) -> OutputFormat[str]:
    """The format of `scan --json`: one object, with the arrays `tables` and `failures`."""

    def show(rows: list[ScanRow[str]], failures: list[Failure]) -> None:
        print("{")
        _print_json_array("tables", [row.output for row in rows[:limit]], end=",\n")
        _print_json_array("failures", list(map(to_json, failures)), end="\n")
        print("}")

    return OutputFormat(to_json, show)


def _print_json_array(name: str, items: list[str], end: str) -> None:
    """Print one member of the JSON object, from items that are JSON text already."""
    print(f'  "{name}": [')
    for number, item in enumerate(items, 1):
        print(indent(item, "    "), end=",\n" if number < len(items) else "\n")
    print("  ]", end=end)


def as_csv(limit: int | None) -> OutputFormat[list[object]]:
    """The format of `scan --csv`: a row for each failure, and then one for each table."""

    def show(rows: list[ScanRow[list[object]]], failures: list[Failure]) -> None:
        writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(_CSV_COLUMNS)
        writer.writerows(_csv_cells(dict(failure, health_status="Failed")) for failure in failures)
        writer.writerows(row.output for row in rows[:limit])

    return OutputFormat(_csv_row, show)


def _csv_row(table: ScannedTable) -> list[object]:
    """Flatten the parts of a table's report, and pick the CSV's columns from their fields by name."""
    status = table.status
    values = dict(table, issue_codes=" ".join(table.issue_codes), first_action=_first_action(table))
    for part in (table.gain, status.table, status.files, status.derived, status.snapshot, status.manifests):
        values.update(part)
    if table.storage:
        values.update(table.storage.model_dump(include=set(_CSV_COLUMNS)))
        values.update(table.storage.erasure.model_dump(mode="json", include={"erased_before"}))
    return _csv_cells(values)


def _first_action(table: ScannedTable) -> str:
    """The maintenance action to run first, such as `rewrite_data_files`, or "" if none is due."""
    return str(table.actions[0]) if table.actions else ""


def _csv_cells(values: dict[str, Any]) -> list[object]:
    """The values in the order of the CSV's columns, with None for any that is absent."""
    cells = map(values.get, _CSV_COLUMNS)
    return [_escape_formula(cell) if isinstance(cell, str) else cell for cell in cells]


def _escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_table(limit: int | None) -> OutputFormat[tuple[str, ...]]:
    """The default format: a line for each table, and then how many have each health status."""

    def show(rows: list[ScanRow[tuple[str, ...]]], failures: list[Failure]) -> None:
        _print_rows([_HEADING, *(row.output for row in rows[:limit])], _FIGURE_COLUMNS, failures)
        labels = Counter(row.health_status for row in rows)
        counts = ", ".join(f"{labels[label]:,} {label.lower()}" for label in reversed(HealthLabel))
        print(f"{counted(len(rows), 'table')} read: {counts}. {len(failures):,} could not be read.")

    return OutputFormat(_table_row, show)


def _table_row(table: ScannedTable) -> tuple[str, ...]:
    """One table's cells, in the order of `_HEADING`."""
    status = table.status
    compactable_pct = status.derived.compactable_small_file_pct
    age_hours = status.snapshot.hours_since_last_data_commit
    return (
        table.health_status,
        printable(table.name),
        table.owner or "",
        f"{status.files.data_file_count:,}",
        "" if compactable_pct is None else f"{compactable_pct:.0f}%",
        byte_size(status.files.total_data_size_bytes),
        f"{status.files.delete_file_count:,}",
        f"{status.manifests.manifest_count:,}",
        "" if age_hours is None else duration(age_hours),
        _first_action(table),
        _describe_gain(table.gain),
        ", ".join(table.issue_codes),
    )


def _describe_gain(gain: Gain) -> str:
    """What the due maintenance would remove, as in "-89 files, -1.5 GiB"."""
    counts = {"file": gain.files_removed, "delete file": gain.delete_files_removed, "manifest": gain.manifests_removed}
    parts = [f"-{counted(count, noun)}" for noun, count in counts.items() if count]
    if gain.bytes_freed:
        parts.append(f"-{byte_size(gain.bytes_freed)}")
    return ", ".join(parts)


class _StorageRow(NamedTuple):
    """One table's line in `scan --storage`, with the bytes that it adds to the totals."""

    cells: tuple[str, ...]
    stored_bytes: int = 0
    reclaimable_bytes: int = 0


def as_storage_table(limit: int | None, usd_per_gib_month: float) -> OutputFormat[_StorageRow]:
    """The format of `scan --storage`: a line for each table, and then the totals."""

    def show(rows: list[ScanRow[_StorageRow]], failures: list[Failure]) -> None:
        _print_rows([_STORAGE_HEADING, *(row.output.cells for row in rows[:limit])], _STORAGE_FIGURE_COLUMNS, failures)
        stored = sum(row.output.stored_bytes for row in rows)
        reclaimable = sum(row.output.reclaimable_bytes for row in rows)
        saving = dollars(usd_per_month(reclaimable, usd_per_gib_month))
        print(f"Of {byte_size(stored)} stored, {byte_size(reclaimable)} can be freed, which saves {saving} a month.")

    return OutputFormat(partial(_storage_row, usd_per_gib_month), show)


def _storage_row(usd_per_gib_month: float, table: ScannedTable) -> _StorageRow:
    """One table's line under `_STORAGE_HEADING`. If it has no figures, its last cell says why.

    A table that two catalogs show has figures under only one of its names, so that the totals count it once. The audit,
    whose failure is remarked on, is the listing of the table's folders.
    """
    name = printable(table.name)
    storage = table.storage
    if not (storage and storage.live):
        why = f"storage not measured: {storage.error}" if storage else "counted under its name in another catalog"
        return _StorageRow((table.health_status, name, "", "", "", "", why))
    stored = storage.stored_bytes or 0
    reclaimable = storage.reclaimable_bytes or 0
    remarks = table.issue_codes
    if storage.audit_error:
        remarks.append(f"the audit failed: {storage.audit_error}")
    sizes = map(byte_size, (storage.live.bytes, stored, reclaimable))
    saving = dollars(usd_per_month(reclaimable, usd_per_gib_month))
    return _StorageRow((table.health_status, name, *sizes, saving, ", ".join(remarks)), stored, reclaimable)


def _print_rows(rows: Sequence[Sequence[str]], right_aligned: Collection[int], failures: Sequence[Failure]) -> None:
    """Print the failures, and then the rows in aligned columns. The first row is the heading."""
    console = Console(highlight=False, soft_wrap=True)
    for failure in failures:
        console.print(plain("Failed", LABEL_STYLES["failed"]), plain(f"{failure.subject}: {failure.error}"))
    text = Text("\n")
    for row, line in zip(rows, align_columns(rows, right_aligned), strict=True):
        text.append(row[0], LABEL_STYLES.get(row[0].lower()))
        text.append(f"{line.removeprefix(row[0])}\n")
    if console.is_terminal:
        console.print(text)
    else:
        print(text.plain)
