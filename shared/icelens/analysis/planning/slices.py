"""Chooses the part of a rewrite that fits a budget and keeps out of the writers' way."""

from collections.abc import Callable, Sequence
from operator import sub
from typing import NamedTuple

from msgspec.structs import astuple

from icelens.analysis.planning.division import Division, Part, join
from icelens.analysis.planning.partition_order import Value
from icelens.analysis.planning.recent_writes import Writes
from icelens.analysis.planning.spec_change import PartitionColumn
from icelens.analysis.planning.work import NO_WORK, Work, total

_ANY_NUMBER = 2**62
_MOST_STATEMENTS = 20  # the rest wait for the next recommendation

Span = tuple[Value, Value]  # its first value and its last
RestsAt = Callable[[Writes], int | None]  # until when some writes hold their partition back. None if they do not


class Term(NamedTuple):
    """The partitions that lie, for every field, in one of its spans."""

    spans: list[list[Span]]
    work: Work


class Slice(NamedTuple):
    work: Work = NO_WORK
    fields: Sequence[PartitionColumn] = ()
    terms: Sequence[Term] = ()  # none where the statement has no predicate
    remaining: Work = NO_WORK
    # These two take calls of their own, and their work is in the slice's too.
    cut: "Slice | None" = None  # some of the files of a part that is over the budget. Its work has their most bytes
    sort: "Slice | None" = None  # every file of some unclustered partitions
    needed_bytes: int | None = None  # by the smallest part that only the budget keeps out
    rests_at_ms: int | None = None  # of the first partition with work that waits
    is_all_at_rest: bool = True  # the partitions with no work, too
    is_whole: bool = False

    @property
    def usual_work(self) -> Work:
        """Of the call that the slice's own terms describe."""
        others = total([each.work for each in (self.cut, self.sort) if each])
        return Work(*map(sub, astuple(self.work), astuple(others)))


def choose(division: Division, rests_at: RestsAt, budget: int, most_partitions: int = _ANY_NUMBER) -> Slice:
    chosen = []
    waits_ms = []
    too_large = []
    bytes_left = budget
    for part in sorted(division.parts, key=lambda part: -part.merit):
        if until_ms := rests_at(part.writes):
            waits_ms.append(until_ms)
        elif part.work.size_bytes > budget:
            too_large.append(part.work.size_bytes)
        elif part.work.size_bytes <= bytes_left and part.work.partition_count <= most_partitions:
            chosen.append(part)
            bytes_left -= part.work.size_bytes
    terms = terms_of(sorted(chosen, key=lambda part: part.start), most_partitions)
    if most_partitions != _ANY_NUMBER:
        terms = sorted(terms, key=lambda term: -term.work.gain)[:_MOST_STATEMENTS]
    return slice_of(division, terms)._replace(
        needed_bytes=min(too_large, default=None),
        rests_at_ms=min(waits_ms, default=None),
        is_all_at_rest=not rests_at(division.writes),
    )


def slice_of(division: Division, terms: list[Term]) -> Slice:
    work = total([term.work for term in terms])
    return Slice(work, division.fields, terms if division.fields else (), work_left(division.worthwhile, work))


def work_left(more: Work, less: Work) -> Work:
    return Work(file_count=more.file_count - less.file_count, size_bytes=max(0, more.size_bytes - less.size_bytes))


def terms_of(parts: list[Part], most_partitions: int = _ANY_NUMBER) -> list[Term]:
    """Joins neighbours into ranges, and then the rows that have the same ranges."""
    rows: list[list[Part]] = []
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

    terms: list[Term] = []
    open_terms: dict[object, int] = {}
    for row in rows:
        others = row[0].others
        spans = [[(value, value)] for value in others] + [[(part.first, part.last) for part in row]]
        work = total([part.work for part in row])
        key = others[:-1], tuple(spans[-1])
        at = open_terms.get(key)
        if at is not None and terms[at].work.partition_count + work.partition_count <= most_partitions:
            terms[at].spans[-2] += spans[-2]
            terms[at] = terms[at]._replace(work=total([terms[at].work, work]))
        else:
            open_terms[key] = len(terms)
            terms.append(Term(spans, work))
    return terms
