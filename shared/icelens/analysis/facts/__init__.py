"""A table's *facts*: everything that is measured from one metadata file and its manifests, without a clock.

Facts are cached until the table's *pointer* moves, which is the catalog's reference to the current metadata file. They
hold measurements only: no sentence, SQL option or decision on safety. So a corrected rule takes effect even on a table
that is never read again.
"""

from msgspec import Struct

from icelens.analysis.facts.backlog import Backlog, IdleBacklog
from icelens.analysis.facts.files import FileMeasure, PartitionMeasure
from icelens.analysis.facts.manifests import ManifestMeasure
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.facts.rewrite_risks import RewriteRisks
from icelens.analysis.facts.sizes import SizeMeasure
from icelens.analysis.history.row_history import TableRows
from icelens.analysis.planning.deletes import UnappliedDeletes
from icelens.analysis.planning.planner import Plans
from icelens.analysis.policy.properties import relevant_properties
from icelens.analysis.policy.rules import MeasureSettings
from icelens.iceberg.external_files import may_share_files
from icelens.iceberg.locations import comparable_key

# Raise this when the facts' shape, or a measurement, changes. tests/analysis/facts/test_facts.py notices either.
FACTS_VERSION = 11

# Given as `KnownFacts.version` to force a new read of the table. The facts may still be shown as the last known state.
DISTRUSTED = ""


class ManifestStats(
    Struct,
    frozen=True,
    rename={"backlog": "decay", "leftover_backlog": "older_decay", "idle_backlog": "decay_at_rest"},
):
    """The statistics that need the current snapshot's manifests. `LazyManifestStats` measures every field."""

    files: FileMeasure
    sizes: SizeMeasure
    partitions: PartitionMeasure | None  # None if the table was never partitioned
    manifests: ManifestMeasure
    backlog: Backlog  # the small files, deletes and so on that rewrites would clear
    leftover_backlog: Backlog | None  # the part that the last compaction left. None if there was no compaction
    idle_backlog: IdleBacklog | None  # the part outside the partitions being written. None if that is all of it
    compaction_starts: dict[int, int]  # by snapshot id, the sequence number at which a compaction chose its files
    rewrite_risks: RewriteRisks  # what could make a rewrite fail, or change rows
    unapplied_deletes: UnappliedDeletes | None  # None if no deleted row is left in a live file


class Facts(Struct):
    """All that is measured of one version of a table."""

    metadata: MetadataMeasure  # from the metadata file alone
    counts: ManifestStats  # from the manifests
    plans: Plans  # what each rewrite would do

    @property
    def has_outside_files(self) -> bool:
        """Whether the table refers to any file outside its own locations, such as an imported one."""
        return bool(self.counts.files.outside_file_count or self.metadata.outside_manifest_list_count)

    def rows_as_read_at(self, read_ms: int) -> TableRows:
        """What the facts show of the table's rows."""
        metadata = self.metadata
        tree = metadata.tree
        files = self.counts.files
        is_summary_right = True
        if tree.current is not None:
            rows = tree.snapshots[tree.current].rows
            is_summary_right = rows is not None and rows.total_records == files.record_count
        row_count = max(0, files.record_count - files.position_deleted_record_count)
        uuid = metadata.placement.comparable_uuid
        return TableRows(tree, uuid, row_count, is_summary_right, metadata.updated_ms, read_ms)

    @property
    def has_unusual_layout(self) -> bool:
        """Whether the table's files are placed, or its columns numbered, unlike those of Iceberg's own writers.

        That hints that the files may also belong to a Delta, Hudi or Paimon table.
        """
        placement = self.metadata.placement
        location = comparable_key(placement.location)
        files = self.counts.files
        if files.has_external_manifests or self.metadata.has_column_zero:
            return True
        # Iceberg's writers put data in a folder such as `data/`. *External* files lie outside the table's data folders.
        writes_at_the_top = location in map(comparable_key, placement.write_locations)
        return writes_at_the_top or any(may_share_files(key, location) for key in files.external_folders)


class KnownFacts(Struct):
    """Facts from an earlier read, with what is needed to tell whether the table has changed since."""

    version: str  # the version of the pointer that they were read from, or `DISTRUSTED`
    facts: Facts
    etag: str | None = None  # the ETag of the catalog's reply

    def can_be_reused(self, settings: MeasureSettings) -> bool:
        """Whether reading the same version of the table again would give these facts."""
        metadata = self.facts.metadata
        if self.version == DISTRUSTED or MeasureSettings(metadata.overrides, metadata.defaults) != settings:
            return False
        # Only the values of the properties that some rule reads are kept, and a newer release may read more of them.
        needed_keys = relevant_properties(dict.fromkeys(metadata.property_keys, "")).keys()
        return needed_keys <= metadata.properties.keys()
