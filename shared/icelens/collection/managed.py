"""Keeps up with the maintenance that AWS does, a share of the fleet in each cycle."""

import logging
import time

from icelens.analysis.managed import Managed
from icelens.clock import Deadline, utc_now
from icelens.collection.collector import Collector
from icelens.errors import OutOfTime, Unavailable
from icelens.store.write.inventory import lock_inventory
from icelens.store.write.managed import find_unchecked, save_managed

_TABLES_A_CYCLE = 1_500  # so 100,000 tables each get their turn in a day of 15-minute cycles
_MOST_SECONDS = 75
_CALLS_A_SECOND = 5  # Glue's allowance is shared with the user's own jobs

_log = logging.getLogger(__name__)


def refresh_managed(collector: Collector, deadline: Deadline) -> None:
    """A passing fault leaves what was known, and the next cycle goes on."""
    service = collector.catalogs.loading.managed_service or collector.catalogs.discovery.managed_service
    now = utc_now()
    if service is None:
        return
    with collector.database.transaction() as tx:
        ids = find_unchecked(tx, now, _TABLES_A_CYCLE)
    found: dict[int, Managed] = {}
    try:
        deadline = Deadline(min(_MOST_SECONDS, deadline.check("asking about managed maintenance")))
        for group in service.in_groups(list(ids)):
            if found:
                time.sleep(service.calls_in_a_lookup / _CALLS_A_SECOND)
            found.update((ids[name], managed) for name, managed in service.look_up(group, deadline).items())
    except OutOfTime:
        pass
    except Unavailable as error:
        _log.warning("managed maintenance was not looked up: %s", error)
    if found:
        with collector.database.transaction() as tx:
            lock_inventory(tx)
            save_managed(tx, found, now)
