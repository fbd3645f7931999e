"""Chooses a *batch*: the partitions that one recommendation rewrites, when it cannot rewrite them all.

The candidates are ranges of partitions, each with its size and its *gain*, which is about how many fewer files a reader
would open. They are tried in the order of their gain per byte. One is taken if it fits what is left of the budget, and
if it is *quiet*: nothing has written to it for the *quiet time*, `icelens.quiet_minutes`. That is because a rewrite can
make a running writer fail. The chosen ranges are then joined, so that few predicates can name them. The rest waits for
a later recommendation.

For example, with a table that is partitioned by day, and a budget of 100 GiB:

    day    size     gain   outcome, in the order of gain per byte
    Jan 5    5 GiB  2,000  waits, because it was written ten minutes ago
    Jan 1   40 GiB  4,000  taken, which leaves 60 GiB
    Jan 2   40 GiB  4,000  taken, which leaves 20 GiB
    Jan 4  150 GiB  9,000  larger than the whole budget, so `needed_bytes` reports it
    Jan 3   30 GiB    300  does not fit what is left

The batch is 80 GiB, and has one predicate: the days from Jan 1 to Jan 2.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from icelens.analysis.planning.candidates import PartitionRange, RewriteCandidates, by_priority, join_ranges
from icelens.analysis.planning.partition_order import PartitionValue
from icelens.analysis.planning.recent_writes import WriteTimes
from icelens.analysis.planning.spec_change import PartitionColumn
from icelens.analysis.planning.work import NO_WORK, Work, total_work

_NO_LIMIT = 2**62
_MAX_STATEMENTS = 20  # in one batch, if each predicate needs a statement. The rest wait for the next recommendation

# The first and the last value of one partition field, both included.
ValueRange = tuple[PartitionValue, PartitionValue]

# Takes the times of a partition's last writes, and returns when it may be rewritten, or None if it may be now.
QuietTimeRule = Callable[[WriteTimes], int | None]


class PartitionPredicate(NamedTuple):
    """A filter on partitions, and the work that it selects. A partition matches if every field lies in a range."""

    value_ranges: list[list[ValueRange]]  # for each partition field, the ranges that it may lie in
    work: Work


class RewriteBatch(NamedTuple):
    """The part of a rewrite that one recommendation runs, and what holds back the rest."""

    work: Work = NO_WORK  # all that the batch rewrites, including `file_limited` and `sort`
    fields: Sequence[PartitionColumn] = ()  # the partition fields that the predicates test
    predicates: Sequence[PartitionPredicate] = ()  # empty if the statement has no filter
    remaining: Work = NO_WORK  # the files and bytes that are worth rewriting, and are left for later

    # A separate call in Spark, which rewrites only some of the files of a range that is larger than the whole budget.
    # Its `size_bytes` is an upper limit.
    file_limited: "RewriteBatch | None" = None
    # A separate call in Spark, which rewrites every file of some partitions whose files overlap on the sort column.
    sort: "RewriteBatch | None" = None

    # The budget that it would take to rewrite the smallest of the quiet ranges that are larger than the whole budget.
    needed_bytes: int | None = None
    quiet_at_ms: int | None = None  # when the first of the ranges that wait for their writers may be rewritten
    is_table_quiet: bool = True  # whether every partition is past its quiet time, even those with nothing to rewrite
    is_whole: bool = False  # whether the batch is the whole rewrite, run with no filter

    @property
    def main_work(self) -> Work:
        """The work that the batch's own predicates select, without `file_limited` and `sort`."""
        separate_calls = [each.work for each in (self.file_limited, self.sort) if each]
        return self.work.minus(total_work(separate_calls))


