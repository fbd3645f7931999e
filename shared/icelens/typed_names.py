"""Works out which table a user means by a name that may start with its catalog, or be misspelt.

Nothing here reads a catalog. The caller says which tables exist, from a catalog, the store or the API.
"""

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from icelens.errors import InvalidArgument
from icelens.names import TableName, same_catalog
from icelens.text import closest


class CatalogAlias(NamedTuple):
    """One of a catalog's names, in IceLens or in an engine's SQL."""

    name: str
    prefix: str  # what IceLens puts before that catalog's databases, such as `staging:`. Empty for the main catalog


def is_a_path(target: str) -> bool:
    """Whether a command's target is a file or a folder, rather than `database.table`."""
    return "/" in target or ".metadata.json" in target or os.path.exists(target)  # noqa: PTH110


def with_prefix(prefix: str, name: str) -> str:
    """Put a catalog's prefix before a name or a pattern, unless it is there already."""
    name = name.strip()
    return name if name.lower().startswith(prefix) else prefix + name


def without_catalog(text: str, aliases: Iterable[CatalogAlias]) -> list[str]:
    """How IceLens writes a database or a pattern if it starts with a catalog: `staging.sales` gives `staging:sales`.

    The list has one item for each catalog that goes by that name, and so usually one or none.
    """
    found = []
    for name, prefix in aliases:
        for start in (f"{name}.", f"{prefix}{name}."):  # --catalog puts its prefix before whatever was typed
            if len(text) > len(start) and same_catalog(text[: len(start)], start):
                found.append(prefix + text[len(start) :])
    return list(dict.fromkeys(found))


def choose_table(typed: TableName, aliases: Iterable[CatalogAlias], exists: Callable[[TableName], bool]) -> TableName:
    """The table that a name means. `exists` is called only if the name has more than two parts.

    `lake.shop.orders` is a table in the nested namespace `lake.shop` if there is one, and else `shop.orders` in the
    catalog `lake`. If there is no such table either way, the result is the one to report as missing.
    """
    if "." not in typed.database:
        return typed
    if as_typed := _find_split(typed, exists):
        return as_typed
    databases = without_catalog(typed.database, aliases)
    in_catalogs = [TableName(tuple(database.split(".")), typed.name) for database in databases]
    found = [table for each in in_catalogs if (table := _find_split(each, exists))]
    if len(found) > 1:
        raise ambiguous(str(typed), list(map(str, found)))
    return (found or in_catalogs or [typed])[0]


def _find_split(name: TableName, exists: Callable[[TableName], bool]) -> TableName | None:
    """The table that is written like this one. Its own name may hold some of the dots."""
    for depth in range(len(name.namespace), 0, -1):
        table = TableName(name.namespace[:depth], ".".join((*name.namespace[depth:], name.name)))
        if exists(table):
            return table
    return None


def refuse_empty_patterns(patterns: Iterable[str]) -> None:
    """Refuse a scan's empty argument, as from a shell variable that is not set. It would otherwise mean every table."""
    if not all(pattern.strip() for pattern in patterns):
        raise InvalidArgument("an empty argument is not a database or a table: check for an unset variable")


def ambiguous(typed: str, meanings: Sequence[str]) -> InvalidArgument:
    return InvalidArgument(f"{typed} starts with a name that several catalogs go by: write {' or '.join(meanings)}")


def suggest_name(
    missing: TableName, list_tables: Callable[[str], Collection[str]], list_databases: Callable[[], Collection[str]]
) -> str | None:
    """A question such as "did you mean shop.orders?", or None if no other name is near.

    `list_tables` gives the names in one database, and none if there is no such database. At most two are listed.
    """
    database = missing.database
    tables = list_tables(database)
    if not tables:
        databases = list_databases()
        # The first part may be a name for the catalog that IceLens does not know.
        shorter = database.partition(".")[2]
        near_database = shorter if shorter in databases else closest(database, databases)
        if near_database is None or database in databases:
            return None
        database = near_database
        tables = list_tables(database)
    near = missing.name if missing.name in tables else closest(missing.name, tables)
    if near is None:
        return None if database == missing.database else f"did you mean the database {database}?"
    return None if (database, near) == (missing.database, missing.name) else f"did you mean {database}.{near}?"
