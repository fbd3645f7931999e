"""Plans the OPTIMIZE statements of Trino and Athena, and writes their WHERE clauses.

In both engines, one statement can write only a limited number of partitions. A compaction is therefore either one
statement with no filter, or a batch of statements that each select some partitions.

A partition's *gain* is about how many fewer files a reader would open after the compaction.
"""

from icelens.analysis.engines.engine import USE_SPARK, EngineCompaction
from icelens.analysis.engines.predicates import Dialect, write_predicate
from icelens.analysis.planning.batches import RewriteBatch, choose_batch
from icelens.analysis.planning.candidates import RewriteCandidates
from icelens.analysis.planning.optimize import PARTITIONS_IN_A_STATEMENT, Optimization
from icelens.analysis.table import Table


def quote_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


_DIALECT = Dialect(
    quote_name,
    quote_text=lambda text: "'" + text.replace("'", "''") + "'",
    timestamp=lambda time, has_zone: f"TIMESTAMP '{time} UTC'" if has_zone else f"TIMESTAMP '{time}'",
)


def where_clauses(batch: RewriteBatch) -> list[str]:
    """The WHERE clause of each statement in a batch, or one empty string if it has no filter.

    Each predicate gets a statement of its own, because these engines refuse an OR over several columns.
    """
    if not batch.predicates:
        return [""]
    return [f" WHERE {write_predicate(_DIALECT, batch.fields, predicate)}" for predicate in batch.predicates]


def optimization(table: Table) -> Optimization:
    """What OPTIMIZE would select in the table's engine, as was worked out when the table was read."""
    return table.plans.optimizations[table.engine.name]


def optimize_candidates(table: Table) -> RewriteCandidates:
    """All that OPTIMIZE could rewrite, split into the partition ranges that a WHERE clause can select."""
    return optimization(table).candidates


def plan_optimize(table: Table, is_worth_compacting: bool, can_resume: bool) -> EngineCompaction:
    """Chooses the partitions to compact now, within the byte budget and away from those that are being written.

    If `is_worth_compacting` is false, nothing is chosen, and the result describes a statement on the whole table.
    `can_resume` is true for an engine in which a statement that stopped at the partition limit goes on when run again.
    """
    candidates = optimize_candidates(table)
    budget = table.max_rewrite_bytes
    # `quiet_at` gives the time until which recent writes delay a rewrite, or None if it may run now. Upserts delay it
    # too, because these engines have no option that protects equality deletes which are committed meanwhile.
    quiet_at = table.quiet_time_rule(candidates.fields, by_upserts=True)
    can_take_all = not quiet_at(candidates.writes) and candidates.whole.size_bytes <= budget
    batch = RewriteBatch(candidates.whole, is_whole=True)
    if is_worth_compacting and not (can_take_all and _should_run_unfiltered(table, candidates, can_resume)):
        batch = choose_batch(candidates, quiet_at, budget, PARTITIONS_IN_A_STATEMENT)

    engine = table.engine.name.title()
    planned = EngineCompaction(batch, commit_count=max(1, len(batch.predicates)))
    if batch.predicates and table.counts.files.delete_file_count:
        caveat = f"With a WHERE clause, {engine} applies the deletes but may leave the delete files in the table."
        planned = planned._replace(caveats=[caveat], keeps_delete_files=True)
    if not candidates.worthwhile.gain:
        reason = f"{engine} picks files by its own rules, and would not select those that need a rewrite. {USE_SPARK}"
        return planned._replace(why_no_gain=reason)
    if candidates.whole.partition_count > PARTITIONS_IN_A_STATEMENT:
        # This reason is shown only if the batch is empty and nothing else explains that, so no filter has worked.
        return planned._replace(
            why_no_filter=f"{engine} fails if one statement writes over {PARTITIONS_IN_A_STATEMENT} partitions, and no "
            f"partition field of this table lets a WHERE clause select fewer. {USE_SPARK}"
        )
    return planned


def _should_run_unfiltered(table: Table, candidates: RewriteCandidates, can_resume: bool) -> bool:
    """Whether one statement with no filter is the best way, given that the budget and the writers allow it."""
    if table.plans.futile_partition_count:  # partitions that compactions have failed to improve must be left out
        return False
    if not candidates.ranges:  # a filter has nothing to select
        return True
    if candidates.whole.partition_count > PARTITIONS_IN_A_STATEMENT:
        can_filter = any(each.work.partition_count <= PARTITIONS_IN_A_STATEMENT for each in candidates.ranges)
        return can_resume and not can_filter
    # A filter skips the partitions with nothing to gain, but Trino then leaves the delete files behind.
    filter_skips_some = candidates.worthwhile.partition_count < candidates.whole.partition_count
    return not filter_skips_some or table.counts.files.delete_file_count > 0
