"""Defines the `icelens` commands and their options. Each imports its code when it runs, so that all start quickly."""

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

# With --fail-on: an issue matched, or a scan could not read a table. 1 is an error, and 2 a mistake in the arguments.
FINDINGS_EXIT_CODE = 3

app = typer.Typer(
    help="Find the Apache Iceberg tables that need maintenance, see why, and get the SQL for it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


Target = Annotated[
    str,
    typer.Argument(help="The table: database.table, or the path or S3 URI of its folder or of a metadata file."),
]
# A list, so that a second --catalog is seen and refused.
CatalogName = Annotated[
    list[str] | None,
    typer.Option(
        "--catalog",
        metavar="NAME",
        help="The catalog to use, as named in .pyiceberg.yaml. Default: ICELENS_CATALOG, or else the only one.",
    ),
]
FailOn = Annotated[
    list[str] | None,
    typer.Option(
        metavar="LABEL|CODE",
        help="Exit with status 3 if a table has an issue that is at least this severe (warning or critical), or that "
        "has this code (such as small_files). Separate several values with commas. A scan does so for a table that it "
        "cannot read, too.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]
PathMaps = Annotated[
    list[str] | None,
    typer.Option(
        "--map-path",
        metavar="FROM=TO",
        help="Read a copy of a table, whose metadata still names the old place. Paths under FROM are read from TO, as "
        "in s3://lake/orders=/tmp/orders. Can be repeated.",
    ),
]
Audit = Annotated[
    bool,
    typer.Option(
        "--audit",
        help="Also list every file in the table's folders, to find orphan files and missing files, and to tell whether "
        "deleted rows are physically gone. Nothing is deleted.",
    ),
]
EngineOption = Annotated[
    EngineName | None,
    typer.Option(
        case_sensitive=False,
        help="The engine to write SQL for: spark, trino or athena. Default: the table's property icelens.engine, or "
        "else ICELENS_ENGINE, or else spark.",
    ),
]
MaxBytes = Annotated[
    str | None,
    typer.Option(
        metavar="SIZE",
        help="The most data that the printed SQL may rewrite in total, such as 500GB or '2 TiB'. What does not fit is "
        "left for a later run.",
    ),
]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on at 127.0.0.1. 0 picks a free one.")]
Region = Annotated[
    str | None,
    typer.Option(
        help="The AWS region of the API that --api names. Default: the region in that URL, or else your AWS profile's."
    ),
]


def _print_version(is_given: bool) -> None:
    if is_given:
        from importlib.metadata import version

        print(f"icelens {version('icelens')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass  # only declares the options that go before a command


@app.command()
def status(target: Target, as_json: AsJson = False, map_path: PathMaps = None, catalog: CatalogName = None) -> None:
    """Show a table's files, partitions, manifests, snapshots and writers."""
    from icelens.cli import render
    from icelens.models.inspection import STATUS_ONLY

    render.show(_inspect(target, catalog, map_path, STATUS_ONLY).status, as_json, render.status)


@app.command()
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


@app.command()
def storage(
    target: Target,
    audit: Audit = False,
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
    render.show(found, as_json, render.storage)


@app.command()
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
    engine: EngineOption = None,
    max_bytes: MaxBytes = None,
) -> None:
    """Show what maintenance would help a table, and print the SQL for it. Nothing is run."""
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
    report = _inspect(target, catalog, map_path, needs, overrides)
    summarize = partial(render.recommendation, with_source=report.table.properties.with_source)
    render.show(report.recommendation, as_json, summarize)


@app.command()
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

    settings, target = _locate_target(catalog, target)
    found = history_of_target(target, settings, map_path or [], CommitPage(limit, 0, removals), engine)
    render.show(found, as_json, render_history.history)


@app.command()
def columns(target: Target, as_json: AsJson = False, map_path: PathMaps = None, catalog: CatalogName = None) -> None:
    """Show each column's size, nulls and missing bounds, and how much a filter `column = value` reads."""
    from icelens.cli import render, render_queries
    from icelens.inspection.targets import run_on_target
    from icelens.lake.queries import read_columns

    settings, target = _locate_target(catalog, target)
    render.show(run_on_target(target, settings, map_path or [], read_columns), as_json, render_queries.columns)


@app.command("explain")
def explain_command(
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
    settings, target = _locate_target(catalog, target)
    explain_table = partial(explain_filter, text=where[0], engine=engine, options=settings)
    render.show(run_on_target(target, settings, map_path or [], explain_table), as_json, render_queries.explanation)


@app.command()
def scan(
    patterns: Annotated[
        list[str] | None,
        typer.Argument(help="The databases or tables to check, such as sales, sales.orders or 'sales*'. Default: all."),
    ] = None,
    catalog: CatalogName = None,
    as_json: AsJson = False,
    as_csv: Annotated[
        bool,
        typer.Option(
            "--csv", help="Print CSV. Text that a spreadsheet would take for a formula gets a leading apostrophe."
        ),
    ] = False,
    fail_on: FailOn = None,
    storage: Annotated[
        bool,
        typer.Option(
            "--storage", help="Read every snapshot's manifests, and rank the tables by the bytes that can be freed."
        ),
    ] = False,
    audit: Audit = False,
    as_sql: Annotated[
        bool, typer.Option("--sql", help="Print one SQL script with all the maintenance that is due. Nothing is run.")
    ] = False,
    owner: Annotated[
        str | None,
        typer.Option(
            help="Show only this owner's tables. A table's owner is its property icelens.owner, or else owner."
        ),
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, help="Print at most this many tables. All are still checked.")
    ] = None,
    engine: EngineOption = None,
    max_bytes: MaxBytes = None,
) -> None:
    """Check every table of a catalog, and list the worst first. It needs no database or server."""
    from icelens.cli import scan_report
    from icelens.cli.gate import Gate
    from icelens.cli.script import as_script
    from icelens.inspection.scan_rows import rank_tables
    from icelens.inspection.scanning import scan_catalog
    from icelens.models.inspection import AdviceOptions, Needs

    if [as_json, as_csv, as_sql].count(True) > 1:
        raise ConfigurationError("choose one of --json, --csv and --sql")
    if max_bytes is not None and not as_sql:
        raise ConfigurationError("--max-bytes limits what a SQL script rewrites, so it needs --sql")
    gate = Gate.parse(fail_on) if fail_on else None
    shows_bytes = storage or audit
    needs = Needs(
        storage_accounting=shows_bytes or as_sql,  # the safety rules for a script's expiries need it
        audit=audit,
        prints_statements=as_sql,
        prints_bytes=shows_bytes,
        options=AdviceOptions(engine, _parse_budget(max_bytes)),
    )
    needs = gate.extend_needs(needs) if gate else needs
    scanned = scan_catalog(patterns or [], _only_catalog(catalog), needs)

    output: scan_report.OutputFormat[Any] = scan_report.as_table(limit)
    if as_sql:
        output = as_script(engine or scanned.settings.engine, limit)
    elif as_json:
        output = scan_report.as_json(limit)
    elif as_csv:
        output = scan_report.as_csv(limit)
    elif shows_bytes:
        output = scan_report.as_storage_table(limit, scanned.settings.storage_usd_per_gib_month)
    rows = rank_tables(scanned, output.format_table, owner and owner.strip())
    output.show(rows, scanned.failures)

    if gate is None:
        return
    if scanned.failures or any(gate.is_failed_by(row.open_issues) for row in rows):
        raise typer.Exit(FINDINGS_EXIT_CODE)
    for row in rows:
        if reason := gate.why_unchecked(row.blind_spots, needs):
            raise IceLensError(f"--fail-on could not be checked for {row.name}: {reason}")


@app.command()
def collect(
    table: Annotated[
        str | None,
        typer.Argument(
            metavar="[DATABASE.TABLE]",
            help="The one table to read. Default: every table, except in the databases that ICELENS_INCLUDE_DATABASES "
            "or ICELENS_EXCLUDE_DATABASES leaves out.",
        ),
    ] = None,
    catalog: CatalogName = None,
    as_json: AsJson = False,
) -> None:
    """Read the tables once, and save their reports in the Postgres database at ICELENS_DATABASE_URL."""
    from icelens.cli.collecting import collect_now

    if table:
        settings, table = _locate_target(catalog, table)
    else:
        settings = _settings_for_collection(catalog)
    collect_now(settings, table, as_json)


@app.command()
def up(
    demo: Annotated[
        bool, typer.Option("--demo", help="Create some small sample tables, and monitor those instead of your catalog.")
    ] = False,
    catalog: CatalogName = None,
    port: Port = 8000,
    data_dir: Annotated[
        Path | None,
        typer.Option(
            help="The folder for the Postgres database that IceLens starts to keep its reports in. Default: "
            "~/.local/share/icelens/CATALOG."
        ),
    ] = None,
) -> None:
    """Read the tables now and every 15 minutes, and serve the API and the dashboard on this machine."""
    from icelens.local.up import run

    if demo and catalog:
        raise ConfigurationError("choose one of --demo and --catalog")
    run(_settings_for_collection(catalog), demo, port, data_dir)


@app.command()
def dashboard(
    api: Annotated[
        str, typer.Option(metavar="URL", help="The URL of your IceLens in AWS. `cdk deploy` prints it as ApiUrl.")
    ],
    port: Port = 8000,
    region: Region = None,
    browser: Annotated[bool, typer.Option(help="Open the dashboard in your browser.")] = True,
) -> None:
    """Open the dashboard of an IceLens that you deployed to AWS. Requests are signed with your AWS credentials."""
    from icelens.local.proxy import create_proxy
    from icelens.local.server import listen, serve

    proxy = create_proxy(api, region)
    with listen(port) as listener:
        serve(proxy, listener, open_browser=browser)


@app.command()
def doctor(
    catalog: CatalogName = None,
    api: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Check your IceLens in AWS instead of a catalog. Give the URL that `cdk deploy` prints as ApiUrl.",
        ),
    ] = None,
    region: Region = None,
) -> None:
    """Check that IceLens can read your catalog, or that your IceLens in AWS works, and say what to grant or set."""
    from icelens.cli import doctor
    from icelens.cli.checkup import Checkup
    from icelens.inspection.targets import settings_for

    if api and catalog:
        raise ConfigurationError("choose one of --api and --catalog")
    checkup = Checkup()
    if api:
        doctor.check_deployment(checkup, api, region)
    else:
        doctor.check_catalog(checkup, lambda: settings_for(_only_catalog(catalog)))
    checkup.conclude()


def _parse_budget(text: str | None) -> int | None:
    """Parse --max-bytes into bytes."""
    from icelens.sizes import parse_size

    try:
        return None if text is None else parse_size(text)
    except ValueError as error:
        raise ConfigurationError(f"--max-bytes {text!r}: {error}") from None


def _only_catalog(catalogs: list[str] | None) -> str | None:
    """The value of --catalog, which may be given at most once."""
    if not catalogs:
        return None
    if len(catalogs) > 1:
        raise typer.BadParameter("give it once: a command reads one catalog", param_hint="--catalog")
    return catalogs[0].strip() or None


def _settings_for_collection(catalogs: list[str] | None) -> "Settings":
    """Load the settings for collecting every table, and refuse a --catalog that is in ICELENS_OTHER_CATALOGS.

    Such a catalog is collected together with the main one (ICELENS_CATALOG). If it were collected alone, IceLens could
    not see that one of its tables has the same UUID or location as a table in the main catalog.
    """
    from icelens.inspection.targets import prefix_of, settings_for

    if prefix := prefix_of(_only_catalog(catalogs)):
        raise ConfigurationError(
            f"catalog {prefix[:-1]} is in ICELENS_OTHER_CATALOGS, so it is collected together with the main catalog: "
            "leave out --catalog"
        )
    return settings_for(_only_catalog(catalogs))


def _locate_target(catalogs: list[str] | None, target: str) -> tuple["Settings", str]:
    """Apply --catalog to a table's name or path. Returns the settings to read it with, and its full name or path."""
    from icelens.inspection.targets import locate_target

    return locate_target(_only_catalog(catalogs), target)


def _inspect(
    target: str,
    catalog: list[str] | None,
    path_maps: list[str] | None,
    needs: "Needs",
    overrides: list[str] | None = None,
) -> "Report":
    """Read the table that a command's arguments name, and build its report."""
    from icelens.inspection.targets import inspect_target

    settings, target = _locate_target(catalog, target)
    return inspect_target(target, settings, needs, path_maps or [], overrides or [])


def main() -> None:
    """Run the command line. An expected error is printed as one line, with exit code 1."""
    try:
        app()
    except IceLensError as error:
        sys.exit(f"icelens: {explain(error)}")
    except OSError as error:
        sys.exit(f"icelens: {error}")
    finally:
        gc.freeze()  # Python's last garbage collection would only delay the exit
