"""Measures all that a table's metadata.json tells by itself, with no manifest read."""

from contextlib import suppress

from msgspec import Struct

from icelens.analysis.facts.rewrite_risks import find_zordered_boolean_ids
from icelens.analysis.history.schema_changes import find_restorable_schema_ids
from icelens.analysis.history.writers import WriterMeasure, find_last_writer, measure_writers
from icelens.analysis.planning.overlap import SortColumn
from icelens.analysis.planning.spec_change import PartitionColumn
from icelens.analysis.policy.properties import SORT_ORDER, read_properties, relevant_properties
from icelens.analysis.policy.rules import MeasureSettings, MergedProperties, merge_properties
from icelens.analysis.policy.sort_order import SortOrder, match_to_schema
from icelens.errors import UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.locations import Placement
from icelens.iceberg.metadata import MAIN_BRANCH, SortFieldJson, TableMetadata
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.iceberg.schema import Column
from icelens.iceberg.snapshots import SnapshotTree
from icelens.iceberg.statistics.modes import bounds_mode
from icelens.iceberg.transforms import parse_transform
from icelens.iceberg.tree_building import build_tree
from icelens.iceberg.validation import find_faults
from icelens.iceberg.writers import Committer
from icelens.text import printable

_MAX_DESCRIBED_FIELDS = 32  # of a partition spec or a sort order
_MAX_RESTORABLE_SCHEMAS = 100  # a table can have thousands, and each takes time to parse


class MetadataMeasure(Struct):
    """What IceLens keeps of one metadata.json: the table's settings, history and schema, in short."""

    placement: Placement  # the table's UUID and the folders that it writes to
    metadata_location: str | None
    format_version: int
    properties: dict[str, str]  # only those that concern IceLens, as the others can hold secrets
    defaults: dict[str, str]  # properties from IceLens's policy file that were used in measuring. The table's own win
    tree: SnapshotTree  # the snapshots, branches and tags
    writers: list[WriterMeasure]  # the recent commits of each job that writes to the table
    has_main_without_snapshot: bool  # there is a main branch, but no current snapshot

    # The size of metadata.json, and of its parts.
    size_bytes: int
    property_bytes: int
    log_bytes: int  # the list of earlier metadata files
    current_schema_bytes: int
    old_schema_bytes: dict[int, int]  # by schema id

    partition_columns: list[PartitionColumn]  # the fields of the current spec
    unpartitioned_spec_count: int
    dropped_source_count: int  # partition fields, in any spec, whose column has been dropped
    column_types: list[str]  # each type that the schema uses, once and without its parameters
    is_sorted: bool  # the table has a sort order of its own
    columns: list[Column]  # empty unless `icelens.sort_order` is set, which is checked against them

    has_statistics: bool  # the table lists a statistics file or a partition statistics file
    outside_manifest_list_count: int  # snapshots whose manifest list lies outside the table's locations
    property_keys: list[str]  # the key of every property, including those that `properties` leaves out
    broken_refs: list[str]  # the first few branches and tags that have invalid settings or a wrong snapshot
    has_column_zero: bool  # Paimon numbers its columns from 0, and Iceberg's writers from 1
    overrides: dict[str, str]  # settings of AWS's own table maintenance, used instead of the table's properties
    updated_ms: int  # the file's `last-updated-ms`
    partition_spec: list[str]  # each field as Spark's DDL writes it, such as `bucket(16, id)`
    sort_order: list[str]  # likewise, such as `id DESC`
    sort_column: SortColumn | None  # the sort column on which IceLens measures how far the files' bounds overlap
    zordered_boolean_ids: list[int]  # the field ids of the optional booleans of a z-order in `icelens.sort_order`
    metadata_folder: str | None  # the value of `write.metadata.path`
    faults: list[str] = []  # the first few reasons for which Iceberg's Java library refuses the file
    previous_metadata_location: str | None = None  # the metadata log's newest file. Kept only if there are faults
    # The ids of the recent schemas whose snapshots a rollback can make current. Empty if no commit removed rows.
    restorable_schema_ids: list[int | None] = []
    last_writer: Committer | None = None  # of the newest snapshot that is no rewrite, on any branch

    @property
    def history_bytes(self) -> int:
        """The part of metadata.json that grows with the snapshots."""
        schema_bytes = self.current_schema_bytes + sum(self.old_schema_bytes.values())
        return max(0, self.size_bytes - schema_bytes - self.property_bytes - self.log_bytes)

    @property
    def is_in_nessie(self) -> bool:
        """Whether the table has the properties that a Nessie catalog adds."""
        return any(key.lower().startswith("nessie.") for key in self.property_keys)

    @property
    def has_name_mapping(self) -> bool:
        return NAME_MAPPING_KEY in self.property_keys

    def has_same_structure_as(self, other: "MetadataMeasure") -> bool:
        """Whether both have the same locations, format version and partition spec, and seem to have the same schema."""
        return (
            self.placement == other.placement
            and self.format_version == other.format_version
            and self.partition_spec == other.partition_spec
            and self.current_schema_bytes == other.current_schema_bytes
            and self.has_name_mapping == other.has_name_mapping
            and self.zordered_boolean_ids == other.zordered_boolean_ids
        )


