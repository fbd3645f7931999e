"""Divides a rewrite into parts that a predicate can name, so that a recommendation can take some of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import accumulate
from math import ceil, log2

from msgspec import Struct

from icelens.analysis.planning.partition_order import Order, Orders, Value, can_be_written
from icelens.analysis.planning.recent_writes import NO_WRITES, WriteTimes, latest
from icelens.analysis.planning.spec_change import PartitionColumn
from icelens.analysis.planning.work import NO_WORK, Work, total_work
from icelens.iceberg.layout import Partition
from icelens.iceberg.transforms import parse_transform

# These keep the facts small. Each holds once for the parts that were lately written, and once for the others.
_MOST_PARTS = 400
_BEST_PARTS = 100  # stay as they are, for a small budget. The others are joined into ranges
_PARTS_TO_CUT = 3
_MOST_JOINED_BYTES = 16 << 30


class PartitionRange(Struct, array_like=True, gc=False):
    """The partitions with these values of the other fields, and a range of the last."""

    others: tuple[Value, ...]
    first: Value
    last: Value
    start: int  # where one part's end is another's start, a range can span both
    end: int
    work: Work
    writes: WriteTimes
    largest_totals: list[int] = []  # the bytes of its 1, 2, 4 and so on largest files, if it may be cut

    @property
    def priority(self) -> int:
        """The gain for the bytes. It is rounded, so that neighbours tie and stay together."""
        return round(4 * log2(self.work.gain / max(1, self.work.size_bytes)))


class RewriteCandidates(Struct, rename={"ranges": "parts"}):
    whole: Work = NO_WORK  # with no predicate
    worthwhile: Work = NO_WORK
    writes: WriteTimes = NO_WRITES  # anywhere in the table
    fields: list[PartitionColumn] = []
    ranges: list[PartitionRange] = []  # the worthwhile ones, or as many of the best as are kept
    without_functions: "RewriteCandidates | None" = (
        None  # where a field is a bucket or a truncation, by the other fields
    )


def divide_for_spark(
    orders: Orders,
    works: Mapping[Partition, Work],
    written: Mapping[Partition, WriteTimes],
    sizes_of: Callable[[Partition], Sequence[int]] | None = None,
) -> RewriteCandidates:
    if not any(work.gain for work in works.values()):
        return RewriteCandidates(total_work(works.values()), writes=latest(written.values()))
    partitions = works.keys() | written.keys()
    division = divide(orders.for_spark(partitions, with_functions=True), works, written, sizes_of=sizes_of)
    if any(parse_transform(field.transform).argument for field in division.fields):
        plain_order = orders.for_spark(partitions, with_functions=False)
        division.without_functions = divide(plain_order, works, written, sizes_of=sizes_of)
    return division


def divide(
    order: Order,
    works: Mapping[Partition, Work],
    written: Mapping[Partition, WriteTimes],
    most_partitions: int | None = None,
    sizes_of: Callable[[Partition], Sequence[int]] | None = None,
) -> RewriteCandidates:
    """`sizes_of` gives the sizes of the files that are rewritten, for an engine that can cut a part."""
    members: list[Sequence[Partition]] = []
    parts = list(_worthwhile_parts(order, works, written, members))
    worthwhile = total_work([part.work for part in parts])
    if order.fields:
        parts = [part for part in parts if _can_be_written(part, order.fields)]

    kept = []
    for is_written in (False, True):
        some = [part for part in parts if (part.writes != NO_WRITES) == is_written]
        some = _by_merit(some if len(some) <= _MOST_PARTS else _with_ranges(some, most_partitions))[:_MOST_PARTS]
        if sizes_of:
            largest = nlargest(_PARTS_TO_CUT, some, key=lambda part: part.work.size_bytes)
            for part in {part.start: part for part in (*some[:_PARTS_TO_CUT], *largest)}.values():
                partitions = [each for group in members[part.start : part.end] for each in group if each in works]
                part.largest_totals = _largest_totals([size for each in partitions for size in sizes_of(each)])
        kept += some
    kept.sort(key=lambda part: part.start)
    return RewriteCandidates(total_work(works.values()), worthwhile, latest(written.values()), order.fields, kept)


def _worthwhile_parts(
    order: Order,
    works: Mapping[Partition, Work],
    written: Mapping[Partition, WriteTimes],
    members: list[Sequence[Partition]],
) -> Iterator[PartitionRange]:
    """Adds each place's partitions to `members`. One with no work and no writer has no place, so ranges span it."""
    for others, by_value in order.rows:
        for value, partitions in by_value.items():
            if len(partitions) == 1:
                work = works.get(partitions[0], NO_WORK)
                writes = written.get(partitions[0], NO_WRITES)
            else:
                work = total_work([works[each] for each in partitions if each in works])
                writes = latest(written[each] for each in partitions if each in written)
            if work.gain:
                yield PartitionRange(others, value, value, len(members), len(members) + 1, work, writes)
            if work.file_count or writes != NO_WRITES:
                members.append(partitions)
            if value is None:  # no range includes it
                members.append([])
        members.append([])


def _can_be_written(part: PartitionRange, fields: list[PartitionColumn]) -> bool:
    return can_be_written(part.first, fields[-1]) and all(map(can_be_written, part.others, fields))


def _by_merit(parts: list[PartitionRange]) -> list[PartitionRange]:
    return sorted(parts, key=lambda part: -part.priority)


def _with_ranges(parts: list[PartitionRange], most_partitions: int | None) -> list[PartitionRange]:
    best = _by_merit(parts)[:_BEST_PARTS]
    best_starts = {part.start for part in best}
    length = min(ceil(2 * len(parts) / _MOST_PARTS), most_partitions or len(parts))
    runs: list[list[PartitionRange]] = []
    partition_count = size_bytes = 0
    for part in parts:
        if part.start in best_starts:
            continue
        partition_count += part.work.partition_count
        size_bytes += part.work.size_bytes
        fits = size_bytes <= _MOST_JOINED_BYTES and partition_count <= (most_partitions or partition_count)
        if fits and runs and runs[-1][-1].end == part.start and len(runs[-1]) < length:
            runs[-1].append(part)
        else:
            runs.append([part])
            partition_count = part.work.partition_count
            size_bytes = part.work.size_bytes
    return best + [join(run) for run in runs]


def join(run: Sequence[PartitionRange]) -> PartitionRange:
    """The one part that these neighbours make."""
    if len(run) == 1:
        return run[0]
    first = run[0]
    last = run[-1]
    work = total_work([part.work for part in run])
    return PartitionRange(
        first.others, first.first, last.last, first.start, last.end, work, latest(part.writes for part in run)
    )


def _largest_totals(sizes: list[int]) -> list[int]:
    sizes.sort(reverse=True)
    powers = range(len(sizes).bit_length())
    return list(accumulate(sum(sizes[(1 << power) // 2 : 1 << power]) for power in powers))
