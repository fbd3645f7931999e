"""Prints the result of `icelens scan` as CSV or as JSON. Both have every table, healthy or not."""

import csv
import sys
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import indent
from typing import Any, Generic, NamedTuple, TypeVar

from icelens.cli.render import to_json
from icelens.clock import iso_time
from icelens.inspection.scan_rows import RankedScan, ScannedTable
from icelens.text import printable

T = TypeVar("T")

_CSV_COLUMNS = (
    "database", "table_name", "health_status", "issue_codes", "data_file_count", "total_data_size_bytes",
    "small_file_pct", "delete_file_count", "snapshot_count", "error", "stored_bytes", "reclaimable_bytes",
    "first_action", "files_removed", "delete_files_removed", "manifests_removed", "bytes_freed", "owner",
    "compactable_small_file_pct", "manifest_count", "hours_since_last_data_commit", "erased_before",
    "total_records", "format_version",
)  # fmt: skip
_IDLE_CSV_COLUMNS = (
    "last_write_at",
    "last_write_exact",
    "last_writer",
    "idle_days",
    "idle_bytes",
    "idle_bytes_source",
    "idle_usd_per_month",
)


class OutputFormat(NamedTuple, Generic[T]):
    """One way to print a scan.

    Keeping every table's whole report would fill the memory, so each is reduced as soon as it has been built.
    """

    format_table: Callable[[ScannedTable], T]  # reduces a table to what will be printed for it
    show: Callable[[RankedScan[T]], None]  # prints the ranked rows and the failures


def as_json(limit: int | None) -> OutputFormat[str]:
    """The format of `scan --json`: one object, with the arrays `tables` and `failures`, and any total of `idle`."""

    def show(ranked: RankedScan[str]) -> None:
        print("{")
        if ranked.idle:
            print(f'  "idle": {indent(to_json(ranked.idle), "  ").lstrip()},')
        _print_json_array("tables", [row.output for row in ranked.rows[:limit]], end=",\n")
        _print_json_array("failures", list(map(to_json, ranked.scan.failures)), end="\n")
        print("}")

    return OutputFormat(to_json, show)


def _print_json_array(name: str, items: list[str], end: str) -> None:
    """Print one member of the JSON object, from items that are JSON text already."""
    print(f'  "{name}": [')
    for number, item in enumerate(items, 1):
        print(indent(item, "    "), end=",\n" if number < len(items) else "\n")
    print("  ]", end=end)


def as_csv(limit: int | None, shows_idle: bool) -> OutputFormat[list[object]]:
    """The format of `scan --csv`: a row for each failure, and then one for each table."""
    columns = _CSV_COLUMNS + _IDLE_CSV_COLUMNS if shows_idle else _CSV_COLUMNS

    def show(ranked: RankedScan[list[object]]) -> None:
        writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(columns)
        writer.writerows(_csv_cells(columns, dict(each, health_status="Failed")) for each in ranked.scan.failures)
        writer.writerows(row.output for row in ranked.rows[:limit])
        if ranked.idle:
            print(ranked.idle.note, file=sys.stderr)  # a CSV has no place for it

    return OutputFormat(partial(_csv_row, columns), show)


def _csv_row(columns: Sequence[str], table: ScannedTable) -> list[object]:
    """Flatten the parts of a table's report, and pick the CSV's columns from their fields by name."""
    status = table.status
    first_action = str(table.actions[0]) if table.actions else ""
    values = dict(table, issue_codes=" ".join(table.issue_codes), first_action=first_action)
    for part in (table.gain, status.table, status.files, status.derived, status.snapshot, status.manifests):
        values.update(part)
    if table.storage:
        values.update(table.storage.model_dump(include=set(_CSV_COLUMNS)))
        values.update(table.storage.erasure.model_dump(mode="json", include={"erased_before"}))
    if table.idle:
        write = table.idle.last_write
        values.update(last_write_at=iso_time(write.at), last_write_exact=write.exact, last_writer=write.writer)
        values.update({f"idle_{name}": value for name, value in table.idle})
    return _csv_cells(columns, values)


def _csv_cells(columns: Sequence[str], values: dict[str, Any]) -> list[object]:
    """The values in the order of the CSV's columns, with None for any that is absent."""
    cells = map(values.get, columns)
    return [_escape_formula(cell) if isinstance(cell, str) else cell for cell in cells]


def _escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
