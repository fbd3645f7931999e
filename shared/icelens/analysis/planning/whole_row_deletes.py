"""Finds the equality delete files that hold whole deleted rows, as Flink writes them outside upsert mode.

Such a file keeps its rows on disk for as long as a snapshot has it, even when it applies to no data file any more.
"""

from typing import NamedTuple

from icelens.iceberg.avro.scanner import ColumnFlag
from icelens.iceberg.digest import EQUALITY_DELETES, Digest, column_flags
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.statistics.modes import find_counted_ids


class WholeRowDeletes(NamedTuple):
    oldest_sequence: int
    partitions: list[Partition]


def find_whole_row_deletes(layout: Layout) -> WholeRowDeletes | None:
    """A delete file counts if its statistics do not rule it out, or those of another file of its manifest."""
    if not layout.file_counts[EQUALITY_DELETES]:
        return None
    columns = layout.metadata.schemas.columns
    other_ids = {field_id for field_id, column in columns.items() if column.is_primitive} - {*layout.equality_ids}
    hides_other_columns = bool(other_ids) and other_ids.isdisjoint(
        find_counted_ids(layout.metadata.properties, columns)
    )
    paths = {each.listed.path for each in layout.manifests if hides_other_columns or _has_other_columns(each.digest)}
    if not paths:
        return None

    oldest_sequences: dict[Partition, int] = {}
    for partition in layout.partitions:
        for files in partition.delete_ranges:
            if files.kind == EQUALITY_DELETES and files.manifest.listed.path in paths:
                inherited = files.manifest.listed.sequence_number
                oldest = min(inherited if each < 0 else each for each in set(files.columns().sequences))
                oldest_sequences[partition] = min(oldest, oldest_sequences.get(partition, oldest))
    return WholeRowDeletes(min(oldest_sequences.values()), list(oldest_sequences)) if oldest_sequences else None


def find_partitions_to_rewrite(layout: Layout, deletes: WholeRowDeletes) -> list[Partition]:
    """The partitions of which Spark must rewrite every data file, before it drops these delete files."""
    with_data = [partition for partition in layout.partitions if partition.file_count]
    # Spark then has no safe way to remove one partition's deletes. A commit drops those older than all data files.
    if not all(spec.is_partitioned for spec in layout.metadata.specs.values()):
        return with_data
    # It removes dangling deletes, of the whole table, only after it has rewritten something.
    own = [partition for partition in deletes.partitions if partition.file_count]
    return own or sorted(with_data, key=lambda partition: partition.size_bytes)[:1]


def _has_other_columns(digest: Digest) -> bool:
    flags = {each for field_id in digest.extras.equality_ids for each in set(column_flags(digest, field_id))}
    return any(each & ColumnFlag.BESIDE_OTHER_COLUMNS for each in flags)
