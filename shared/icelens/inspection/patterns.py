"""Finds the tables that a scan's arguments name. Each is a database or a table, with or without wildcards."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from icelens.errors import NotFound, Unavailable
from icelens.inspection.neighbour_search import Listings, list_side_by_side
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.names import TableName
from icelens.patterns import has_wildcard
from icelens.settings import Options


def list_named_tables(catalogs: Sequence[WatchedCatalog], settings: Options) -> tuple[Listing, Listings]:
    """Those of all the catalogs, and each catalog's own listing.

    The patterns are the settings' included databases. A name with a dot is a namespace, if there is one.
    """
    patterns = settings.include_databases or []
    listings = list_side_by_side(dict.fromkeys(catalogs, settings))
    listing = _joined(listings)
    of_tables = [each for each in patterns if "." in each and (has_wildcard(each) or not _names_any(each, listing))]
    if of_tables:
        parents = [pattern.rpartition(".")[0] for pattern in of_tables]
        searched = [pattern for pattern in patterns if pattern not in of_tables] + parents
        listings = list_side_by_side(
            dict.fromkeys(catalogs, settings.model_copy(update={"include_databases": searched}))
        )
        listings = {catalog: _narrowed(each, patterns) for catalog, each in listings.items()}
        listing = _joined(listings)
    _refuse_an_empty_scan(listing, [each for each in patterns if _is_meant_for(catalogs, each)])
    return listing, listings


def _is_meant_for(catalogs: Sequence[WatchedCatalog], pattern: str) -> bool:
    """The settings can have patterns for a watched catalog that this scan leaves out."""
    if len(catalogs) > 1 or catalogs[0].other_prefixes is None:
        return True
    return bool(CatalogDatabaseFilter(Options(include_databases=[pattern]), catalogs[0].names.prefix).include_patterns)


def _joined(listings: Listings) -> Listing:
    failures = [failure for listing in listings.values() for failure in listing.failures]
    failures.sort(key=lambda failure: failure.database or "")
    return Listing([listed for listing in listings.values() for listed in listing.tables], failures=failures)


def _narrowed(listing: Listing, patterns: Sequence[str]) -> Listing:
    def is_named(name: TableName) -> bool:
        return any(_names(pattern, name) for pattern in patterns)

    failures = [
        failure
        for failure in listing.failures
        if not (failure.database and failure.table_name) or is_named(TableName((failure.database,), failure.table_name))
    ]
    return replace(listing, tables=[listed for listed in listing.tables if is_named(listed.name)], failures=failures)


def _names(pattern: str, name: TableName) -> bool:
    """A database's pattern also covers the namespaces nested in it."""
    pattern = pattern.lower()
    database = name.database.lower()
    is_its_table = "." in pattern and fnmatchcase(str(name).lower(), pattern)
    return is_its_table or fnmatchcase(database, pattern) or fnmatchcase(database, f"{pattern}.*")


def _names_any(pattern: str, listing: Listing) -> bool:
    return any(_names(pattern, listed.name) for listed in listing.tables)


def _may_name_a_failure(pattern: str, listing: Listing) -> bool:
    return any(
        has_wildcard(pattern)
        or _names(pattern, TableName((failure.database or "",), failure.table_name or ""))
        or (failure.table_name is None and pattern.lower().startswith(f"{failure.database}.".lower()))
        for failure in listing.failures
    )


def _refuse_an_empty_scan(listing: Listing, patterns: Sequence[str]) -> None:
    """A mistyped name must not pass a CI gate with nothing checked."""
    if listing.failures and listing.failures[0].database is None:
        if not listing.tables:
            raise Unavailable(listing.failures[0].error)
        return
    for pattern in patterns:
        if not (_names_any(pattern, listing) or _may_name_a_failure(pattern, listing)):
            place = "matching" if "." in pattern else "in a database matching"
            raise NotFound(f"no Iceberg table {place} {pattern}")
