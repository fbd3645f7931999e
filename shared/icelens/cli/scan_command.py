"""The command `scan`, which checks every table of a catalog."""

from datetime import timedelta
from typing import TYPE_CHECKING, Annotated, Any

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
    choose_api,
    only_catalog,
    parse_budget,
)
from icelens.errors import IceLensError

if TYPE_CHECKING:
    from icelens.inspection.scan_rows import Scan
    from icelens.models.inspection import Needs


def _parse_idle(text: str) -> timedelta:
    from icelens.cli.durations import parse_duration

    return parse_duration(text)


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
    with_dry_runs: Annotated[
        bool, typer.Option("--with-dry-runs", help="Keep the statements of --sql that only list orphan files.")
    ] = False,
    idle: Annotated[
        timedelta | None,
        typer.Option(
            parser=_parse_idle,
            metavar="TIME",
            help="Show only the tables that nobody has written for this long, such as 180d, 26w, 6mo or 1y, and what "
            "they cost. Maintenance is no write, and reads are not seen.",
        ),
    ] = None,
    owner: Annotated[
        str | None,
        typer.Option(
            help="Show only this owner's tables. A table's owner is its property icelens.owner, or else owner."
        ),
    ] = None,
    shows_all: Annotated[
        bool, typer.Option("--all", help="Print every table, healthy ones too. JSON and CSV always do.")
    ] = False,
    limit: Annotated[
        int | None,
        typer.Option(min=1, help="Print at most this many tables. All are still checked. Default for text: 20."),
    ] = None,
    engine: EngineOption = None,
    max_bytes: MaxBytes = None,
    api: Api = None,
    direct: Direct = False,
) -> None:
    """Check every table of a catalog, and list the worst first. It needs no database or server."""
    from icelens.cli import scan_report
    from icelens.cli.gate import Gate
    from icelens.cli.scan_summary import as_text
    from icelens.cli.script import as_script
    from icelens.inspection.scan_rows import ScanOptions, rank_tables
    from icelens.models.inspection import AdviceOptions, Needs

    if [as_json, as_csv, as_sql].count(True) > 1:
        raise typer.BadParameter("choose one of --json, --csv and --sql")
    if max_bytes is not None and not as_sql:
        raise typer.BadParameter("it needs --sql, as it limits what a SQL script rewrites", param_hint="--max-bytes")
    if with_dry_runs and not as_sql:
        raise typer.BadParameter("it needs --sql, as it adds to a SQL script", param_hint="--with-dry-runs")
    gate = Gate.parse(fail_on) if fail_on else None
    shows_bytes = storage or audit
    needs = Needs(
        storage_accounting=shows_bytes or as_sql,  # the safety rules for a script's expiries need it
        audit=audit,
        prints_statements=as_sql,
        prints_bytes=shows_bytes,
        options=AdviceOptions(engine, parse_budget(max_bytes)),
    )
    needs = gate.extend_needs(needs) if gate else needs
    owner = owner and owner.strip()
    scanned = _read_tables(patterns or [], only_catalog(catalog), owner, needs, choose_api(api, direct))

    output: scan_report.OutputFormat[Any] = as_text(limit, shows_all)
    if as_sql:
        output = as_script(limit, with_dry_runs)
    elif as_json:
        output = scan_report.as_json(limit)
    elif as_csv:
        output = scan_report.as_csv(limit, shows_idle=idle is not None)
    options = ScanOptions(needs.options, shows_bytes, owner=owner, idle_for=idle)
    ranked = rank_tables(scanned, options, output.format_table)
    output.show(ranked)

    if gate is None:
        return
    if scanned.failures or any(gate.is_failed_by(row.open_issues) for row in ranked.rows):
        raise typer.Exit(FINDINGS_EXIT_CODE)
    for row in ranked.rows:
        if reason := gate.why_unchecked(row.blind_spots, needs):
            raise IceLensError(f"--fail-on could not be checked for {row.name}: {reason}")


def _read_tables(
    patterns: list[str], catalog: str | None, owner: str | None, needs: "Needs", api_url: str | None
) -> "Scan":
    """Get the scan's tables from the deployment at `api_url`, or else from the lake."""
    if api_url is None:
        from icelens.inspection.scanning import scan_catalog

        return scan_catalog(patterns, catalog, needs).as_scan()
    from icelens.cli.remote_scan import scan_deployment
    from icelens.local.deployment import Deployment

    return scan_deployment(Deployment(api_url), patterns, catalog, owner, needs)
