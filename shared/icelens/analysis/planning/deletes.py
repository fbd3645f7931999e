"""What a table's deletes come to, for each of the other measures."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct
from msgspec import field as struct_field
from msgspec.structs import replace

from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.planning.work import Work
from icelens.iceberg.layout import Partition

NO_RATIO = 2.0  # which no file reaches


class FileSelection(NamedTuple):
    """How a compaction chooses its files."""

    sizes: SizeRule
    delete_file_threshold: int
    delete_ratio_threshold: float


class SelectedByDeletes(Struct, gc=False):
    """The files that a compaction takes for their deletes."""

    file_count: int = 0
    right_sized_count: int = 0  # which it would not take otherwise
    right_sized_bytes: int = 0
    over_ratio_count: int = 0
    over_file_threshold_count: int = 0  # not counting spent deletes, though they too select a file


class TakenForDeletes(NamedTuple):
    """The files that another selection than the usual one takes for their deletes, by the position of the partition."""

    file_counts: memoryview
    right_sized_counts: memoryview
    right_sized_bytes: memoryview


class PiledUpDeletes(Struct):
    """The deletes of the data files that have several, or many deleted rows."""

    file_count: int = 0  # not counting each data file's first file-scoped one, which costs what a vector does
    record_count: int = 0  # deleted by position


class UnappliedDeletes(NamedTuple):
    """The deletes whose rows may still be in a live data file, or in the delete file itself."""

    oldest_sequence: int  # that one of them records. A merge of deletes records the newest of its inputs
    earliest_possible_sequence: int  # that one of them can have had before any merge


ANY_DELETES = UnappliedDeletes(0, 0)  # where they were not all matched


class Piles(NamedTuple):
    """The figures of `PiledUpDeletes`, by the position of the partition."""

    file_counts: Sequence[int] = ()
    record_counts: Sequence[int] = ()
    global_count: int = 0  # of the deletes that belong to no partition

    def total(self, left_out: Collection[Partition] = ()) -> PiledUpDeletes:
        positions = [partition.position for partition in left_out] if self.file_counts else []
        return PiledUpDeletes(
            file_count=sum(self.file_counts) - sum(self.file_counts[at] for at in positions) + self.global_count,
            record_count=sum(self.record_counts) - sum(self.record_counts[at] for at in positions),
        )


class DeleteRewrite(Struct):
    input_file_count: int = 0
    input_bytes: int = 0
    output_file_count: int = 0  # at most

    @property
    def removed_count(self) -> int:
        return self.input_file_count - self.output_file_count


class DeleteRewrites(Struct):
    """The two forms of rewrite_position_delete_files, on one state of the table."""

    by_size: DeleteRewrite = struct_field(default_factory=DeleteRewrite)
    rewrite_all: DeleteRewrite = struct_field(default_factory=DeleteRewrite)
    passed_over_count: int = 0  # files that `by_size` leaves in the partitions that it rewrites
    dangling_count: int = 0  # files that name no live row


class PositionDeleteMeasure(Struct):
    today: DeleteRewrites = struct_field(default_factory=DeleteRewrites)
    after_compaction: DeleteRewrites = struct_field(default_factory=DeleteRewrites)
    after_dangling_removal: DeleteRewrites = struct_field(default_factory=DeleteRewrites)  # as a compaction's option


class PositionDeletePrediction(NamedTuple):
    measure: PositionDeleteMeasure
    works: dict[Partition, Work]  # of a rewrite of all the files
    dangling_counts: dict[Partition, int]


@dataclass
class DeleteLoad:
    """As it is made, it is that of a table with no deletes."""

    dangling_count: int = 0
    misfiled_count: int = 0
    position_deleted_record_count: int = 0
    unapplied: UnappliedDeletes | None = None
    selected: dict[Partition, SelectedByDeletes] = field(default_factory=dict)
    taken: dict[FileSelection, TakenForDeletes] = field(default_factory=dict)
    partitions: Sequence[Partition] = ()
    piles: Piles = field(default_factory=Piles)
    older_piles: Piles = field(default_factory=Piles)  # of the deletes from before the newest compaction
    # Takes the partitions that the compaction would rewrite. None if the table has no position delete files.
    predict_rewrites: Callable[[Collection[Partition]], PositionDeletePrediction] | None = None

    def selected_instead(self, selection: FileSelection) -> dict[Partition, SelectedByDeletes]:
        """What another selection takes. The reasons that make a file worth taking stay the same."""
        counts, right_sized_counts, right_sized_bytes = self.taken[selection]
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
