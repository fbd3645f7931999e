"""Which delete files apply to which data files. Only here are files handled one by one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from msgspec import Struct

from icelens.iceberg.digest import DELETION_VECTOR, EQUALITY_DELETES, POSITION_DELETES
from icelens.iceberg.layout import Layout, Partition, Run

_HEAVY_LOAD = 10  # equality deletes on one data file


class File(Struct, gc=False):
    kind: int
    size: int
    records: int
    sequence: int
    file_sequence: int
    path: int  # a hash: a data file's own; for a position delete, its data file's, or 0 if it covers many


class Burden(Struct, gc=False):
    """The deletes that a reader of one data file has to apply."""

    file: File
    delete_file_count: int
    deleted_records: int  # from file-scoped deletes; the others do not say
    idle_count: int  # of the delete files, those that are known to remove nothing from this file


class PartitionDeletes(NamedTuple):
    data_files: list[File]
    delete_files: list[File]
    burdens: list[Burden]
    applied: list[File]  # the delete files that apply to a live data file
    has_equality: bool


class TableDeletes:
    def __init__(self, layout: Layout) -> None:
        own = {partition: files_of(partition.delete_runs) for partition in layout.partitions if partition.delete_runs}
        # An equality delete written without a partition applies to every partition.
        everywhere: list[File] = []
        for partition, files in own.items():
            if not layout.metadata.specs[partition.spec_id].is_partitioned:
                everywhere += [file for file in files if file.kind == EQUALITY_DELETES]
                own[partition] = [file for file in files if file.kind != EQUALITY_DELETES]
        self._global_sequences = sorted(file.sequence for file in everywhere)
        self._compacted_at = _last_compaction_sequence(layout)
        data = {partition: files_of(partition.data_runs) for partition in (layout.partitions if everywhere else own)}
        moved = _move_to_their_data_files(layout, own, data)
        # Whether a delete may apply outside the partition that it is recorded in.
        self.may_cross_partitions = bool(everywhere) or moved or layout.capped
        self.by_partition = {partition: self.match(files, own.get(partition, [])) for partition, files in data.items()}
        matches = self.by_partition.values()
        oldest = min((file.sequence for match in matches for file in match.data_files), default=inf)
        self.dangling_count = sum(len(match.delete_files) - len(match.applied) for match in matches)
        self.dangling_count += 0 if layout.capped else bisect_right(self._global_sequences, oldest)
        self.position_deleted_records = sum(_deleted_records(match) for match in matches if match.applied)

    def match(self, data_files: list[File], delete_files: list[File]) -> PartitionDeletes:
        """Match the files of one partition. Equality deletes are not pruned by column bounds, as Java's are."""
        if not data_files:
            return PartitionDeletes(data_files, delete_files, [], [], False)
        equality = [file for file in delete_files if file.kind == EQUALITY_DELETES]
        wide = [file for file in delete_files if file.kind == POSITION_DELETES and not file.path]
        by_path: dict[int, list[File]] = {}
        for file in delete_files:
            if file.kind != EQUALITY_DELETES and file.path:
                by_path.setdefault(file.path, []).append(file)
        equality_sequences = sorted(file.sequence for file in equality)
        wide_sequences = sorted(file.sequence for file in wide)

        rewritten_at = max((file.sequence + 1 for file in data_files if file.file_sequence > file.sequence), default=0)
        # Files from one commit have the same deletes in common, so those are counted once a commit.
        common: dict[tuple[int, int, bool], tuple[int, int]] = {}
        burdens: list[Burden] = []
        applied: list[File] = []
        for file in data_files:
            scoped_count, deleted_records, has_vector = 0, 0, False
            if file.path in by_path:
                scoped = [delete for delete in by_path.pop(file.path) if delete.sequence >= file.sequence]
                vectors = [delete for delete in scoped if delete.kind == DELETION_VECTOR]
                scoped, has_vector = vectors or scoped, bool(vectors)
                applied += scoped
                scoped_count, deleted_records = len(scoped), min(file.records, sum(d.records for d in scoped))
            commit = file.sequence, file.file_sequence, has_vector
            if commit not in common:
                common[commit] = self._count_common(
                    file, [] if has_vector else wide_sequences, equality_sequences, rewritten_at
                )
            count, idle_count = common[commit]
            if count or scoped_count:
                burdens.append(Burden(file, count + scoped_count, deleted_records, idle_count))

        oldest = min(sequence for sequence, _, _ in common)
        oldest_without_vector = min((sequence for sequence, _, has_vector in common if not has_vector), default=inf)
        applied += [file for file in wide if file.sequence >= oldest_without_vector]
        applied += [file for file in equality if file.sequence > oldest]
        has_equality = max([oldest, *equality_sequences[-1:], *self._global_sequences[-1:]]) > oldest
        return PartitionDeletes(data_files, delete_files, burdens, applied, has_equality)

    def _count_common(
        self, file: File, wide_sequences: list[int], equality_sequences: list[int], rewritten_at: int
    ) -> tuple[int, int]:
        """The deletes that apply to a file without naming it, and how many of them are idle."""
        first = bisect_left(wide_sequences, file.sequence)
        count = len(wide_sequences) - first
        # Compaction gives its output an older sequence number, so deletes from before the file seem to apply.
        idle_count = max(0, bisect_left(wide_sequences, file.file_sequence) - first)
        for sequences in (equality_sequences, self._global_sequences):
            first = bisect_right(sequences, file.sequence)
            count += len(sequences) - first
            # A later compaction left this file alone, which is the only sign that bounds rule these out.
            # For a heavy load that is not enough, unless the compaction was in this very partition.
            seen_at = rewritten_at if len(sequences) - first >= _HEAVY_LOAD else max(rewritten_at, self._compacted_at)
            idle_count += max(0, bisect_left(sequences, seen_at) - first)
        return count, idle_count


