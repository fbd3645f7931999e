"""Which delete files apply to which data files.

Equality deletes are matched by sequence number alone. Java also rules them out by column bounds.
"""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from msgspec import Struct

from icelens.iceberg.digest import DELETION_VECTOR, EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.layout import File, Layout, Partition, files_in
from icelens.iceberg.metadata import count_in
from icelens.iceberg.snapshots import Operation, operation_of

# A compaction elsewhere in the table does not show that bounds rule out this many equality deletes of one file.
_MANY_EQUALITY_DELETES = 10


class SharedDeletes(Struct, gc=False):
    """The deletes that apply to a data file without naming it. The files of one commit have the same.

    A delete is *spent* if it applies by the spec but is known to remove no row. Each `_from` is the lowest sequence
    number of such a delete that is not spent.
    """

    count: int
    unspent_count: int
    position_from: int | None  # None where a vector replaces the position deletes
    equality_from: int
    global_from: int


class DeletesOfFile(Struct, gc=False):
    file: File
    shared: SharedDeletes
    scoped: list[File]  # those that name the file, oldest first
    deleted_records: int  # by the scoped ones; the others do not say

    @property
    def count(self) -> int:
        return self.shared.count + len(self.scoped)

    @property
    def unspent_count(self) -> int:
        return self.shared.unspent_count + len(self.scoped)

    @property
    def deleted_share(self) -> float:
        return self.deleted_records / self.file.records if self.deleted_records else 0


class PartitionDeletes(NamedTuple):
    data_files: list[File]
    delete_files: list[File]
    by_file: list[DeletesOfFile]  # for the data files that have any
    applied: list[File]  # the delete files that apply to a live data file
    has_equality: bool  # whether an equality delete is among them, or a global one applies


class DeleteFileIndex:
    def __init__(self, by_partition: dict[Partition, PartitionDeletes], global_deletes: list[File], misfiled: int):
        self.by_partition = by_partition
        self.global_deletes = global_deletes  # equality deletes written without a partition
        self.misfiled_count = misfiled  # position deletes recorded under another partition than their data file

    def count_dangling(self, is_whole_table: bool) -> int:
        """The delete files that apply to no live data file."""
        matches = self.by_partition.values()
        count = sum(len(match.delete_files) - len(match.applied) for match in matches)
        if self.global_deletes and is_whole_table:
            oldest = min((file.sequence for match in matches for file in match.data_files), default=None)
            count += sum(oldest is None or delete.sequence <= oldest for delete in self.global_deletes)
        return count

    def count_position_deleted_records(self) -> int:
        total = 0
        for match in self.by_partition.values():
            if match.applied:
                deleted = sum(file.records for file in unspent_position_deletes(match.data_files, match.applied))
                total += min(deleted, sum(file.records for file in match.data_files))
        return total


def index_deletes(layout: Layout) -> DeleteFileIndex:
    deletes: dict[Partition, list[File]] = {}
    global_deletes: list[File] = []
    for partition in layout.partitions:
        if not partition.delete_ranges:
            continue
        files = files_in(partition.delete_ranges)
        if not layout.metadata.specs[partition.spec_id].is_partitioned:
            global_deletes += [file for file in files if file.kind == EQUALITY_DELETES]
            files = [file for file in files if file.kind != EQUALITY_DELETES]
        deletes[partition] = files

    affected = layout.partitions if global_deletes else list(deletes)
    data = {partition: files_in(partition.data_ranges) for partition in affected}
    misfiled_count = _move_to_their_data_files(layout, deletes, data)
    compacted_at = _last_compaction_sequence(layout) if layout.file_counts[EQUALITY_DELETES] else 0
    matcher = _Matcher(sorted(file.sequence for file in global_deletes), compacted_at)
    by_partition = {partition: matcher.match(files, deletes.get(partition, [])) for partition, files in data.items()}
    return DeleteFileIndex(by_partition, global_deletes, misfiled_count)


def unspent_position_deletes(data_files: list[File], delete_files: list[File]) -> list[File]:
    """The position deletes that may still name a row of one of these data files."""
    if not data_files:
        return []
    paths = {file.path for file in data_files}
    first_written = min(file.file_sequence for file in data_files)
    unspent = []
    for delete in delete_files:
        if delete.kind == EQUALITY_DELETES:
            continue
        if delete.path in paths or (not delete.path and delete.sequence >= first_written):
            unspent.append(delete)
    return unspent


class _Sequences(NamedTuple):
    """The sorted sequence numbers of one partition's deletes that name no data file."""

    position: list[int]
    equality: list[int]
    rewritten_at: int  # just past the start of the partition's newest compaction; 0 if none shows


