"""Why a search for a table's neighbours may have missed one, whether the store or a command made it."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import Struct

from icelens.text import listed

_LISTING_LIFETIME = timedelta(days=1)
_LONGEST_PASSING_GAP = timedelta(days=1)


class IncompleteSearch(NamedTuple):
    """What kept a search for neighbours from being complete."""

    reason: str
    is_temporary: bool = False  # the next cycles may close it, so it delays statements and changes no issue
    unread_importers: Sequence[str] = ()  # tables that may hold this one's files, and that an outage kept unread
    unasked_catalogs: Mapping[str, str] = {}  # why each may hide a twin, by its key. Only where there are several


def merge_gaps(first: IncompleteSearch | None, second: IncompleteSearch | None) -> IncompleteSearch | None:
    """It has the first one's reason, and the tables and catalogs that either has missed."""
    if not (first and second):
        return first or second
    unread = [*first.unread_importers, *second.unread_importers]
    return IncompleteSearch(
        first.reason, first.is_temporary, unread, {**first.unasked_catalogs, **second.unasked_catalogs}
    )


def with_unread_importers(gap: IncompleteSearch | None, tables: Sequence[str]) -> IncompleteSearch | None:
    return merge_gaps(gap, IncompleteSearch(_describe_unread(tables), True, unread_importers=tables)) if tables else gap


def with_unasked_catalogs(gap: IncompleteSearch | None, reasons: Mapping[str, str]) -> IncompleteSearch | None:
    return (
        merge_gaps(gap, IncompleteSearch(next(iter(reasons.values())), True, unasked_catalogs=reasons))
        if reasons
        else gap
    )


def summarize_search(
    listings: Mapping[str, IncompleteSearch],
    unlocated: Mapping[str, bool],
    denied: Sequence[str],
    unanswered: Mapping[str, str] | None,
) -> IncompleteSearch | None:
    """A lasting reason goes before a passing one.

    `listings` has the gap in each catalog's listing, and `unanswered` a reason for each that an outage keeps from
    locating a table, or None where there is only one catalog. `unlocated` has whether that is passing, by table.
    """
    gaps = list(listings.values())
    if unlocated:
        gaps.append(
            IncompleteSearch(f"the location of {listed(list(unlocated))} is not known yet", all(unlocated.values()))
        )
    if denied:
        gaps.append(IncompleteSearch(_describe_unread(denied)))
    gap = min(gaps, key=lambda gap: gap.is_temporary, default=None)
    if unanswered is None:
        return gap
    return with_unasked_catalogs(gap, {**unanswered, **{key: each.reason for key, each in listings.items()}})


class StoredListing(Struct):
    """How the listings of one catalog have gone."""

    key: str
    name: str | None
    listing_gap: str | None
    gap_since: datetime | None
    last_synced: datetime | None


class Coverage(Struct):
    """What a store does not know of its fleet. It has a few tables of each kind."""

    catalogs: list[StoredListing]
    unlocated: dict[str, datetime | None]  # with when each was added, if it is an Iceberg table that is watched
    unread_importers: dict[str, bool]  # with whether each is unreadable, and not in an outage
    unanswered: dict[str, tuple[str | None, str]] = {}  # by catalog key: its name, and a table that it has not located

    def find_incomplete_search(self, now: datetime) -> IncompleteSearch | None:
        are_several = len(self.catalogs) > 1
        listings = {each.key: gap for each in self.catalogs if (gap := _listing_gap(each, are_several, now))}
        unlocated = {name: at is not None and at > now - _LONGEST_PASSING_GAP for name, at in self.unlocated.items()}
        denied = [name for name, is_unreadable in self.unread_importers.items() if is_unreadable]
        unanswered = {key: describe_unanswered(*names) for key, names in self.unanswered.items()}
        gap = summarize_search(listings, unlocated, denied, unanswered if are_several else None)
        return with_unread_importers(gap, [name for name in self.unread_importers if name not in denied])


def _listing_gap(catalog: StoredListing, is_named: bool, now: datetime) -> IncompleteSearch | None:
    subject = f"catalog {catalog.name}" if is_named else "the catalog"
    if catalog.listing_gap:
        is_recent = (catalog.gap_since or now) > now - _LONGEST_PASSING_GAP
        return IncompleteSearch(
            catalog.listing_gap, is_temporary=is_recent and bool(catalog.last_synced or catalog.key)
        )
    if catalog.last_synced is None:
        return IncompleteSearch(f"{subject} has not been listed yet", is_temporary=True)
    if catalog.last_synced < now - _LISTING_LIFETIME:
        return IncompleteSearch(f"{subject} was last listed over a day ago", is_temporary=True)
    return None


def describe_unanswered(catalog: str | None, table: str) -> str:
    return f"catalog {catalog} has not said where {table} lies"


def _describe_unread(tables: Sequence[str]) -> str:
    return f"the manifests of {listed(tables)} cannot be read"
