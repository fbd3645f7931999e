"""Reads what happened to a table, for the command and the route alike.

It reads no manifest, so that it is quick, and still works on a table whose files are damaged.
"""

from collections.abc import Callable

from icelens.analysis.report import Report
from icelens.analysis.table_history import describe_history
from icelens.iceberg.metadata import TableMetadata
from icelens.lake.reader import TableReader
from icelens.models.history import CommitPage, TableHistory
from icelens.models.inspection import AdviceOptions, Needs
from icelens.names import EngineName


def read_history(
    reader: TableReader, inspect: Callable[[Needs], Report], page: CommitPage, engine: EngineName | None
) -> TableHistory:
    """Describes a table's history. `inspect` must read the table with `reader`, and gather its surroundings."""
    parsed: list[TableMetadata] = []
    reader.reads_manifests = False
    reader.on_metadata = parsed.append
    report = inspect(Needs(allows_accounting=False, looks_for_neighbours=False, options=AdviceOptions(engine)))
    return describe_history(report.table_for_advice, parsed[-1], page)
