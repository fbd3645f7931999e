"""Records why a search for a table's *neighbours* may have missed one.

Neighbours are the other tables whose files this table's maintenance could delete. The search is made in the store,
IceLens's database of all the tables, or by a command in the catalogs themselves. While it is incomplete, safety rules
withhold deletions.

IceLens can watch several catalogs. Each has a *key*, a label that is empty for the main catalog. A *listing* is one
pass in which IceLens asks a catalog for all its tables.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import Struct

from icelens.text import listed

_LISTING_LIFETIME = timedelta(days=1)  # an older listing of a catalog may lack new tables
_LONGEST_TEMPORARY_FAILURE = timedelta(days=1)  # a failure that goes on for longer counts as lasting


class IncompleteSearch(NamedTuple):
    """Why a search for a table's neighbours may have missed one."""

    reason: str  # a clause for the user, such as "the catalog has not been listed yet"
    is_temporary: bool = False  # a later search may succeed unaided, so deletions wait but health is unaffected
    # The tables that may have imported this table's files, and whose manifests an outage kept from being read.
    unread_importers: Sequence[str] = ()
    # Why each catalog may hide a table with this one's UUID or location, by its key. Empty with only one catalog.
    unasked_catalogs: Mapping[str, str] = {}


def merge_incomplete(first: IncompleteSearch | None, second: IncompleteSearch | None) -> IncompleteSearch | None:
    """Combine two records into one, with the first one's reason, and the tables and catalogs that either missed."""
    if not (first and second):
        return first or second
    return IncompleteSearch(
        reason=first.reason,
        is_temporary=first.is_temporary,
        unread_importers=[*first.unread_importers, *second.unread_importers],
        unasked_catalogs={**first.unasked_catalogs, **second.unasked_catalogs},
    )


def with_unread_importers(search: IncompleteSearch | None, tables: Sequence[str]) -> IncompleteSearch | None:
    """Add the tables, if any, whose manifests an outage kept from being read."""
    if not tables:
        return search
    unread = IncompleteSearch(_describe_unread(tables), is_temporary=True, unread_importers=tables)
    return merge_incomplete(search, unread)


def with_unasked_catalogs(search: IncompleteSearch | None, reasons: Mapping[str, str]) -> IncompleteSearch | None:
    """Add the catalogs, if any, that could not be asked. `reasons` says why, by each catalog's key."""
    if not reasons:
        return search
    first_reason = next(iter(reasons.values()))
    return merge_incomplete(search, IncompleteSearch(first_reason, is_temporary=True, unasked_catalogs=reasons))


def summarize_search(
    listings: Mapping[str, IncompleteSearch],
    unlocated: Mapping[str, bool],
    denied: Sequence[str],
    unanswered: Mapping[str, str] | None,
) -> IncompleteSearch | None:
    """Sum up all that a search missed, or return None if it missed nothing. A lasting reason beats a temporary one.

    - `listings` says why each catalog's listing is incomplete, by the catalog's key.
    - `unlocated` has the tables whose location is unknown, each with whether that is temporary.
    - `denied` has the tables whose manifests cannot be read, for a cause other than an outage.
    - `unanswered` has a reason for each catalog that an outage keeps from giving a table's location. It is None if
      there is only one catalog.
    """
    causes = list(listings.values())
    if unlocated:
        reason = f"the location of {listed(list(unlocated))} is not known yet"
        causes.append(IncompleteSearch(reason, is_temporary=all(unlocated.values())))
    if denied:
        causes.append(IncompleteSearch(_describe_unread(denied)))
    worst = min(causes, key=lambda cause: cause.is_temporary, default=None)  # the first lasting one, or else the first
    if unanswered is None:
        return worst
    unlisted = {key: listing.reason for key, listing in listings.items()}
    return with_unasked_catalogs(worst, {**unanswered, **unlisted})


class StoredListing(Struct):
    """The store's record of how the listings of one catalog have gone. It is part of a row of `catalogs`."""

    key: str  # empty for the main catalog
    name: str | None
    listing_gap: str | None  # why the last listing was incomplete, if it was
    gap_since: datetime | None  # since when the listings have been incomplete
    last_synced: datetime | None  # when the catalog was last listed completely


class Coverage(Struct):
    """What the store does not know about where the tables lie. It names only a few tables of each kind."""

    catalogs: list[StoredListing]
    # The tables whose location is unknown. Each has the time when it was added, if it is a watched Iceberg table.
    unlocated: dict[str, datetime | None]
    # The tables that may have imported files, and whose manifests have not been read. Each has true if it cannot be
    # read at all, and false if the cause is an outage.
    unread_importers: dict[str, bool]
    # The catalogs that an outage keeps from giving a table's location, by key: the catalog's name, and one such table.
    unanswered: dict[str, tuple[str | None, str]] = {}

    def find_incomplete_search(self, now: datetime) -> IncompleteSearch | None:
        """Why a search of the store may miss a neighbour, or None if it cannot."""
        are_several = len(self.catalogs) > 1
        listings = {}
        for catalog in self.catalogs:
            if incomplete := _why_listing_is_incomplete(catalog, is_named=are_several, now=now):
                listings[catalog.key] = incomplete
        recent = now - _LONGEST_TEMPORARY_FAILURE
        unlocated = {name: added_at is not None and added_at > recent for name, added_at in self.unlocated.items()}
        denied = [name for name, is_unreadable in self.unread_importers.items() if is_unreadable]
        unanswered = {key: describe_unanswered(*names) for key, names in self.unanswered.items()}
        search = summarize_search(listings, unlocated, denied, unanswered if are_several else None)
        return with_unread_importers(search, [name for name in self.unread_importers if name not in denied])


def _why_listing_is_incomplete(catalog: StoredListing, is_named: bool, now: datetime) -> IncompleteSearch | None:
    """Why the store may lack some of a catalog's tables, or None. With `is_named`, the reason names the catalog."""
    subject = f"catalog {catalog.name}" if is_named else "the catalog"
    if catalog.listing_gap:
        is_recent = (catalog.gap_since or now) > now - _LONGEST_TEMPORARY_FAILURE
        # For a main catalog that has never been listed completely, even a recent failure counts as lasting.
        is_temporary = is_recent and bool(catalog.last_synced or catalog.key)
        return IncompleteSearch(catalog.listing_gap, is_temporary)
    if catalog.last_synced is None:
        return IncompleteSearch(f"{subject} has not been listed yet", is_temporary=True)
    if catalog.last_synced < now - _LISTING_LIFETIME:
        return IncompleteSearch(f"{subject} was last listed over a day ago", is_temporary=True)
    return None


def describe_unanswered(catalog: str | None, table: str) -> str:
    """The reason to give when a catalog has listed a table, but has not given its location."""
    return f"catalog {catalog} has not said where {table} lies"


def _describe_unread(tables: Sequence[str]) -> str:
    return f"the manifests of {listed(tables)} cannot be read"
