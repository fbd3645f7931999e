"""Finds the tables that a scan's arguments name. Each is a database or a table, with or without wildcards."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from icelens.errors import NotFound, Unavailable
from icelens.inspection.neighbour_search import Listings, list_catalogs_in_parallel
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.models.cycles import Failure
from icelens.names import TableName
from icelens.patterns import has_wildcard
from icelens.settings import Options


def list_named_tables(catalogs: Sequence[WatchedCatalog], settings: Options) -> tuple[Listing, Listings]:
    """List the tables that `settings.include_databases` names. Returns one merged listing, and each catalog's own.

    A pattern with a dot, such as `a.b`, can be a nested namespace or a table. It is tried as a namespace first. If that
    finds nothing, or if the pattern has a wildcard, `a` is listed, and its tables are matched against the pattern.
    """
    patterns = settings.include_databases or []
    listings = list_catalogs_in_parallel(dict.fromkeys(catalogs, settings))
    listing = _merge_listings(listings)
    table_patterns = [
        each for each in patterns if "." in each and (has_wildcard(each) or not _matches_any_table(each, listing))
    ]
    if table_patterns:
        parents = [pattern.rpartition(".")[0] for pattern in table_patterns]
        searched = [pattern for pattern in patterns if pattern not in table_patterns] + parents
        listings = list_catalogs_in_parallel(
            dict.fromkeys(catalogs, settings.model_copy(update={"include_databases": searched}))
        )
        listings = {catalog: _keep_matching(each, patterns) for catalog, each in listings.items()}
        listing = _merge_listings(listings)
    _refuse_unmatched_patterns(listing, [each for each in patterns if _is_meant_for(catalogs, each)])
    return listing, listings


def count_non_iceberg_tables(listings: Listings, patterns: Sequence[str]) -> int:
    """Count the tables of other formats that the patterns name, or all if there are none. Only Glue lists those."""
    names = (other.name for listing in listings.values() for other in listing.others if not other.is_iceberg)
    return sum(any(_matches(pattern, name) for pattern in patterns or ["*"]) for name in names)


def _is_meant_for(catalogs: Sequence[WatchedCatalog], pattern: str) -> bool:
    """Whether a pattern applies to these catalogs. `staging:sales` does not, if the scan leaves out `staging`."""
    if len(catalogs) > 1 or catalogs[0].other_prefixes is None:
        return True
    return bool(CatalogDatabaseFilter(Options(include_databases=[pattern]), catalogs[0].names.prefix).include_patterns)


def _merge_listings(listings: Listings) -> Listing:
    """Join the catalogs' listings into one, in which the failure of a whole catalog comes first."""
    failures = [failure for listing in listings.values() for failure in listing.failures]
    failures.sort(key=lambda failure: failure.database or "")
    return Listing([listed for listing in listings.values() for listed in listing.tables], failures=failures)


def _keep_matching(listing: Listing, patterns: Sequence[str]) -> Listing:
    """Drop the tables, and the failures of single tables, that match none of the patterns."""

    def is_matched(name: TableName) -> bool:
        return any(_matches(pattern, name) for pattern in patterns)

    def is_relevant(failure: Failure) -> bool:
        if failure.database and failure.table_name:
            return is_matched(TableName((failure.database,), failure.table_name))
        return True  # a listing that failed may hide a matching table

    failures = [failure for failure in listing.failures if is_relevant(failure)]
    return replace(listing, tables=[listed for listed in listing.tables if is_matched(listed.name)], failures=failures)


def _matches(pattern: str, name: TableName) -> bool:
    """Whether a pattern matches the table's full name, its database, or a namespace that its database is nested in."""
    pattern = pattern.lower()
    database = name.database.lower()
    matches_table = "." in pattern and fnmatchcase(str(name).lower(), pattern)
    return matches_table or fnmatchcase(database, pattern) or fnmatchcase(database, f"{pattern}.*")


def _matches_any_table(pattern: str, listing: Listing) -> bool:
    return any(_matches(pattern, listed.name) for listed in listing.tables)


def _may_match_a_failure(pattern: str, listing: Listing) -> bool:
    """Whether the pattern could match a table that is missing from the listing because of a failure."""
    for failure in listing.failures:
        failed_name = TableName((failure.database or "",), failure.table_name or "")
        if has_wildcard(pattern) or _matches(pattern, failed_name):
            return True
        if failure.table_name is None and pattern.lower().startswith(f"{failure.database}.".lower()):
            return True
    return False


def _refuse_unmatched_patterns(listing: Listing, patterns: Sequence[str]) -> None:
    """Raise an error if a pattern matches no table, or if a catalog's failure leaves nothing to scan.

    A mistyped name must not pass a CI gate with nothing checked.
    """
    if listing.failures and listing.failures[0].database is None:  # a whole catalog could not be listed
        if not listing.tables:
            raise Unavailable(listing.failures[0].error)
        return
    for pattern in patterns:
        if not (_matches_any_table(pattern, listing) or _may_match_a_failure(pattern, listing)):
            place = "matching" if "." in pattern else "in a database matching"
            raise NotFound(
                f"there is no Iceberg table {place} {pattern}: check the name, and that your catalog login may list it"
            )
