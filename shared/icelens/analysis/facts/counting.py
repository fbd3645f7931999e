"""Takes the measures that need the manifests, each when it is first asked for."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, cast

from icelens.analysis.facts import Counts
from icelens.analysis.facts.decay import LOOKUP_TARGETS, Decay, DecayAtRest, measure_decay, measure_older_decay, without
from icelens.analysis.facts.files import measure_files, measure_partitions
from icelens.analysis.facts.manifests import measure_manifests
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.facts.rewrite_risks import RewriteRisks, measure_rewrite_risks
from icelens.analysis.facts.sizes import measure_sizes
from icelens.analysis.history.calls import find_futile_call
from icelens.analysis.planning.ages import (
    Compaction,
    Moment,
    find_compaction_starts,
    find_newest_compaction,
    sequence_number_of,
)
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
    PositionDeleteMeasure,
    PositionDeletePrediction,
    SelectedByDeletes,
    Selection,
    UnappliedDeletes,
)
from icelens.analysis.planning.division import Division, divide_for_spark
from icelens.analysis.planning.gains import Gains, divide_compaction, divide_sort, find_gains, has_left_work
from icelens.analysis.planning.merges import Merges, measure_merges, rewrites_by_size
from icelens.analysis.planning.optimize import Optimization, measure_optimization, selections_of
from icelens.analysis.planning.partition_order import Orders
from icelens.analysis.planning.recent_writes import (
    Writes,
    find_recent_writes,
    find_young,
    latest,
    rests_between_batches,
    start_of_youth,
)
from icelens.analysis.planning.sizes import TRINO_OUTPUT_LIMIT, Bucket, SizeRule, find_candidates
from icelens.analysis.policy.properties import (
    DELETE_RATIO_THRESHOLD,
    ERASE_WITHIN,
    FILE_DELETE_THRESHOLD,
    MANIFEST_TARGET_SIZE,
    MIN_INPUT_FILES,
    QUIET_TIME,
    TARGET_SIZE,
    TableProperties,
    read_properties,
)
from icelens.analysis.policy.rules import Joined, join
from icelens.clock import HOUR_MS, Deadline
from icelens.iceberg.digest import POSITION_DELETES
from icelens.iceberg.layout import Layout, Partition

if TYPE_CHECKING:
    from icelens.analysis.planning.clustering import Clustering

_LONGEST_RUN_MS = 2 * HOUR_MS  # from a compaction's choice of files to its commit, as a rule


def count_files(layout: Layout, metadata: MetadataMeasure, deadline: Deadline, on_demand: bool) -> Counts:
    """Counts that are taken `on_demand` skip what nobody asks for. They keep the layout, and cannot be stored."""
    joined = join(metadata.properties, Joined(metadata.defaults, {})).properties
    properties = read_properties(joined)
    counter = _Counter(layout, metadata, properties, deadline, is_erasing=False)
    return cast(Counts, counter) if on_demand else counter.measure_everything()


class _Counter:
    """Has an attribute for each field of `Counts`. Those that every answer needs are measured at once."""

    def __init__(
        self,
        layout: Layout,
        metadata: MetadataMeasure,
        properties: TableProperties,
        deadline: Deadline,
        is_erasing: bool,
    ) -> None:
        self._layout = layout
        self._metadata = metadata
        self._properties = properties
        self._deadline = deadline
        self._is_erasing = is_erasing
        self._has_deletes = any(layout.file_counts[POSITION_DELETES:])
        self._orders = Orders(layout)

        # Status and health go by the table's own target and Spark's defaults. The plan goes by the policy.
        status_rule = SizeRule(properties[TARGET_SIZE])
        status_buckets = find_candidates(layout, status_rule)
        self._own_rule = status_rule
        self._own_buckets = status_buckets
        if not properties.is_set(TARGET_SIZE) and any(bucket.large_count for bucket in status_buckets):
            self._own_rule = SizeRule(status_rule.target, max_size=TRINO_OUTPUT_LIMIT)
            self._own_buckets = find_candidates(layout, self._own_rule)
        self._rule = SizeRule(properties.compaction_target_size, properties[MIN_INPUT_FILES])
        if self._rule.target == self._own_rule.target:
            self._rule = SizeRule(self._own_rule.target, properties[MIN_INPUT_FILES], self._own_rule.max_size)

        file_delete_threshold = 1 if is_erasing else properties[FILE_DELETE_THRESHOLD]
        self._selection = Selection(self._rule, file_delete_threshold, properties[DELETE_RATIO_THRESHOLD])
        self._without_ratio = self._selection._replace(delete_ratio_threshold=NO_RATIO)
        self._of_all_deletes = self._without_ratio._replace(delete_file_threshold=1)
        self._others = selections_of(properties)

        self.compaction_starts = find_compaction_starts(layout, metadata.tree)
        self.manifests = measure_manifests(layout, properties[MANIFEST_TARGET_SIZE])
        self.sizes = measure_sizes(layout, status_buckets, status_rule)
        self.partitions = measure_partitions(layout)
        self.files = measure_files(layout, self._deletes)

    def measure_everything(self) -> Counts:
        measures: dict[str, Any] = {}
        for name in Counts.__struct_fields__:
            self._deadline.check("planning the rewrites")
            measure = getattr(self, name)
            measures[name] = measure.measure_everything() if isinstance(measure, _Counter) else measure
        return Counts(**measures)

    @cached_property
    def decay(self) -> Decay:
        piled_up = self._deletes.piles.total()
        decay = measure_decay(self._layout, piled_up, self._own_buckets, self._own_rule, self.manifests.removable_count)
        if self._clustering:
            decay.unclustered = self._clustering.summarize()
        return decay

    @cached_property
    def older_decay(self) -> Decay | None:
        last = self._last_compaction
        if last is None:
            return None
        piled_up = self._deletes.older_piles.total(left_out=self._young_at_the_compaction)
        buckets = without(self._own_buckets, self._young_at_the_compaction)
        decay = measure_older_decay(self._layout, last, piled_up, buckets, self._own_rule, self.manifests)
        if self._clustering:
            decay.unclustered = self._clustering.summarize_before(last.start, left_out=self._young_at_the_compaction)
        return decay

    @cached_property
    def decay_at_rest(self) -> DecayAtRest | None:
        if not self._young:
            return None
        piled_up = self._deletes.piles.total(left_out=self._young)
        buckets = without(self._own_buckets, self._young)
        dangling_counts = self._position_deletes.dangling_counts
        decay = measure_decay(self._layout, piled_up, buckets, self._own_rule, self.manifests.removable_count)
        if self._clustering:
            tree = self._metadata.tree
            moment = start_of_youth(self._layout, tree, tree.current_written_ms or 0)
            decay.unclustered = self._clustering.summarize_before(moment, only_in=self._young)
        return DecayAtRest(
            writes=latest(self._written[partition] for partition in self._young),
            decay=decay,
            dangling_count=sum(count for partition, count in dangling_counts.items() if partition not in self._young),
        )

    @cached_property
    def compaction(self) -> CompactionMeasure:
        return self._measure_compaction(self._groups, self._deletes.selected)

    @cached_property
    def compaction_of_all_deletes(self) -> CompactionMeasure | None:
        if not any(group.by_deletes.over_ratio_count for group in self._groups):
            return None
        count_without_ratio = count_inputs(self._select(self._deletes.selected_instead(self._without_ratio)))
        if count_without_ratio == count_inputs(self._groups):
            return None
        selected = self._deletes.selected_instead(self._of_all_deletes)
        return self._measure_compaction(self._select(selected), selected)

    @cached_property
    def trino(self) -> Optimization:
        return self._measure_optimization(self._others.trino)

    @cached_property
    def athena(self) -> Optimization:
        return self._measure_optimization(self._others.athena)

    @cached_property
    def sort(self) -> Division:
        if not self._to_sort:
            return Division()
        return divide_sort(self._layout, self._orders, self._to_sort, self._rule, self._written)

    @property
    def position_deletes(self) -> PositionDeleteMeasure:
        return self._position_deletes.measure

    @cached_property
    def delete_rewrite(self) -> Division:
        return divide_for_spark(self._orders, self._position_deletes.works, self._written)

    @cached_property
    def has_left_work(self) -> bool:
        last = self._last_compaction
        return last is not None and has_left_work(self._layout, self._groups, self._gains, last, self._rule)

    @property
    def futile_partition_count(self) -> int:
        return self._gains.futile_count

    @property
    def unapplied_deletes(self) -> UnappliedDeletes | None:
        return ANY_DELETES if self._layout.capped and self._has_deletes else self._deletes.unapplied

    @cached_property
    def rewrite_risks(self) -> RewriteRisks:
        return measure_rewrite_risks(self._layout, self._metadata.zordered_boolean_ids)

    @cached_property
    def when_erasing(self) -> "_Counter | None":
        if self._is_erasing or not (self._properties[ERASE_WITHIN] and self.unapplied_deletes):
            return None
        return _Counter(self._layout, self._metadata, self._properties, self._deadline, is_erasing=True)

    @cached_property
    def _last_compaction(self) -> Compaction | None:
        return find_newest_compaction(self._layout, self._metadata.tree, self.compaction_starts)

    @cached_property
    def _written(self) -> dict[Partition, Writes]:
        history = self._metadata.tree.main_history()
        return find_recent_writes(self._layout, self._metadata, history, self._properties[QUIET_TIME])

    @cached_property
    def _buckets(self) -> list[Bucket]:
        is_own_target = self._rule.target == self._own_rule.target
        return self._own_buckets if is_own_target else find_candidates(self._layout, self._rule)

    @cached_property
    def _merges_by_size(self) -> Merges:
        if vars(self._rule) == vars(self._own_rule):
            return self.decay.merges
        return measure_merges(rewrites_by_size(self._layout, self._buckets, self._rule))

    @cached_property
    def _young(self) -> set[Partition]:
        tree = self._metadata.tree
        if rests_between_batches(tree, self._properties[QUIET_TIME]):
            return set()  # an issue would come in each pause and go with each batch
        return find_young(self._layout, tree, self._written, tree.current_written_ms or 0, self._own_rule)

    @cached_property
    def _young_at_the_compaction(self) -> set[Partition]:
        """It was right to leave these out, so they are not what it left behind."""
        last = self._last_compaction
        if last is None or not last.history:
            return set()
        quiet_ms = self._properties[QUIET_TIME]
        if last.commit.written_ms - last.history[0].written_ms > quiet_ms + _LONGEST_RUN_MS:
            return set()
        written = find_recent_writes(self._layout, self._metadata, last.history, quiet_ms)
        return find_young(self._layout, self._metadata.tree, written, last.commit.written_ms, self._own_rule)

    @cached_property
    def _deletes(self) -> DeleteLoad:
        if not self._has_deletes:
            return DeleteLoad()
        from icelens.analysis.planning.delete_load import measure_delete_load  # only these tables pay for numpy

        last = self._last_compaction
        compacted_at = last.start.sequence_number if last else None
        selections = [self._selection, *self._others, self._without_ratio, self._of_all_deletes]
        return measure_delete_load(self._layout, selections, self._properties, compacted_at, self._deadline)

    @cached_property
    def _groups(self) -> list[Group]:
        return self._select(self._deletes.selected)

    @cached_property
    def _futile_since(self) -> Moment | None:
        call = find_futile_call(self._metadata.tree, self.compaction_starts)
        return Moment(sequence_number_of(self._layout, call[0]), {each.snapshot_id for each in call}) if call else None

    @cached_property
    def _gains(self) -> Gains:
        return find_gains(self._layout, self._groups, self._rule, self._futile_since)

    @cached_property
    def _clustering(self) -> "Clustering | None":
        sort_column = self._metadata.sort_column
        least_bytes = LOOKUP_TARGETS * self._rule.target
        if sort_column is None or all(partition.size_bytes < least_bytes for partition in self._layout.partitions):
            return None
        from icelens.analysis.planning.clustering import Clustering  # only these tables pay for numpy

        return Clustering(self._layout, sort_column, self._rule.target)

    @cached_property
    def _to_sort(self) -> dict[Partition, int]:
        """With the bytes that a look-up reads. Left out are those that two compactions in a row did not cure."""
        lookups = self._clustering.sortable_lookups if self._clustering else {}
        since = self._futile_since
        return {each: size for each, size in lookups.items() if not since or since.is_after_any(each.data_ranges)}

    @cached_property
    def _position_deletes(self) -> PositionDeletePrediction:
        if self._deletes.predict_rewrites is None:
            return PositionDeletePrediction(PositionDeleteMeasure(), {}, {})
        return self._deletes.predict_rewrites(
            {each for group in self._groups for each in group.rewrite.bucket.partitions}
        )

    def _select(self, selected: Mapping[Partition, SelectedByDeletes]) -> list[Group]:
        return select_files(self._layout, selected, self._buckets, self._selection)

    def _measure_compaction(
        self, groups: list[Group], selected: Mapping[Partition, SelectedByDeletes]
    ) -> CompactionMeasure:
        divide = partial(divide_compaction, self._layout, self._orders, groups, selected, self._rule)
        division = divide(self._gains, self._written)
        measure = measure_compaction(self._layout, self._buckets, groups, self._rule, self._merges_by_size, division)
        if self._to_sort:
            measure.beside_the_sort = divide(self._gains.without(self._to_sort), self._written)
        return measure

    def _measure_optimization(self, selection: Selection) -> Optimization:
        taken = self._deletes.taken.get(selection)
        return measure_optimization(self._layout, self._orders, selection, taken, self._gains.by_merging, self._written)
