"""Measures the statistics that need a table's manifests, and puts off the costly ones until they are read.

Among those are three measures of the *backlog*: the small files, deletes and so on that rewrites would clear.
`backlog.py` explains them with an example.
"""

from functools import cached_property

from icelens.analysis.facts.backlog import Backlog, IdleBacklog
from icelens.analysis.facts.files import measure_files, measure_partitions
from icelens.analysis.facts.manifests import measure_manifests
from icelens.analysis.facts.rewrite_risks import RewriteRisks, measure_rewrite_risks
from icelens.analysis.facts.sizes import measure_sizes
from icelens.analysis.planning.deletes import PiledUpDeletes
from icelens.analysis.planning.file_ages import LastCompaction
from icelens.analysis.planning.merges import merges_by_size
from icelens.analysis.planning.planner import Planner
from icelens.analysis.planning.recent_writes import (
    find_partitions_in_grace_period,
    is_written_in_bursts,
    latest_writes,
    start_of_grace_period,
)
from icelens.analysis.planning.sizes import FileGroup
from icelens.analysis.policy.properties import MANIFEST_TARGET_SIZE, QUIET_TIME
from icelens.clock import HOUR_MS
from icelens.iceberg.layout import Partition

# The longest that a compaction usually takes, from choosing its files to its commit.
_LONGEST_COMPACTION_MS = 2 * HOUR_MS


class LazyManifestStats:
    """Has an attribute for each field of `ManifestStats`, and so can be used in place of one.

    The statistics that every answer needs are measured at once, and the others when they are first read.
    """

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        layout = planner.layout
        self.compaction_starts = planner.compaction_starts
        self.manifests = measure_manifests(layout, planner.properties[MANIFEST_TARGET_SIZE])
        self.sizes = measure_sizes(layout, planner.status_groups, planner.status_rule)
        self.partitions = measure_partitions(layout)
        self.files = measure_files(layout, planner.deletes)
        self.unapplied_deletes = planner.unapplied_deletes

    @cached_property
    def backlog(self) -> Backlog:
        """The whole backlog: all that rewrites would clear with IceLens's default maintenance settings."""
        planner = self._planner
        backlog = self._backlog_of(planner.health_groups, planner.deletes.piled_up.total())
        if planner.health_clustering:
            backlog.unclustered = planner.health_clustering.summarize()
        return backlog

    @cached_property
    def leftover_backlog(self) -> Backlog | None:
        """The backlog that the last compaction could have cleared and did not. None if there was no compaction.

        It counts only files from before that compaction started, in partitions that were not being written then.
        """
        planner = self._planner
        last = planner.last_compaction
        if last is None:
            return None
        being_written = self._partitions_written_during(last)
        rule = planner.health_rule
        groups = [each for each in self._groups_without(being_written) if rule.rewrites(each.count, each.size)]
        older_groups = [last.start.older_files(each.partitions, rule) for each in groups]
        backlog = self._backlog_of(older_groups, planner.deletes.older_piled_up.total(left_out=being_written))

        newer_manifests = [each for each in planner.layout.manifests if not last.start.is_after_manifest(each)]
        backlog.removable_manifest_count = max(0, backlog.removable_manifest_count - len(newer_manifests))
        backlog.compaction_id = last.snapshot.snapshot_id
        if planner.health_clustering:
            backlog.unclustered = planner.health_clustering.summarize_before(last.start, left_out=being_written)
        return backlog

    @cached_property
    def idle_backlog(self) -> IdleBacklog | None:
        """The backlog without the partitions that are being written, which cannot be compacted yet.

        Such a partition still counts if it already needed a rewrite 36 hours before the last write. None if no
        partition is left out, so that the whole backlog applies.
        """
        planner = self._planner
        tree = planner.metadata.tree
        if is_written_in_bursts(tree, planner.properties[QUIET_TIME]):
            return None  # otherwise a health issue would be raised in each pause, and cleared by each burst
        last_write_ms = tree.current_written_ms or 0
        being_written = find_partitions_in_grace_period(
            planner.layout, tree, planner.recent_writes, last_write_ms, planner.health_rule
        )
        if not being_written:
            return None

        deletes = planner.deletes.piled_up.total(left_out=being_written)
        backlog = self._backlog_of(self._groups_without(being_written), deletes)
        if planner.health_clustering:
            start = start_of_grace_period(planner.layout, tree, last_write_ms)
            backlog.unclustered = planner.health_clustering.summarize_before(start, only_in=being_written)
        dangling_counts = planner.position_delete_prediction.dangling_counts
        dangling_count = sum(count for partition, count in dangling_counts.items() if partition not in being_written)
        writes = latest_writes(planner.recent_writes[partition] for partition in being_written)
        return IdleBacklog(writes, backlog, dangling_count)

    @cached_property
    def rewrite_risks(self) -> RewriteRisks:
        return measure_rewrite_risks(self._planner.layout, self._planner.metadata.zordered_boolean_ids)

    def _backlog_of(self, groups: list[FileGroup], deletes: PiledUpDeletes) -> Backlog:
        """The backlog of these file groups and deletes, with all the table's removable manifests and no overlap."""
        planner = self._planner
        if groups is planner.health_groups:
            merges = planner.health_merges  # the plans need the same figures, so they are cached
        else:
            merges = merges_by_size(planner.layout, groups, planner.health_rule)
        return Backlog(merges, sum(group.large_count for group in groups), deletes, self.manifests.removable_count)

    def _groups_without(self, partitions: set[Partition]) -> list[FileGroup]:
        """The table's file groups, without those that lie wholly in these partitions."""
        return [group for group in self._planner.health_groups if not partitions.issuperset(group.partitions)]

    def _partitions_written_during(self, compaction: LastCompaction) -> set[Partition]:
        """The partitions that were being written when a compaction started. It was right to skip them."""
        planner = self._planner
        if not compaction.history:
            return set()
        committed_ms = compaction.snapshot.written_ms
        since_previous_commit_ms = committed_ms - compaction.history[0].written_ms
        if since_previous_commit_ms > planner.properties[QUIET_TIME] + _LONGEST_COMPACTION_MS:
            return set()  # writes had stopped for `icelens.quiet_minutes` by the time that it started
        writes = planner.recent_writes_in(compaction.history)
        return find_partitions_in_grace_period(
            planner.layout, planner.metadata.tree, writes, committed_ms, planner.health_rule
        )
