"""Finds the features of a table's columns and files that can make a rewrite fail, or change its rows.

This file only records them. `analysis/safety` and `analysis/engines` decide which of them hold back a statement.
"""

from collections import Counter

from msgspec import Struct

from icelens.analysis.policy.sort_order import SortOrder
from icelens.iceberg.avro.scanner import ColumnFlag
from icelens.iceberg.digest import EQUALITY_DELETES, column_flags
from icelens.iceberg.layout import Layout
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY, find_ids_mapped_in_two_cases
from icelens.iceberg.schema import Column, read_schemas
from icelens.iceberg.statistics.modes import find_counted_ids
from icelens.text import printable

_MAX_NAMED = 10
_METADATA_COLUMNS = {"_file", "_pos", "_deleted", "_spec_id", "_partition", "_row_id", "_last_updated_sequence_number"}


class OldSpecUpsert(Struct):
    """The newest equality delete that was written under an older, partitioned spec.

    A compaction moves rows to the current spec. If the job that wrote this delete still runs, its later deletes would
    miss those rows, and keys would be doubled.
    """

    sequence_number: int
    is_newest: bool  # no equality delete of the table, under any spec, is newer


class RewriteRisks(Struct):
    """A table's risky features. Each list of columns has only the first few, and the defaults mean no risk."""

    reserved_names: list[str] = []  # columns with the name of one of Iceberg's metadata columns, such as `_file`
    names_equal_but_for_case: list[str] = []  # columns whose names differ only in upper and lower case
    # The *keys* are the columns that equality deletes name, and the identifier fields, which a later upsert would name.
    binary_keys: list[str] = []  # keys of the type binary or fixed
    nested_keys: list[str] = []  # keys that lie inside another column, or are not of a primitive type
    has_identifier_fields: bool = False
    old_spec_upsert: OldSpecUpsert | None = None
    # Which of "orc" and "avro" a table of format version 3 or later has or writes. With older releases of Iceberg, a
    # compaction changes the row ids in such files.
    lineage_file_formats: list[str] = []
    # Columns that the name mapping may fail to find in some imported file. Spark would rewrite their values as nulls.
    unmapped_names: list[str] = []
    # Boolean columns of the z-order that may hold nulls. With older releases of Iceberg, Spark fails on those.
    null_boolean_names: list[str] = []


def needs_file_traits(metadata: TableMetadata) -> bool:
    """Whether reading the manifests must also note the data files' formats, and which columns lack value counts."""
    return metadata.format_version >= 3 or NAME_MAPPING_KEY in metadata.properties


def find_zordered_boolean_ids(columns: dict[int, Column], order: SortOrder | None) -> list[int]:
    """The field ids of the optional boolean columns of a z-order."""
    if not (order and order.is_zorder):
        return []
    names = {".".join(field.path).lower() for field in order.fields}
    return [
        field_id
        for field_id, column in columns.items()
        if column.type == "boolean" and not column.is_required and column.name.lower() in names
    ]


def measure_rewrite_risks(layout: Layout, zordered_boolean_ids: list[int]) -> RewriteRisks:
    columns = layout.metadata.schemas.columns
    keys = _find_keys(layout)
    path_counts = Counter(_lowercase_path(column) for column in columns.values())
    alike = [column for column in columns.values() if path_counts[_lowercase_path(column)] > 1]
    return RewriteRisks(
        reserved_names=_names_of([column for column in columns.values() if column.name in _METADATA_COLUMNS]),
        names_equal_but_for_case=_names_of(alike),
        binary_keys=_names_of([key for key in keys if key.type.startswith(("binary", "fixed"))]),
        nested_keys=_names_of([key for key in keys if len(key.path) > 1 or not key.is_primitive]),
        has_identifier_fields=bool(layout.metadata.schemas.identifier_ids),
        old_spec_upsert=_find_old_spec_upsert(layout),
        lineage_file_formats=_find_lineage_file_formats(layout),
        unmapped_names=_names_of(_find_unmapped_columns(layout)),
        null_boolean_names=_names_of([columns[each] for each in zordered_boolean_ids if _may_hold_nulls(layout, each)]),
    )


def _lowercase_path(column: Column) -> tuple[str, ...]:
    return tuple(map(str.lower, column.path))


