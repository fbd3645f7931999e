"""The commands that run or check IceLens itself: `collect`, `up`, `dashboard` and `doctor`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from icelens.cli.options import AsJson, CatalogName, Direct, Port, Region, choose_api, only_catalog

if TYPE_CHECKING:
    from icelens.settings import Settings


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
    from icelens.inspection.targets import locate_target

    if table:
        settings, table = locate_target(only_catalog(catalog), table)
    else:
        settings = _settings_for_collection(catalog)
    collect_now(settings, table, as_json)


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
        raise typer.BadParameter("choose one of --demo and --catalog")
    run(_settings_for_collection(catalog), demo, port, data_dir)


def dashboard(
    api: Annotated[
        str,
        typer.Option(
            metavar="URL",
            envvar="ICELENS_API",
            help="The URL of your IceLens in AWS. `cdk deploy` prints it as ApiUrl.",
        ),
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


def doctor(
    catalog: CatalogName = None,
    api: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Check your IceLens in AWS instead of a catalog. Give the URL that `cdk deploy` prints as ApiUrl. "
            "Default: ICELENS_API, unless you give --catalog or --direct.",
        ),
    ] = None,
    region: Region = None,
    direct: Direct = False,
) -> None:
    """Check that IceLens can read your catalog, or that your IceLens in AWS works, and say what to grant or set."""
    from icelens.cli import doctor
    from icelens.cli.checkup import Checkup
    from icelens.inspection.targets import settings_for

    if api is not None and catalog:
        raise typer.BadParameter("choose one of --api and --catalog")
    checkup = Checkup()
    api_url = choose_api(api, direct or bool(catalog))
    if api_url is not None:
        if api is None:
            checkup.noted("This checks the deployment in ICELENS_API. Use --direct to check this machine's catalogs.")
        doctor.check_deployment(checkup, api_url, region)
    else:
        doctor.check_catalog(checkup, lambda: settings_for(only_catalog(catalog)))
    checkup.conclude()


def _settings_for_collection(catalogs: list[str] | None) -> "Settings":
    """Load the settings for collecting every table, and refuse a --catalog that is in ICELENS_OTHER_CATALOGS.

    Such a catalog is collected together with the main one (ICELENS_CATALOG). If it were collected alone, IceLens could
    not see that one of its tables has the same UUID or location as a table in the main catalog.
    """
    from icelens.inspection.targets import prefix_of, settings_for

    if prefix := prefix_of(only_catalog(catalogs)):
        raise typer.BadParameter(
            f"catalog {prefix[:-1]} is in ICELENS_OTHER_CATALOGS, so it is collected together with the main catalog: "
            "leave out --catalog"
        )
    return settings_for(only_catalog(catalogs))
