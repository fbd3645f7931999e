"""The commands about one table, such as `status` and `recommend`."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from icelens.cli.options import (
    FINDINGS_EXIT_CODE,
    AsJson,
    Audit,
    CatalogName,
    EngineOption,
    FailOn,
    MaxBytes,
    PathMaps,
    Target,
    locate,
    parse_budget,
)
from icelens.clock import parse_time
from icelens.errors import IceLensError, UnreadableTable
from icelens.names import EngineName

if TYPE_CHECKING:
    from icelens.analysis.report import Report
    from icelens.models.inspection import Needs


def status(target: Target, as_json: AsJson = False, map_path: PathMaps = None, catalog: CatalogName = None) -> None:
    """Show a table's files, partitions, manifests, snapshots and writers."""
    from icelens.cli import render
    from icelens.models.inspection import STATUS_ONLY

    render.show(_inspect(target, catalog, map_path, STATUS_ONLY).status, as_json, render.status)


def health(
    target: Target,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    fail_on: FailOn = None,
) -> None:
    """Show whether a table is healthy, and list its issues."""
    from icelens.cli import render
    from icelens.cli.gate import Gate
    from icelens.models.inspection import Needs

    gate = Gate.parse(fail_on) if fail_on else None
    needs = gate.extend_needs(Needs()) if gate else Needs()
    report = _inspect(target, catalog, map_path, needs)
    has_neighbours = report.table.surroundings.neighbours is not None
    render.show(report.health, as_json, lambda health: render.health(health, has_neighbours))
    if gate and gate.is_failed_by(report.open_issues):
        raise typer.Exit(FINDINGS_EXIT_CODE)
    if gate and (reason := gate.why_unchecked(report.blind_spots, needs)):
        raise IceLensError(f"--fail-on could not be checked: {reason}")


def storage(
    target: Target,
    audit: Audit = False,
    erasure: Annotated[
        bool,
        typer.Option(
            "--erasure",
            help="Show which deleted rows are gone from storage, which takes --audit. A table with an erasure "
            "deadline always shows that.",
        ),
    ] = False,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
) -> None:
    """Show what a table stores, what that costs, and how much can be freed."""
    from icelens.cli import render
    from icelens.models.inspection import Needs

    found = _inspect(target, catalog, map_path, Needs(storage_accounting=True, audit=audit, prints_bytes=True)).storage
    if found.error and not (found.parts or found.audit):
        raise UnreadableTable(found.error)
    render.show(found, as_json, partial(render.storage, with_erasure=erasure))


def recommend(
    target: Target,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    as_of: Annotated[
        str | None,
        typer.Option(
            metavar="TIME",
            help="Preview the advice as it would be at this time, such as 2027-01-31T12:00 (UTC, unless you add an "
            "offset). Do not run a preview's SQL.",
        ),
    ] = None,
    overrides: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="KEY=VALUE",
            help="Preview the advice as if a table property had this value. The table is not changed. Do not run a "
            "preview's SQL.",
        ),
    ] = None,
    neighbours: Annotated[
        bool,
        typer.Option(
            help="Look for other tables that share this table's files, before printing SQL that deletes files. "
            "With --no-neighbours, that SQL may delete files that another table needs."
        ),
    ] = True,
    storage: Annotated[
        bool,
        typer.Option(
            help="Read every snapshot's manifests, to tell how many bytes an expiry frees, and to find files that are "
            "recorded under two spellings of one path (such as s3:// and s3a://), which can make an expiry unsafe."
        ),
    ] = True,
    audit: Audit = False,
    remedies: Annotated[
        bool,
        typer.Option(
            "--remedies",
            help="Also print the SQL with which a person can free any storage, even if it raises no issue. Add --audit "
            "for orphans.",
        ),
    ] = False,
    engine: EngineOption = None,
    max_bytes: MaxBytes = None,
) -> None:
    """Show what maintenance would help a table, and print the SQL for it. Nothing is run."""
    from icelens.cli import render
    from icelens.models.inspection import AdviceOptions, Needs

    needs = Needs(
        storage_accounting=storage or audit or remedies,
        audit=audit,
        allows_accounting=storage,
        looks_for_neighbours=neighbours,
        prints_statements=True,
        prints_bytes=remedies or as_json,
        options=AdviceOptions(engine, parse_budget(max_bytes)),
        as_of=parse_time("--as-of", as_of) if as_of else None,
    )
    report = _inspect(target, catalog, map_path, needs, overrides)
    summarize = partial(render.recommendation, with_source=report.table.properties.with_source, with_remedies=remedies)
    render.show(report.recommendation, as_json, summarize)


def history(
    target: Target,
    limit: Annotated[int, typer.Option(min=1, help="Show at most this many commits.")] = 20,
    removals: Annotated[
        bool,
        typer.Option(
            "--removals", help="Show only the commits that lowered the number of rows, and the state before each."
        ),
    ] = False,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    engine: EngineOption = None,
) -> None:
    """Show a table's commits, who made them, its schema changes, and the SQL to roll back. Nothing is run."""
    from icelens.cli import render, render_history
    from icelens.inspection.targets import history_of_target
    from icelens.models.history import CommitPage

    settings, target = locate(catalog, target)
    found = history_of_target(target, settings, map_path or [], CommitPage(limit, 0, removals), engine)
    render.show(found, as_json, render_history.history)


def columns(target: Target, as_json: AsJson = False, map_path: PathMaps = None, catalog: CatalogName = None) -> None:
    """Show each column's size, nulls and missing bounds, and how much a filter `column = value` reads."""
    from icelens.cli import render, render_queries
    from icelens.inspection.targets import run_on_target
    from icelens.lake.queries import read_columns

    settings, target = locate(catalog, target)
    render.show(run_on_target(target, settings, map_path or [], read_columns), as_json, render_queries.columns)


def explain(
    target: Target,
    where: Annotated[
        list[str], typer.Option(metavar="SQL", help="The query's filter: the SQL after WHERE, such as 'id = 5'.")
    ],
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    engine: Annotated[
        EngineName | None,
        typer.Option(
            case_sensitive=False,
            help="The engine whose SQL --where is written in: spark, trino or athena. Default: Trino's and Spark's "
            "syntax are both tried.",
        ),
    ] = None,
) -> None:
    """Show how many files a query's filter reads, why it reads them, and what would help."""
    from icelens.cli import render, render_queries
    from icelens.inspection.targets import run_on_target
    from icelens.lake.queries import explain_filter

    if len(where) > 1:
        raise typer.BadParameter("give it once, and join the conditions with AND", param_hint="--where")
    settings, target = locate(catalog, target)
    explain_table = partial(explain_filter, text=where[0], engine=engine, options=settings)
    render.show(run_on_target(target, settings, map_path or [], explain_table), as_json, render_queries.explanation)


def _inspect(
    target: str,
    catalog: list[str] | None,
    path_maps: list[str] | None,
    needs: "Needs",
    overrides: list[str] | None = None,
) -> "Report":
    """Read the table that a command's arguments name, and build its report."""
    from icelens.inspection.targets import inspect_target

    settings, target = locate(catalog, target)
    return inspect_target(target, settings, needs, path_maps or [], overrides or [])
