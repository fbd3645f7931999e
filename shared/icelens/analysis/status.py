"""Builds the public `TableStatus` model from a table's facts: the figures read from its metadata and manifests.

The facts do not depend on the clock, so ages are added here.
"""

from icelens.analysis.facts.files import PartitionMeasure
from icelens.analysis.history.last_write import find_last_write, newest_write_snapshot
from icelens.analysis.history.write_memory import WriteMemory
from icelens.analysis.history.writers import WriterMeasure
from icelens.analysis.policy.properties import TARGET_SIZE
from icelens.analysis.table import Table, once_per_table
from icelens.clock import age_hours, from_millis
from icelens.iceberg import limits
from icelens.models.base import TableIdentity
from icelens.models.status import (
    CollectionFacts,
    DerivedFacts,
    FileFacts,
    LastWrite,
    ManifestFacts,
    PartitionFacts,
    SizeBin,
    SnapshotFacts,
    StorageFacts,
    TableStatus,
    Writer,
)
from icelens.text import counted


def identify(table: Table) -> TableIdentity:
    """Return the table's name, location and format version, with which every reply about it starts."""
    return TableIdentity.of(table.surroundings.name, table.metadata.placement.location, table.metadata.format_version)


def describe_status(table: Table) -> TableStatus:
    """Build the table's status: its figures for snapshots, files, manifests, partitions and writers."""
    files = table.counts.files
    manifests = table.counts.manifests
    return TableStatus(
        table=identify(table),
        collected_at=table.surroundings.collected_at,
        source="live",
        stale=False,
        collection=CollectionFacts(
            exact=not (files.is_capped or files.uncounted_file_count),
            capped=files.is_capped,
            warnings=collection_warnings(table),
        ),
        snapshot=_snapshot_facts(table),
        files=_file_facts(table),
        derived=_derived_facts(table),
        manifests=ManifestFacts(
            manifest_count=manifests.count,
            total_manifest_size_bytes=manifests.size_bytes,
            removable_manifest_count=manifests.removable_count,
        ),
        partitions=_partition_facts(table.counts.partitions),
        storage=StorageFacts(
            metadata_location=table.metadata.metadata_location,
            metadata_size_bytes=table.metadata.size_bytes,
            overlapping_tables=table.overlaps.inside if table.overlaps else None,
            same_table_as=table.overlaps.aliases if table.overlaps else None,
        ),
        partition_spec=table.metadata.partition_spec,
        sort_order=table.metadata.sort_order,
        writers=[_describe_writer(writer) for writer in table.metadata.writers],
        last_write=_describe_last_write(table),
        last_error=None,
    )


def collection_warnings(table: Table) -> list[str]:
    """Return the oddities and limits that reading the table ran into, which may affect its figures."""
    files = table.counts.files
    manifests = table.counts.manifests
    warnings = [
        f"The snapshot summary gives {total.key} as {total.claimed}, but the manifest entries give {total.actual}. "
        "IceLens goes by the entries. Check the writer that made the snapshot."
        for total in files.wrong_totals
    ]
    if manifests.miscounted_count:
        warnings.append(
            "The manifest list's file counts differ from the entries of "
            f"{counted(manifests.miscounted_count, 'manifest')}, such as {manifests.miscounted_example}. "
            "IceLens goes by the entries. Check the writer that made the manifest list."
        )
    if files.uncounted_file_count:
        warnings.append(
            f"The manifests give no record count for {counted(files.uncounted_file_count, 'file')}, so the table may "
            "have more records than are shown."
        )
    if table.metadata.has_main_without_snapshot:
        warnings.append(
            "The table has a main branch but no current snapshot, so it is shown as empty. Check the writer that made "
            "its metadata file."
        )
    # `timestamp_ms` is as recorded, and `written_ms` is corrected if a writer recorded microseconds or nanoseconds.
    if misdated := [each for each in table.metadata.tree.snapshots if each.written_ms != each.timestamp_ms]:
        warnings.append(
            f"The table has {counted(len(misdated), 'snapshot')} dated in a finer unit than milliseconds, such as "
            f"{misdated[0].snapshot_id}. Engines read such a date as the far future, and may never expire the "
            "snapshot. Have the writer record timestamp-ms in milliseconds."
        )
    if files.is_capped:
        warnings.append(
            f"The table has over {limits.PARTITIONS:,} partitions. The file totals are complete, but the "
            "partition figures, the matching of deletes to data files and the rewrite plans cover only that many."
        )
    if problem := table.properties.problem_with(TARGET_SIZE):
        warnings.append(table.properties.describe_problem(problem))
    return warnings


def _snapshot_facts(table: Table) -> SnapshotFacts:
    tree = table.metadata.tree
    current = next(tree.main_history(), None)
    return SnapshotFacts(
        current_snapshot_id=current.snapshot_id if current else None,
        current_snapshot_id_str=str(current.snapshot_id) if current else None,
        snapshot_count=len(tree.snapshots),
        hours_since_last_snapshot=age_hours(tree.current_written_ms, table.now_ms),
        hours_since_last_data_commit=age_hours(table.commit_cadence.last_ms, table.now_ms),
        oldest_snapshot_age_hours=age_hours(tree.oldest_written_ms, table.now_ms),
        expirable_snapshot_count=table.expiry.past_own_retention_count,
    )