def measure_metadata(
    metadata: TableMetadata, metadata_location: str | None, settings: MeasureSettings
) -> MetadataMeasure:
    tree = build_tree(metadata)
    columns = metadata.schemas.columns
    properties = relevant_properties(metadata.properties)
    merged = merge_properties(properties, MergedProperties(settings.defaults, {}))
    named_order = read_properties(merged.properties)[SORT_ORDER]
    faults = find_faults(metadata.document, metadata.format_version)
    return MetadataMeasure(
        placement=metadata.placement,
        metadata_location=metadata_location,
        format_version=metadata.format_version,
        properties=properties,
        defaults=settings.defaults,
        tree=tree,
        writers=measure_writers(metadata, tree),
        last_writer=find_last_writer(metadata, tree),
        has_main_without_snapshot=metadata.current_snapshot is None and MAIN_BRANCH in metadata.refs,
        size_bytes=len(metadata.document),
        property_bytes=sum(len(key) + len(value) for key, value in metadata.properties.items()),
        log_bytes=len(metadata.metadata_log),
        current_schema_bytes=len(metadata.schemas.current),
        old_schema_bytes={schema_id: len(schema) for schema_id, schema in metadata.schemas.old.items()},
        partition_columns=[
            PartitionColumn(field.name, field.transform, columns.get(field.source_id or -1))
            for field in metadata.current_spec.fields
        ],
        unpartitioned_spec_count=sum(1 for spec in metadata.specs.values() if not spec.is_partitioned),
        dropped_source_count=_count_dropped_sources(metadata),
        column_types=sorted({_without_parameters(column.type) for column in columns.values()}),
        is_sorted=bool(metadata.sort_fields),
        columns=list(columns.values()) if named_order else [],
        partition_spec=describe_spec(metadata),
        sort_order=[_describe_sort_field(metadata, field) for field in metadata.sort_fields[:_MAX_DESCRIBED_FIELDS]],
        sort_column=find_sort_column(metadata, named_order),
        zordered_boolean_ids=find_zordered_boolean_ids(columns, named_order),
        metadata_folder=metadata.properties.get("write.metadata.path", "").strip() or None,
        property_keys=sorted(metadata.properties),
        broken_refs=[printable(name[:200]) for name in metadata.broken_refs[:10]],
        has_column_zero=0 in columns,
        overrides=settings.overrides,
        updated_ms=metadata.updated_ms,
        restorable_schema_ids=_find_restorable_schema_ids(metadata, tree),
        has_statistics=any(b"{" in text for text in metadata.statistics),  # each text is a JSON list, not parsed
        outside_manifest_list_count=_count_outside_manifest_lists(metadata),
        faults=faults,
        previous_metadata_location=_previous_metadata_location(metadata) if faults else None,
    )


def _previous_metadata_location(metadata: TableMetadata) -> str | None:
    """Return the path of the metadata log's last entry, or None if the log is empty or cannot be read."""
    with suppress(UnreadableTable, IndexError):
        return printable(metadata.read_earlier_files()[-1][: limits.LOCATION_BYTES]) or None
    return None


