"""Chooses the part of a rewrite that fits the budget and keeps out of the writers' way. Every engine shares this."""

from collections.abc import Iterator, Sequence
from operator import sub
from typing import NamedTuple

from msgspec.structs import astuple, replace

from icelens.analysis.facts.metadata import PartitionColumn
from icelens.analysis.planning.compaction import CompactionMeasure
from icelens.analysis.planning.division import Division, Part, join
from icelens.analysis.planning.optimize import PARTITIONS_IN_A_STATEMENT
from icelens.analysis.planning.partition_order import Value
from icelens.analysis.planning.recent_writes import Writes
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.planning.spec_change import has_hours_or_days
from icelens.analysis.planning.work import NO_WORK, Work, total
from icelens.analysis.policy.properties import MAX_REWRITE_BYTES, MIN_INPUT_FILES, QUIET_TIME
from icelens.analysis.table import SESSION_CATALOG, Table
from icelens.clock import HOUR_MS, to_the_minute
from icelens.iceberg import releases
from icelens.text import byte_size, counted, duration

_ANY_NUMBER = 2**62
_MOST_STATEMENTS = 20  # the rest wait for the next recommendation

Span = tuple[Value, Value]  # its first value and its last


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


def compaction_measure(table: Table) -> CompactionMeasure:
    """A release with no delete ratio can take the same files only along with all others that have deletes."""
    lacks_the_ratio = table.settings.has_iceberg(releases.DELETE_RATIO) is False
    return (lacks_the_ratio and table.counts.compaction_of_all_deletes) or table.counts.compaction


def compaction_division(table: Table) -> Division:
    if table.engine.optimization:
        return table.engine.optimization(table.counts).division
    return _as_spark_can_name_it(table, compaction_measure(table).division)


def wants_a_sort(table: Table) -> bool:
    return table.engine.optimization is None and table.counts.sort.worthwhile.gain > 0


def slice_with_a_sort(table: Table, also_compacts: bool) -> Slice:
    """The sort goes first, as it also merges its partitions' files. The others share what is left of the budget."""
    division = _as_spark_can_name_it(table, table.counts.sort)
    holds = _Holds(table, has_hours_or_days(division.fields), by_upserts=False)
    sort = _choose(division, holds, table.max_rewrite_bytes)
    usual = Slice()
    if also_compacts and not sort.work.file_count:
        usual = slice_compaction(table)
    elif also_compacts and sort.terms and (beside := compaction_measure(table).beside_the_sort):
        beside = _as_spark_can_name_it(table, beside)
        holds = _Holds(table, has_hours_or_days(beside.fields), by_upserts=False)
        usual = _as_spark_plans_it(
            table, beside, _choose(beside, holds, table.max_rewrite_bytes - sort.work.size_bytes)
        )
        usual = usual._replace(needed_bytes=None)  # the next budget is whole again
    return usual._replace(
        work=total([usual.work, sort.work]),
        remaining=total([usual.remaining, sort.remaining]),
        sort=sort if sort.work.file_count else None,
        needed_bytes=min(filter(None, [usual.needed_bytes, sort.needed_bytes]), default=None),
        rests_at_ms=min(filter(None, [usual.rests_at_ms, sort.rests_at_ms]), default=None),
    )


def slice_compaction(table: Table) -> Slice:
    division = compaction_division(table)
    budget = table.max_rewrite_bytes
    holds = _Holds(table, has_hours_or_days(division.fields), by_upserts=table.engine.optimization is not None)
    if not holds.until_ms(division.writes) and division.whole.size_bytes <= budget and _runs_whole(table, division):
        return Slice(division.whole, is_whole=True)
    if table.engine.optimization:
        return _choose(division, holds, budget, PARTITIONS_IN_A_STATEMENT)
    chosen = _as_spark_plans_it(table, division, _choose(division, holds, budget))
    # A cut is no exact plan, so it waits until there is nothing else to do, or a compaction has passed it over.
    may_cut = not chosen.work.file_count or table.counts.has_left_work
    if may_cut and table.settings.has_iceberg(releases.FILE_LIMIT) is not False:
        return _with_a_cut(table, division, holds, chosen)
    return chosen


