"""The commands and their options. Each imports its work late, so that the others start quickly."""

import gc
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from icelens.clock import parse_time
from icelens.errors import ConfigurationError, IceLensError, UnreadableTable, explain
from icelens.names import EngineName

if TYPE_CHECKING:
    from icelens.analysis.report import Report
    from icelens.models.inspection import Needs
    from icelens.settings import Settings

FINDINGS_EXIT_CODE = 3  # 1 is an error, and 2 a mistake in the arguments

app = typer.Typer(
    help="Find the Apache Iceberg tables that are decaying, why, and what would help.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


Target = Annotated[str, typer.Argument(help="database.table, a metadata file or a table folder, local or in S3.")]
# A list, so that a second one is seen and refused.
CatalogName = Annotated[
    list[str] | None, typer.Option("--catalog", metavar="NAME", help="A PyIceberg catalog. Default: ICELENS_CATALOG.")
]
FailOn = Annotated[
    list[str] | None,
    typer.Option(metavar="LABEL|CODE", help="Exit 3 on warning, critical, or these issue codes. Commas part several."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
PathMaps = Annotated[
    list[str] | None,
    typer.Option("--map-path", metavar="FROM=TO", help="For copied metadata: read files recorded under FROM from TO."),
]
Audit = Annotated[bool, typer.Option("--audit", help="Also list the location, for orphans, missing files and erasure.")]
EngineOption = Annotated[
    EngineName | None,
    typer.Option(case_sensitive=False, help="Default: the table's icelens.engine, else ICELENS_ENGINE."),
]
MaxBytes = Annotated[
    str | None, typer.Option(metavar="SIZE", help="The most to rewrite in all, such as 500GB or '2 TiB'.")
]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The loopback port. 0 picks a free one.")]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"icelens {version('icelens')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


@app.command()
def status(target: Target, as_json: AsJson = False, map_path: PathMaps = None, catalog: CatalogName = None) -> None:
    """Show what a table looks like."""
    from icelens.cli import render
    from icelens.models.inspection import STATUS_ONLY

    render.show(_report(target, catalog, map_path, STATUS_ONLY).status, as_json, render.status)


@app.command()
def health(
    target: Target,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    fail_on: FailOn = None,
) -> None:
    """Show whether a table is a concern, and why."""
    from icelens.cli import render
    from icelens.cli.gate import Gate
    from icelens.models.inspection import Needs

    gate = Gate.parse(fail_on) if fail_on else None
    needs = gate.widen(Needs()) if gate else Needs()
    report = _report(target, catalog, map_path, needs)
    has_neighbours = report.table.surroundings.neighbours is not None
    render.show(report.health, as_json, lambda health: render.health(health, has_neighbours))
    if gate and gate.is_shut_by(report.open_issues):
        raise typer.Exit(FINDINGS_EXIT_CODE)
    if gate and (reason := gate.why_unchecked(report.blind_spots, needs)):
        raise IceLensError(f"--fail-on could not be checked: {reason}")


@app.command()
def storage(
    target: Target,
    audit: Audit = False,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
) -> None:
    """Show where a table's bytes are, and what could be freed."""
    from icelens.cli import render
    from icelens.models.inspection import Needs

    found = _report(target, catalog, map_path, Needs(storage_accounting=True, audit=audit, prints_bytes=True)).storage
    if found.error and not (found.parts or found.audit):
        raise UnreadableTable(found.error)
    render.show(found, as_json, render.storage)


@app.command()
def recommend(
    target: Target,
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="TIME", help="Plan for this ISO time, in UTC unless it has an offset.")
    ] = None,
    overrides: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Try another value of a table property.")
    ] = None,
    neighbours: Annotated[
        bool, typer.Option(help="Look for other tables that share its files, before printing what deletes any.")
    ] = True,
    storage: Annotated[
        bool,
        typer.Option(help="Read every snapshot, to tell what an expiry frees, and to find paths spelled in two ways."),
    ] = True,
    audit: Audit = False,
    engine: EngineOption = None,
    max_bytes: MaxBytes = None,
) -> None:
    """Show what maintenance would help, and the SQL for it."""
    from icelens.cli import render
    from icelens.models.inspection import AdviceOptions, Needs

    needs = Needs(
        storage_accounting=storage or audit,
        audit=audit,
        allows_accounting=storage,
        looks_for_neighbours=neighbours,
        prints_statements=True,
        options=AdviceOptions(engine, _parse_budget(max_bytes)),
        as_of=parse_time("--as-of", as_of) if as_of else None,
    )
    render.show(_report(target, catalog, map_path, needs, overrides).recommendation, as_json, render.recommendation)


@app.command()
def columns(target: Target, as_json: AsJson = False, map_path: PathMaps = None, catalog: CatalogName = None) -> None:
    """Show each column's bytes, nulls and bounds, and how much a look-up on it reads."""
    from icelens.cli import render, render_queries
    from icelens.inspection.targets import ask_target
    from icelens.lake.queries import read_columns

    settings, target = _locate(catalog, target)
    render.show(ask_target(target, settings, map_path or [], read_columns), as_json, render_queries.columns)


@app.command("explain")
def explain_command(
    target: Target,
    where: Annotated[list[str], typer.Option(metavar="SQL", help="The filter, as it stands after WHERE.")],
    as_json: AsJson = False,
    map_path: PathMaps = None,
    catalog: CatalogName = None,
    engine: Annotated[
        EngineName | None, typer.Option(case_sensitive=False, help="Whose SQL it is. Default: whichever fits.")
    ] = None,
) -> None:
    """Show which files a query's filter reads, why, and what would help."""
    from icelens.cli import render, render_queries
    from icelens.inspection.targets import ask_target
    from icelens.lake.queries import explain_filter

    if len(where) > 1:
        raise typer.BadParameter("give it once, and join its parts with AND", param_hint="--where")
    settings, target = _locate(catalog, target)
    ask = partial(explain_filter, text=where[0], engine=engine, options=settings)
    render.show(ask_target(target, settings, map_path or [], ask), as_json, render_queries.explanation)


@app.command()
def scan(
    patterns: Annotated[list[str] | None, typer.Argument(help="Databases, tables or patterns. Default: all.")] = None,
    catalog: CatalogName = None,
    as_json: AsJson = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print CSV. Text that looks like a formula gets a leading apostrophe.")
    ] = False,
    fail_on: FailOn = None,
    storage: Annotated[
        bool, typer.Option("--storage", help="Read every snapshot, and rank by reclaimable bytes.")
    ] = False,
    audit: Audit = False,
    as_sql: Annotated[bool, typer.Option("--sql", help="Print one script of all the work that is due.")] = False,
    owner: Annotated[str | None, typer.Option(help="Show only this owner's tables.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Print only the first so many tables.")] = None,
    engine: EngineOption = None,
    max_bytes: MaxBytes = None,
) -> None:
    """Check a whole catalog, worst tables first. It needs no store."""
    from icelens.cli import scan_report
    from icelens.cli.gate import Gate
    from icelens.cli.script import as_script
    from icelens.inspection.scan_rows import rank_tables
    from icelens.inspection.scanning import scan_catalog
    from icelens.models.inspection import AdviceOptions, Needs

    if as_json + as_csv + as_sql > 1:
        raise ConfigurationError("choose one of --json, --csv and --sql")
    if max_bytes is not None and not as_sql:
        raise ConfigurationError("--max-bytes is the budget of a script, and needs --sql")
    gate = Gate.parse(fail_on) if fail_on else None
    shows_bytes = storage or audit
    needs = Needs(
        storage_accounting=shows_bytes or as_sql,  # the guards on a script's expiries need them
        audit=audit,
        prints_statements=as_sql,
        prints_bytes=shows_bytes,
        options=AdviceOptions(engine, _parse_budget(max_bytes)),
    )
    needs = gate.widen(needs) if gate else needs
    scanned = scan_catalog(patterns or [], _one(catalog), needs)

    output: scan_report.Output[Any] = scan_report.as_table(limit)
    if as_sql:
        output = as_script(engine or scanned.settings.engine, limit)
    elif as_json:
        output = scan_report.as_json(limit)
    elif as_csv:
        output = scan_report.as_csv(limit)
    elif shows_bytes:
        output = scan_report.as_storage_table(limit, scanned.settings.storage_usd_per_gib_month)
    rows = rank_tables(scanned, output.keep, owner and owner.strip())
    output.show(rows, scanned.failures)

    if gate is None:
        return
    if scanned.failures or any(gate.is_shut_by(row.open_issues) for row in rows):
        raise typer.Exit(FINDINGS_EXIT_CODE)
    for row in rows:
        if reason := gate.why_unchecked(row.blind_spots, needs):
            raise IceLensError(f"--fail-on could not be checked for {row.name}: {reason}")