def _find_restorable_schema_ids(metadata: TableMetadata, tree: SnapshotTree) -> list[int | None]:
    """Checks the schemas of the snapshots that could be the way back from a loss of rows."""
    lineage = [tree.snapshots[index] for index in tree.lineage()]
    if tree.current is not None and all(snapshot.committer is None for snapshot in lineage[:-1]):
        return []
    schema_ids = list(dict.fromkeys(snapshot.schema_id for snapshot in lineage))
    return find_restorable_schema_ids(metadata.schemas, schema_ids[:_MAX_RESTORABLE_SCHEMAS])


def _count_dropped_sources(metadata: TableMetadata) -> int:
    """Count the partition fields, in all specs, whose source column is not in the current schema."""
    source_ids = [field.source_id for spec in metadata.specs.values() for field in spec.fields]
    return sum(1 for source_id in source_ids if source_id and source_id not in metadata.schemas.columns)


def _without_parameters(column_type: str) -> str:
    """Shorten a type such as `decimal(9, 2)` or `fixed[16]` to its name."""
    return column_type.partition("(")[0].partition("[")[0][:40]


def describe_spec(metadata: TableMetadata) -> list[str]:
    """Write each field of the current partition spec as Spark's DDL does, such as `bucket(16, id)`."""
    fields = [field for field in metadata.current_spec.fields if field.transform != "void"]
    return [_describe_transform(metadata, field.transform, field.source_id) for field in fields[:_MAX_DESCRIBED_FIELDS]]


def _describe_transform(metadata: TableMetadata, transform: str, source_id: int | None) -> str:
    """Write a transform of a column as Spark's DDL does, such as `bucket(16, id)`, or just `id` for identity."""
    column = metadata.schemas.columns.get(-1 if source_id is None else source_id)
    text = column.name if column else "an unknown column"
    if transform != "identity":
        function, argument = parse_transform(transform)
        text = f"{function}({argument}, {text})" if argument else f"{function}({text})"
    return printable(text[:200])


def _describe_sort_field(metadata: TableMetadata, field: SortFieldJson) -> str:
    """Write a sort field as Spark's DDL does. The direction and the order of nulls are left out if they are usual."""
    text = _describe_transform(metadata, field.transform, field.source_id)
    null_order = field.null_order.lower()
    if field.direction.lower() == "desc":
        return f"{text} DESC NULLS FIRST" if null_order == "nulls-first" else f"{text} DESC"
    return f"{text} NULLS LAST" if null_order == "nulls-last" else text


def find_sort_column(metadata: TableMetadata, named_order: SortOrder | None) -> SortColumn | None:
    """Find the first sort column that varies within a partition. None if the files' overlap on it cannot be measured.

    `named_order` is the value of `icelens.sort_order`. It replaces the table's own order, as it does in a compaction.
    """
    columns = metadata.schemas.columns
    fields = metadata.sort_fields
    if named_order:
        try:
            named = [] if named_order.is_zorder else match_to_schema(named_order, list(columns.values()), ()).fields
        except ValueError:  # it does not fit the schema, which the safety checks report
            return None
        ids = {column.path: field_id for field_id, column in columns.items()}
        fields = [SortFieldJson("identity", ids[field.path]) for field in named]
    constant_ids = {field.source_id for field in metadata.current_spec.fields if field.transform == "identity"}
    first = next((field for field in fields if field.source_id not in constant_ids), None)
    if first is None or first.transform != "identity" or first.source_id not in columns:
        return None
    keeps_no_bounds = metadata.properties.get("write.format.default", "").lower() == "avro"
    if keeps_no_bounds or not columns[first.source_id].is_comparable:
        return None
    return SortColumn(first.source_id, columns[first.source_id], bounds_mode(metadata, first.source_id))


def _count_outside_manifest_lists(metadata: TableMetadata) -> int:
    """Count the snapshots whose manifest list is under neither the table's location nor its write paths."""
    folders = metadata.placement.path_prefixes()
    paths = [snapshot.manifest_list for snapshot in metadata.snapshots.values() if snapshot.manifest_list]
    return sum(1 for path in paths if not path.startswith(folders))
