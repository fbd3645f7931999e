"""Updates the reports of tables whose neighbours have changed.

A table's neighbours are the other tables whose files its maintenance could delete. A report can go out of date with no
change to its own table, as when a new table is created inside its location.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from icelens.analysis.surroundings.neighbours import (
    Alias,
    Footprint,
    Location,
    LocationIndex,
    Neighbours,
    find_overlaps,
)
from icelens.clock import utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles import saving
from icelens.collection.cycles.collect import judge_again
from icelens.names import TableName
from icelens.store.read.locations import load_all_aliases, load_all_locations, load_coverage
from icelens.store.read.tables import find_table
from icelens.store.write import inventory, reports
from icelens.store.write.reports import JudgedTable

_MOST_JUDGED_AT_ONCE = 500  # reports rebuilt at once; the workers of the next cycle share the rest


def refresh_neighbours(collector: Collector) -> None:
    """Rebuilds each report whose table's neighbours have changed since it was built.

    A report is also rebuilt if the search for neighbours has become more or less complete, as when a catalog can no
    longer be listed. Past `_MOST_JUDGED_AT_ONCE` reports, the rest are marked for the next cycle (round of collection)
    to rebuild.
    """
    with collector.database.transaction() as tx:
        locations = load_all_locations(tx)
        aliases = load_all_aliases(tx)
        tables = reports.load_judged_tables(tx)
        search_state = saving.search_state(load_coverage(tx).find_incomplete_search(utc_now()))
    outdated = {table.id: table for table in _with_changed_overlaps(tables, locations, aliases)}
    outdated |= {table.id: table for table in tables if table.search_state not in (None, search_state)}

    for table in list(outdated.values())[:_MOST_JUDGED_AT_ONCE]:
        with collector.database.transaction() as tx:
            if stored := find_table(tx, TableName((table.database,), table.table_name)):
                judge_again(tx, collector, stored)
    if remaining_ids := list(outdated)[_MOST_JUDGED_AT_ONCE:]:
        with collector.database.transaction() as tx:
            inventory.lock_inventory(tx)
            reports.judge_next_time(tx, remaining_ids)


def _with_changed_overlaps(
    tables: Sequence[JudgedTable], locations: Sequence[Location], aliases: Mapping[int, list[Alias]]
) -> list[JudgedTable]:
    """Returns the tables whose overlaps with other tables differ from those in their stored reports.

    `aliases` has, by table id, the names under which other catalogs show the same table.
    """
    index = LocationIndex(locations)
    in_use: defaultdict[tuple[str, str], list[Location]] = defaultdict(list)
    for location in locations:
        if location.left_at is None:
            in_use[location.database, location.table_name].append(location)

    changed = []
    for table in tables:
        name = (table.database, table.table_name)
        footprint = Footprint.from_locations(TableName((table.database,), table.table_name), in_use[name])
        others = [each for each in index.candidates(footprint) if (each.database, each.table_name) != name]
        neighbours = Neighbours(others, None, table.added_at, aliases.get(table.id, ()))
        overlaps = find_overlaps(footprint, neighbours) if others else None
        if saving.overlaps_key(overlaps) != table.overlaps_key:
            changed.append(table)
    return changed
