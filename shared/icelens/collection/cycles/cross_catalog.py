"""Tells one table that two catalogs show from a twin, which a fresh `register_table` makes look just the same."""

from contextlib import suppress

from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.errors import IceLensError
from icelens.iceberg.locations import is_same_file
from icelens.store.database import Transaction
from icelens.store.write.cross_catalog import Pair, load_pairs, save_pair, save_pointer
from icelens.text import printable

_MOST_ASKING_SECONDS = 10  # the next cycle goes on with the rest


def note_pointer(tx: Transaction, collector: Collector, table_id: int, location: str) -> None:
    """Before a table is judged, so that it is not called a twin until its cycle closes."""
    if collector.catalogs.others:
        save_pointer(tx, table_id, printable(location))
        for pair in load_pairs(tx, table_id):
            if not pair.is_one_table and is_same_file(*pair.locations):
                save_pair(tx, _having_seen(collector, pair, pair.locations[0]), utc_now())


def compare_pairs(collector: Collector) -> None:
    """A pair whose catalogs cannot be asked stays as it was."""
    if not collector.catalogs.others:
        return
    with collector.database.transaction() as tx:
        pairs = load_pairs(tx)
    deadline = Deadline(_MOST_ASKING_SECONDS)
    for pair in pairs:
        seen = _having_seen(collector, pair, pair.common_location)  # the settings may have changed
        if pair.locations != pair.compared_locations:
            seen = pair
            with suppress(IceLensError):
                seen = _compare(collector, pair, deadline)
        if seen != pair:
            with collector.database.transaction() as tx:
                save_pair(tx, seen, utc_now())


def _compare(collector: Collector, pair: Pair, deadline: Deadline) -> Pair:
    """The two reports of a busy table are from different moments, so where they differ the catalogs are asked."""
    location: str | None = pair.locations[0]
    if not is_same_file(*pair.locations):
        deadline.check("comparing two catalogs' pointers")
        first, second = pair.names
        location = collector.catalogs.find_common_pointer(first, second, deadline)
    return _having_seen(collector, pair, location and printable(location))._replace(compared_locations=pair.locations)


def _having_seen(collector: Collector, pair: Pair, common_location: str | None) -> Pair:
    if common_location is None:
        return pair._replace(common_location=None, move_together=False, is_one_table=False)
    move_together = pair.move_together or pair.common_location not in (None, common_location)
    is_declared = collector.catalogs.show_the_same_tables(*map(collector.catalogs.of, pair.names))
    return pair._replace(
        common_location=common_location, move_together=move_together, is_one_table=move_together or is_declared
    )
