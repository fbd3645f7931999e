"""Takes the measures that need the manifests, each when it is first asked for."""

from functools import cached_property

from icelens.analysis.facts import Counts
from icelens.analysis.facts.decay import Decay, DecayAtRest, measure_decay, measure_older_decay, without
from icelens.analysis.facts.files import measure_files, measure_partitions
from icelens.analysis.facts.manifests import measure_manifests
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.facts.rewrite_risks import RewriteRisks, measure_rewrite_risks
from icelens.analysis.facts.sizes import measure_sizes
from icelens.analysis.planning.merges import measure_merges, rewrites_by_size
from icelens.analysis.planning.planner import Planner
from icelens.analysis.planning.recent_writes import find_young, latest, rests_between_batches, start_of_youth
from icelens.analysis.policy.properties import MANIFEST_TARGET_SIZE, QUIET_TIME, TableProperties
from icelens.clock import HOUR_MS
from icelens.iceberg.layout import Layout, Partition

_LONGEST_RUN_MS = 2 * HOUR_MS  # from a compaction's choice of files to its commit, as a rule


class Counter(Counts):
    """Counts that keep the table's layout. Those that every answer needs are measured at once."""

    def __init__(
        self, layout: Layout, metadata: MetadataMeasure, properties: TableProperties, planner: Planner
    ) -> None:
        self._layout = layout
        self._metadata = metadata
        self._properties = properties
        self._planner = planner
        vars(self).update(  # as a frozen class takes no assignment
            compaction_starts=planner.compaction_starts,
            manifests=measure_manifests(layout, properties[MANIFEST_TARGET_SIZE]),
            sizes=measure_sizes(layout, planner.status_buckets, planner.status_rule),
            partitions=measure_partitions(layout),
            files=measure_files(layout, planner.deletes),
            unapplied_deletes=planner.unapplied_deletes,
        )

    @cached_property
    def decay(self) -> Decay:
        planner = self._planner
        decay = measure_decay(
            planner.own_merges, planner.own_buckets, planner.deletes.piles.total(), self.manifests.removable_count
        )
        if planner.own_clustering:
            decay.unclustered = planner.own_clustering.summarize()
        return decay

    @cached_property
    def older_decay(self) -> Decay | None:
        last = self._planner.last_compaction
        if last is None:
            return None
        piled_up = self._planner.deletes.older_piles.total(left_out=self._young_at_the_compaction)
        buckets = without(self._planner.own_buckets, self._young_at_the_compaction)
        decay = measure_older_decay(self._layout, last, piled_up, buckets, self._planner.own_rule, self.manifests)
        if self._planner.own_clustering:
            decay.unclustered = self._planner.own_clustering.summarize_before(
                last.start, left_out=self._young_at_the_compaction
            )
        return decay

    @cached_property
    def decay_at_rest(self) -> DecayAtRest | None:
        if not self._young:
            return None
        piled_up = self._planner.deletes.piles.total(left_out=self._young)
        buckets = without(self._planner.own_buckets, self._young)
        dangling_counts = self._planner.delete_prediction.dangling_counts
        decay = measure_decay(
            measure_merges(rewrites_by_size(self._layout, buckets, self._planner.own_rule)),
            buckets,
            piled_up,
            self.manifests.removable_count,
        )
        if self._planner.own_clustering:
            tree = self._metadata.tree
            moment = start_of_youth(self._layout, tree, tree.current_written_ms or 0)
            decay.unclustered = self._planner.own_clustering.summarize_before(moment, only_in=self._young)
        return DecayAtRest(
            writes=latest(self._planner.written[partition] for partition in self._young),
            decay=decay,
            dangling_count=sum(count for partition, count in dangling_counts.items() if partition not in self._young),
        )

    @cached_property
    def rewrite_risks(self) -> RewriteRisks:
        return measure_rewrite_risks(self._layout, self._metadata.zordered_boolean_ids)

    @cached_property
    def _young(self) -> set[Partition]:
        tree = self._metadata.tree
        if rests_between_batches(tree, self._properties[QUIET_TIME]):
            return set()  # an issue would come in each pause and go with each batch
        return find_young(
            self._layout, tree, self._planner.written, tree.current_written_ms or 0, self._planner.own_rule
        )

    @cached_property
    def _young_at_the_compaction(self) -> set[Partition]:
        """It was right to leave these out, so they are not what it left behind."""
        last = self._planner.last_compaction
        if last is None or not last.history:
            return set()
        quiet_ms = self._properties[QUIET_TIME]
        if last.commit.written_ms - last.history[0].written_ms > quiet_ms + _LONGEST_RUN_MS:
            return set()
        written = self._planner.find_writes(last.history)
        return find_young(self._layout, self._metadata.tree, written, last.commit.written_ms, self._planner.own_rule)
