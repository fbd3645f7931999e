"""Asks Glue or S3 Tables what maintenance, such as compaction, it does by itself on each table.

Each cycle (round of collection) asks about only some of the tables.
"""

import time

from icelens.analysis.surroundings.managed import Managed
from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.store.write.inventory import lock_inventory
from icelens.store.write.managed import find_unchecked, save_managed

_TABLES_A_CYCLE = 1_500  # enough to ask about 100,000 tables in a day of 15-minute cycles
_MOST_SECONDS = 75
_CALLS_A_SECOND = 5  # Glue's request quota is shared with the user's own jobs


def refresh_managed(collector: Collector, catalog: WatchedCatalog, deadline: Deadline) -> set[int]:
    """Asks AWS about the tables whose answers are oldest, and returns the ids of those whose answer changed.

    It stops when it is throttled or out of time, and the next cycle goes on from there.
    """
    now = utc_now()
    if not catalog.calls_per_lookup:  # AWS does not maintain this catalog's tables
        return set()
    with collector.database.transaction() as tx:
        ids = find_unchecked(tx, catalog.key, now, _TABLES_A_CYCLE)
    found: dict[int, Managed] = {}
    ends_at = time.monotonic() + _MOST_SECONDS
    for group in catalog.managed_groups(list(ids)):
        if found:
            time.sleep(catalog.calls_per_lookup / _CALLS_A_SECOND)
        answers = catalog.look_up_managed(group, deadline)
        if answers[group[0]].is_throttled:
            break
        found.update((ids[name], managed) for name, managed in answers.items())
        if time.monotonic() > ends_at:
            break
    if not found:
        return set()
    with collector.database.transaction() as tx:
        lock_inventory(tx)
        return set(save_managed(tx, found, now))
