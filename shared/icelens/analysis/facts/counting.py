"""Takes the measures that need the manifests, each when it is first asked for."""

from functools import cached_property

from icelens.analysis.facts import ManifestStats
from icelens.analysis.facts.backlog import Backlog, IdleBacklog
from icelens.analysis.facts.files import measure_files, measure_partitions
from icelens.analysis.facts.manifests import measure_manifests
from icelens.analysis.facts.rewrite_risks import RewriteRisks, measure_rewrite_risks
from icelens.analysis.facts.sizes import measure_sizes
from icelens.analysis.planning.ages import Compaction
from icelens.analysis.planning.deletes import PiledUpDeletes
from icelens.analysis.planning.merges import merges_by_size
from icelens.analysis.planning.planner import Planner
from icelens.analysis.planning.recent_writes import find_young, latest, rests_between_batches, start_of_youth
from icelens.analysis.planning.sizes import FileGroup
from icelens.analysis.policy.properties import MANIFEST_TARGET_SIZE, QUIET_TIME
from icelens.clock import HOUR_MS
from icelens.iceberg.layout import Partition

_LONGEST_RUN_MS = 2 * HOUR_MS  # from a compaction's choice of files to its commit, as a rule


class Counter(ManifestStats):
    """Counts that keep the table's layout. Those that every answer needs are measured at once."""

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        layout = planner.layout
        vars(self).update(  # as a frozen class takes no assignment
            compaction_starts=planner.compaction_starts,
            manifests=measure_manifests(layout, planner.properties[MANIFEST_TARGET_SIZE]),
            sizes=measure_sizes(layout, planner.status_buckets, planner.status_rule),
            partitions=measure_partitions(layout),
            files=measure_files(layout, planner.deletes),
            unapplied_deletes=planner.unapplied_deletes,
        )

    @cached_property
    def backlog(self) -> Backlog:
        planner = self._planner
        decay = self._decay_of(planner.own_buckets, planner.deletes.piles.total())
        if planner.own_clustering:
            decay.unclustered = planner.own_clustering.summarize()
        return decay

    @cached_property
    def leftover_backlog(self) -> Backlog | None:
        """The part of the decay that the newest compaction left behind."""
        planner = self._planner
        last = planner.last_compaction
        if last is None:
            return None
        young = self._young_at(last)
        rule = planner.own_rule
        buckets = [each for each in self._buckets_without(young) if rule.rewrites(each.count, each.size)]
        older = [last.start.older_part(each.partitions, rule) for each in buckets]
        decay = self._decay_of(older, planner.deletes.older_piles.total(left_out=young))
        newer_count = sum(not last.start.is_after_manifest(manifest) for manifest in planner.layout.manifests)
        decay.removable_manifest_count = max(0, decay.removable_manifest_count - newer_count)
        decay.compaction_id = last.commit.snapshot_id
        if planner.own_clustering:
            decay.unclustered = planner.own_clustering.summarize_before(last.start, left_out=young)
        return decay

    @cached_property
    def idle_backlog(self) -> IdleBacklog | None:
        planner = self._planner
        tree = self._planner.table.tree
        if rests_between_batches(tree, planner.properties[QUIET_TIME]):
            return None  # an issue would come in each pause and go with each batch
        written_ms = tree.current_written_ms or 0
        young = find_young(planner.layout, tree, planner.written, written_ms, planner.own_rule)
        if not young:
            return None
        decay = self._decay_of(self._buckets_without(young), planner.deletes.piles.total(left_out=young))
        if planner.own_clustering:
            moment = start_of_youth(planner.layout, tree, written_ms)
            decay.unclustered = planner.own_clustering.summarize_before(moment, only_in=young)
        dangling_counts = planner.delete_prediction.dangling_counts
        dangling_count = sum(count for partition, count in dangling_counts.items() if partition not in young)
        return IdleBacklog(latest(planner.written[partition] for partition in young), decay, dangling_count)

    @cached_property
    def rewrite_risks(self) -> RewriteRisks:
        return measure_rewrite_risks(self._planner.layout, self._planner.table.zordered_boolean_ids)

    def _decay_of(self, buckets: list[FileGroup], deletes: PiledUpDeletes) -> Backlog:
        planner = self._planner
        is_whole = buckets is planner.own_buckets
        merges = planner.own_merges if is_whole else merges_by_size(planner.layout, buckets, planner.own_rule)
        return Backlog(merges, sum(bucket.large_count for bucket in buckets), deletes, self.manifests.removable_count)

    def _buckets_without(self, partitions: set[Partition]) -> list[FileGroup]:
        return [bucket for bucket in self._planner.own_buckets if not partitions.issuperset(bucket.partitions)]

    def _young_at(self, last: Compaction) -> set[Partition]:
        """The partitions that were being written during a compaction. They do not count as work that it missed."""
        planner = self._planner
        longest_ms = planner.properties[QUIET_TIME] + _LONGEST_RUN_MS
        if not last.history or last.commit.written_ms - last.history[0].written_ms > longest_ms:
            return set()
        written = planner.find_writes(last.history)
        return find_young(planner.layout, self._planner.table.tree, written, last.commit.written_ms, planner.own_rule)