def slice_delete_rewrite(table: Table, size_bytes: int, budget: int) -> Slice:
    """`size_bytes` is what the rewrite takes with no predicate."""
    division = _as_spark_can_name_it(table, table.counts.delete_rewrite)
    if table.settings.has_iceberg(releases.FILTERED_DELETE_REWRITE) is False:
        division = _undivided(division)
    holds = _Holds(table, by_appends=False, by_upserts=False)
    rests_at_ms = holds.until_ms(division.writes)
    if not rests_at_ms and size_bytes <= budget:
        return Slice(is_whole=True)
    chosen = _choose(division, holds, budget)
    if chosen.work.file_count or chosen.needed_bytes or chosen.rests_at_ms:
        return chosen
    return Slice(rests_at_ms=rests_at_ms, needed_bytes=None if rests_at_ms else size_bytes)


def changes_of_waiting_ms(table: Table) -> Iterator[int]:
    at_rest = table.counts.decay_at_rest
    writes = {at_rest.writes} if at_rest else set()
    for division in (compaction_division(table), table.counts.sort, table.counts.delete_rewrite):
        if division.parts or table.counts.files.position_delete_file_count:
            writes |= {division.writes, *(part.writes for part in division.parts)}
    for each in writes:
        yield from table.changes_of_rest_ms(each)


def describe_obstacles(table: Table, chosen: Slice, budget: int) -> str:
    """What keeps some partitions out of any slice for now. It is empty if nothing does."""
    sentences = []
    if chosen.needed_bytes:
        sentences.append(describe_shortfall(table, chosen.needed_bytes, budget))
    if chosen.rests_at_ms:
        sentences.append(
            f"A partition that is being written waits until it has rested for {duration(_quiet_ms(table) / HOUR_MS)}, "
            f"which is {to_the_minute(chosen.rests_at_ms)} at the earliest. If it never rests, run the statements "
            f"between the writer's batches, with {QUIET_TIME.key} set to 0."
        )
    return " ".join(sentences)


def describe_shortfall(table: Table, needed_bytes: int, budget: int) -> str:
    setting = MAX_REWRITE_BYTES.key if table.surroundings.max_bytes is None else "max_bytes"
    return (
        f"The smallest rewrite that is left takes {byte_size(needed_bytes)}, "
        f"and the budget leaves {byte_size(budget)}. Raise {setting}."
    )


def describe_remaining(chosen: Slice) -> str:
    remaining = chosen.remaining
    return f"It leaves {counted(remaining.file_count, 'file')} ({byte_size(remaining.size_bytes)}) for later."


class _Holds(NamedTuple):
    """A change of rows by position or by rewriting files always holds a partition back."""

    table: Table
    by_appends: bool
    by_upserts: bool

    def until_ms(self, writes: Writes) -> int | None:
        holding = Writes(writes.appended_ms * self.by_appends, writes.upserted_ms * self.by_upserts, writes.changed_ms)
        return self.table.rests_at_ms(holding, _quiet_ms(self.table))


def _quiet_ms(table: Table) -> int:
    return min(table.properties[QUIET_TIME], table.cadence_ms)


def _runs_whole(table: Table, division: Division) -> bool:
    if table.counts.futile_partition_count:
        return False
    if table.engine.optimization is None or not division.parts:
        return True
    if division.whole.partition_count > PARTITIONS_IN_A_STATEMENT:
        can_be_divided = any(part.work.partition_count <= PARTITIONS_IN_A_STATEMENT for part in division.parts)
        return table.engine.resumes_an_optimize and not can_be_divided
    # A filter spares the partitions with nothing to gain, but Trino then leaves the delete files behind.
    spares_some = division.worthwhile.partition_count < division.whole.partition_count
    return not spares_some or table.counts.files.delete_file_count > 0


def _as_spark_can_name_it(table: Table, division: Division) -> Division:
    is_old = table.settings.has_iceberg(releases.TRANSFORMS_IN_FILTERS) is False
    # Spark looks for the session catalog's functions in its own metastore, and does not find Iceberg's.
    if division.without_functions and (is_old or table.spark_catalog == SESSION_CATALOG):
        division = division.without_functions
    # Such a release may run on Spark 3.3, which has no literal for a time without a zone.
    if is_old and any(field.source and field.source.type == "timestamp" for field in division.fields):
        return _undivided(division)
    return division


def _undivided(division: Division) -> Division:
    parts = [Part((), None, None, 0, 1, division.whole, division.writes)] if division.parts else []
    return Division(division.whole, division.whole if parts else NO_WORK, division.writes, [], parts)