class _Matcher(NamedTuple):
    global_sequences: list[int]
    compacted_at: int  # the sequence number of the table's newest compaction

    def match(self, data_files: list[File], delete_files: list[File]) -> PartitionDeletes:
        if not data_files:
            return PartitionDeletes(data_files, delete_files, [], [], False)
        equality, unscoped, by_path = _sort_by_scope(delete_files)
        # A compaction's output is added at one sequence number and takes an earlier one.
        starts = [file.sequence + 1 for file in data_files if file.file_sequence > file.sequence]
        sequences = _Sequences(
            position=sorted(file.sequence for file in unscoped),
            equality=sorted(file.sequence for file in equality),
            rewritten_at=max(starts, default=0),
        )

        by_commit: dict[tuple[int, int, bool], SharedDeletes] = {}
        by_file: list[DeletesOfFile] = []
        applied: list[File] = []
        no_deletes: list[File] = []
        for file in data_files:
            scoped, deleted_records, has_vector = no_deletes, 0, False
            if file.path in by_path:
                scoped = _applicable(file, by_path.pop(file.path))
                deleted_records = min(file.records, sum(delete.records for delete in scoped))
                has_vector = bool(scoped) and scoped[0].kind == DELETION_VECTOR
                applied += scoped
            commit = file.sequence, file.file_sequence, has_vector
            shared = by_commit.get(commit)
            if shared is None:
                shared = by_commit[commit] = self._shared_deletes(file, has_vector, sequences)
            if scoped or shared.count:
                by_file.append(DeletesOfFile(file, shared, scoped, deleted_records))

        oldest = min(sequence for sequence, _, _ in by_commit)
        if without_vector := [sequence for sequence, _, has_vector in by_commit if not has_vector]:
            oldest_without_vector = min(without_vector)
            applied += [file for file in unscoped if file.sequence >= oldest_without_vector]
        applied += [file for file in equality if file.sequence > oldest]
        newest_equality = max(sequences.equality[-1:] + self.global_sequences[-1:], default=oldest)
        return PartitionDeletes(data_files, delete_files, by_file, applied, newest_equality > oldest)

    def _shared_deletes(self, file: File, has_vector: bool, sequences: _Sequences) -> SharedDeletes:
        equality_from = self._unspent_from(file, sequences.equality, sequences.rewritten_at)
        global_from = self._unspent_from(file, self.global_sequences, sequences.rewritten_at)
        count = _count_from(sequences.equality, file.sequence + 1)
        count += _count_from(self.global_sequences, file.sequence + 1)
        unspent_count = _count_from(sequences.equality, equality_from)
        unspent_count += _count_from(self.global_sequences, global_from)
        if has_vector:
            return SharedDeletes(count, unspent_count, None, equality_from, global_from)
        # Position deletes from before a compaction seem to apply to its output, but cannot name it.
        position_from = max(file.sequence, file.file_sequence)
        count += _count_from(sequences.position, file.sequence)
        unspent_count += _count_from(sequences.position, position_from)
        return SharedDeletes(count, unspent_count, position_from, equality_from, global_from)

    def _unspent_from(self, file: File, equality_sequences: list[int], rewritten_at: int) -> int:
        """A later compaction that left the file alone is the only sign that bounds rule an equality delete out."""
        applying_count = len(equality_sequences) - bisect_right(equality_sequences, file.sequence)
        if applying_count >= _MANY_EQUALITY_DELETES:
            return max(file.sequence + 1, rewritten_at)
        return max(file.sequence + 1, rewritten_at, self.compacted_at)


def _count_from(sequences: list[int], lowest: int) -> int:
    return len(sequences) - bisect_left(sequences, lowest)


def _sort_by_scope(delete_files: list[File]) -> tuple[list[File], list[File], dict[int, list[File]]]:
    """Equality deletes, position deletes of the whole partition, and the others by their data file."""
    equality, unscoped = [], []
    by_path: dict[int, list[File]] = {}
    for file in delete_files:
        if file.kind == EQUALITY_DELETES:
            equality.append(file)
        elif file.path:
            by_path.setdefault(file.path, []).append(file)
        elif file.kind == POSITION_DELETES:
            unscoped.append(file)
    return equality, unscoped, by_path


def _applicable(data_file: File, scoped: list[File]) -> list[File]:
    """A deletion vector replaces its file's other position deletes."""
    if len(scoped) == 1:  # by far the most common case
        return scoped if scoped[0].sequence >= data_file.sequence else []
    deletes = [delete for delete in scoped if delete.sequence >= data_file.sequence]
    vectors = [delete for delete in deletes if delete.kind == DELETION_VECTOR]
    return sorted(vectors or deletes, key=lambda delete: delete.file_sequence)


def _move_to_their_data_files(
    layout: Layout, deletes: dict[Partition, list[File]], data: dict[Partition, list[File]]
) -> int:
    """A delete that names its data file applies to it even if its writer recorded another partition."""
    strays: dict[int, list[File]] = {}
    for partition, files in deletes.items():
        paths = {file.path for file in data[partition]}
        for file in files:
            if file.kind != EQUALITY_DELETES and file.path and file.path not in paths:
                strays.setdefault(file.path, []).append(file)
    if not strays:
        return 0

    homes: dict[int, Partition] = {}
    for partition in layout.partitions:
        for file_range in partition.data_ranges:
            for path in strays.keys() & file_range.columns().paths:
                homes[path] = partition
    if not homes:
        return 0  # they are all dangling

    stray_ids = {id(file) for path in homes for file in strays[path]}
    for partition, files in deletes.items():
        deletes[partition] = [file for file in files if id(file) not in stray_ids]
    for path, partition in homes.items():
        deletes.setdefault(partition, []).extend(strays[path])
        if partition not in data:
            data[partition] = files_in(partition.data_ranges)
    return len(stray_ids)


def _last_compaction_sequence(layout: Layout) -> int:
    for snapshot in layout.metadata.main_ancestry():
        summary = snapshot.read_summary()
        if operation_of(summary) == Operation.COMPACTION and count_in(summary, "deleted-data-files"):
            return snapshot.sequence_number or 0
    return 0
