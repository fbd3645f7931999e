"""The command `scan`, which checks every table of a catalog."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from icelens.cli.options import (
    FINDINGS_EXIT_CODE,
    AsJson,
    Audit,
    CatalogName,
    EngineOption,
    FailOn,
    MaxBytes,
    only_catalog,
    parse_budget,
)
from icelens.errors import ConfigurationError, IceLensError

if TYPE_CHECKING:
    pass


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
        options=AdviceOptions(engine, parse_budget(max_bytes)),
    )
    needs = gate.extend_needs(needs) if gate else needs
    scanned = scan_catalog(patterns or [], only_catalog(catalog), needs)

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
