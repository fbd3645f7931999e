"""Lists the partitions that a rewrite would improve, as ranges that a `where` can name.

A rewrite may be too large for one run, but the budget and the time are known only when a recommendation is asked for.
So this list is stored with the table's facts, which are its cached measurements, and `batches.py` picks from it later.
A partition's *gain* is about how many fewer files a reader would open after the rewrite.

The partitions are sorted by value, and each one in which the rewrite selects any file gets a numbered *slot*.
Two ranges can be joined into one only if no slot lies between them. For example, with one partition a day:

    day    the rewrite would...                  slot  candidate
    Jan 1  merge 40 small files                  0     yes
    Jan 2  select nothing                        none  no
    Jan 3  merge 25 small files                  1     yes
    Jan 4  rewrite 5 files, and gain nothing     2     no
    Jan 5  merge 30 small files                  3     yes

"Jan 1 to Jan 3" can be one range, because it does no harm to include Jan 2. That range cannot go on to Jan 5, because
it would then rewrite Jan 4 too. A partition that is being written has a slot as well, even with nothing to rewrite.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import nlargest
from math import ceil, log2

from msgspec import Struct

from icelens.analysis.planning.partition_order import PartitionOrder, PartitionOrders, PartitionValue, fits_in_sql
from icelens.analysis.planning.recent_writes import NO_WRITES, WriteTimes, latest_writes
from icelens.analysis.planning.spec_change import PartitionColumn
from icelens.analysis.planning.work import NO_WORK, Work, total_work
from icelens.iceberg.layout import Partition
from icelens.iceberg.transforms import parse_transform

# These limits keep the stored facts small. Each applies once to the recently written ranges, and once to the others.
_MAX_RANGES = 400
_BEST_UNJOINED = 100  # when there are too many ranges, this many of the best are not joined, to suit a small budget
_FILE_LIMITED_RANGES = 3  # this many of the best ranges, and of the largest, get `largest_totals`
_MAX_JOINED_BYTES = 16 << 30  # ranges that are joined to save space may come to this size together

# Takes a partition, and returns the sizes of the files that the rewrite selects in it.
SelectedSizes = Callable[[Partition], Sequence[int]]


class PartitionRange(Struct, array_like=True, gc=False):
    """Some partitions that a filter can name: one value of each leading field, and a range of the last field."""

    leading_values: tuple[PartitionValue, ...]  # of every field but the last, such as the region of (region, day)
    first: PartitionValue  # the last field's lowest value
    last: PartitionValue  # the last field's highest value, which is included
    start: int  # the first slot
    end: int  # one past the last slot. A range that starts here can be joined to this one
    work: Work
    writes: WriteTimes  # when its partitions were last written
    # The total size of the range's 1, 2, 4, 8... largest selected files, which shows how many files are sure to fit a
    # budget. Only a few ranges have it: those that may be rewritten in part, with Spark's `max-files-to-rewrite`.
    largest_totals: list[int] = []

    @property
    def priority(self) -> int:
        """The gain per byte, on a log scale. It is rounded, so that similar adjacent ranges tie and stay together."""
        return round(4 * log2(self.work.gain / max(1, self.work.size_bytes)))


class RewriteCandidates(Struct, rename={"ranges": "parts"}):
    """The work of one rewrite, split into the partition ranges that a recommendation can choose from."""

    whole: Work = NO_WORK  # what the rewrite does with no filter
    worthwhile: Work = NO_WORK  # what it does in the partitions that gain
    writes: WriteTimes = NO_WRITES  # the last writes to any partition of the table
    fields: list[PartitionColumn] = []  # the fields by which the ranges are named. Empty if a filter can use none
    ranges: list[PartitionRange] = []  # the ranges that gain, in partition order. Only the best, if there are too many
    # The same work, split without the bucket and truncate fields, for a Spark that cannot call Iceberg's functions.
    without_functions: "RewriteCandidates | None" = None


def list_spark_candidates(
    orders: PartitionOrders,
    works: Mapping[Partition, Work],
    recent_writes: Mapping[Partition, WriteTimes],
    selected_sizes: SelectedSizes | None = None,
) -> RewriteCandidates:
    """List the candidates of a rewrite in Spark, both with and without its functions for buckets and truncations."""
    if not any(work.gain for work in works.values()):
        return RewriteCandidates(total_work(works.values()), writes=latest_writes(recent_writes.values()))
    partitions = works.keys() | recent_writes.keys()
    order = orders.for_spark(partitions, with_functions=True)
    candidates = list_candidates(order, works, recent_writes, selected_sizes=selected_sizes)
    if any(parse_transform(field.transform).argument for field in candidates.fields):
        plain_order = orders.for_spark(partitions, with_functions=False)
        candidates.without_functions = list_candidates(plain_order, works, recent_writes, selected_sizes=selected_sizes)
    return candidates


def list_candidates(
    order: PartitionOrder,
    works: Mapping[Partition, Work],
    recent_writes: Mapping[Partition, WriteTimes],
    max_partitions: int | None = None,
    selected_sizes: SelectedSizes | None = None,
) -> RewriteCandidates:
    """List the candidates of a rewrite, given its work in each partition.

    `max_partitions` is the most that the engine writes in one statement. `selected_sizes` is given for an engine that
    can limit the number of files that it rewrites.
    """
    ranges, slots = _ranges_that_gain(order, works, recent_writes)
    worthwhile = total_work([each.work for each in ranges])
    if order.fields:
        ranges = [each for each in ranges if _can_be_named(each, order.fields)]

    idle = [each for each in ranges if each.writes == NO_WRITES]
    recently_written = [each for each in ranges if each.writes != NO_WRITES]
    kept = []
    for some in (idle, recently_written):
        best = _keep_the_best(some, max_partitions)
        if selected_sizes:
            for each in _may_be_file_limited(best):
                each.largest_totals = _largest_totals(slots[each.start : each.end], works, selected_sizes)
        kept += best
    kept.sort(key=lambda each: each.start)
    return RewriteCandidates(
        whole=total_work(works.values()),
        worthwhile=worthwhile,
        writes=latest_writes(recent_writes.values()),
        fields=order.fields,
        ranges=kept,
    )


def by_priority(ranges: Iterable[PartitionRange]) -> list[PartitionRange]:
    """Sort ranges so that the highest gain per byte comes first. Those that tie keep their order."""
    return sorted(ranges, key=lambda each: -each.priority)


def join_ranges(adjacent: Sequence[PartitionRange]) -> PartitionRange:
    """Join adjacent ranges, given in partition order, into one."""
    if len(adjacent) == 1:
        return adjacent[0]
    lowest = adjacent[0]
    highest = adjacent[-1]
    work = total_work([each.work for each in adjacent])
    writes = latest_writes(each.writes for each in adjacent)
    return PartitionRange(lowest.leading_values, lowest.first, highest.last, lowest.start, highest.end, work, writes)


def _ranges_that_gain(
    order: PartitionOrder, works: Mapping[Partition, Work], recent_writes: Mapping[Partition, WriteTimes]
) -> tuple[list[PartitionRange], list[Sequence[Partition]]]:
    """Return a range for each value that gains, and the partitions in each slot.

    A value with no work and no recent write gets no slot, so a joined range can span it. An empty slot is added where
    no range may continue.
    """
    ranges = []
    slots: list[Sequence[Partition]] = []
    for leading_values, by_last_value in order.series:
        for value, partitions in by_last_value.items():
            if len(partitions) == 1:  # the usual case, kept fast
                work = works.get(partitions[0], NO_WORK)
                writes = recent_writes.get(partitions[0], NO_WRITES)
            else:
                work = total_work([works[each] for each in partitions if each in works])
                writes = latest_writes(recent_writes[each] for each in partitions if each in recent_writes)
            if work.gain:
                ranges.append(PartitionRange(leading_values, value, value, len(slots), len(slots) + 1, work, writes))
            if work.file_count or writes != NO_WRITES:
                slots.append(partitions)
            if value is None:  # no range of values includes null
                slots.append([])
        slots.append([])  # and none goes on into other leading values
    return ranges, slots


def _can_be_named(single: PartitionRange, fields: list[PartitionColumn]) -> bool:
    """Whether SQL can spell every value of a range that has not been joined to another."""
    return fits_in_sql(single.first, fields[-1]) and all(map(fits_in_sql, single.leading_values, fields))


def _keep_the_best(ranges: list[PartitionRange], max_partitions: int | None) -> list[PartitionRange]:
    """Reduce the ranges to as many as are stored, best first. If there are too many, join some before dropping any."""
    if len(ranges) > _MAX_RANGES:
        ranges = _join_all_but_the_best(ranges, max_partitions)
    return by_priority(ranges)[:_MAX_RANGES]


def _join_all_but_the_best(ranges: list[PartitionRange], max_partitions: int | None) -> list[PartitionRange]:
    """Leave the best ranges as they are, and join each run of adjacent others, within limits on its size."""
    best = by_priority(ranges)[:_BEST_UNJOINED]
    best_starts = {each.start for each in best}
    max_run_length = ceil(2 * len(ranges) / _MAX_RANGES)  # at this length, the runs number half of `_MAX_RANGES`
    if max_partitions:
        max_run_length = min(max_run_length, max_partitions)

    runs: list[list[PartitionRange]] = []
    partition_count = size_bytes = 0  # of the last run, if the current range is added to it
    for each in ranges:
        if each.start in best_starts:
            continue
        partition_count += each.work.partition_count
        size_bytes += each.work.size_bytes
        fits = size_bytes <= _MAX_JOINED_BYTES and (not max_partitions or partition_count <= max_partitions)
        if fits and runs and runs[-1][-1].end == each.start and len(runs[-1]) < max_run_length:
            runs[-1].append(each)
        else:
            runs.append([each])
            partition_count = each.work.partition_count
            size_bytes = each.work.size_bytes
    return best + [join_ranges(run) for run in runs]


def _may_be_file_limited(best_first: list[PartitionRange]) -> Iterable[PartitionRange]:
    """The few ranges that may be rewritten in part if they are over a budget: the best and the largest, each once."""
    best = best_first[:_FILE_LIMITED_RANGES]
    largest = nlargest(_FILE_LIMITED_RANGES, best_first, key=lambda each: each.work.size_bytes)
    return {each.start: each for each in best + largest}.values()


def _largest_totals(
    slots: list[Sequence[Partition]], works: Mapping[Partition, Work], selected_sizes: SelectedSizes
) -> list[int]:
    """The total size of the 1, 2, 4, 8... largest files that the rewrite selects in these slots."""
    sizes: list[int] = []
    for partitions in slots:
        for partition in partitions:
            if partition in works:
                sizes += selected_sizes(partition)
    sizes.sort(reverse=True)
    return [sum(sizes[: 2**power]) for power in range(len(sizes).bit_length())]
