"""All that follows from one metadata file, without a clock.

Facts are cached by pointer. They hold measurements only: no sentence, SQL option or decision on safety. So a
corrected rule takes effect on a table that is never read again.
"""

from dataclasses import dataclass

from msgspec import Struct

from icelens.analysis.facts.backlog import Backlog, IdleBacklog
from icelens.analysis.facts.files import FileMeasure, PartitionMeasure
from icelens.analysis.facts.manifests import ManifestMeasure
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.facts.rewrite_risks import RewriteRisks
from icelens.analysis.facts.sizes import SizeMeasure
from icelens.analysis.planning.deletes import UnappliedDeletes
from icelens.analysis.planning.planner import Plans
from icelens.analysis.policy.properties import relevant_properties
from icelens.analysis.policy.rules import MeasureSettings
from icelens.iceberg.external_files import may_share_files
from icelens.iceberg.locations import comparable_key

# Raise this when the facts' shape, or a measurement, changes. tests/analysis/facts/test_facts.py notices either.
FACTS_VERSION = 9

# The version of facts that still show what was last known, but must not stand in for a read.
DISTRUSTED = ""


@dataclass(frozen=True)
class ManifestStats:
    """What takes a read of the manifests."""

    files: FileMeasure
    sizes: SizeMeasure
    partitions: PartitionMeasure | None  # None if the table was never partitioned
    manifests: ManifestMeasure
    backlog: Backlog
    leftover_backlog: Backlog | None  # of the files from before the newest compaction, if there was one
    idle_backlog: IdleBacklog | None
    compaction_starts: dict[int, int]
    rewrite_risks: RewriteRisks
    unapplied_deletes: UnappliedDeletes | None


class Facts(Struct):
    metadata: MetadataMeasure
    counts: ManifestStats
    plans: Plans

    @property
    def has_outside_files(self) -> bool:
        return bool(self.counts.files.outside_file_count or self.metadata.outside_manifest_list_count)

    @property
    def has_unusual_layout(self) -> bool:
        """Whether the table's files or columns are not as Iceberg's own writers lay them out."""
        placement = self.metadata.placement
        location = comparable_key(placement.location)
        files = self.counts.files
        if files.has_external_manifests or self.metadata.has_column_zero:
            return True
        writes_at_the_top = location in map(comparable_key, placement.write_locations)
        return writes_at_the_top or any(may_share_files(key, location) for key in files.external_folders)


class KnownFacts(Struct):
    """Facts, and the version of the table's pointer that they were read from."""

    version: str
    facts: Facts
    etag: str | None = None  # of the catalog's reply

    def can_be_reused(self, measuring: MeasureSettings) -> bool:
        """Whether reading the same version of the table again would give these facts."""
        metadata = self.facts.metadata
        if self.version == DISTRUSTED or MeasureSettings(metadata.overrides, metadata.defaults) != measuring:
            return False
        # A newer rule may read a property whose value was left out.
        return relevant_properties(dict.fromkeys(metadata.property_keys, "")).keys() <= metadata.properties.keys()
