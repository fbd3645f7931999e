"""What Trino's and Athena's OPTIMIZE share: their plan, and their filters."""

from icelens.analysis.advice.actions.action import Proposal
from icelens.analysis.advice.engines.predicates import Dialect, write_term
from icelens.analysis.advice.slices import Slice
from icelens.analysis.planning.optimize import PARTITIONS_IN_A_STATEMENT
from icelens.analysis.table import Table


def quote_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


_DIALECT = Dialect(
    quote_name,
    quote_text=lambda text: "'" + text.replace("'", "''") + "'",
    timestamp=lambda time, has_zone: f"TIMESTAMP '{time} UTC'" if has_zone else f"TIMESTAMP '{time}'",
)


def where_clauses(chosen: Slice) -> list[str]:
    """One for each statement, because these engines refuse an OR over several columns."""
    return [f" WHERE {write_term(_DIALECT, chosen.fields, term)}" for term in chosen.terms] or [""]


def applies_deletes_first(table: Table, chosen: Slice) -> bool:
    """Whether Trino starts with a statement for the deletes alone. Only one with no filter removes their files."""
    if not (table.engine.can_optimize_deletes_alone and table.engine.optimization and chosen.terms):
        return False
    optimization = table.engine.optimization(table.counts)
    fits_the_budget = chosen.work.size_bytes + optimization.with_deletes_bytes <= table.max_rewrite_bytes
    return (
        fits_the_budget and chosen.is_all_at_rest and 0 < optimization.with_deletes_count <= PARTITIONS_IN_A_STATEMENT
    )


def replan(table: Table, proposal: Proposal) -> Proposal:
    chosen = proposal.slice
    effect = proposal.effect
    caveats = list(proposal.caveats)
    starts_with_deletes = applies_deletes_first(table, chosen)
    if starts_with_deletes and table.engine.optimization:
        again_bytes = table.engine.optimization(table.counts).with_deletes_bytes
        effect = effect._replace(bytes_rewritten=effect.bytes_rewritten + again_bytes)
    elif chosen.terms and table.counts.files.delete_file_count:
        engine = table.engine.name.title()
        caveats.append(f"With a filter, {engine} applies the deletes but may leave their files in the table.")
        effect = effect._replace(delete_files_removed=0)
    return proposal._replace(
        plan=proposal.plan.model_copy(update={"options": {}, "strategy": "binpack"}),
        commit_count=max(1, len(chosen.terms)) + starts_with_deletes,
        caveats=caveats,
        effect=effect,
    )
