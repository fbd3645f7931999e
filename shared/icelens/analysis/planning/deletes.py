"""The types that describe a table's delete files, and what a rewrite would do about them.

`delete_stats.py` and `position_deletes.py` fill them in. Those need numpy, which a table with no deletes never loads.
A file has the *right size* if it is neither too small nor too large by the `SizeRule`.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct
from msgspec import field as struct_field
from msgspec.structs import astuple, replace

from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.planning.work import Work
from icelens.iceberg.layout import Partition

NO_RATIO = 2.0  # a delete ratio that no file reaches, which turns that test off


class FileSelection(NamedTuple):
    """The tests by which a compaction selects data files. A file is selected if it meets any of them."""

    sizes: SizeRule
    delete_file_threshold: int  # at least this many delete files apply to it
    delete_ratio_threshold: float  # at least this share of its rows is deleted


class SelectedByDeletes(Struct, gc=False):
    """Counts of the data files that a compaction selects for their deletes, in one partition or file group."""

    file_count: int = 0
    right_sized_count: int = 0  # the ones that have the right size, and so would not be selected otherwise
    right_sized_bytes: int = 0
    over_ratio_count: int = 0  # the ones that reach the delete ratio
    # The ones that are under that ratio, but reach the threshold on the number of delete files. A delete file that is
    # known to remove no row is not counted here, though Spark counts it when it selects files.
    over_file_threshold_count: int = 0


def total_selected(counts: Iterable[SelectedByDeletes]) -> SelectedByDeletes:
    """Add up the counts, field by field."""
    values_by_field = zip(*map(astuple, counts), strict=True)
    return SelectedByDeletes(*map(sum, values_by_field))


class SelectedByPartition(NamedTuple):
    """The first three counts of `SelectedByDeletes` for a whole table, as arrays indexed by `Partition.position`."""

    file_counts: memoryview
    right_sized_counts: memoryview
    right_sized_bytes: memoryview


class PiledUpDeletes(Struct):
    """The deletes that have *piled up*: those of data files with several delete files, or with many deleted rows."""

    # A data file's first file-scoped delete file is not counted, as it costs a reader only what a deletion vector does.
    file_count: int = 0
    record_count: int = 0  # the rows that they delete by position


class PiledUpByPartition(NamedTuple):
    """The figures of `PiledUpDeletes` for each partition, indexed by `Partition.position`. Empty with no deletes."""

    file_counts: Sequence[int] = ()
    record_counts: Sequence[int] = ()
    global_count: int = 0  # the equality delete files that apply to every partition

    def total(self, left_out: Collection[Partition] = ()) -> PiledUpDeletes:
        """Sum the figures over all partitions but those that are left out."""
        file_count = sum(self.file_counts) + self.global_count
        record_count = sum(self.record_counts)
        if self.file_counts:
            file_count -= sum(self.file_counts[partition.position] for partition in left_out)
            record_count -= sum(self.record_counts[partition.position] for partition in left_out)
        return PiledUpDeletes(file_count, record_count)


class UnappliedDeletes(NamedTuple):
    """How old the oldest delete is whose rows may still be on disk, in a live data file or in the delete file itself.

    There are two answers, because a delete file that merges others records the newest of their sequence numbers.
    """

    oldest_sequence: int  # the lowest sequence number that such a delete file records
    earliest_possible_sequence: int  # the lowest that such a delete can have had before any merge

    def combined_with(self, other: "UnappliedDeletes | None") -> "UnappliedDeletes":
        """The same figures for these deletes and the others together."""
        if other is None:
            return self
        return UnappliedDeletes(
            min(self.oldest_sequence, other.oldest_sequence),
            min(self.earliest_possible_sequence, other.earliest_possible_sequence),
        )


DELETES_OF_ANY_AGE = UnappliedDeletes(0, 0)  # assumed when not every delete could be matched to its data files


class DeleteRewrite(Struct):
    """What one call of Spark's `rewrite_position_delete_files` would read and write."""

    input_file_count: int = 0
    input_bytes: int = 0
    output_file_count: int = 0  # an upper limit

    @property
    def removed_count(self) -> int:
        return self.input_file_count - self.output_file_count


class DeleteRewrites(Struct):
    """The two ways to call `rewrite_position_delete_files`, predicted for one state of the table."""

    by_size: DeleteRewrite = struct_field(default_factory=DeleteRewrite)  # with no options: files of the wrong size
    rewrite_all: DeleteRewrite = struct_field(default_factory=DeleteRewrite)  # with `rewrite-all`
    passed_over_count: int = 0  # the delete files that `by_size` leaves in the partitions that it rewrites
    dangling_count: int = 0  # the position delete files that name no live row


class PositionDeleteMeasure(Struct):
    """The predicted rewrites of position delete files, for each state in which a recommendation may run one."""

    today: DeleteRewrites = struct_field(default_factory=DeleteRewrites)  # the table as it is
    after_compaction: DeleteRewrites = struct_field(default_factory=DeleteRewrites)
    # After a compaction that has the option `remove-dangling-deletes`.
    after_dangling_removal: DeleteRewrites = struct_field(default_factory=DeleteRewrites)


class PositionDeletePrediction(NamedTuple):
    """The predicted rewrites of position delete files, with the figures by partition that are not stored."""

    measure: PositionDeleteMeasure
    works: dict[Partition, Work]  # what `rewrite-all` would do in each partition
    dangling_counts: dict[Partition, int]  # the position delete files that name no live row


@dataclass
class DeleteStats:
    """All that is learned from matching a table's deletes to its data files. The defaults fit a table with none."""

    dangling_count: int = 0  # the delete files that apply to no live data file
    misfiled_count: int = 0  # the position delete files that are recorded under another partition than their data file
    position_deleted_record_count: int = 0  # the rows that position deletes and deletion vectors remove
    unapplied: UnappliedDeletes | None = None
    selected: dict[Partition, SelectedByDeletes] = field(default_factory=dict)  # by Spark, with the table's thresholds
    # The same for each other selection, such as Trino's, or Spark's with other thresholds.
    selected_by_others: dict[FileSelection, SelectedByPartition] = field(default_factory=dict)
    partitions: Sequence[Partition] = ()  # all of the table's
    piled_up: PiledUpByPartition = field(default_factory=PiledUpByPartition)
    older_piled_up: PiledUpByPartition = field(default_factory=PiledUpByPartition)  # from before the last compaction
    # Predicts the rewrites of position delete files, given the partitions that a compaction would rewrite first.
    # None if the table has no position delete files.
    predict_rewrites: Callable[[Collection[Partition]], PositionDeletePrediction] | None = None

    def selected_instead(self, selection: FileSelection) -> dict[Partition, SelectedByDeletes]:
        """What `selected` would be with other thresholds.

        `over_ratio_count` and `over_file_threshold_count` still go by the table's own thresholds, because they say what
        is worth rewriting.
        """
        counts, right_sized_counts, right_sized_bytes = self.selected_by_others[selection]
        return {
            partition: replace(
                self.selected.get(partition, SelectedByDeletes()),
                file_count=counts[partition.position],
                right_sized_count=right_sized_counts[partition.position],
                right_sized_bytes=right_sized_bytes[partition.position],
            )
            for partition in self.partitions
            if counts[partition.position]
        }
