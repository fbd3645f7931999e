"""What one filter reads, beside all that the table has."""

from collections.abc import Sequence
from datetime import datetime

from icelens.analysis.queries.findings import scanned_files
from icelens.analysis.status import percent
from icelens.iceberg.filters.planning import PlannedScan
from icelens.iceberg.filters.scan_deletes import ScanDeletes
from icelens.iceberg.filters.sql import Filter
from icelens.iceberg.manifest_list import ListedManifest
from icelens.iceberg.metadata import TableMetadata, count_in
from icelens.models.base import TableIdentity
from icelens.models.queries import AllFiles, Explanation, ReadFiles, ScanFinding, ScannedFiles
from icelens.text import byte_size, counted


def explain_scan(
    table: TableIdentity,
    collected_at: datetime,
    metadata: TableMetadata,
    manifests: Sequence[ListedManifest],
    where: Filter,
    scan: PlannedScan,
    deletes: ScanDeletes,
    findings: list[ScanFinding],
) -> Explanation:
    total = _all_files(metadata, manifests, scan)
    read = scanned_files(scan, scan.is_data & scan.is_read)
    notes = []
    if where.assumes_utc:
        notes.append("A time without a zone is read as UTC. An engine reads it in its session's zone.")
    if total.data_bytes is not None and not total.exact:
        notes.append("The table's total bytes include the delete files of the manifests that the filter rules out.")
    if deletes.file_count is None:
        notes.append("The delete files were not counted, because the table is past a limit.")
    return Explanation(
        table=table,
        collected_at=collected_at,
        summary=_summarize(total, read),
        total=total,
        after_partitions=scanned_files(scan, scan.is_data & scan.is_in_partition),
        read=ReadFiles(**read.model_dump(), delete_file_count=deletes.file_count),
        manifest_count=len(manifests),
        opened_manifest_count=len(scan.manifests),
        findings=findings,
        notes=notes,
    )


def _all_files(metadata: TableMetadata, manifests: Sequence[ListedManifest], scan: PlannedScan) -> AllFiles:
    """The manifest list counts the files of a manifest that is not opened, but only the summary has their bytes."""
    opened = scanned_files(scan, scan.is_data)
    opened_paths = {manifest.listed.path for manifest in scan.manifests}
    skipped = [each for each in manifests if each.path not in opened_paths and each.live_count != 0]
    counts = [each.live_count for each in skipped if not each.holds_deletes]
    if not counts or metadata.current_snapshot is None:
        return AllFiles(**opened.model_dump(), exact=True)

    summary = metadata.current_snapshot.read_summary()
    claimed_count = count_in(summary, "total-data-files")
    file_count = claimed_count if None in counts else opened.data_file_count + sum(filter(None, counts))
    data_bytes = (count_in(summary, "total-files-size") or 0) - scanned_files(scan, ~scan.is_data).data_bytes
    if claimed_count != file_count or data_bytes <= opened.data_bytes:  # some writers' totals are wrong
        return AllFiles(data_file_count=file_count, data_bytes=None, exact=False)
    return AllFiles(data_file_count=file_count, data_bytes=data_bytes, exact=len(counts) == len(skipped))


def _summarize(total: AllFiles, read: ScannedFiles) -> str:
    if total.data_file_count == 0:
        return "The table has no data files."
    files = counted(read.data_file_count, "data file")
    if total.data_file_count is not None:
        files = f"{read.data_file_count:,} of {counted(total.data_file_count, 'data file')}"
    share = f", {percent(read.data_bytes, total.data_bytes):g}% of the table" if total.data_bytes else ""
    return f"The filter reads {files}: {byte_size(read.data_bytes)}{share}."
