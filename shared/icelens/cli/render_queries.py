"""Prints the output of `icelens columns` and `icelens explain` as text."""

from collections.abc import Iterable
from math import ceil

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from icelens.cli.render import grid, heading, plain
from icelens.models.queries import AllFiles, Explanation, ScannedFiles, TableColumns
from icelens.text import byte_size, counted

_BAR_WIDTH = 10


def columns(table: TableColumns) -> Iterable[RenderableType]:
    """The output of `icelens columns`: a row for each column, with a bar for how much `column = value` reads."""
    yield from heading(table.table)
    yield plain(f"{counted(table.data_file_count, 'data file')}, {byte_size(table.data_bytes)}", "dim")
    rows = Table(box=None, pad_edge=False, header_style="dim")
    rows.add_column("Column", overflow="fold")
    rows.add_column("Type", overflow="fold")
    for title in ("Size", "Nulls", "Without\nbounds", "Look-up\nreads"):
        rows.add_column(title, justify="right", no_wrap=True)
    rows.add_column(no_wrap=True)
    for column in table.columns:
        share = column.lookup_pct or 0
        rows.add_row(
            plain(column.name),
            plain(column.type, "dim"),
            byte_size(column.size_bytes) if column.size_bytes else "",
            "unknown" if column.null_count is None else f"{column.null_count:,}",
            counted(column.files_without_bounds, "file") if column.files_without_bounds else "",
            f"{share:.3g}%",
            plain("#" * ceil(_BAR_WIDTH * share / 100), "cyan"),
        )
    yield Padding(rows, (1, 0, 1, 2), expand=False)
    yield plain(
        "A look-up is a filter such as `column = value`, and the last figure is the share of the table that it reads. "
        "To try a filter of your own, run `icelens explain`.",
        "dim",
    )


def explanation(scan: Explanation) -> Iterable[RenderableType]:
    """The output of `icelens explain`: the files that are left after each step of scan planning, and the findings."""
    yield from heading(scan.table)
    yield Text.assemble("\n", plain(scan.summary, "bold"))
    steps: dict[str, AllFiles | ScannedFiles] = {
        "In the table": scan.total,
        "After skipping by partition": scan.after_partitions,
        "After skipping by bounds": scan.read,
    }
    rows = [(plain(name, "dim"), *_count_and_size(files)) for name, files in steps.items()]
    if scan.read.delete_file_count:
        rows.append(
            (
                plain("Delete files to apply", "dim"),
                _right_aligned(counted(scan.read.delete_file_count, "file")),
                Text(),
            )
        )
    yield grid(rows)
    for finding in scan.findings:
        yield Text.assemble("\n", plain(finding.message, "yellow"), "\n", plain(f"  {finding.remedy}"))
    yield from (Text.assemble("\n", plain(f"Note: {note}", "dim")) for note in scan.notes)


def _count_and_size(files: AllFiles | ScannedFiles) -> tuple[Text, Text]:
    count = "unknown" if files.data_file_count is None else counted(files.data_file_count, "file")
    return _right_aligned(count), _right_aligned("" if files.data_bytes is None else byte_size(files.data_bytes))


def _right_aligned(text: str) -> Text:
    return Text(text, justify="right")
