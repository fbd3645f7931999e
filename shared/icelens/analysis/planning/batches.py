"""Chooses the part of a rewrite that fits a budget and keeps out of the writers' way."""

from collections.abc import Callable, Sequence
from operator import sub
from typing import NamedTuple

from msgspec.structs import astuple

from icelens.analysis.planning.candidates import PartitionRange, RewriteCandidates, join
from icelens.analysis.planning.partition_order import Value
from icelens.analysis.planning.recent_writes import WriteTimes
from icelens.analysis.planning.spec_change import PartitionColumn
from icelens.analysis.planning.work import NO_WORK, Work, total_work

_ANY_NUMBER = 2**62
_MOST_STATEMENTS = 20  # the rest wait for the next recommendation

ValueRange = tuple[Value, Value]  # its first value and its last
QuietTimeRule = Callable[
    [WriteTimes], int | None
]  # until when some writes hold their partition back. None if they do not


class PartitionPredicate(NamedTuple):
    """The partitions that lie, for every field, in one of its spans."""

    value_ranges: list[list[ValueRange]]
    work: Work


class RewriteBatch(NamedTuple):
    work: Work = NO_WORK
    fields: Sequence[PartitionColumn] = ()
    predicates: Sequence[PartitionPredicate] = ()  # none where the statement has no predicate
    remaining: Work = NO_WORK
    # These two take calls of their own, and their work is in the slice's too.
    file_limited: "RewriteBatch | None" = (
        None  # some of the files of a part that is over the budget. Its work has their most bytes
    )
    sort: "RewriteBatch | None" = None  # every file of some unclustered partitions
    needed_bytes: int | None = None  # by the smallest part that only the budget keeps out
    quiet_at_ms: int | None = None  # of the first partition with work that waits
    is_table_quiet: bool = True  # the partitions with no work, too
    is_whole: bool = False

    @property
    def main_work(self) -> Work:
        """Of the call that the slice's own terms describe."""
        others = total_work([each.work for each in (self.file_limited, self.sort) if each])
        return Work(*map(sub, astuple(self.work), astuple(others)))


def choose_batch(
    division: RewriteCandidates, rests_at: QuietTimeRule, budget: int, most_partitions: int = _ANY_NUMBER
) -> RewriteBatch:
    chosen = []
    waits_ms = []
    too_large = []
    bytes_left = budget
    for part in sorted(division.ranges, key=lambda part: -part.priority):
        if until_ms := rests_at(part.writes):
            waits_ms.append(until_ms)
        elif part.work.size_bytes > budget:
            too_large.append(part.work.size_bytes)
        elif part.work.size_bytes <= bytes_left and part.work.partition_count <= most_partitions:
            chosen.append(part)
            bytes_left -= part.work.size_bytes
    terms = predicates_for(sorted(chosen, key=lambda part: part.start), most_partitions)
    if most_partitions != _ANY_NUMBER:
        terms = sorted(terms, key=lambda term: -term.work.gain)[:_MOST_STATEMENTS]
    return batch_of(division, terms)._replace(
        needed_bytes=min(too_large, default=None),
        quiet_at_ms=min(waits_ms, default=None),
        is_table_quiet=not rests_at(division.writes),
    )


def batch_of(division: RewriteCandidates, terms: list[PartitionPredicate]) -> RewriteBatch:
    work = total_work([term.work for term in terms])
    return RewriteBatch(work, division.fields, terms if division.fields else (), work_left(division.worthwhile, work))


def work_left(more: Work, less: Work) -> Work:
    return Work(file_count=more.file_count - less.file_count, size_bytes=max(0, more.size_bytes - less.size_bytes))


def predicates_for(parts: list[PartitionRange], most_partitions: int = _ANY_NUMBER) -> list[PartitionPredicate]:
    """Joins neighbours into ranges, and then the rows that have the same ranges."""
    rows: list[list[PartitionRange]] = []
    partition_count = 0
    for part in parts:
        partition_count += part.work.partition_count
        if not rows or rows[-1][-1].others != part.others or partition_count > most_partitions:
            rows.append([part])
            partition_count = part.work.partition_count
        elif rows[-1][-1].end == part.start:
            rows[-1][-1] = join([rows[-1][-1], part])
        else:
            rows[-1].append(part)

    terms: list[PartitionPredicate] = []
    open_terms: dict[object, int] = {}
    for row in rows:
        others = row[0].others
        spans = [[(value, value)] for value in others] + [[(part.first, part.last) for part in row]]
        work = total_work([part.work for part in row])
        key = others[:-1], tuple(spans[-1])
        at = open_terms.get(key)
        if at is not None and terms[at].work.partition_count + work.partition_count <= most_partitions:
            terms[at].value_ranges[-2] += spans[-2]
            terms[at] = terms[at]._replace(work=total_work([terms[at].work, work]))
        else:
            open_terms[key] = len(terms)
            terms.append(PartitionPredicate(spans, work))
    return terms
