"""What each rewrite would select under the table's policy. Each plan is worked out when it is first asked for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from icelens.analysis.history.rewrite_runs import find_futile_compaction
from icelens.analysis.planning.ages import (
    Compaction,
    Moment,
    find_compaction_starts,
    find_newest_compaction,
    sequence_number_of,
)
from icelens.analysis.planning.candidates import RewriteCandidates, divide_for_spark
from icelens.analysis.planning.compaction import (
    CompactionMeasure,
    Group,
    count_inputs,
    measure_compaction,
    select_files,
)
from icelens.analysis.planning.deletes import (
    ANY_DELETES,
    NO_RATIO,
    DeleteLoad,
    FileSelection,
    PositionDeleteMeasure,
    PositionDeletePrediction,
    SelectedByDeletes,
    UnappliedDeletes,
)
from icelens.analysis.planning.gains import Gains, divide_compaction, divide_sort, find_gains, has_left_work
from icelens.analysis.planning.merges import Merges, merges_by_size
from icelens.analysis.planning.optimize import Optimization, measure_optimization
from icelens.analysis.planning.overlap import LOOKUP_TARGETS
from icelens.analysis.planning.partition_order import Orders
from icelens.analysis.planning.recent_writes import WriteTimes, find_recent_writes
from icelens.analysis.planning.sizes import TRINO_OUTPUT_LIMIT, FileGroup, SizeRule, find_candidates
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


@dataclass(frozen=True)
class Plans:
    compaction: CompactionMeasure
    # Of every file that has a delete. None unless the delete ratio selects files that nothing else would.
    compaction_of_all_deletes: CompactionMeasure | None
    optimizations: dict[str, Optimization]  # by the name of each engine that selects files in a way of its own
    # The partitions to rewrite whole: unclustered ones that a sort would cure, and when erasing, those in the way of
    # dropping equality delete files that hold whole rows.
    sort: RewriteCandidates
    drops_whole_row_deletes: bool  # whether `sort` has partitions of the second kind
    position_deletes: PositionDeleteMeasure
    delete_rewrite: RewriteCandidates
    last_compaction_skipped_files: bool  # the newest compaction has
    futile_partition_count: int
    # As if one delete made a file worth rewriting. Only a table with an erasure deadline and such deletes has it.
    when_erasing: "Plans | None"


class Planner(Plans):
    """Plans that keep the table's layout. The counts share the steps that are public and no field of `Plans`."""

    def __init__(
        self,
        layout: Layout,
        table: "MetadataMeasure",
        properties: TableProperties,
        others: Mapping[str, FileSelection],
        deadline: Deadline,
        is_erasing: bool = False,
    ) -> None:
        """`others` has how the engines other than Spark select their files."""
        self.layout = layout
        self.table = table
        self.properties = properties
        self._others = others
        self._deadline = deadline
        self._is_erasing = is_erasing
        self._has_deletes = any(layout.file_counts[POSITION_DELETES:])
        self._orders = Orders(layout)
        self.compaction_starts = find_compaction_starts(layout, table.tree)

        # Status and health go by the table's own target and Spark's defaults. The plans go by the policy.
        self.status_rule = self.own_rule = SizeRule(properties[TARGET_SIZE])
        self.status_buckets = self.own_buckets = find_candidates(layout, self.status_rule)
        if not properties.is_set(TARGET_SIZE) and any(bucket.large_count for bucket in self.status_buckets):
            self.own_rule = SizeRule(self.status_rule.target, max_size=TRINO_OUTPUT_LIMIT)
            self.own_buckets = find_candidates(layout, self.own_rule)
        self._rule = SizeRule(properties.compaction_target_size, properties[MIN_INPUT_FILES])
        if self._rule.target == self.own_rule.target:
            self._rule.max_size = self.own_rule.max_size
        file_delete_threshold = 1 if is_erasing else properties[FILE_DELETE_THRESHOLD]
        self._selection = FileSelection(self._rule, file_delete_threshold, properties[DELETE_RATIO_THRESHOLD])
        self._without_ratio = self._selection._replace(delete_ratio_threshold=NO_RATIO)
        self._of_all_deletes = self._without_ratio._replace(delete_file_threshold=1)

    @cached_property
    def compaction(self) -> CompactionMeasure:
        return self._measure_compaction(self._groups, self.deletes.selected)

    @cached_property
    def compaction_of_all_deletes(self) -> CompactionMeasure | None:
        if not any(group.by_deletes.over_ratio_count for group in self._groups):
            return None
        count_without_ratio = count_inputs(self._select(self.deletes.selected_instead(self._without_ratio)))
        if count_without_ratio == count_inputs(self._groups):
            return None
        selected = self.deletes.selected_instead(self._of_all_deletes)
        return self._measure_compaction(self._select(selected), selected)

    @cached_property
    def optimizations(self) -> dict[str, Optimization]:
        measure = partial(measure_optimization, self.layout, self._orders, self._gains.by_merging, self.written)
        return {name: measure(each, self.deletes.taken.get(each)) for name, each in self._others.items()}

    @cached_property
    def sort(self) -> RewriteCandidates:
        if not self._to_sort:
            return RewriteCandidates()
        return divide_sort(self.layout, self._orders, self._to_sort, self._rule, self.written)

    @cached_property
    def drops_whole_row_deletes(self) -> bool:
        return self._is_erasing and self._whole_row_deletes is not None

    @cached_property
    def position_deletes(self) -> PositionDeleteMeasure:
        return self.delete_prediction.measure

    @cached_property
    def delete_rewrite(self) -> RewriteCandidates:
        return divide_for_spark(self._orders, self.delete_prediction.works, self.written)

    @cached_property
    def last_compaction_skipped_files(self) -> bool:
        last = self.last_compaction
        return last is not None and has_left_work(self.layout, self._groups, self._gains, last, self._rule)

    @cached_property
    def futile_partition_count(self) -> int:
        return self._gains.futile_count

    @cached_property
    def when_erasing(self) -> "Planner | None":
        if self._is_erasing or not (self.properties[ERASE_WITHIN] and self.unapplied_deletes):
            return None
        return Planner(self.layout, self.table, self.properties, self._others, self._deadline, is_erasing=True)

    @property
    def unapplied_deletes(self) -> UnappliedDeletes | None:
        if self.layout.capped and self._has_deletes:
            return ANY_DELETES
        unapplied = self.deletes.unapplied
        if self._whole_row_deletes is None:
            return unapplied
        sequence = self._whole_row_deletes.oldest_sequence
        unapplied = unapplied or UnappliedDeletes(sequence, sequence)
        return UnappliedDeletes(
            min(sequence, unapplied.oldest_sequence), min(sequence, unapplied.earliest_possible_sequence)
        )

    @cached_property
    def last_compaction(self) -> Compaction | None:
        return find_newest_compaction(self.layout, self.table.tree, self.compaction_starts)

    @cached_property
    def written(self) -> dict[Partition, WriteTimes]:
        return self.find_writes(self.table.tree.main_history())

    def find_writes(self, history: Iterable[Snapshot]) -> dict[Partition, WriteTimes]:
        is_by_time = has_hours_or_days(self.table.partition_columns)
        return find_recent_writes(self.layout, self.table.tree, is_by_time, history, self.properties[QUIET_TIME])

    @cached_property
    def own_merges(self) -> Merges:
        return merges_by_size(self.layout, self.own_buckets, self.own_rule)

    @cached_property
    def own_clustering(self) -> "Clustering | None":
        return self._measure_clustering(self.own_rule.target)

    @cached_property
    def deletes(self) -> DeleteLoad:
        if not self._has_deletes:
            return DeleteLoad()
        from icelens.analysis.planning.delete_load import measure_delete_load  # only these tables pay for numpy

        last = self.last_compaction
        compacted_at = last.start.sequence_number if last else None
        selections = [self._selection, *self._others.values(), self._without_ratio, self._of_all_deletes]
        return measure_delete_load(self.layout, selections, self.properties, compacted_at, self._deadline)

    @cached_property
    def delete_prediction(self) -> PositionDeletePrediction:
        if self.deletes.predict_rewrites is None:
            return PositionDeletePrediction(PositionDeleteMeasure(), {}, {})
        rewritten = {each for group in self._groups for each in group.rewrite.bucket.partitions}
        return self.deletes.predict_rewrites(rewritten)

    @cached_property
    def _whole_row_deletes(self) -> WholeRowDeletes | None:
        return find_whole_row_deletes(self.layout)

    @cached_property
    def _buckets(self) -> list[FileGroup]:
        is_own_target = self._rule.target == self.own_rule.target
        return self.own_buckets if is_own_target else find_candidates(self.layout, self._rule)

    @cached_property
    def _merges_by_size(self) -> Merges:
        is_own_rule = vars(self._rule) == vars(self.own_rule)
        return self.own_merges if is_own_rule else merges_by_size(self.layout, self._buckets, self._rule)

    @cached_property
    def _groups(self) -> list[Group]:
        return self._select(self.deletes.selected)

    @cached_property
    def _futile_since(self) -> Moment | None:
        call = find_futile_compaction(self.table.tree, self.compaction_starts)
        return Moment(sequence_number_of(self.layout, call[0]), {each.snapshot_id for each in call}) if call else None

    @cached_property
    def _gains(self) -> Gains:
        return find_gains(self.layout, self._groups, self._rule, self._futile_since)

    @cached_property
    def _to_sort(self) -> dict[Partition, int]:
        """With the bytes that a look-up reads. Left out are those that two compactions in a row did not cure."""
        # A larger target in the policy must not leave an overlap that health reports without its cure.
        is_smaller = self._rule.target < self.own_rule.target
        clustering = self._measure_clustering(self._rule.target) if is_smaller else self.own_clustering
        lookups = clustering.sortable_lookups if clustering else {}
        if self._is_erasing and self._whole_row_deletes:
            in_the_way = find_partitions_to_rewrite(self.layout, self._whole_row_deletes)
            lookups = dict.fromkeys(in_the_way, self._rule.target) | lookups  # which counts as the least gain
        since = self._futile_since
        return {each: size for each, size in lookups.items() if not since or since.is_after_any(each.data_ranges)}

    def _select(self, selected: Mapping[Partition, SelectedByDeletes]) -> list[Group]:
        return select_files(self.layout, selected, self._buckets, self._selection)

    def _measure_compaction(
        self, groups: list[Group], selected: Mapping[Partition, SelectedByDeletes]
    ) -> CompactionMeasure:
        divide = partial(divide_compaction, self.layout, self._orders, groups, selected, self._rule)
        division = divide(self._gains, self.written)
        measure = measure_compaction(self.layout, self._buckets, groups, self._rule, self._merges_by_size, division)
        if self._to_sort:
            measure.candidates_besides_sort = divide(self._gains.without(self._to_sort), self.written)
        return measure

    def _measure_clustering(self, target: int) -> "Clustering | None":
        sort_column = self.table.sort_column
        if sort_column is None or all(each.size_bytes < LOOKUP_TARGETS * target for each in self.layout.partitions):
            return None
        from icelens.analysis.planning.clustering import Clustering  # only these tables pay for numpy

        return Clustering(self.layout, sort_column, target)
