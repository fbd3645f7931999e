"""Brings the inventory, which is the store's list of tables, in line with a catalog's listing.

New tables are added at once. Missing tables are marked as dropped only by a complete listing. A listing that lacks very
many known tables is "doubted": it is reported as a failure, and drops nothing until later listings confirm it.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from icelens.clock import latest_credible, utc_now
from icelens.errors import IceLensError
from icelens.lake.catalogs.base import ListedTable, Listing
from icelens.lake.catalogs.selection import CatalogDatabaseFilter
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.models.changes import ChangeKind
from icelens.names import TableName
from icelens.settings import Options
from icelens.store.database import Transaction
from icelens.store.write import inventory
from icelens.store.write.changes import TableEvent, add_events, load_changes
from icelens.store.write.inventory import InventoryTable, ListingState
from icelens.store.write.locations import save_other_tables
from icelens.text import counted, listed, printable

# This many listings in a row are doubted, and the next is believed. By then their failures have set off the alarm.
DOUBTED_LISTINGS = 3


class TableToCollect(NamedTuple):
    """A table of a listing, with its id and its earlier state in the store."""

    id: int
    listed: ListedTable
    stored: InventoryTable | None  # None if it is new, or has come back


def apply_listing(
    tx: Transaction, catalog: WatchedCatalog, listing: Listing, listed_at: datetime, options: Options
) -> list[TableToCollect]:
    """Updates the inventory from a listing, and returns the listed tables.

    A listing that looks wrong gets a failure added to it.
    """
    state = inventory.load_listing_state(tx, catalog.key)
    # If a newer listing has already been applied, this one can name tables that are gone. It then drops nothing, and
    # brings nothing back.
    is_overtaken = state.listed_at is not None and listed_at < state.listed_at <= latest_credible(utc_now())
    known = inventory.load_inventory(tx, catalog.key)
    unlisted = {(row.database, row.table_name): row for row in known}
    live_ids = [row.id for row in unlisted.values() if not row.is_dropped]
    to_collect = []
    added = []
    for table in listing.tables:
        row = unlisted.pop((table.name.database, table.name.name), None)
        if row and (is_overtaken or (not row.is_dropped and tuple(row.namespace) == table.name.namespace)):
            to_collect.append(TableToCollect(row.id, table, row))
        else:
            added.append(table)
    ids = add_to_inventory(tx, catalog.key, added, listed_at, are_dropped=is_overtaken)
    to_collect += [TableToCollect(ids[table.name], table, None) for table in added]
    if not is_overtaken:
        missing = [row for row in unlisted.values() if not row.is_dropped]
        if state.doubted_listing_count and missing:
            # Do not count the tables that a doubted listing added, which would make the lost share look smaller.
            # Ids only rise, so those have higher ids than the missing ones.
            newest_id = max(row.id for row in missing)
            live_ids = [table_id for table_id in live_ids if table_id <= newest_id]
        live_count = len(live_ids)
        _drop_missing(
            tx, catalog, listing, missing, live_count, ListingState(listed_at, state.doubted_listing_count), options
        )
    return to_collect


def add_to_inventory(
    tx: Transaction, catalog_key: str, tables: Sequence[ListedTable], listed_at: datetime, are_dropped: bool = False
) -> dict[TableName, int]:
    """Adds tables to the inventory, or brings them back, and returns their ids.

    If a table's drop was recorded as a change, which sends an alert, then so is its return. With `are_dropped`, new
    tables are added as already dropped, because a newer listing did not have them.
    """
    ids = inventory.add_tables(tx, catalog_key, tables, listed_at, are_dropped)
    if ids:
        earlier = load_changes(tx, list(ids.values()), [ChangeKind.DROPPED, ChangeKind.RETURNED])
        returns = [
            TableEvent(table_id, listed_at)
            for table_id, changes in earlier.items()
            if changes and changes[-1].state.label == ChangeKind.DROPPED
        ]
        add_events(tx, ChangeKind.RETURNED, returns, listed_at)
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
    """Marks the `missing` tables as dropped, unless the listing is incomplete or doubted, and saves how it went.

    `live_count` is the number of tables that the catalog had before. `state` has this listing's time.
    """
    listed_at = state.listed_at or utc_now()
    doubted_count = state.doubted_listing_count
    was_listed = {printable(database)[:600]: is_done for database, is_done in listing.databases.items()}
    inventory.save_database_listing_times(tx, catalog.key, was_listed, listed_at)
    selection = CatalogDatabaseFilter(options, catalog.names.prefix)
    unmatched = None
    doubt = None
    if not selection.is_excluded:
        unmatched = _unmatched_patterns(listing, selection)
        doubt = _why_doubted(listing, missing, live_count, options, unmatched)
    if listing.why_incomplete is None:
        doubted_count = doubted_count + 1 if doubt else 0
        if doubt and doubted_count <= DOUBTED_LISTINGS:
            more = counted(DOUBTED_LISTINGS + 1 - doubted_count, "more listing")
            error = (
                f"{doubt}. Check the catalog's permissions and ICELENS_INCLUDE_DATABASES. If the tables really are "
                f"gone, do nothing: IceLens marks them as dropped after {more}."
            )
            listing.add_failure(None, None, IceLensError(error))
        else:
            doubted_count = 0
            inventory.drop_tables(tx, [row.id for row in missing], listed_at)
            # A table that the settings no longer watch leaves without an alert.
            gone_ids = [row.id for row in missing if options.watches(row.database)]
            add_events(tx, ChangeKind.DROPPED, [TableEvent(table_id, listed_at) for table_id in gone_ids], listed_at)
    if listing.why_incomplete is None and not listing.tables and unmatched:
        listing.add_failure(None, None, IceLensError(f"the listing is empty: {unmatched}. Correct that setting."))
    save_other_tables(tx, catalog.key, listing.others, listed_at, is_complete=listing.why_incomplete is None)
    inventory.save_listing_state(tx, catalog.key, ListingState(listed_at, doubted_count), listing.why_incomplete)


def _why_doubted(
    listing: Listing, missing: list[InventoryTable], live_count: int, options: Options, unmatched: str | None
) -> str | None:
    """Returns why the loss of the `missing` tables looks like a mistake, or None if it can be believed.

    A typo in the settings, a withdrawn grant and the wrong catalog all look like a successful listing of fewer tables.

    `unmatched` is the result of `_unmatched_patterns`.
    """
    if listing.tables:
        excluded = {database for database in {row.database for row in missing} if options.excludes(database)}
        missing = [row for row in missing if row.database not in excluded]  # their loss is intended
    if not missing:
        return None
    count = len(missing)
    if listing.tables:
        loss = f"the listing lacks {count:,} of the {counted(live_count, 'known table')}"
    else:
        loss = f"the listing is empty, though the catalog had {counted(live_count, 'table')} before"
    unwatched = [database for database in {row.database for row in missing} if not options.watches(database)]
    if unwatched and unmatched:
        return f"{loss}, and {unmatched}"
    lacks_all = count == live_count
    lacks_most = count > 1 and 2 * count > live_count
    lacks_a_quarter = count >= 10 and 4 * count >= live_count
    return loss if lacks_all or lacks_most or lacks_a_quarter else None


def _unmatched_patterns(listing: Listing, selection: CatalogDatabaseFilter) -> str | None:
    """Says which patterns of ICELENS_INCLUDE_DATABASES match no listed database, or returns None if all match."""
    own_patterns = selection.include_patterns if listing.catalog else selection.options.include_databases
    if selection.prefix and own_patterns == []:
        return f"ICELENS_INCLUDE_DATABASES has no pattern for this catalog, such as {selection.prefix}*"
    unmatched = []
    for pattern in own_patterns or []:
        only_this_pattern = Options(include_databases=[pattern])
        if not any(only_this_pattern.watches(database) for database in listing.databases):
            unmatched.append(pattern)
    return f"no database matches {listed(unmatched)} in ICELENS_INCLUDE_DATABASES" if unmatched else None
