"""The arguments and options that several commands share, and how their values are read."""

import os
from collections.abc import Mapping
from typing import Annotated

import typer

from icelens.errors import InvalidArgument
from icelens.names import EngineName

# With --fail-on: an issue matched, or a scan could not read a table. 1 is an error, and 2 a mistake in the arguments.
FINDINGS_EXIT_CODE = 3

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
Api = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Ask the IceLens at this URL, which `cdk deploy` prints as ApiUrl, or `icelens up` as it starts. That "
        "needs no rights on the catalog or on S3. Default: ICELENS_API.",
    ),
]
Direct = Annotated[bool, typer.Option("--direct", help="Read the lake from this machine, even if ICELENS_API is set.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on at 127.0.0.1. 0 picks a free one.")]
Region = Annotated[
    str | None,
    typer.Option(
        help="The AWS region of the API that --api names. Default: the region in that URL, or else your AWS profile's. "
        "Without it, requests to an http:// URL are not signed."
    ),
]


def parse_budget(text: str | None) -> int | None:
    """Parse --max-bytes into bytes."""
    from icelens.sizes import parse_size

    try:
        return None if text is None else parse_size(text)
    except ValueError as error:
        raise typer.BadParameter(f"{error}, not {text!r}", param_hint="--max-bytes") from None


def only_catalog(catalogs: list[str] | None) -> str | None:
    """The value of --catalog, which may be given at most once."""
    if not catalogs:
        return None
    if len(catalogs) > 1:
        raise typer.BadParameter("give it once: a command reads one catalog", param_hint="--catalog")
    return catalogs[0].strip() or None


def choose_api(api: str | None, direct: bool) -> str | None:
    """The URL of the deployment to ask, from --api or else ICELENS_API. None means to read the lake directly."""
    if api is not None and direct:
        raise typer.BadParameter("choose one of --api and --direct")
    if api is not None:
        return api  # an empty one, as from a variable that is not set, is refused with any other bad URL
    return None if direct else os.environ.get("ICELENS_API", "").strip() or None


def refuse_with_api(given: Mapping[str, object]) -> None:
    """Refuse what a deployment cannot honour. `given` has each such option's value, by what to call it."""
    if refused := next((name for name, value in given.items() if value), None):
        raise InvalidArgument(
            f"a deployment, which --api or ICELENS_API names, cannot honour {refused}: leave that out, or use --direct "
            "to read the lake from this machine"
        )
