"""Finds the tables that a scan's arguments name. Each is a database or a table, with or without wildcards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from icelens.errors import InvalidArgument, NotFound, Unavailable
from icelens.inspection.neighbour_search import Listings, list_catalogs_in_parallel
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.finding import add_suggestion, catalog_aliases
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.models.cycles import Failure
from icelens.names import TableName
from icelens.patterns import has_wildcard
from icelens.settings import Options
from icelens.typed_names import ambiguous, without_catalog

# Lists the tables that some patterns match.
Finder = Callable[[list[str]], Listing]


def without_catalog_names(
    catalogs: Sequence[WatchedCatalog], settings: Options, patterns: Sequence[str], find: Finder | None = None
) -> list[str]:
    """Rewrite each pattern that starts with its catalog: `lake.shop.*` becomes `shop.*`.

    `find` lists the tables that some patterns match. By default the catalogs are asked.
    """
    find = find or (lambda given: _list_matching(catalogs, settings, given)[0])
    return [_without_catalog_name(catalogs, settings, pattern, find) for pattern in patterns]


def _without_catalog_name(catalogs: Sequence[WatchedCatalog], settings: Options, pattern: str, find: Finder) -> str:
    """A pattern without its catalog's name, unless it matches tables as it is, in a namespace of that name."""
    meanings = without_catalog(pattern, catalog_aliases(catalogs, settings))
    if not meanings:
        return pattern
    listing = find([pattern])
    if listing.tables or listing.failures:  # a failure may hide such tables
        return pattern
    if len(meanings) > 1:
        raise ambiguous(pattern, meanings)
    [meaning] = meanings
    if sum(is_meant_for([catalog], meaning) for catalog in catalogs) > 1:
        raise InvalidArgument(
            f"the wildcard in {pattern} could also match other catalogs' tables: write "
            f"`--catalog {catalogs[0].name} '{meaning}'`"
        )
    return meaning


def list_named_tables(catalogs: Sequence[WatchedCatalog], settings: Options) -> tuple[Listing, Listings]:
    """List the tables that `settings.include_databases` names. Returns one merged listing, and each catalog's own."""
    listing, listings = _list_matching(catalogs, settings, settings.include_databases or [])
    if unmatched := find_unmatched_pattern(catalogs, settings.include_databases or [], listing):
        raise _no_match(catalogs, settings, unmatched)
    return listing, listings


def _list_matching(
    catalogs: Sequence[WatchedCatalog], settings: Options, patterns: list[str]
) -> tuple[Listing, Listings]:
    """List the tables that the patterns match, or all if there are none.

    A pattern with a dot, such as `a.b`, can be a nested namespace or a table. It is tried as a namespace first. If that
    finds nothing, or if the pattern has a wildcard, `a` is listed, and its tables are matched against the pattern. If
    `a.b.c` then still matches nothing, `a` is listed too, because a table can be called `b.c`.
    """

    def list_databases(databases: list[str]) -> Listings:
        narrowed = settings.model_copy(update={"include_databases": databases or None})
        return list_catalogs_in_parallel(dict.fromkeys(catalogs, narrowed))

    listings = list_databases(patterns)
    listing = _merge_listings(listings)
    searched = {pattern: pattern for pattern in patterns}
    widened = [
        each for each in patterns if "." in each and (has_wildcard(each) or not _matches_any_table(each, listing))
    ]
    while widened:
        searched |= {pattern: searched[pattern].rpartition(".")[0] for pattern in widened}
        found = list_databases(list(searched.values()))
        listings = {catalog: _keep_matching(each, patterns) for catalog, each in found.items()}
        listing = _merge_listings(listings)
        widened = [
            each
            for each in widened
            if "." in searched[each] and not (_matches_any_table(each, listing) or _may_match_a_failure(each, listing))
        ]
    return listing, listings


def narrow_listing(listing: Listing, settings: Options, patterns: Sequence[str]) -> Listing:
    """Cut a listing of every table down to what these patterns would have found. No pattern means every table."""
    narrowed = settings.model_copy(update={"include_databases": list(patterns) or None})
    failures = [each for each in listing.failures if not each.database or narrowed.may_watch_within(each.database)]
    return _keep_matching(replace(listing, failures=failures), patterns or ["*"])


def count_non_iceberg_tables(listings: Iterable[Listing], patterns: Sequence[str]) -> int:
    """Count the tables of other formats that the patterns name, or all if there are none. Only Glue lists those."""
    names = (other.name for listing in listings for other in listing.others if not other.is_iceberg)
    return sum(any(_matches(pattern, name) for pattern in patterns or ["*"]) for name in names)


def is_meant_for(catalogs: Sequence[WatchedCatalog], pattern: str) -> bool:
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


def find_unmatched_pattern(catalogs: Sequence[WatchedCatalog], patterns: Sequence[str], listing: Listing) -> str | None:
    """The first pattern that matches no table. Raises an error if a catalog's failure leaves nothing to scan.

    A mistyped name must not pass a CI gate with nothing checked.
    """
    if listing.failures and listing.failures[0].database is None:  # a whole catalog could not be listed
        if not listing.tables:
            raise Unavailable(listing.failures[0].error)
        return None
    for pattern in patterns:
        is_matched = _matches_any_table(pattern, listing) or _may_match_a_failure(pattern, listing)
        if is_meant_for(catalogs, pattern) and not is_matched:
            return pattern
    return None


def pattern_as_name(pattern: str) -> TableName:
    """A pattern as a table's name, to look for a near one. That of a database has an empty table name."""
    *namespace, table_name = pattern.split(".") if "." in pattern else (pattern, "")
    return TableName(tuple(namespace), table_name)


def _no_match(catalogs: Sequence[WatchedCatalog], settings: Options, pattern: str) -> NotFound:
    """The error for a pattern that matches no table, with a near name if there is one."""
    place = "matching" if "." in pattern else "in a database matching"
    error = NotFound(
        f"there is no Iceberg table {place} {pattern}: check the name, and that your catalog login may list it"
    )
    if catalog := next((each for each in catalogs if is_meant_for([each], pattern)), None):
        add_suggestion(error, catalog, settings, pattern_as_name(pattern))
    return error
