"""What Spark's rewrite_position_delete_files would select, today and after a compaction."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec import Struct, field

from icelens.analysis.measures.compaction import Group
from icelens.analysis.measures.sizes import SizeRule
from icelens.analysis.properties import DELETE_GRANULARITY, DELETE_TARGET_SIZE, TableProperties
from icelens.iceberg.delete_index import DeleteFileIndex, unspent_position_deletes
from icelens.iceberg.digest import EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.layout import File, Layout, Partition
from icelens.iceberg.partition_values import NULL_VALUE, split_key


class DeleteRewrite(Struct):
    input_file_count: int = 0
    input_bytes: int = 0
    output_file_count: int = 0  # at most

    @property
    def removed_count(self) -> int:
        return self.input_file_count - self.output_file_count


class DeleteRewrites(Struct):
    """The procedure's two forms, on one state of the table."""

    by_size: DeleteRewrite = field(default_factory=DeleteRewrite)
    rewrite_all: DeleteRewrite = field(default_factory=DeleteRewrite)
    passed_over_count: int = 0  # files that `by_size` leaves in the partitions that it rewrites
    dangling_count: int = 0  # files that name no live row


class PositionDeleteMeasure(Struct):
    today: DeleteRewrites
    after_compaction: DeleteRewrites
    after_dangling_removal: DeleteRewrites  # after a compaction with remove-dangling-deletes


class _State(NamedTuple):
    """One partition's position deletes, and the data files that they can name."""

    data_files: list[File]
    delete_files: list[File]
    unspent: list[File]


def measure_position_deletes(
    layout: Layout, deletes: DeleteFileIndex, groups: list[Group], data_rule: SizeRule, properties: TableProperties
) -> PositionDeleteMeasure:
    if not layout.file_counts[POSITION_DELETES]:
        return PositionDeleteMeasure(DeleteRewrites(), DeleteRewrites(), DeleteRewrites())
    today: dict[Partition, _State] = {}
    for partition, match in deletes.by_partition.items():
        if delete_files := [file for file in match.delete_files if file.kind != EQUALITY_DELETES]:
            unspent = unspent_position_deletes(match.data_files, match.applied)
            today[partition] = _State(match.data_files, delete_files, unspent)

    compacted = _compacted_partitions(today, groups, data_rule)
    snapshot = layout.metadata.current_snapshot
    output_sequence = (snapshot and snapshot.sequence_number) or 0
    after = today | compacted
    cleaned = {
        partition: _without_dangling(state, output_sequence if partition in compacted else None)
        for partition, state in after.items()
    }
    rewrites_today = _predict(layout, today, properties)
    return PositionDeleteMeasure(
        today=rewrites_today,
        after_compaction=_predict(layout, after, properties) if compacted else rewrites_today,
        after_dangling_removal=_predict(layout, cleaned, properties),
    )


def _compacted_partitions(
    today: dict[Partition, _State], groups: list[Group], data_rule: SizeRule
) -> dict[Partition, _State]:
    compacted = {}
    for group in groups:
        taken_paths = {file.path for file in group.by_deletes.files}
        for partition in group.rewrite.bucket.partitions:
            if state := today.get(partition):
                on_target = [file for file in state.data_files if not data_rule.is_candidate(file.size)]
                left = [file for file in on_target if file.path not in taken_paths]
                compacted[partition] = _State(left, state.delete_files, unspent_position_deletes(left, state.unspent))
    return compacted


def _without_dangling(state: _State, output_sequence: int | None) -> _State:
    """The option removes the deletes that are older than all the partition's data, and no others."""
    sequences = [file.sequence for file in state.data_files]
    if output_sequence is not None:
        sequences.append(output_sequence)
    if not sequences:
        return _State([], [], [])
    oldest = min(sequences)
    return state._replace(delete_files=[file for file in state.delete_files if file.sequence >= oldest])


def _predict(layout: Layout, states: dict[Partition, _State], properties: TableProperties) -> DeleteRewrites:
    rule = SizeRule(properties[DELETE_TARGET_SIZE])
    # From format version 3, Spark writes one vector a data file whatever the granularity.
    by_partition = properties[DELETE_GRANULARITY] == "partition" and layout.metadata.format_version < 3
    buckets: dict[Hashable, list[_State]] = {}
    for partition, state in states.items():
        buckets.setdefault(_bucket_key(layout, partition), []).append(state)

    def add(rewrite: DeleteRewrite, state: _State) -> None:
        rewrite.input_file_count += len(state.delete_files)
        rewrite.input_bytes += sum(file.size for file in state.delete_files)
        if state.unspent and by_partition:
            rewrite.output_file_count += rule.output_file_count(sum(file.size for file in state.unspent))
        elif state.unspent:
            rewrite.output_file_count += _count_named_data_files(state)

    rewrites = DeleteRewrites()
    for bucket in buckets.values():
        sizes = [file.size for state in bucket for file in state.delete_files if rule.is_candidate(file.size)]
        is_taken_by_size = rule.rewrites(len(sizes), sum(sizes))
        for state in bucket:
            rewrites.dangling_count += len(state.delete_files) - len(state.unspent)
            add(rewrites.rewrite_all, state)
            if is_taken_by_size:
                candidates = _candidates(state, rule)
                add(rewrites.by_size, candidates)
                rewrites.passed_over_count += len(state.delete_files) - len(candidates.delete_files)
    return rewrites


def _candidates(state: _State, rule: SizeRule) -> _State:
    return _State(
        state.data_files,
        [file for file in state.delete_files if rule.is_candidate(file.size)],
        [file for file in state.unspent if rule.is_candidate(file.size)],
    )


def _count_named_data_files(state: _State) -> int:
    """The most data files that the unspent deletes can name."""
    paths = {file.path for file in state.unspent}
    if 0 not in paths:
        return len(paths)
    newest_unscoped = max(file.sequence for file in state.unspent if not file.path)
    return sum(file.path in paths or file.file_sequence <= newest_unscoped for file in state.data_files)


def _bucket_key(layout: Layout, partition: Partition) -> Hashable:
    """Spark widens each partition to the fields of all specs, so equal values under two specs meet."""
    if len(layout.metadata.specs) == 1:
        return partition.key
    fields = layout.metadata.specs[partition.spec_id].fields
    values = zip(fields, split_key(partition.key), strict=False)
    return frozenset((field.field_id or field.name, value) for field, value in values if value != NULL_VALUE)
