"""Decides whether two tables with the same UUID, in different catalogs, are one table or two.

Two catalogs can show one table, so that a commit in either moves both pointers (their references to the current
metadata file). The names are then aliases. `register_table` instead makes a second table that shares the first one's
files, so that maintaining either can break the other.

A "match" is such a pair of tables. Until the next commit, the two cases look the same. So a match counts as one table
only if the pointers are equal, and either they have been seen to move together or the settings say that the two
catalogs show the same tables.
"""

from contextlib import suppress

from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.errors import IceLensError
from icelens.iceberg.locations import is_same_file
from icelens.store.database import Transaction
from icelens.store.write.cross_catalog import CrossCatalogMatch, load_matches, save_match, save_pointer
from icelens.text import printable

_MOST_ASKING_SECONDS = 10  # spent on asking catalogs; the next cycle compares the remaining matches


def note_pointer(tx: Transaction, collector: Collector, table_id: int, location: str) -> None:
    """Records a table's current metadata file, and updates those of its matches that point at the same file.

    Call this before the table's report is built. Otherwise an alias would be reported as a second table until this
    round of collection ends.
    """
    if collector.catalogs.others:
        save_pointer(tx, table_id, printable(location))
        for match in load_matches(tx, table_id):
            if not match.is_one_table and is_same_file(*match.locations):
                save_match(tx, _after_comparison(collector, match, match.locations[0]), utc_now())


def compare_matches(collector: Collector) -> None:
    """Updates every cross-catalog match. One whose catalogs cannot be asked stays as it was."""
    if not collector.catalogs.others:
        return
    with collector.database.transaction() as tx:
        matches = load_matches(tx)
    deadline = Deadline(_MOST_ASKING_SECONDS)
    for match in matches:
        if match.locations == match.compared_locations:
            updated = _after_comparison(collector, match, match.common_location)  # the settings may have changed
        else:
            updated = match
            with suppress(IceLensError):
                updated = _compare(collector, match, deadline)
        if updated != match:
            with collector.database.transaction() as tx:
                save_match(tx, updated, utc_now())


def _compare(collector: Collector, match: CrossCatalogMatch, deadline: Deadline) -> CrossCatalogMatch:
    """Compares a match's two pointers, and returns the match updated with the result.

    The two reports of a busy table come from different moments. So if their pointers differ, the catalogs are asked
    again.
    """
    location: str | None = match.locations[0]
    if not is_same_file(*match.locations):
        deadline.check("comparing a table's metadata location in two catalogs")
        first, second = match.names
        location = collector.catalogs.find_common_pointer(first, second, deadline)
    compared = _after_comparison(collector, match, location and printable(location))
    return compared._replace(compared_locations=match.locations)


def _after_comparison(collector: Collector, match: CrossCatalogMatch, common_location: str | None) -> CrossCatalogMatch:
    """Returns the match after both tables were seen to point at `common_location`. None means that they differed."""
    if common_location is None:
        return match._replace(common_location=None, move_together=False, is_one_table=False)
    have_both_moved = match.common_location is not None and match.common_location != common_location
    move_together = match.move_together or have_both_moved
    first, second = match.names
    catalogs = collector.catalogs
    is_declared = catalogs.show_the_same_tables(catalogs.of(first), catalogs.of(second))
    return match._replace(
        common_location=common_location, move_together=move_together, is_one_table=move_together or is_declared
    )