@app.command()
def collect(
    table: Annotated[str | None, typer.Argument(metavar="[DATABASE.TABLE]", help="Default: a whole cycle.")] = None,
    catalog: CatalogName = None,
    as_json: AsJson = False,
) -> None:
    """Collect into the store at ICELENS_DATABASE_URL, once."""
    from icelens.cli.collecting import collect_now

    settings, table = _locate(catalog, table) if table else (_watching_all(catalog), None)
    collect_now(settings, table, as_json)


@app.command()
def up(
    demo: Annotated[bool, typer.Option("--demo", help="Write a small lake and watch that.")] = False,
    catalog: CatalogName = None,
    port: Port = 8000,
    data_dir: Annotated[Path | None, typer.Option(help="Default: ~/.local/share/icelens/CATALOG.")] = None,
) -> None:
    """Collect now and every 15 minutes, and serve the API and the dashboard on loopback."""
    from icelens.local.up import run

    if demo and catalog:
        raise ConfigurationError("choose one of --demo and --catalog")
    run(_watching_all(catalog), demo, port, data_dir)


@app.command()
def dashboard(
    api: Annotated[str, typer.Option(metavar="URL", help="The deployment's ApiUrl.")],
    port: Port = 8000,
    region: Annotated[str | None, typer.Option(help="Default: the one in the URL, else your profile's.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Open the dashboard of an IAM-protected deployment, signed with your AWS credentials."""
    from icelens.local.proxy import create_proxy
    from icelens.local.server import listen, serve

    proxy = create_proxy(api, region)
    with listen(port) as listener:
        serve(proxy, listener, open_browser=browser)


@app.command()
def doctor(
    catalog: CatalogName = None,
    api: Annotated[str | None, typer.Option(metavar="URL", help="Check the deployment at this ApiUrl.")] = None,
    region: Annotated[str | None, typer.Option(help="Default: the one in the URL, else your profile's.")] = None,
) -> None:
    """Check a catalog from this machine, or a deployment, and say what to grant or set."""
    from icelens.cli import doctor
    from icelens.cli.checkup import Checkup
    from icelens.inspection.targets import settings_for

    if api and catalog:
        raise ConfigurationError("choose one of --api and --catalog")
    checkup = Checkup()
    if api:
        doctor.check_deployment(checkup, api, region)
    else:
        doctor.check_catalog(checkup, lambda: settings_for(_one(catalog)))
    checkup.conclude()


def _parse_budget(text: str | None) -> int | None:
    from icelens.sizes import parse_size

    try:
        return None if text is None else parse_size(text)
    except ValueError as error:
        raise ConfigurationError(f"--max-bytes {text!r}: {error}") from None


def _one(catalogs: list[str] | None) -> str | None:
    if catalogs and len(catalogs) > 1:
        raise typer.BadParameter("give it once: a command reads one catalog", param_hint="--catalog")
    return "".join(catalogs or []).strip() or None


def _watching_all(catalogs: list[str] | None) -> "Settings":
    """A cycle over a further catalog alone would not see its twins in the main one."""
    from icelens.inspection.targets import prefix_of, settings_for

    if prefix := prefix_of(_one(catalogs)):
        raise ConfigurationError(f"{prefix[:-1]} is watched with the main catalog already: leave out --catalog")
    return settings_for(_one(catalogs))


def _locate(catalogs: list[str] | None, target: str) -> tuple["Settings", str]:
    from icelens.inspection.targets import locate_target

    return locate_target(_one(catalogs), target)


def _report(
    target: str,
    catalog: list[str] | None,
    path_maps: list[str] | None,
    needs: "Needs",
    overrides: list[str] | None = None,
) -> "Report":
    from icelens.inspection.targets import inspect_target

    settings, target = _locate(catalog, target)
    return inspect_target(target, settings, needs, path_maps or [], overrides or [])


def main() -> None:
    try:
        app()
    except IceLensError as error:
        sys.exit(f"icelens: {explain(error)}")
    except OSError as error:
        sys.exit(f"icelens: {error}")
    finally:
        gc.freeze()  # Python's last collection would only delay the exit