@once_per_table
def remember_last_write(table: Table) -> WriteMemory | None:
    """The table's last write, from its snapshots and from the stored record, which the result is to replace."""
    metadata = table.metadata
    tree = metadata.tree
    uuid = metadata.placement.comparable_uuid
    memory = table.surroundings.write_memory
    if memory and memory.table_uuid != uuid:
        memory = None
    time = find_last_write(tree, metadata.updated_ms, memory)
    if time is None:
        return None
    writer = memory.writer if memory and memory.at_ms == time.at_ms else None
    snapshot = newest_write_snapshot(tree)
    # The newest snapshot's writer did not make a later rollback, or a later commit that has expired.
    if snapshot and snapshot.written_ms == time.at_ms and metadata.last_writer:
        writer = metadata.last_writer.describe()
    return WriteMemory(
        table_uuid=uuid,
        at_ms=time.at_ms,
        is_exact=time.is_exact,
        writer=writer,
        current_snapshot_id=None if tree.current is None else tree.snapshots[tree.current].snapshot_id,
        last_sequence_number=tree.last_sequence_number,
        newest_snapshot_ms=max((each.written_ms for each in tree.snapshots), default=0),
    )


def _describe_last_write(table: Table) -> LastWrite | None:
    write = remember_last_write(table)
    return LastWrite(at=from_millis(write.at_ms), exact=write.is_exact, writer=write.writer) if write else None


def _describe_writer(writer: WriterMeasure) -> Writer:
    return Writer(
        engine=writer.engine,
        job=writer.job,
        user=writer.user,
        streaming=writer.is_streaming,
        run_count=writer.run_count,
        commit_count=writer.commit_count,
        commits_per_hour=writer.commits_per_hour and round(writer.commits_per_hour, 3),
        files_per_commit=writer.files_per_commit and round(writer.files_per_commit, 1),
        mean_file_size_bytes=writer.mean_file_size,
        last_commit_at=from_millis(writer.last_ms),
    )


def _file_facts(table: Table) -> FileFacts:
    files = table.counts.files
    sizes = table.counts.sizes
    count = files.data_file_count
    size = sizes.total_bytes
    upper_bounds = [*(size_bin.lower_bytes for size_bin in sizes.bins[1:]), None]
    return FileFacts(
        data_file_count=count,
        delete_file_count=files.delete_file_count,
        position_delete_file_count=files.position_delete_file_count + files.deletion_vector_count,
        equality_delete_file_count=files.equality_delete_file_count,
        deletion_vector_count=files.deletion_vector_count,
        total_data_size_bytes=size,
        total_records=files.record_count,
        avg_file_size_bytes=_integer_mean(size, count),
        min_file_size_bytes=sizes.least_bytes,
        max_file_size_bytes=sizes.greatest_bytes,
        files_per_gb=_ratio(count * 2**30, size),
        delete_file_ratio=_ratio(files.delete_file_count, count, places=4),
        file_size_bins=[
            SizeBin(
                lower_bytes=size_bin.lower_bytes,
                upper_bytes=upper_bytes,
                file_count=size_bin.file_count,
                total_bytes=size_bin.total_bytes,
            )
            for size_bin, upper_bytes in zip(sizes.bins, upper_bounds, strict=True)
        ],
    )


def _derived_facts(table: Table) -> DerivedFacts:
    """The figures that take more than a count: small and large files, what a compaction would save, and deletes."""
    files = table.counts.files
    sizes = table.counts.sizes
    return DerivedFacts(
        target_file_size_bytes=sizes.target_bytes,
        small_file_count=sizes.small_count,
        small_file_pct=percent(sizes.small_count, files.data_file_count),
        large_file_count=sizes.large_count,
        large_file_pct=percent(sizes.large_count, files.data_file_count),
        compactable_small_file_count=sizes.compactable_count,
        compactable_small_file_pct=percent(sizes.compactable_count, files.data_file_count),
        compactable_small_file_bytes=sizes.compactable_bytes,
        compaction_file_reduction=sizes.file_reduction,
        position_deleted_record_count=files.position_deleted_record_count,
        dangling_delete_file_count=files.dangling_delete_file_count,
    )


def _partition_facts(partitions: PartitionMeasure | None) -> PartitionFacts:
    if partitions is None:
        return PartitionFacts()
    return PartitionFacts(
        partition_count=partitions.count,
        avg_files_per_partition=_ratio(partitions.file_count, partitions.count),
        avg_partition_size_bytes=_integer_mean(partitions.size_bytes, partitions.count),
        max_files_per_partition=partitions.max_file_count or None,
        partition_skew_ratio=_ratio(partitions.max_file_count * partitions.count, partitions.file_count),
        partitions_with_delete_files=partitions.with_deletes_count,
        largest_partition=partitions.largest_name,
        largest_partition_pct=partitions.largest_bytes and percent(partitions.largest_bytes, partitions.size_bytes),
    )


def percent(part: int, whole: int) -> float | None:
    """Return `part` as a percentage of `whole`, to two decimal places, or None if `whole` is 0."""
    return _ratio(100 * part, whole)


def _ratio(part: int, whole: int, places: int = 2) -> float | None:
    return round(part / whole, places) if whole else None


def _integer_mean(total: int, count: int) -> int | None:
    return total // count if count else None
