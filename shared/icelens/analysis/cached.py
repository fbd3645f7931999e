"""Everything that follows from one metadata file. Add a clock, and status and recommendation follow."""

from typing import Literal, NamedTuple

from icelens.models.base import Model
from icelens.models.maintenance import CompactionPlan, PositionDeletePlan
from icelens.models.status import (
    CollectionFacts,
    DerivedFacts,
    FileFacts,
    ManifestFacts,
    PartitionFacts,
    StorageFacts,
)

# Stored facts are a cache. Raise this when their shape, or a rule that fills them, changes.
FACTS_VERSION = 1
NO_PARENT = -1


class Ref(Model):
    name: str
    type: Literal["branch", "tag"]
    snapshot: int
    min_snapshots_to_keep: int | None = None
    max_snapshot_age_ms: int | None = None
    max_ref_age_ms: int | None = None


class SnapshotTree(Model):
    """Snapshots are known by their index in these lists."""

    timestamps_ms: list[int]
    parents: list[int]
    refs: list[Ref]
    current_snapshot_id: int | None
    current_timestamp_ms: int | None
    last_replace_ms: int | None


class TableFacts(Model):
    uuid: str | None
    location: str
    format_version: int
    properties: dict[str, str]  # only those that steer a rule: the others can hold secrets
    collection: CollectionFacts
    files: FileFacts
    derived: DerivedFacts
    manifests: ManifestFacts
    partitions: PartitionFacts
    storage: StorageFacts
    snapshots: SnapshotTree
    compaction: CompactionPlan
    position_deletes: PositionDeletePlan
    rewritable_manifest_count: int
    rewritten_manifest_count: int


class KnownFacts(NamedTuple):
    """Facts, and the version of the table's pointer that they were read from."""

    version: str
    facts: TableFacts
