"""Builds the answer to `icelens explain`: how many files and bytes a filter reads, out of the table's total."""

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
    """Builds the `Explanation` from a planned scan, its delete files, and the reasons why it skips no more."""
    total = _all_files(metadata, manifests, scan)
    read = scanned_files(scan, scan.is_data & scan.is_read)
    notes = []
    if where.assumes_utc:
        notes.append(
            "IceLens reads a time without a zone as UTC, but an engine reads it in its session's zone. Give the time "
            "an offset, such as +00:00, to be sure that they agree."
        )
    if total.data_bytes is not None and not total.exact:
        notes.append(
            "The table's total size is an upper bound. It includes the delete files in the manifests that the filter "
            "skips."
        )
    if deletes.file_count is None:
        notes.append("The delete files were not counted, because the table is past one of IceLens's size limits.")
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
    """Totals the table's data files, including those in the manifests that the scan skipped.

    The manifest list has a skipped manifest's number of files, but only the snapshot summary has their bytes.
    """
    opened = scanned_files(scan, scan.is_data)
    opened_paths = {manifest.listed.path for manifest in scan.manifests}
    skipped = [each for each in manifests if each.path not in opened_paths and each.live_count != 0]
    skipped_data_counts = [each.live_count for each in skipped if not each.holds_deletes]
    if not skipped_data_counts or metadata.current_snapshot is None:
        return AllFiles(**opened.model_dump(), exact=True)

    summary = metadata.current_snapshot.read_summary()
    claimed_count = count_in(summary, "total-data-files")
    file_count = claimed_count
    if None not in skipped_data_counts:  # a manifest list need not have counts
        file_count = opened.data_file_count + sum(filter(None, skipped_data_counts))
    # The summary's size includes delete files, and only those in the opened manifests can be subtracted.
    opened_delete_bytes = scanned_files(scan, ~scan.is_data).data_bytes
    data_bytes = (count_in(summary, "total-files-size") or 0) - opened_delete_bytes
    if claimed_count != file_count or data_bytes <= opened.data_bytes:  # some writers' totals are wrong
        return AllFiles(data_file_count=file_count, data_bytes=None, exact=False)
    skipped_deletes = any(each.holds_deletes for each in skipped)
    return AllFiles(data_file_count=file_count, data_bytes=data_bytes, exact=not skipped_deletes)


def _summarize(total: AllFiles, read: ScannedFiles) -> str:
    if total.data_file_count == 0:
        return "The table has no data files."
    files = counted(read.data_file_count, "data file")
    if total.data_file_count is not None:
        files = f"{read.data_file_count:,} of {counted(total.data_file_count, 'data file')}"
    share = f", {percent(read.data_bytes, total.data_bytes):g}% of the table" if total.data_bytes else ""
    return f"The filter reads {files}: {byte_size(read.data_bytes)}{share}."
