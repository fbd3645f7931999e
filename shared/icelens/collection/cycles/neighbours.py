"""Finds the reports that were judged against other neighbours than the store knows now, and judges them again."""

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
from icelens.store.read.locations import load_all_locations, load_all_views, load_coverage
from icelens.store.read.tables import find_table
from icelens.store.write import inventory, reports
from icelens.store.write.reports import JudgedTable

_MOST_JUDGED_AT_ONCE = 500  # the workers of the next cycle share the rest


def refresh_neighbours(collector: Collector) -> None:
    with collector.database.transaction() as tx:
        locations = load_all_locations(tx)
        views = load_all_views(tx)
        tables = reports.load_judged_tables(tx)
        gap_kind = saving.gap_kind(load_coverage(tx).find_incomplete_search(utc_now()))
    outdated = {table.id: table for table in _with_other_overlaps(tables, locations, views)}
    outdated |= {table.id: table for table in tables if table.gap_kind not in (None, gap_kind)}

    for table in list(outdated.values())[:_MOST_JUDGED_AT_ONCE]:
        with collector.database.transaction() as tx:
            if stored := find_table(tx, TableName((table.database,), table.table_name)):
                judge_again(tx, collector, stored)
    if left_ids := list(outdated)[_MOST_JUDGED_AT_ONCE:]:
        with collector.database.transaction() as tx:
            inventory.lock_inventory(tx)
            reports.judge_next_time(tx, left_ids)


def _with_other_overlaps(
    tables: Sequence[JudgedTable], locations: Sequence[Location], views: Mapping[int, list[Alias]]
) -> list[JudgedTable]:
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
        neighbours = Neighbours(others, None, table.added_at, views.get(table.id, ()))
        overlaps = find_overlaps(footprint, neighbours) if others else None
        if saving.overlaps_key(overlaps) != table.overlaps_key:
            changed.append(table)
    return changed
