"""The commands about one table, such as `status` and `recommend`."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from icelens.cli.options import (
    FINDINGS_EXIT_CODE,
    Api,
    AsJson,
    Audit,
    CatalogName,
    Direct,
    EngineOption,
    FailOn,
    MaxBytes,
    PathMaps,
    Target,
    choose_api,
    only_catalog,
    parse_budget,
    refuse_with_api,
)
from icelens.clock import parse_time
from icelens.errors import IceLensError, UnreadableTable
from icelens.names import EngineName
from icelens.typed_names import is_a_path

if TYPE_CHECKING:
    from icelens.cli.direct import DirectTable
    from icelens.cli.remote import RemoteTable


def status(
    target: Target,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    api: Api = None,
    direct: Direct = False,
) -> None:
    """Show a table's files, partitions, manifests, snapshots and writers."""
    from icelens.cli import render

    render.show(_open(target, catalog, map_path, choose_api(api, direct)).status(), as_json, render.status)


def health(
    target: Target,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    fail_on: FailOn = None,
    api: Api = None,
    direct: Direct = False,
) -> None:
    """Show whether a table is healthy, and list its issues."""
    from icelens.cli import render
    from icelens.models.inspection import Needs

    gate = None
    if fail_on:
        from icelens.cli.gate import Gate  # it imports every health check

        gate = Gate.parse(fail_on)
    needs = gate.extend_needs(Needs()) if gate else Needs()
    checked = _open(target, catalog, map_path, choose_api(api, direct)).health(needs)
    has_neighbours = "catalog" not in checked.blind_spots
    render.show(checked.health, as_json, partial(render.health, has_neighbours=has_neighbours))
    if gate and gate.is_failed_by(checked.health.open_issues()):
        raise typer.Exit(FINDINGS_EXIT_CODE)
    if gate and (reason := gate.why_unchecked(checked.blind_spots, needs)):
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
    api: Api = None,
    direct: Direct = False,
) -> None:
    """Show what a table stores, what that costs, and how much can be freed."""
    from icelens.cli import render
    from icelens.models.inspection import Needs

    table = _open(target, catalog, map_path, choose_api(api, direct))
    found = table.storage(Needs(storage_accounting=True, audit=audit, prints_bytes=True))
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
    api: Api = None,
    direct: Direct = False,
) -> None:
    """Show what maintenance would help a table, and print the SQL for it. Nothing is run."""
    from icelens.cli import render
    from icelens.models.inspection import AdviceOptions, Needs

    api_url = choose_api(api, direct)
    if api_url is not None:
        refuse_with_api(
            {"--as-of": as_of, "--set": overrides, "--no-neighbours": not neighbours, "--no-storage": not storage}
        )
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
    advice, with_source = _open(target, catalog, map_path, api_url, overrides).recommendation(needs)
    render.show(advice, as_json, partial(render.recommendation, with_source=with_source, with_remedies=remedies))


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
    api: Api = None,
    direct: Direct = False,
) -> None:
    """Show a table's commits, who made them, its schema changes, and the SQL to roll back. Nothing is run."""
    from icelens.cli import render, render_history
    from icelens.models.history import CommitPage

    table = _open(target, catalog, map_path, choose_api(api, direct))
    found = table.history(CommitPage(limit, 0, removals), engine)
    render.show(found, as_json, render_history.history)


def columns(
    target: Target,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    api: Api = None,
    direct: Direct = False,
) -> None:
    """Show each column's size, nulls and missing bounds, and how much a filter `column = value` reads."""
    from icelens.cli import render, render_queries

    table = _open(target, catalog, map_path, choose_api(api, direct))
    render.show(table.columns(), as_json, render_queries.columns)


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
    api: Api = None,
    direct: Direct = False,
) -> None:
    """Show how many files a query's filter reads, why it reads them, and what would help."""
    from icelens.cli import render, render_queries

    if len(where) > 1:
        raise typer.BadParameter("give it once, and join the conditions with AND", param_hint="--where")
    table = _open(target, catalog, map_path, choose_api(api, direct))
    render.show(table.explain(where[0], engine), as_json, render_queries.explanation)


def _open(
    target: str,
    catalog: list[str] | None,
    path_maps: list[str] | None,
    api_url: str | None,
    overrides: list[str] | None = None,
) -> "DirectTable | RemoteTable":
    """The table that a command's arguments name, in the deployment at `api_url` or else in the lake."""
    if api_url is None:
        from icelens.cli.direct import DirectTable

        return DirectTable(target, only_catalog(catalog), path_maps or [], overrides or [])
    from icelens.cli.remote import RemoteTable
    from icelens.local.deployment import Deployment

    refuse_with_api({"a path as the target": is_a_path(target.strip()), "--map-path": path_maps})
    return RemoteTable.find(Deployment(api_url), target, only_catalog(catalog))
