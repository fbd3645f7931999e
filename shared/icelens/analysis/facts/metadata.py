"""What metadata.json alone tells."""

from msgspec import Struct

from icelens.analysis.facts.rewrite_risks import find_zordered_boolean_ids
from icelens.analysis.history.writers import WriterMeasure, measure_writers
from icelens.analysis.planning.overlap import SortColumn
from icelens.analysis.planning.spec_change import PartitionColumn
from icelens.analysis.policy.properties import SORT_ORDER, read_properties, relevant_properties
from icelens.analysis.policy.rules import MeasureSettings, MergedProperties, merge_properties
from icelens.analysis.policy.sort_order import SortOrder, match_to_schema
from icelens.iceberg.locations import Placement
from icelens.iceberg.metadata import MAIN_BRANCH, SortFieldJson, TableMetadata
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.iceberg.schema import Column
from icelens.iceberg.snapshots import SnapshotTree
from icelens.iceberg.statistics.modes import bounds_mode
from icelens.iceberg.transforms import parse_transform
from icelens.iceberg.tree_building import build_tree
from icelens.text import printable

_MOST_FIELDS = 32


class MetadataMeasure(Struct):
    placement: Placement
    metadata_location: str | None
    format_version: int
    properties: dict[str, str]
    defaults: dict[str, str]  # from the policy file, by which the files were measured
    tree: SnapshotTree
    writers: list[WriterMeasure]
    has_main_without_snapshot: bool

    size_bytes: int
    property_bytes: int
    log_bytes: int  # of the list of earlier metadata files
    current_schema_bytes: int
    old_schema_bytes: dict[int, int]  # by schema id

    partition_columns: list[PartitionColumn]
    unpartitioned_spec_count: int
    dropped_source_count: int  # fields of any spec whose column has left the schema
    column_types: list[str]  # each once, without its parameters
    is_sorted: bool
    columns: list[Column]  # only where icelens.sort_order needs them

    has_statistics: bool
    outside_manifest_list_count: int
    property_keys: list[str]  # all of them; `properties` leaves out the values that no rule reads
    broken_refs: list[str]  # a few
    has_column_zero: bool  # Paimon numbers its columns from 0, and Iceberg's writers from 1
    overrides: dict[str, str]  # that stand in for the table's own properties
    updated_ms: int
    partition_spec: list[str]  # these two as Spark's DDL writes them
    sort_order: list[str]
    sort_column: SortColumn | None
    zordered_boolean_ids: list[int]
    metadata_folder: str | None  # where write.metadata.path names one

    @property
    def history_bytes(self) -> int:
        """The part of metadata.json that grows with the snapshots."""
        schema_bytes = self.current_schema_bytes + sum(self.old_schema_bytes.values())
        return max(0, self.size_bytes - schema_bytes - self.property_bytes - self.log_bytes)

    @property
    def is_in_nessie(self) -> bool:
        return any(key.lower().startswith("nessie.") for key in self.property_keys)

    @property
    def has_name_mapping(self) -> bool:
        return NAME_MAPPING_KEY in self.property_keys

    def has_same_structure_as(self, other: "MetadataMeasure") -> bool:
        """Whether both have the same locations, format and partition spec, and by all signs the same columns."""
        return (
            self.placement == other.placement
            and self.format_version == other.format_version
            and self.partition_spec == other.partition_spec
            and self.current_schema_bytes == other.current_schema_bytes
            and self.has_name_mapping == other.has_name_mapping
            and self.zordered_boolean_ids == other.zordered_boolean_ids
        )


