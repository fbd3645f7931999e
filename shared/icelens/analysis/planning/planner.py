"""Predicts what each rewrite would do under the table's policy, in every engine.

`Plans` holds the predictions as plain values, which are stored with the table's other measurements. `Planner` works
them out from the table's layout, which is its live files by partition.

The *policy* is the table's maintenance settings, from its properties and from IceLens's policy file. A partition's
*gain* is about how many fewer files a reader would open after a rewrite.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct

from icelens.analysis.history.rewrite_runs import find_futile_compaction
from icelens.analysis.planning.candidates import RewriteCandidates, list_spark_candidates
from icelens.analysis.planning.compaction import (
    CompactionMeasure,
    SelectedGroup,
    count_input_files,
    measure_compaction,
    select_groups,
)
from icelens.analysis.planning.deletes import (
    DELETES_OF_ANY_AGE,
    NO_RATIO,
    DeleteStats,
    FileSelection,
    PositionDeleteMeasure,
    PositionDeletePrediction,
    SelectedByDeletes,
    UnappliedDeletes,
)
from icelens.analysis.planning.file_ages import (
    HistoryPoint,
    LastCompaction,
    find_compaction_starts,
    find_last_compaction,
    sequence_number_of,
)
from icelens.analysis.planning.gains import (
    Gains,
    find_gains,
    has_skipped_files,
    list_compaction_candidates,
    list_sort_candidates,
)
from icelens.analysis.planning.merges import Merges, merges_by_size
from icelens.analysis.planning.optimize import Optimization, measure_optimization
from icelens.analysis.planning.overlap import LOOKUP_TARGETS
from icelens.analysis.planning.partition_order import PartitionOrders
from icelens.analysis.planning.recent_writes import WriteTimes, find_recent_writes
from icelens.analysis.planning.sizes import TRINO_OUTPUT_LIMIT, FileGroup, SizeRule, group_files
from icelens.analysis.planning.spec_change import has_hours_or_days
from icelens.analysis.planning.whole_row_deletes import (
    WholeRowDeletes,
    find_partitions_to_rewrite,
    find_whole_row_deletes,
)
from icelens.analysis.policy.properties import (
    DELETE_RATIO_THRESHOLD,
    ERASE_WITHIN,
    FILE_DELETE_THRESHOLD,
    MIN_INPUT_FILES,
    QUIET_TIME,
    TARGET_SIZE,
    TableProperties,
)
from icelens.clock import Deadline
from icelens.iceberg.digest import POSITION_DELETES
from icelens.iceberg.layout import Layout, Partition
from icelens.iceberg.snapshots import Snapshot

if TYPE_CHECKING:
    from icelens.analysis.facts.metadata import MetadataMeasure
    from icelens.analysis.planning.clustering import Clustering


class Plans(Struct, frozen=True, rename={"last_compaction_skipped_files": "has_left_work"}):
    """What each rewrite of a table would do. `Planner` has a property of the same name and type for every field."""

    compaction: CompactionMeasure  # in Spark
    # The compaction that selects every file with a delete, for a release of Iceberg with no `delete-ratio-threshold`.
    # None unless that ratio selects files that nothing else would.
    compaction_of_all_deletes: CompactionMeasure | None
    optimizations: dict[str, Optimization]  # by the name of each engine that selects files differently from Spark
    # The partitions in which every file should be rewritten. They are those whose files overlap on the sort column, if
    # a sort would cure that. In `when_erasing`, they also include those that must be rewritten before Spark can drop
    # the equality delete files that hold whole deleted rows.
    sort: RewriteCandidates
    drops_whole_row_deletes: bool  # whether `sort` is also meant to get such delete files dropped
    position_deletes: PositionDeleteMeasure
    delete_rewrite: RewriteCandidates  # the partitions that a rewrite of position delete files can choose from
    last_compaction_skipped_files: bool  # whether it left files that were already worth rewriting
    futile_partition_count: int  # the partitions that seem to need compacting, though two compactions did not help
    # The plans that apply once deleted rows must be erased from disk, when a single delete makes a file worth
    # rewriting. None unless the table sets `icelens.erase_within_days`, and has deleted rows that are still on disk.
    when_erasing: "Plans | None"


class Planner:
    """Works out each field of `Plans` when it is first read, and so can be used in place of a `Plans`.

    The public attributes that are not fields of `Plans` are intermediate results, which the table's statistics share.

    Three rules say which files are too small or too large, and they are usually the same:

    - `status_rule`, for the figures in the table's status, goes by the table's own target size and Spark's defaults.
    - `health_rule`, for health issues, does too, but allows Trino's larger files if the table sets no target.
    - `_policy_rule`, for the plans, goes by the policy's target size and least number of input files.
    """

    def __init__(
        self,
        layout: Layout,
        metadata: "MetadataMeasure",
        properties: TableProperties,
        other_engines: Mapping[str, FileSelection],
        deadline: Deadline,
        is_erasing: bool = False,
    ) -> None:
        """`other_engines` says how each engine but Spark selects its files. `is_erasing` is for `when_erasing`."""
        self.layout = layout
        self.metadata = metadata
        self.properties = properties
        self._other_engines = other_engines
        self._deadline = deadline
        self._is_erasing = is_erasing
        self._has_deletes = any(layout.file_counts[POSITION_DELETES:])
        self._orders = PartitionOrders(layout)
        self.compaction_starts = find_compaction_starts(layout, metadata.tree)

        self.status_rule = self.health_rule = SizeRule(properties[TARGET_SIZE])
        self.status_groups = self.health_groups = group_files(layout, self.status_rule)
        if not properties.is_set(TARGET_SIZE) and any(group.large_count for group in self.status_groups):
            self.health_rule = SizeRule(self.status_rule.target, max_size=TRINO_OUTPUT_LIMIT)
            self.health_groups = group_files(layout, self.health_rule)
        self._policy_rule = SizeRule(properties.compaction_target_size, properties[MIN_INPUT_FILES])
        if self._policy_rule.target == self.health_rule.target:
            self._policy_rule.max_size = self.health_rule.max_size

        file_delete_threshold = 1 if is_erasing else properties[FILE_DELETE_THRESHOLD]
        self._selection = FileSelection(self._policy_rule, file_delete_threshold, properties[DELETE_RATIO_THRESHOLD])
        self._selection_without_ratio = self._selection._replace(delete_ratio_threshold=NO_RATIO)
        self._selection_of_all_deletes = self._selection_without_ratio._replace(delete_file_threshold=1)

    # The fields of `Plans`, which says what each one is.

    @cached_property
    def compaction(self) -> CompactionMeasure:
        return self._measure_compaction(self._selected_groups, self.deletes.selected)

    @cached_property
    def compaction_of_all_deletes(self) -> CompactionMeasure | None:
        if not any(group.by_deletes.over_ratio_count for group in self._selected_groups):
            return None
        without_ratio = self._select_groups(self.deletes.selected_instead(self._selection_without_ratio))
        if count_input_files(without_ratio) == count_input_files(self._selected_groups):
            return None
        by_deletes = self.deletes.selected_instead(self._selection_of_all_deletes)
        return self._measure_compaction(self._select_groups(by_deletes), by_deletes)

    @cached_property
    def optimizations(self) -> dict[str, Optimization]:
        optimizations = {}
        for name, selection in self._other_engines.items():
            by_deletes = self.deletes.selected_by_others.get(selection)
            optimizations[name] = measure_optimization(
                self.layout, self._orders, self._gains.by_merging, self.recent_writes, selection, by_deletes
            )
        return optimizations

    @cached_property
    def sort(self) -> RewriteCandidates:
        if not self._to_sort:
            return RewriteCandidates()
        return list_sort_candidates(self.layout, self._orders, self._to_sort, self._policy_rule, self.recent_writes)

    @cached_property
    def drops_whole_row_deletes(self) -> bool:
        return self._is_erasing and self._whole_row_deletes is not None

    @cached_property
    def position_deletes(self) -> PositionDeleteMeasure:
        return self.position_delete_prediction.measure

    @cached_property
    def delete_rewrite(self) -> RewriteCandidates:
        return list_spark_candidates(self._orders, self.position_delete_prediction.works, self.recent_writes)

    @cached_property
    def last_compaction_skipped_files(self) -> bool:
        last = self.last_compaction
        if last is None:
            return False
        return has_skipped_files(self.layout, self._selected_groups, self._gains, last, self._policy_rule)

    @cached_property
    def futile_partition_count(self) -> int:
        return self._gains.futile_count

    @cached_property
    def when_erasing(self) -> "Planner | None":
        if self._is_erasing or not (self.properties[ERASE_WITHIN] and self.unapplied_deletes):
            return None
        return Planner(
            self.layout, self.metadata, self.properties, self._other_engines, self._deadline, is_erasing=True
        )

    # Intermediate results.

    @property
    def unapplied_deletes(self) -> UnappliedDeletes | None:
        """How old the oldest delete is whose rows may still be in a live file. None if there is no such delete."""
        if self.layout.capped and self._has_deletes:  # too many partitions were found to match all their deletes
            return DELETES_OF_ANY_AGE
        unapplied = self.deletes.unapplied
        if self._whole_row_deletes is None:
            return unapplied
        sequence = self._whole_row_deletes.oldest_sequence
        return UnappliedDeletes(sequence, sequence).combined_with(unapplied)

    @cached_property
    def last_compaction(self) -> LastCompaction | None:
        return find_last_compaction(self.layout, self.metadata.tree, self.compaction_starts)

    @cached_property
    def recent_writes(self) -> dict[Partition, WriteTimes]:
        """The partitions that were written within `icelens.quiet_minutes` of the table's last write."""
        return self.recent_writes_in(self.metadata.tree.main_history())

    def recent_writes_in(self, history: Iterable[Snapshot]) -> dict[Partition, WriteTimes]:
        """Like `recent_writes`, but as of the last write in `history`, which lists snapshots newest first."""
        counts_appends = has_hours_or_days(self.metadata.partition_columns)
        return find_recent_writes(self.layout, self.metadata.tree, counts_appends, history, self.properties[QUIET_TIME])

    @cached_property
    def health_merges(self) -> Merges:
        """The small files that are worth merging, by `health_rule`."""
        return merges_by_size(self.layout, self.health_groups, self.health_rule)

    @cached_property
    def health_clustering(self) -> "Clustering | None":
        """The overlap of a sorted table's files, by `health_rule`."""
        return self._measure_clustering(self.health_rule.target)

    @cached_property
    def deletes(self) -> DeleteStats:
        """The table's deletes, matched to its data files in one pass for all the selections."""
        if not self._has_deletes:
            return DeleteStats()
        from icelens.analysis.planning.delete_stats import measure_deletes  # only these tables pay for loading numpy

        last = self.last_compaction
        compacted_at = last.start.sequence_number if last else None
        selections = [
            self._selection,
            *self._other_engines.values(),
            self._selection_without_ratio,
            self._selection_of_all_deletes,
        ]
        return measure_deletes(self.layout, selections, self.properties, compacted_at, self._deadline)

    @cached_property
    def position_delete_prediction(self) -> PositionDeletePrediction:
        """What a rewrite of position delete files would do, both today and after the compaction."""
        if self.deletes.predict_rewrites is None:
            return PositionDeletePrediction(PositionDeleteMeasure(), {}, {})
        compacted: set[Partition] = set()
        for group in self._selected_groups:
            compacted.update(group.rewrite.files.partitions)
        return self.deletes.predict_rewrites(compacted)

    @cached_property
    def _whole_row_deletes(self) -> WholeRowDeletes | None:
        return find_whole_row_deletes(self.layout)

    @cached_property
    def _policy_groups(self) -> list[FileGroup]:
        """The files of the wrong size by the policy's rule. It reuses `health_groups` if the target is the same."""
        if self._policy_rule.target == self.health_rule.target:
            return self.health_groups
        return group_files(self.layout, self._policy_rule)

    @cached_property
    def _policy_merges(self) -> Merges:
        """The small files that are worth merging by the policy's rule. It reuses `health_merges` if it can."""
        if vars(self._policy_rule) == vars(self.health_rule):
            return self.health_merges
        return merges_by_size(self.layout, self._policy_groups, self._policy_rule)

    @cached_property
    def _selected_groups(self) -> list[SelectedGroup]:
        """The file groups that Spark's compaction would rewrite under the policy."""
        return self._select_groups(self.deletes.selected)

    @cached_property
    def _futile_since(self) -> HistoryPoint | None:
        """The point before the last compaction, if it and the one before left as many files as they found."""
        snapshots = find_futile_compaction(self.metadata.tree, self.compaction_starts)
        if not snapshots:
            return None
        return HistoryPoint(sequence_number_of(self.layout, snapshots[0]), {each.snapshot_id for each in snapshots})

    @cached_property
    def _gains(self) -> Gains:
        return find_gains(self.layout, self._selected_groups, self._policy_rule, self._futile_since)

    @cached_property
    def _to_sort(self) -> dict[Partition, int]:
        """The partitions in which to rewrite every file, each with the bytes that a look-up of one value reads in it.

        A partition that two compactions in a row did not cure is left out.
        """
        # Use the smaller target, which finds more overlap. Otherwise a larger target in the policy could leave a health
        # issue about overlap that no sort is ever planned for.
        if self._policy_rule.target < self.health_rule.target:
            clustering = self._measure_clustering(self._policy_rule.target)
        else:
            clustering = self.health_clustering
        lookups = clustering.sortable_lookups if clustering else {}
        if self._is_erasing and self._whole_row_deletes:
            in_the_way = find_partitions_to_rewrite(self.layout, self._whole_row_deletes)
            lookups = dict.fromkeys(in_the_way, self._policy_rule.target) | lookups  # that size makes a gain of 1
        since = self._futile_since
        if since is None:
            return lookups
        return {partition: size for partition, size in lookups.items() if since.is_after_any(partition.data_ranges)}

    def _select_groups(self, by_deletes: Mapping[Partition, SelectedByDeletes]) -> list[SelectedGroup]:
        return select_groups(self.layout, by_deletes, self._policy_groups, self._selection)

    def _measure_compaction(
        self, groups: list[SelectedGroup], by_deletes: Mapping[Partition, SelectedByDeletes]
    ) -> CompactionMeasure:
        """Total up a compaction of these groups, and list its candidates with and without the partitions to sort."""
        layout = self.layout
        rule = self._policy_rule

        def candidates_by(gains: Gains) -> RewriteCandidates:
            return list_compaction_candidates(layout, self._orders, groups, by_deletes, rule, gains, self.recent_writes)

        candidates = candidates_by(self._gains)
        measure = measure_compaction(layout, self._policy_groups, groups, rule, self._policy_merges, candidates)
        if self._to_sort:
            measure.candidates_besides_sort = candidates_by(self._gains.without(self._to_sort))
        return measure

    def _measure_clustering(self, target: int) -> "Clustering | None":
        """Measure the files' overlap. None if the table has no sort column, or no partition is large enough."""
        sort_column = self.metadata.sort_column
        if sort_column is None or all(each.size_bytes < LOOKUP_TARGETS * target for each in self.layout.partitions):
            return None
        from icelens.analysis.planning.clustering import Clustering  # only these tables pay for loading numpy

        return Clustering(self.layout, sort_column, target)
