"""IceLens for notebooks and scripts. Like the commands, it reads .pyiceberg.yaml and the ICELENS_* variables."""

import os
import warnings
from collections.abc import Callable, Iterator

from icelens.errors import ConfigurationError, IceLensError
from icelens.inspection.scanning import scan_catalog
from icelens.inspection.targets import inspect_target, locate_target
from icelens.models.cycles import Failure
from icelens.models.inspection import AdviceOptions, Inspection, Needs
from icelens.names import EngineName

__all__ = ["IceLensError", "Inspection", "inspect", "scan"]


def inspect(
    target: str | os.PathLike[str],
    *,
    catalog: str | None = None,
    engine: str | None = None,
    max_bytes: int | None = None,
    audit: bool = False,
) -> Inspection:
    """Reads one table: `database.table`, a metadata file or a table's folder. Raises `IceLensError` if it cannot.

    Returns its status, health, storage and recommendation. `engine` is the one to write SQL for, and `max_bytes` is the
    most data that the SQL may rewrite. With `audit`, the table's folders are listed, to find orphan and missing files.
    """
    settings, name = locate_target(catalog, os.fspath(target))
    return inspect_target(name, settings, _needs(engine, max_bytes, audit)).inspection


def scan(
    *patterns: str,
    catalog: str | None = None,
    engine: str | None = None,
    audit: bool = False,
    on_failure: Callable[[Failure], object] | None = None,
) -> Iterator[Inspection]:
    """Reads the tables that the patterns name, or all of them, and then yields each one's inspection.

    A pattern is a database or a table, with or without wildcards, as in `sales*`. `engine` and `audit` are as for
    `inspect`. `on_failure` is called for each table or database that cannot be read. By default that gives a warning.
    """
    scanned = scan_catalog(patterns, catalog, _needs(engine, None, audit))
    for failure in scanned.failures:
        if on_failure:
            on_failure(failure)
        else:
            warnings.warn(f"IceLens could not read {failure.subject}: {failure.error}", stacklevel=2)
    return (scanned.report(table, scanned.needs.options).inspection for table in scanned.tables)


def _needs(engine: str | None, max_bytes: int | None, audit: bool) -> Needs:
    """Check the caller's options, and say what an inspection must gather for them."""
    if engine is not None and engine.lower() not in list(EngineName):
        raise ConfigurationError(f"engine must be one of {', '.join(EngineName)}, not {engine!r}")
    if max_bytes is not None and max_bytes < 0:
        raise ConfigurationError(f"max_bytes must be 0 or more, not {max_bytes}")
    options = AdviceOptions(EngineName(engine.lower()) if engine else None, max_bytes)
    return Needs(storage_accounting=True, audit=audit, prints_statements=True, prints_bytes=True, options=options)
