"""What Trino's and Athena's OPTIMIZE share: their plan, and their filters."""

from icelens.analysis.engines.engine import EngineCompaction
from icelens.analysis.engines.predicates import Dialect, write_term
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


def where_clauses(chosen: RewriteBatch) -> list[str]:
    """One for each statement, because these engines refuse an OR over several columns."""
    return [f" WHERE {write_term(_DIALECT, chosen.fields, term)}" for term in chosen.predicates] or [""]


def optimization(table: Table) -> Optimization:
    return table.plans.optimizations[table.engine.name]


def optimize_division(table: Table) -> RewriteCandidates:
    return optimization(table).candidates


def plan_optimize(table: Table, compacts: bool, resumes: bool) -> EngineCompaction:
    """An engine that `resumes` goes on with a statement that stopped at its limit of partitions."""
    division = optimize_division(table)
    budget = table.max_rewrite_bytes
    rests_at = table.quiet_time_rule(division.fields, by_upserts=True)
    fits = not rests_at(division.writes) and division.whole.size_bytes <= budget
    chosen = RewriteBatch(division.whole, is_whole=True)
    if compacts and not (fits and _runs_whole(table, division, resumes)):
        chosen = choose_batch(division, rests_at, budget, PARTITIONS_IN_A_STATEMENT)

    engine = table.engine.name.title()
    planned = EngineCompaction(chosen, commit_count=max(1, len(chosen.predicates)))
    if chosen.predicates and table.counts.files.delete_file_count:
        caveat = f"With a filter, {engine} applies the deletes but may leave their files in the table."
        planned = planned._replace(caveats=[caveat], keeps_delete_files=True)
    if not division.worthwhile.gain:
        return planned._replace(why_useless=f"{engine} would not select the files that need a rewrite. Spark would.")
    if division.whole.partition_count > PARTITIONS_IN_A_STATEMENT:
        return planned._replace(
            why_undivided=f"{engine} would write over {PARTITIONS_IN_A_STATEMENT} partitions in one statement, which "
            "fails, and no partition field lets a filter divide them. Use Spark."
        )
    return planned


def _runs_whole(table: Table, division: RewriteCandidates, resumes: bool) -> bool:
    if table.plans.futile_partition_count:
        return False
    if not division.ranges:
        return True
    if division.whole.partition_count > PARTITIONS_IN_A_STATEMENT:
        return resumes and not any(part.work.partition_count <= PARTITIONS_IN_A_STATEMENT for part in division.ranges)
    # A filter spares the partitions with nothing to gain, but Trino then leaves the delete files behind.
    spares_some = division.worthwhile.partition_count < division.whole.partition_count
    return not spares_some or table.counts.files.delete_file_count > 0
