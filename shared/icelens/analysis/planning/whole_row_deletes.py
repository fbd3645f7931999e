"""Finds the equality delete files that hold whole deleted rows, as Flink writes them outside upsert mode.

Such a file keeps the deleted rows on disk for as long as a snapshot has it, even when it applies to no data file any
more. So to erase those rows, the delete file itself must go.
"""

from typing import NamedTuple

from icelens.iceberg.avro.scanner import ColumnFlag
from icelens.iceberg.digest import EQUALITY_DELETES, Digest, column_flags
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.statistics.modes import find_counted_ids


class WholeRowDeletes(NamedTuple):
    """The equality delete files of a table that may hold whole rows."""

    oldest_sequence: int  # the lowest of their data sequence numbers
    partitions: list[Partition]  # the partitions that have one


def find_whole_row_deletes(layout: Layout) -> WholeRowDeletes | None:
    """Find the equality delete files that may have columns other than the key. None if there are none.

    Such a column shows in a file's statistics. If one file shows it, all those of the same manifest count. If the table
    keeps no statistics for its other columns, no file can be ruled out.
    """
    if not layout.file_counts[EQUALITY_DELETES]:
        return None
    columns = layout.metadata.schemas.columns
    other_ids = {field_id for field_id, column in columns.items() if column.is_primitive} - {*layout.equality_ids}
    counted_ids = find_counted_ids(layout.metadata.properties, columns)
    cannot_tell = bool(other_ids) and other_ids.isdisjoint(counted_ids)
    manifest_paths = {each.listed.path for each in layout.manifests if cannot_tell or _has_other_columns(each.digest)}
    if not manifest_paths:
        return None

    oldest_sequences: dict[Partition, int] = {}
    for partition in layout.partitions:
        for files in partition.delete_ranges:
            if files.kind == EQUALITY_DELETES and files.manifest.listed.path in manifest_paths:
                inherited = files.manifest.listed.sequence_number
                oldest = min(inherited if each < 0 else each for each in set(files.columns().sequences))
                oldest_sequences[partition] = min(oldest, oldest_sequences.get(partition, oldest))
    return WholeRowDeletes(min(oldest_sequences.values()), list(oldest_sequences)) if oldest_sequences else None


def find_partitions_to_rewrite(layout: Layout, deletes: WholeRowDeletes) -> list[Partition]:
    """Find the partitions in which Spark must rewrite every data file before it drops these delete files."""
    with_data = [partition for partition in layout.partitions if partition.file_count]
    # With an unpartitioned spec, Spark's `remove-dangling-deletes` could drop deletes that still apply, so it is not
    # used. But any commit drops the deletes that are older than all the table's data files, so all are rewritten.
    if not all(spec.is_partitioned for spec in layout.metadata.specs.values()):
        return with_data
    with_deletes_and_data = [partition for partition in deletes.partitions if partition.file_count]
    if with_deletes_and_data:
        return with_deletes_and_data
    # The deletes all dangle. Spark removes the table's dangling deletes only after it has rewritten something, so it is
    # given the smallest partition.
    return sorted(with_data, key=lambda partition: partition.size_bytes)[:1]


def _has_other_columns(digest: Digest) -> bool:
    """Whether some equality delete file of a manifest may, by its statistics, hold columns other than its key."""
    flags = {each for field_id in digest.extras.equality_ids for each in set(column_flags(digest, field_id))}
    return any(each & ColumnFlag.BESIDE_OTHER_COLUMNS for each in flags)
