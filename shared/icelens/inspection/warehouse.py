"""Finds what lies in the buckets outside every watched table, for the command `icelens warehouse`.

It asks the catalogs where every table lies, and then *walks* the buckets: it lists them without entering those tables.
"""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from icelens.analysis.storage.warehouse.claims import Claims, default_roots, key_of, nearest_around
from icelens.analysis.storage.warehouse.folders import FoundFolder
from icelens.analysis.storage.warehouse.report import OutsideTotals, WalkStatus, describe_warehouse
from icelens.analysis.storage.warehouse.walk import Walk, Walker, WalkSummary
from icelens.clock import Deadline, utc_now
from icelens.errors import ConfigurationError, IceLensError
from icelens.inspection.neighbour_search import list_catalogs_in_parallel
from icelens.inspection.reading import open_store
from icelens.inspection.warehouse_tables import KnownFolders, Tell, find_table_folders, look_again
from icelens.lake.catalogs.base import Listing
from icelens.lake.catalogs.opening import Catalogs, open_catalogs
from icelens.lake.table_folders import unwatched_tables, why_tables_are_missed
from icelens.lake.warehouse import BucketAccess, continue_walk, roots_of, with_local_spellings
from icelens.models.warehouse import OutsideFolder, Warehouse
from icelens.settings import Options, Settings
from icelens.sizes import usd_per_month
from icelens.text import counted, printable


def inspect_warehouse(locations: Sequence[str], settings: Settings, tell: Tell) -> Warehouse:
    """Walks these buckets and folders. With none, it walks those in the settings, or else the tables' own."""
    catalogs = open_catalogs(settings)
    started_at = utc_now()
    listings = list(list_catalogs_in_parallel(dict.fromkeys(catalogs, Options())).values())
    known, names, store_outage = _ask_the_store(settings, catalogs)
    folders = find_table_folders(catalogs, listings, known, settings, tell)
    watched = [each for name, found in folders.items() if settings.watches(name.database) for each in found.locations]
    left_out = [found for name, found in folders.items() if not settings.watches(name.database)]
    claims = Claims(with_local_spellings(watched), unwatched_tables(listings, left_out))

    chosen = locations or settings.warehouse_buckets
    roots = roots_of(chosen, claims.locations) if chosen else default_roots(claims.locations.outermost)
    if not roots:
        raise _nothing_to_walk(listings)
    walk = Walk(WalkSummary(roots, started_at, not_seen=why_tables_are_missed(listings, folders)))
    walker = Walker(walk, claims, started_at)
    walker.start()
    access = BucketAccess(catalogs, watched, roots if chosen else [])
    continue_walk(walker, access, Deadline(), lambda: tell(_describe_progress(walk)))

    found = walker.finish()
    notes = []
    if any(folder.kind == "dropped_table" for folder in found):
        second_look = look_again(catalogs, listings, settings)
        found = list(map(second_look.corrected, found))
        walk.summary.not_seen = second_look.not_seen
        if reason := second_look.not_seen_elsewhere:
            notes.append(f"A dropped table may belong to another catalog in your configuration, because {reason}.")
    if store_outage:
        notes.append("The collection store is unavailable, so the last names of dropped tables are not shown.")
    price = settings.storage_usd_per_gib_month
    described = [_describe(folder, names, price) for folder in found]
    totals = OutsideTotals(
        len(described), sum(each.bytes for each in described), sum(each.is_lower_bound for each in described)
    )
    warehouse = describe_warehouse(WalkStatus(walk.summary), totals, described, price)
    return warehouse.model_copy(update={"notes": [*warehouse.notes, *notes]})


def _nothing_to_walk(listings: Sequence[Listing]) -> IceLensError:
    if failure := next((failure for listing in listings for failure in listing.failures), None):
        return IceLensError(failure.error)
    return ConfigurationError(
        "no watched table lies in a bucket or folder that can be listed; name one, as in `icelens warehouse s3://lake`"
    )


def _describe_progress(walk: Walk) -> str:
    return f"Listed {counted(walk.object_count, 'object')} in {counted(walk.page_count, 'request')}."


def _ask_the_store(settings: Settings, catalogs: Catalogs) -> tuple[KnownFolders, Mapping[str, str], str | None]:
    """The tables' folders that a store knows, the table that last used each outside folder, and the store's outage."""
    with open_store(settings, catalogs) as store:
        if store is None:
            return {}, {}, None
        from icelens.store.read.warehouse import load_accounted_folders, load_last_names

        return store.query(load_accounted_folders) or {}, store.query(load_last_names) or {}, store.outage


def _describe(folder: FoundFolder, last_names: Mapping[str, str], usd_per_gib_month: float) -> OutsideFolder:
    tally = folder.tally
    return OutsideFolder(
        location=printable(folder.location),
        kind=folder.kind,
        file_count=tally.file_count,
        bytes=tally.size_bytes,
        usd_per_month=usd_per_month(tally.size_bytes, usd_per_gib_month),
        last_written_at=datetime.fromtimestamp(tally.written_at, UTC),
        is_lower_bound=tally.is_lower_bound,
        table=folder.table or nearest_around(key_of(folder.location), last_names),
        metadata_location=folder.metadata_location and printable(folder.metadata_location),
    )