def _choose(division: Division, holds: _Holds, budget: int, most_partitions: int = _ANY_NUMBER) -> Slice:
    chosen = []
    waits_ms = []
    too_large = []
    bytes_left = budget
    for part in sorted(division.parts, key=lambda part: -part.merit):
        if until_ms := holds.until_ms(part.writes):
            waits_ms.append(until_ms)
        elif part.work.size_bytes > budget:
            too_large.append(part.work.size_bytes)
        elif part.work.size_bytes <= bytes_left and part.work.partition_count <= most_partitions:
            chosen.append(part)
            bytes_left -= part.work.size_bytes
    terms = _terms_of(sorted(chosen, key=lambda part: part.start), most_partitions)
    if most_partitions != _ANY_NUMBER:
        terms = sorted(terms, key=lambda term: -term.work.gain)[:_MOST_STATEMENTS]
    return _slice_of(division, terms)._replace(
        needed_bytes=min(too_large, default=None),
        rests_at_ms=min(waits_ms, default=None),
        is_all_at_rest=not holds.until_ms(division.writes),
    )


def _slice_of(division: Division, terms: list[Term]) -> Slice:
    work = total([term.work for term in terms])
    return Slice(work, division.fields, terms if division.fields else (), _less(division.worthwhile, work))


def _less(more: Work, less: Work) -> Work:
    return Work(file_count=more.file_count - less.file_count, size_bytes=max(0, more.size_bytes - less.size_bytes))


def _terms_of(parts: list[Part], most_partitions: int) -> list[Term]:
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


def _as_spark_plans_it(table: Table, division: Division, chosen: Slice) -> Slice:
    """Spark leaves the files of older specs alone if the predicate lets too few of them through."""
    work = chosen.work
    if not work.pooled_file_count or work.pooled_by_deletes_count:
        return chosen
    measure = compaction_measure(table)
    rule = SizeRule(table.properties.compaction_target_size, table.properties[MIN_INPUT_FILES], measure.max_file_size)
    if rule.rewrites(work.pooled_file_count, work.pooled_bytes):
        return chosen
    file_count = work.file_count - work.pooled_file_count
    work = Work(
        partition_count=work.partition_count - work.pooled_partition_count,
        file_count=file_count,
        size_bytes=work.size_bytes - work.pooled_bytes,
        output_count=min(work.output_count, file_count),
        gain=work.gain,
        by_deletes_count=work.by_deletes_count,
    )
    return chosen._replace(work=work, remaining=_less(division.worthwhile, work))


def _with_a_cut(table: Table, division: Division, holds: _Holds, chosen: Slice) -> Slice:
    """Spark takes the first files that it comes to, so the limit must hold for the largest."""
    rule = SizeRule(table.properties.compaction_target_size)
    for part in sorted(division.parts, key=lambda part: -part.merit):
        whole = part.work
        if holds.until_ms(part.writes) or whole.size_bytes <= table.max_rewrite_bytes:
            continue
        file_count, most_bytes = _most_files_within(
            part.largest_totals, table.max_rewrite_bytes - chosen.work.size_bytes
        )
        share = file_count / whole.file_count
        likely_bytes = round(share * whole.size_bytes)
        output_count = rule.output_file_count(likely_bytes)
        only_merges = not whole.by_deletes_count and whole.output_count < whole.file_count
        if not file_count or (only_merges and 3 * (file_count - output_count) < file_count):
            continue
        work = Work(1, file_count, most_bytes, output_count, by_deletes_count=round(share * whole.by_deletes_count))
        [term] = _terms_of([part], _ANY_NUMBER)
        return chosen._replace(
            work=total([chosen.work, work]),
            cut=_slice_of(division, [term._replace(work=work)]),
            remaining=_less(chosen.remaining, replace(work, size_bytes=likely_bytes)),
            needed_bytes=None,
        )
    return chosen


def _most_files_within(largest_totals: list[int], budget: int) -> tuple[int, int]:
    """How many files are certain to fit a budget, and the most bytes that they can take."""
    fitting = [size_bytes for size_bytes in largest_totals if size_bytes <= budget]
    if not fitting:
        return 0, 0
    count = 1 << (len(fitting) - 1)
    # The files that follow are no larger than the average of the last half.
    last_half_bytes = fitting[-1] - (fitting[-2] if count > 1 else 0)
    next_size = max(1, -(-last_half_bytes // max(1, count // 2)))
    more_count = (budget - fitting[-1]) // next_size
    return count + more_count, fitting[-1] + more_count * next_size
