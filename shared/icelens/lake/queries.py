"""Reads a table on request, to show why a query is slow: its column statistics, and the files that a filter reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from icelens.analysis.engines import engine_named
from icelens.analysis.policy.properties import SORT_ORDER
from icelens.analysis.policy.rules import properties_in_force
from icelens.analysis.queries.columns import profile_columns, profiled_field_ids
from icelens.clock import Deadline, utc_now
from icelens.errors import PastALimit, during
from icelens.iceberg import releases
from icelens.iceberg.digest import Digest
from icelens.iceberg.layout import join_manifest
from icelens.iceberg.limits import MIB
from icelens.iceberg.manifest_list import read_partition_summaries
from icelens.lake.catalogs.base import OpenedTable
from icelens.lake.catalogs.path import name_from_location
from icelens.lake.large_tables import lock_if_large
from icelens.lake.manifests import (
    digest_manifests,
    estimate_file_count,
    list_manifests,
    read_digests,
    refuse_too_many_files,
)
from icelens.models.base import TableIdentity
from icelens.models.queries import Explanation, TableColumns
from icelens.names import EngineName, TableName
from icelens.settings import Options

_MOST_BYTES_IN_MEMORY = 64 * MIB


class _StatisticsSpool:
    """Temporary storage for column statistics, which moves to disk for a large table.

    They are read one manifest at a time, but analysed one column at a time, so all must be kept in between.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._spans: dict[str, dict[int, tuple[int, int]]] = {}  # offset and size, by manifest path and field id

    def add(self, path: str, digest: Digest) -> None:
        """Stores the column statistics of the manifest at `path`. `digest` is that manifest's parsed content."""
        spans = {}
        for field_id, data in digest.extras.columns.items():
            if data:
                start = self._file.tell()
                size = self._file.write(data)
                spans[field_id] = (start, size)
        self._spans[path] = spans

    def read(self, path: str, field_id: int) -> memoryview:
        """One column's statistics from one manifest. Empty if the manifest has none for it."""
        if field_id not in self._spans[path]:
            return memoryview(b"")
        start, size = self._spans[path][field_id]
        self._file.seek(start)
        return memoryview(self._file.read(size))


@contextmanager
def _open_spool() -> Iterator[_StatisticsSpool]:
    try:
        with SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY) as file:
            yield _StatisticsSpool(file)
    except OSError as error:
        raise PastALimit(
            f"the column statistics cannot be written to the temporary folder ({error.strerror}); "
            "free some space there, or set TMPDIR to another folder"
        ) from None


def read_columns(opened: OpenedTable, name: TableName | None, deadline: Deadline) -> TableColumns:
    """Profiles each column from the statistics in the current snapshot's data manifests."""
    metadata = opened.read_metadata(deadline)
    manifests, _ = list_manifests(metadata, opened.files, deadline)
    manifests = [each for each in manifests if not each.holds_deletes]
    refuse_too_many_files(manifests)
    digests = {}
    with lock_if_large(estimate_file_count(manifests), deadline), _open_spool() as spool:
        distinct = {manifest.path: manifest for manifest in manifests}.values()
        for manifest, digest in read_digests(
            metadata.placement, distinct, opened.files, deadline, profiled_field_ids(metadata)
        ):
            spool.add(manifest.path, digest)
            digests[manifest.path] = digest.without_statistics()

        def read_column(field_id: int) -> list[memoryview]:
            deadline.check("comparing the columns' bounds")
            return [spool.read(manifest.path, field_id) for manifest in manifests]

        joined = [join_manifest(metadata, manifest, digests[manifest.path]) for manifest in manifests]
        columns = list(profile_columns(metadata, joined, read_column))
    return TableColumns(
        table=TableIdentity.of(
            name or name_from_location(metadata.location), metadata.location, metadata.format_version
        ),
        collected_at=opened.pointer.read_at,
        data_file_count=sum(each.digest.data_file_count for each in joined),
        data_bytes=sum(sum(each.digest.sizes[: each.digest.data_file_count]) for each in joined),
        columns=columns,
    )


def explain_filter(
    opened: OpenedTable,
    name: TableName | None,
    deadline: Deadline,
    text: str,
    engine: EngineName | None,
    options: Options,
) -> Explanation:
    """Plans a scan with the SQL filter in `text`, and reports which files it reads and why it cannot skip more."""
    # Only this needs the SQL parser, which takes longer to import than a small table takes to read.
    from icelens.analysis.queries.explanation import explain_scan
    from icelens.analysis.queries.findings import diagnose_scan
    from icelens.iceberg.filters import sql
    from icelens.iceberg.filters.expressions import by_field
    from icelens.iceberg.filters.names import ColumnResolver
    from icelens.iceberg.filters.planning import ScanPlanner
    from icelens.iceberg.filters.scan_deletes import match_deletes

    metadata = opened.read_metadata(deadline)
    name = name or name_from_location(metadata.location)
    dialect = engine and engine_named(engine).sql_dialect
    where = sql.parse_filter(text, ColumnResolver(metadata.schemas.columns), utc_now(), dialect)
    planner = ScanPlanner(metadata, where.expression, bool(options.has_iceberg(releases.SINGLE_VALUE_SKIPPING)))
    manifests, manifest_list = list_manifests(metadata, opened.files, deadline)
    with during("reading the manifest list's partition summaries"):
        summaries = read_partition_summaries(manifest_list) if manifest_list else []
    wanted = planner.manifests_to_open(manifests, summaries)
    with lock_if_large(estimate_file_count(wanted), deadline):
        digests = digest_manifests(
            metadata.placement, wanted, opened.files, deadline, field_ids=by_field(where.expression)
        )
        scan = planner.plan([join_manifest(metadata, *pair) for pair in zip(wanted, digests, strict=True)])
        deletes = match_deletes(metadata, scan, deadline)
        table = TableIdentity.of(name, metadata.location, metadata.format_version)
        named_order = properties_in_force(metadata.properties, options, name)[SORT_ORDER]
        findings = list(diagnose_scan(metadata, named_order, where, planner.projections, scan, deletes))
        return explain_scan(table, opened.pointer.read_at, metadata, manifests, where, scan, deletes, findings)