def choose_batch(
    candidates: RewriteCandidates, quiet_time_rule: QuietTimeRule, budget: int, max_partitions: int = _NO_LIMIT
) -> RewriteBatch:
    """Choose the quiet ranges that gain most per byte, up to `budget` bytes.

    `max_partitions` is for an engine that can write only so many partitions in a statement. Such an engine runs one
    statement for each predicate, so their number is limited too.
    """
    chosen = []
    quiet_times_ms = []
    sizes_over_budget = []
    bytes_left = budget
    for candidate in by_priority(candidates.ranges):
        work = candidate.work
        if quiet_at_ms := quiet_time_rule(candidate.writes):
            quiet_times_ms.append(quiet_at_ms)
        elif work.size_bytes > budget:
            sizes_over_budget.append(work.size_bytes)
        elif work.size_bytes <= bytes_left and work.partition_count <= max_partitions:
            chosen.append(candidate)
            bytes_left -= work.size_bytes

    chosen.sort(key=lambda candidate: candidate.start)
    predicates = predicates_for(chosen, max_partitions)
    if max_partitions != _NO_LIMIT:
        predicates.sort(key=lambda predicate: -predicate.work.gain)
        predicates = predicates[:_MAX_STATEMENTS]
    return batch_of(candidates, predicates)._replace(
        needed_bytes=min(sizes_over_budget, default=None),
        quiet_at_ms=min(quiet_times_ms, default=None),
        is_table_quiet=not quiet_time_rule(candidates.writes),
    )


def batch_of(candidates: RewriteCandidates, predicates: list[PartitionPredicate]) -> RewriteBatch:
    """Make the batch that rewrites what these predicates select, and leaves the other candidates for later."""
    work = total_work([predicate.work for predicate in predicates])
    return RewriteBatch(
        work=work,
        fields=candidates.fields,
        predicates=predicates if candidates.fields else (),  # with no field to test, there is no filter to write
        remaining=work_left(candidates.worthwhile, work),
    )


def work_left(whole: Work, done: Work) -> Work:
    """The files and bytes of `whole` that are left after `done`. The other figures are zero."""
    return Work(file_count=whole.file_count - done.file_count, size_bytes=max(0, whole.size_bytes - done.size_bytes))


def predicates_for(ranges: list[PartitionRange], max_partitions: int = _NO_LIMIT) -> list[PartitionPredicate]:
    """Name these ranges, which must be in partition order, in few predicates of at most `max_partitions` each.

    With the fields (region, day), the days 1 and 2 of `eu` first become one range, and so do those of `us`. Both
    regions then have the same days, so they share a predicate: region is `eu` or `us`, and day is from 1 to 2.
    """
    predicates: list[PartitionPredicate] = []
    index_by_key: dict[object, int] = {}
    for group in _group_by_leading_values(ranges, max_partitions):
        leading_values = group[0].leading_values
        leading_fields = [[(value, value)] for value in leading_values]
        last_field = [(each.first, each.last) for each in group]
        work = total_work([each.work for each in group])

        # Groups can share a predicate if they differ only in the second-to-last field, such as the region above.
        key = leading_values[:-1], tuple(last_field)
        index = index_by_key.get(key)
        if index is not None and predicates[index].work.partition_count + work.partition_count <= max_partitions:
            shared = predicates[index]
            shared.value_ranges[-2] += leading_fields[-1]
            predicates[index] = shared._replace(work=total_work([shared.work, work]))
        else:
            index_by_key[key] = len(predicates)
            predicates.append(PartitionPredicate([*leading_fields, last_field], work))
    return predicates


def _group_by_leading_values(ranges: list[PartitionRange], max_partitions: int) -> list[list[PartitionRange]]:
    """Group the ranges that agree in every field but the last, and join the adjacent ones.

    A range starts a new group if it would take the current one over `max_partitions`.
    """
    groups: list[list[PartitionRange]] = []
    partition_count = 0
    for each in ranges:
        previous = groups[-1][-1] if groups else None
        partition_count += each.work.partition_count
        if previous is None or previous.leading_values != each.leading_values or partition_count > max_partitions:
            groups.append([each])
            partition_count = each.work.partition_count
        elif previous.end == each.start:
            groups[-1][-1] = join_ranges([previous, each])
        else:
            groups[-1].append(each)
    return groups
