"""The command `warehouse`, which lists what lies in the buckets outside every watched table."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from icelens.cli.options import AsJson, CatalogName, only_catalog
from icelens.errors import IceLensError, InvalidArgument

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
) -> None:
    """List what lies in the buckets outside every table, such as dropped tables' files. Nothing is deleted."""
    from icelens.cli import render, render_warehouse
    from icelens.inspection.targets import prefix_of, settings_for
    from icelens.inspection.warehouse import inspect_warehouse

    checked = [_check_location(location) for location in locations or []]
    name = only_catalog(catalog)
    # A catalog that is watched beside the main one must not replace it, or the main one's tables would look dropped.
    settings = settings_for(None if prefix_of(name) else name)
    found = inspect_warehouse(checked, settings, _now_and_then())
    shown = found.folders[: limit or (None if as_json else _SHOWN_FOLDERS)]
    render.show(found.model_copy(update={"folders": shown}), as_json, render_warehouse.warehouse)
    if found.bytes is None:
        raise IceLensError(f"listing {found.unlisted[0].location}: {found.unlisted[0].error}")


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
