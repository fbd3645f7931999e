"""What metadata.json alone tells."""

from msgspec import Struct

from icelens.analysis.facts.writers import WriterMeasure, measure_writers
from icelens.analysis.policy.properties import SORT_ORDER, read_properties, steering_properties
from icelens.analysis.policy.rules import Measuring
from icelens.iceberg.locations import Placement
from icelens.iceberg.metadata import MAIN_BRANCH, TableMetadata
from icelens.iceberg.schema import Column
from icelens.iceberg.snapshots import SnapshotTree, build_tree
from icelens.text import printable

# Every engine that imports files sets this, as those files have no field ids.
NAME_MAPPING_KEY = "schema.name-mapping.default"


class PartitionColumn(Struct):
    """A field of the current partition spec."""

    name: str
    transform: str
    source: Column | None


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
    spec_count: int
    unpartitioned_spec_count: int
    dropped_source_count: int  # fields of any spec whose column has left the schema
    column_types: list[str]  # each once, without its parameters
    is_sorted: bool
    columns: list[Column]  # only where icelens.sort_order needs them

    has_statistics: bool
    outside_manifest_list_count: int
    property_keys: list[str] = []  # all of them; `properties` leaves out the values that no rule reads
    broken_refs: list[str] = []  # a few
    has_column_zero: bool = False  # Paimon numbers its columns from 0, and Iceberg's writers from 1
    overrides: dict[str, str] = {}  # that stand in for the table's own properties
    updated_ms: int = 0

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


def measure_metadata(metadata: TableMetadata, metadata_location: str | None, measuring: Measuring) -> MetadataMeasure:
    tree = build_tree(metadata)
    columns = metadata.schemas.columns
    properties = steering_properties(metadata.properties)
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
        current_schema_bytes=metadata.schemas.current_bytes,
        old_schema_bytes={schema_id: len(schema) for schema_id, schema in metadata.schemas.old.items()},
        partition_columns=[
            PartitionColumn(field.name, field.transform, columns.get(field.source_id or -1))
            for field in metadata.current_spec.fields
        ],
        spec_count=len(metadata.specs),
        unpartitioned_spec_count=sum(not spec.is_partitioned for spec in metadata.specs.values()),
        dropped_source_count=sum(bool(field.source_id) and field.source_id not in columns for field in spec_fields),
        column_types=sorted({column.type.partition("(")[0].partition("[")[0][:40] for column in columns.values()}),
        is_sorted=metadata.is_sorted,
        columns=list(columns.values()) if read_properties(properties | measuring.defaults).is_set(SORT_ORDER) else [],
        property_keys=sorted(metadata.properties),
        broken_refs=[printable(name[:200]) for name in metadata.broken_refs[:10]],
        has_column_zero=0 in columns,
        overrides=measuring.overrides,
        updated_ms=metadata.updated_ms,
        has_statistics=any(b"{" in text for text in metadata.statistics),
        outside_manifest_list_count=_count_outside_manifest_lists(metadata),
    )


def _count_outside_manifest_lists(metadata: TableMetadata) -> int:
    folders = metadata.placement.folder_spellings()
    paths = [snapshot.manifest_list for snapshot in metadata.snapshots.values() if snapshot.manifest_list]
    return sum(not path.startswith(folders) for path in paths)