def _names_of(columns: list[Column]) -> list[str]:
    """The names of the first few columns, made fit to print."""
    return [printable(column.name[:200]) for column in columns[:_MAX_NAMED]]


def _find_keys(layout: Layout) -> list[Column]:
    """Find the columns that equality deletes name, and the identifier fields."""
    schemas = layout.metadata.schemas
    if not layout.has_all_bounds:  # the equality deletes name more columns than were recorded, so any may be a key
        return list(schemas.columns.values())
    key_ids = sorted({*layout.equality_ids, *schemas.identifier_ids})
    return [schemas.columns[field_id] for field_id in key_ids if field_id in schemas.columns]


def _find_old_spec_upsert(layout: Layout) -> OldSpecUpsert | None:
    """Find the newest equality delete of an older, partitioned spec. It cannot reach rows in the current spec."""
    metadata = layout.metadata
    if len(metadata.specs) == 1 or not layout.file_counts[EQUALITY_DELETES]:
        return None
    newest_by_spec: dict[int, int] = {}
    for partition in layout.partitions:
        for files in partition.delete_ranges:
            if files.kind == EQUALITY_DELETES:
                inherited = files.manifest.listed.sequence_number
                newest = max(inherited if each < 0 else each for each in files.columns().sequences)
                newest_by_spec[partition.spec_id] = max(newest, newest_by_spec.get(partition.spec_id, 0))
    # An unpartitioned equality delete reaches the files of every spec.
    of_old_specs = [
        newest
        for spec_id, newest in newest_by_spec.items()
        if spec_id != metadata.current_spec_id and metadata.specs[spec_id].is_partitioned
    ]
    if not of_old_specs:
        return None
    return OldSpecUpsert(max(of_old_specs), is_newest=max(of_old_specs) == max(newest_by_spec.values()))


def _find_lineage_file_formats(layout: Layout) -> list[str]:
    """Find which of ORC and Avro a table with row lineage has files in, or is set to write."""
    if layout.metadata.format_version < 3:
        return []
    formats = {layout.metadata.properties.get("write.format.default", "").lower()}
    for manifest in layout.manifests:
        if traits := manifest.digest.extras.traits:
            formats.update(traits.file_formats)
    return sorted(formats & {"orc", "avro"})


def _find_unmapped_columns(layout: Layout) -> list[Column]:
    """Find the columns that the table's name mapping may fail to find in some imported file.

    An import records statistics for each column that it finds by name, so missing statistics point to a missed column.
    Only the oldest schema's columns are tested, because a file may simply be older than a later column.
    """
    metadata = layout.metadata
    if NAME_MAPPING_KEY not in metadata.properties:
        return []
    uncounted_bits = 0  # bit N is set if some file has no statistics for the field with id N
    # Whether to test the fields inside lists and maps. Parquet files record a size for those, and ORC files nothing.
    with_repeated = True
    for manifest in layout.manifests:
        if traits := manifest.digest.extras.traits:
            uncounted_bits |= int.from_bytes(traits.uncounted_ids, "little")
            if "orc" in traits.file_formats:
                with_repeated = False

    columns = read_schemas([metadata.schemas.current], None, with_repeated).columns
    # Missing statistics prove nothing for two kinds of column. Hive keeps the values of its partition columns in folder
    # names. And a column that is mapped under two names that differ only in case is found under either.
    explained_ids = {
        field.source_id for spec in metadata.specs.values() for field in spec.fields if field.transform == "identity"
    }
    explained_ids |= find_ids_mapped_in_two_cases(metadata.properties[NAME_MAPPING_KEY])
    expected_ids = read_schemas([metadata.schemas.oldest], None, with_repeated).columns.keys() - explained_ids
    return [
        columns[field_id]
        for field_id in find_counted_ids(metadata.properties, columns)
        if field_id in expected_ids and field_id >= 0 and (uncounted_bits >> field_id) & 1
    ]


def _may_hold_nulls(layout: Layout, field_id: int) -> bool:
    """Whether some data file's statistics fail to rule out nulls in the column."""
    for manifest in layout.manifests:
        flags = column_flags(manifest.digest, field_id)[: manifest.digest.data_file_count]
        if not all(each & ColumnFlag.NO_NULLS for each in set(flags)):
            return True
    return False