def files_of(runs: Iterable[Run]) -> list[File]:
    return [
        File(kind, size, records, inherited if sequence < 0 else sequence, inherited if added < 0 else added, path)
        for manifest, kind, start, end, _ in runs
        for inherited in (manifest.listed.sequence_number,)
        for size, records, sequence, added, path in zip(*manifest.digest.columns(start, end), strict=True)
    ]


def _move_to_their_data_files(
    layout: Layout, deletes: dict[Partition, list[File]], data: dict[Partition, list[File]]
) -> bool:
    """A delete that names its data file applies to it even if its writer recorded another partition."""
    strays: dict[int, list[File]] = {}
    for partition, files in deletes.items():
        if named := [file for file in position_files(files) if file.path]:
            paths = {file.path for file in data[partition]}
            for file in named:
                if file.path not in paths:
                    strays.setdefault(file.path, []).append(file)
    homes = {
        path: partition
        for partition in (layout.partitions if strays else ())
        for manifest, _, start, end, _ in partition.data_runs
        for path in strays.keys() & manifest.digest.columns(start, end)[-1]
    }
    for partition, files in deletes.items() if homes else ():
        deletes[partition] = [file for file in files if file.kind == EQUALITY_DELETES or file.path not in homes]
    for path, partition in homes.items():
        deletes.setdefault(partition, []).extend(strays[path])
        data[partition] = data.get(partition) or files_of(partition.data_runs)
    return bool(homes)


def _deleted_records(match: PartitionDeletes) -> int:
    """A delete from before every data file was written cannot name a row in any."""
    written_at = min(file.file_sequence for file in match.data_files)
    deleted = sum(file.records for file in position_files(match.applied) if file.path or file.sequence >= written_at)
    return min(deleted, sum(file.records for file in match.data_files))


def _last_compaction_sequence(layout: Layout) -> int:
    for snapshot in layout.metadata.main_ancestry():
        summary = snapshot.summary
        if summary and summary.operation == "replace" and summary.deleted_data_files not in (None, "0"):
            return snapshot.sequence_number or 0
    return 0


def position_files(files: Sequence[File]) -> list[File]:
    return [file for file in files if file.kind != EQUALITY_DELETES]