def measure_metadata(
    metadata: TableMetadata, metadata_location: str | None, measuring: MeasureSettings
) -> MetadataMeasure:
    tree = build_tree(metadata)
    columns = metadata.schemas.columns
    properties = relevant_properties(metadata.properties)
    named_order = read_properties(merge_properties(properties, MergedProperties(measuring.defaults, {})).properties)[
        SORT_ORDER
    ]
    spec_fields = [field for spec in metadata.specs.values() for field in spec.fields]
    return MetadataMeasure(
        placement=metadata.placement,
        metadata_location=metadata_location,
        format_version=metadata.format_version,
        properties=properties,
        defaults=measuring.defaults,
        tree=tree,
        writers=measure_writers(metadata, tree),
        has_main_without_snapshot=metadata.current_snapshot is None and MAIN_BRANCH in metadata.refs,
        size_bytes=metadata.size_bytes,
        property_bytes=sum(len(key) + len(value) for key, value in metadata.properties.items()),
        log_bytes=len(metadata.metadata_log),
        current_schema_bytes=len(metadata.schemas.current),
        old_schema_bytes={schema_id: len(schema) for schema_id, schema in metadata.schemas.old.items()},
        partition_columns=[
            PartitionColumn(field.name, field.transform, columns.get(field.source_id or -1))
            for field in metadata.current_spec.fields
        ],
        unpartitioned_spec_count=sum(not spec.is_partitioned for spec in metadata.specs.values()),
        dropped_source_count=sum(bool(field.source_id) and field.source_id not in columns for field in spec_fields),
        column_types=sorted({column.type.partition("(")[0].partition("[")[0][:40] for column in columns.values()}),
        is_sorted=bool(metadata.sort_fields),
        columns=list(columns.values()) if named_order else [],
        partition_spec=describe_spec(metadata),
        sort_order=[_describe_sort_field(metadata, field) for field in metadata.sort_fields[:_MOST_FIELDS]],
        sort_column=find_sort_column(metadata, named_order),
        zordered_boolean_ids=find_zordered_boolean_ids(columns, named_order),
        metadata_folder=metadata.properties.get("write.metadata.path", "").strip() or None,
        property_keys=sorted(metadata.properties),
        broken_refs=[printable(name[:200]) for name in metadata.broken_refs[:10]],
        has_column_zero=0 in columns,
        overrides=measuring.overrides,
        updated_ms=metadata.updated_ms,
        has_statistics=any(b"{" in text for text in metadata.statistics),
        outside_manifest_list_count=_count_outside_manifest_lists(metadata),
    )


def describe_spec(metadata: TableMetadata) -> list[str]:
    fields = [field for field in metadata.current_spec.fields if field.transform != "void"]
    return [_describe_transform(metadata, field.transform, field.source_id) for field in fields[:_MOST_FIELDS]]


def _describe_transform(metadata: TableMetadata, transform: str, source_id: int | None) -> str:
    column = metadata.schemas.columns.get(-1 if source_id is None else source_id)
    text = column.name if column else "an unknown column"
    if transform != "identity":
        function, argument = parse_transform(transform)
        text = f"{function}({argument}, {text})" if argument else f"{function}({text})"
    return printable(text[:200])


def _describe_sort_field(metadata: TableMetadata, field: SortFieldJson) -> str:
    is_descending = field.direction.lower() == "desc"
    text = _describe_transform(metadata, field.transform, field.source_id) + " DESC" * is_descending
    if field.null_order.lower() == ("nulls-first" if is_descending else "nulls-last"):
        text += " " + field.null_order.upper().replace("-", " ")
    return text


def find_sort_column(metadata: TableMetadata, named_order: SortOrder | None) -> SortColumn | None:
    """The order that `icelens.sort_order` names comes before the table's own, as it does in the statements."""
    columns = metadata.schemas.columns
    fields = metadata.sort_fields
    if named_order:
        try:
            named = [] if named_order.is_zorder else match_to_schema(named_order, list(columns.values()), ()).fields
        except ValueError:  # a guard gives the reason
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
    folders = metadata.placement.path_prefixes()
    paths = [snapshot.manifest_list for snapshot in metadata.snapshots.values() if snapshot.manifest_list]
    return sum(not path.startswith(folders) for path in paths)
