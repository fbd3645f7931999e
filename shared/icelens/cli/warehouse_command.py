"""The command `warehouse`, which lists what lies in the buckets outside every watched table."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from icelens.cli.options import Api, AsJson, CatalogName, Direct, choose_api, only_catalog, refuse_with_api
from icelens.errors import IceLensError, InvalidArgument

if TYPE_CHECKING:
    from icelens.models.warehouse import Warehouse

_PROGRESS_SECONDS = 5
_SHOWN_FOLDERS = 50


def warehouse(
    locations: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[URI]...",
            help="The buckets or folders to list, such as s3://lake. Default: ICELENS_WAREHOUSE_BUCKETS, or else the "
            "buckets of the tables' locations.",
        ),
    ] = None,
    catalog: CatalogName = None,
    as_json: AsJson = False,
    limit: Annotated[
        int | None,
        typer.Option(min=1, help=f"Print at most this many folders. Default: {_SHOWN_FOLDERS}, or all with --json."),
    ] = None,
    api: Api = None,
    direct: Direct = False,
) -> None:
    """List what lies in the buckets outside every table, such as dropped tables' files. Nothing is deleted."""
    from icelens.cli import render, render_warehouse

    limit = limit or (None if as_json else _SHOWN_FOLDERS)
    api_url = choose_api(api, direct)
    if api_url is None:
        found = _walk(locations or [], only_catalog(catalog))
    else:
        refuse_with_api({"a bucket or a folder to list": locations, "--catalog here": catalog})
        found = _fetch_last_walk(api_url, limit)
    render.show(found.model_copy(update={"folders": found.folders[:limit]}), as_json, render_warehouse.warehouse)
    if found.bytes is None and found.unlisted:
        raise IceLensError(f"listing {found.unlisted[0].location}: {found.unlisted[0].error}")
    if found.bytes is None:
        raise IceLensError("the deployment has not listed the buckets: use --direct to list them from this machine")


def _walk(locations: list[str], catalog: str | None) -> "Warehouse":
    """List the buckets from this machine."""
    from icelens.inspection.targets import prefix_of, settings_for
    from icelens.inspection.warehouse import inspect_warehouse

    checked = [_check_location(location) for location in locations]
    # A catalog that is watched beside the main one must not replace it, or the main one's tables would look dropped.
    settings = settings_for(None if prefix_of(catalog) else catalog)
    return inspect_warehouse(checked, settings, _now_and_then())


def _fetch_last_walk(api_url: str, limit: int | None) -> "Warehouse":
    """Fetch a deployment's last listing of the buckets, with at least `limit` of its folders, or else all."""
    from icelens.cli.remote import note_stored_walk
    from icelens.local.deployment import Deployment
    from icelens.models.base import MAX_LIMIT
    from icelens.models.warehouse import Warehouse

    deployment = Deployment(api_url)
    found = deployment.read(Warehouse, "warehouse", limit=MAX_LIMIT)
    while found.next_offset and (limit is None or found.next_offset < limit):
        page = deployment.read(Warehouse, "warehouse", limit=MAX_LIMIT, offset=found.next_offset)
        found = page.model_copy(update={"folders": found.folders + page.folders})
    if found.walked_at:
        note_stored_walk(found.walked_at)
    return found


def _check_location(text: str) -> str:
    """Returns a bucket's URI or a local path. A bare name is a folder if one has that name, and otherwise a bucket."""
    from icelens.settings import warehouse_location

    text = text.strip()
    if text and "://" not in text and Path(text).exists():
        return text
    try:
        return warehouse_location(text)
    except ValueError as error:
        raise InvalidArgument(f"{text!r}: {error}") from None


def _now_and_then() -> Callable[[str], None]:
    """Returns a function that prints its line on stderr every few seconds, and drops the lines between."""
    due_at = time.monotonic() + _PROGRESS_SECONDS

    def tell(line: str) -> None:
        nonlocal due_at
        if time.monotonic() >= due_at:
            due_at = time.monotonic() + _PROGRESS_SECONDS
            print(line, file=sys.stderr)

    return tell
