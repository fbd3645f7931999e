"""Reads one table with the store's help, and saves what came of it."""

import logging
import traceback
from datetime import datetime

from icelens.analysis.cached import KnownFacts
from icelens.analysis.health import assess
from icelens.analysis.properties import TableProperties
from icelens.analysis.status import status_at
from icelens.clock import Deadline
from icelens.collection.changes import record_change
from icelens.collection.context import Collector
from icelens.errors import IceLensError, StoreUnavailable, describe
from icelens.lake.catalogs.base import Pointer
from icelens.lake.reader import Inspection, inspect_table
from icelens.store.database import Transaction
from icelens.store.read.tables import StoredTable, load_facts
from icelens.store.write import reports
from icelens.store.write.digests import SavedDigests

Result = Inspection | IceLensError

_log = logging.getLogger(__name__)


def read_table(collector: Collector, stored: StoredTable, pointer: Pointer | None, deadline: Deadline) -> Result:
    """The table's own faults are results. Only the store's are raised."""
    with collector.database.transaction() as tx:
        known = load_facts(tx, stored.id)
    catalog, digests = collector.catalogs.loading, SavedDigests(collector.database, stored.id)
    try:
        return inspect_table(catalog, stored.table, deadline, pointer=pointer, known=known, digests=digests)
    except StoreUnavailable:
        raise
    except IceLensError as error:
        return error
    except Exception as error:
        _log.error("%s\n%s", describe(error), "".join(traceback.format_tb(error.__traceback__)))
        return IceLensError(describe(error))
    finally:
        digests.save()  # after a time-out too, so that the next attempt goes on from here
        digests.remove_unused()


def save(
    tx: Transaction, collector: Collector, stored: StoredTable, cycle_id: int | None, result: Result, tried_at: datetime
) -> None:
    if isinstance(result, IceLensError):
        reports.save_error(tx, stored.id, result, tried_at)
        return
    pointer, facts = result
    status = status_at(stored.table, facts, pointer.read_at).sharing_location_with(stored.overlapping_tables)
    health = assess(status, collector.settings.thresholds, pointer.read_at)
    enrolled = TableProperties(facts.properties).enrolled
    previous = reports.save_result(
        tx, stored.id, cycle_id, KnownFacts(pointer.version, facts), status, health, enrolled
    )
    if previous:
        record_change(tx, stored.id, previous, health)
