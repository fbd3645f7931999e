"""Brings the inventory in line with a listing, unless the listing looks wrong."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from icelens.clock import latest_credible, utc_now
from icelens.errors import IceLensError
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.models.fleet import ChangeKind
from icelens.names import TableName
from icelens.settings import Options
from icelens.store.database import Transaction
from icelens.store.write import inventory
from icelens.store.write.changes import Event, add_events, load_changes
from icelens.store.write.inventory import InventoryTable, ListingState
from icelens.store.write.locations import save_other_tables
from icelens.text import counted, listed, printable

# A listing that loses much of the fleet is believed only after so many in a row, by when the alarm has gone off.
DOUBTED_LISTINGS = 3


class EnrolledTable(NamedTuple):
    id: int
    listed: ListedTable
    stored: InventoryTable | None  # None if it is new, or has come back


def apply_listing(
    tx: Transaction, catalog: WatchedCatalog, listing: Listing, listed_at: datetime, options: Options
) -> list[EnrolledTable]:
    """May add a failure to the listing."""
    state = inventory.load_listing_state(tx, catalog.key)
    # A listing that a newer one has overtaken can name tables that are already gone.
    is_overtaken = state.listed_at is not None and listed_at < state.listed_at <= latest_credible(utc_now())
    known = inventory.load_inventory(tx, catalog.key)
    unlisted = {(row.database, row.table_name): row for row in known}
    live_ids = [row.id for row in unlisted.values() if not row.is_dropped]
    enrolled = []
    added = []
    for table in listing.tables:
        row = unlisted.pop((table.name.database, table.name.name), None)
        if row and (is_overtaken or not (row.is_dropped or tuple(row.namespace) != table.name.namespace)):
            enrolled.append(EnrolledTable(row.id, table, row))
        else:
            added.append(table)
    ids = enroll(tx, catalog.key, added, listed_at, are_dropped=is_overtaken)
    enrolled += [EnrolledTable(ids[table.name], table, None) for table in added]
    if not is_overtaken:
        missing = [row for row in unlisted.values() if not row.is_dropped]
        if state.doubted_listing_count and missing:  # the tables that came with a doubted listing do not dilute it
            newest_id = max(row.id for row in missing)
            live_ids = [table_id for table_id in live_ids if table_id <= newest_id]
        live_count = len(live_ids)
        _drop_missing(
            tx, catalog, listing, missing, live_count, ListingState(listed_at, state.doubted_listing_count), options
        )
    return enrolled


def enroll(
    tx: Transaction, catalog_key: str, tables: Sequence[ListedTable], listed_at: datetime, are_dropped: bool = False
) -> dict[TableName, int]:
    """Adds tables to the inventory, or brings them back. The return of one whose drop was announced is a change."""
    ids = inventory.add_tables(tx, catalog_key, tables, listed_at, are_dropped)
    if ids:
        earlier = load_changes(tx, list(ids.values()), [ChangeKind.DROPPED, ChangeKind.RETURNED])
        gone_ids = [
            each for each, changes in earlier.items() if changes and changes[-1].state.label == ChangeKind.DROPPED
        ]
        add_events(tx, ChangeKind.RETURNED, [Event(table_id, listed_at) for table_id in gone_ids], listed_at)
    return ids


def _drop_missing(
    tx: Transaction,
    catalog: WatchedCatalog,
    listing: Listing,
    missing: list[InventoryTable],
    live_count: int,
    state: ListingState,
    options: Options,
) -> None:
    listed_at = state.listed_at or utc_now()
    doubted_count = state.doubted_listing_count
    turns = {printable(database)[:600]: had_turn for database, had_turn in listing.databases.items()}
    inventory.save_database_turns(tx, catalog.key, turns, listed_at)
    selection = CatalogDatabaseFilter(options, catalog.names.prefix)
    unmatched = None
    doubt = None
    if not selection.is_excluded:
        unmatched = _unmatched_patterns(listing, selection)
        doubt = _doubt(listing, missing, live_count, options, unmatched)
    if listing.why_incomplete is None:
        doubted_count = doubted_count + 1 if doubt else 0
        if doubt and doubted_count <= DOUBTED_LISTINGS:
            more = counted(DOUBTED_LISTINGS + 1 - doubted_count, "more listing")
            listing.add_failure(None, None, IceLensError(f"{doubt}; nothing is dropped unless that holds for {more}"))
        else:
            doubted_count = 0
            inventory.drop_tables(tx, [row.id for row in missing], listed_at)
            gone_ids = [row.id for row in missing if options.watches(row.database)]  # the others were asked to go
            add_events(tx, ChangeKind.DROPPED, [Event(table_id, listed_at) for table_id in gone_ids], listed_at)
    if listing.why_incomplete is None and not listing.tables and unmatched:
        listing.add_failure(None, None, IceLensError(f"the listing is empty: {unmatched}"))
    save_other_tables(tx, catalog.key, listing.others, listed_at, is_complete=listing.why_incomplete is None)
    inventory.save_listing_state(tx, catalog.key, ListingState(listed_at, doubted_count), listing.why_incomplete)


def _doubt(
    listing: Listing, missing: list[InventoryTable], live_count: int, options: Options, unmatched: str | None
) -> str | None:
    """A typo, a withdrawn grant and another catalog all look like a clean listing of fewer tables."""
    if listing.tables:
        excluded = {database for database in {row.database for row in missing} if options.excludes(database)}
        missing = [row for row in missing if row.database not in excluded]  # someone asked for these to go
    if not missing:
        return None
    count = len(missing)
    loss = f"the listing lacks {count:,} of the {counted(live_count, 'known table')}"
    if not listing.tables:
        loss = f"the listing is empty, though it had {counted(live_count, 'table')}"
    unwatched = [database for database in {row.database for row in missing} if not options.watches(database)]
    if unwatched and unmatched:
        return f"{loss}, and {unmatched}"
    is_sharp = (
        count == live_count or (count > 1 and 2 * count > live_count) or (count >= 10 and 4 * count >= live_count)
    )
    return loss if is_sharp else None


def _unmatched_patterns(listing: Listing, selection: CatalogDatabaseFilter) -> str | None:
    own_patterns = selection.include_patterns if listing.catalog else selection.options.include_databases
    if selection.prefix and own_patterns == []:
        return f"ICELENS_INCLUDE_DATABASES has no pattern for it, such as {selection.prefix}*"
    patterns = [
        pattern
        for pattern in own_patterns or []
        if not any(map(Options(include_databases=[pattern]).watches, listing.databases))
    ]
    return f"no database matches {listed(patterns)} in ICELENS_INCLUDE_DATABASES" if patterns else None
