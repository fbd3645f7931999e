"""Collects one table: reads it with the help of the store's caches, judges it, and saves the result.

Reading gives the table's facts, which are numbers measured from its metadata and manifests. Judging turns the facts
into a report: status, health and recommendation. A pointer is the catalog's reference to the current metadata file.

The store is IceLens's own database. A report's fingerprint is a hash of what it was built from: while that matches, the
stored report can be used again.
"""

from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from icelens.analysis.facts import KnownFacts
from icelens.analysis.policy.rules import measure_settings_for
from icelens.analysis.report import Report
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import overrides_of
from icelens.clock import Deadline, latest_credible, to_millis, utc_now
from icelens.collection.alerts.changes import record_change, record_faults, record_recreation, record_successes
from icelens.collection.alerts.schemas import record_schema
from icelens.collection.collector import Collector
from icelens.collection.cycles import saving
from icelens.collection.cycles.cross_catalog import note_pointer
from icelens.collection.cycles.runs import ids_on_main, record_runs
from icelens.collection.fingerprint import hash_as_bigint
from icelens.errors import (
    NO_OUTAGE,
    OUT_OF_REACH,
    CatalogUnavailable,
    ConfigurationError,
    IceLensError,
    OutOfTime,
    StoreUnavailable,
    Unavailable,
    as_known_error,
)
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.inspection.store import judge_in_transaction
from icelens.lake.catalogs.base import Pointer
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.location_check import check_location
from icelens.lake.reader import ReadProgress, ReadResult, TableReader
from icelens.store.database import Transaction
from icelens.store.read.facts import CachedInputs, load_cached_inputs
from icelens.store.read.tables import StoredTable
from icelens.store.write import locations, reports
from icelens.store.write.changes import find_initial_tables
from icelens.store.write.digests import SavedDigests
from icelens.store.write.failing import TableFault
from icelens.store.write.repeats import repeat_reports

_DAY = timedelta(days=1)
_GOLDEN_RATIO = 0.6180339887  # its multiples, less their whole part, spread evenly between 0 and 1
# To learn whether a catalog answers at all, a worker may run this far past its deadline, which is within its reserve.
_EXTRA_ASKING_SECONDS = 4
_MOST_ASKING_SECONDS = 20


class RunningCycle(NamedTuple):
    """The cycle, or round of collection, that a read belongs to."""

    id: int
    started_at: datetime


class SuccessfulRead(NamedTuple):
    """What a read of a table found."""

    reading: ReadResult
    # A new search of the table's location, if one was due. It looks for another format's log, such as Delta Lake's,
    # and for a metadata file that is newer than the catalog's.
    location_check: LocationCheck | None
    has_location_changed: bool  # that search's result differs from the stored one
    next_files_check_at: datetime | None  # set if this read was the daily check of its metadata file and manifest list
    schema: bytes | None  # the table's current schema as JSON. None if the table was unchanged


class FailedRead(NamedTuple):
    """A read of a table that ended in an error."""

    error: IceLensError
    tried_at: datetime
    progress: ReadProgress  # what was learnt before the error, such as the table's location
    is_own_fault: bool = True  # false if its whole catalog is down, or the read was stopped


def read_stored_table(
    collector: Collector, stored: StoredTable, cached: CachedInputs, pointer: Pointer | None, deadline: Deadline
) -> SuccessfulRead | FailedRead:
    """Reads a table that the store already lists. With no `pointer`, the catalog is asked for one.

    An error of the table or its catalog is returned as a `FailedRead`. Only `StoreUnavailable` is raised.
    """
    tried_at = pointer.read_at if pointer else utc_now()
    measure_settings = measure_settings_for(collector.settings, stored.name, overrides_of(cached.managed))
    catalog = collector.catalogs.of(stored.name)
    digests = SavedDigests(collector.database, stored.id)  # each manifest's live files, cached
    seen_ids = ids_on_main(cached.facts.facts if cached.facts else None)
    next_files_check_at = _schedule_files_check(stored.id, cached.files_check_at)
    checks_files = next_files_check_at is not None
    reader = TableReader(deadline, measure_settings, digests, seen_ids=seen_ids, checks_files=checks_files)
    schemas: list[bytes | None] = [None]
    reader.on_metadata = lambda metadata: schemas.append(bytes(metadata.schemas.current))
    try:
        reading = reader.read_table(catalog, stored.name, pointer, cached.facts)
        if reading.files_check_outage:
            # An outage of the storage says nothing of the table, so the check stays due. But not for more than a day.
            if cached.files_check_at is None or cached.files_check_at + _DAY < utc_now():
                raise reading.files_check_outage
            next_files_check_at = None
        earlier = cached.location_check
        if earlier and to_millis(earlier.checked_at) <= to_millis(utc_now()) < earlier.due_again_ms(reading.facts):
            return SuccessfulRead(reading, None, False, next_files_check_at, schemas[-1])
        reopen = partial(catalog.open_table, stored.name, deadline)
        check = check_location(reading.facts.metadata, reader.progress.files, reopen, deadline).after(earlier)
        return SuccessfulRead(reading, check, check.differs_from(earlier), next_files_check_at, schemas[-1])
    except StoreUnavailable:
        raise
    except Exception as error:
        is_own_fault = _is_own_fault(error, reader.progress, catalog, deadline)
        return FailedRead(as_known_error(error), tried_at, reader.progress, is_own_fault)
    finally:
        digests.save()  # after a time-out too, so that the next attempt goes on from here
        digests.remove_unused()


def _schedule_files_check(table_id: int, due_at: datetime | None) -> datetime | None:
    """If the daily check of a table's metadata file and manifest list is due, returns when the next one will be.

    Each table keeps its own time of day, so that the checks are spread over the cycles.
    """
    now = utc_now()
    if due_at is None:
        return now + _DAY * (table_id * _GOLDEN_RATIO % 1)
    if now < due_at <= now + _DAY:  # a later time came from a wrong clock
        return None
    return now + _DAY - (now - due_at) % _DAY


def _is_own_fault(error: Exception, progress: ReadProgress, catalog: WatchedCatalog, deadline: Deadline) -> bool:
    """Whether an error says something about the table. If it may be the whole catalog's, the catalog is asked."""
    if deadline.was_cut_short:
        return False
    was_waiting_for_catalog = isinstance(error, OutOfTime | ConfigurationError) and progress.files is None
    if was_waiting_for_catalog or isinstance(error, CatalogUnavailable):
        return catalog.is_answering(deadline.extended(_EXTRA_ASKING_SECONDS).at_most(_MOST_ASKING_SECONDS))
    return True


def save_failure(tx: Transaction, collector: Collector, stored: StoredTable, failure: FailedRead) -> None:
    """Marks a table as failing, and saves what the failed read learnt about where its files are."""
    fault = TableFault(stored.id, str(failure.error), is_unreadable=isinstance(failure.error, NO_OUTAGE))
    record_faults(tx, collector.settings, [fault], failure.tried_at)
    # Otherwise the next job would find the table unchanged, and call it recovered without reading any of its files.
    reports.refresh_report(tx, stored.id, {"files_check_at": None})
    # Record where the table is even so, or another table's orphan removal could delete its files.
    if placement := failure.progress.placement():
        locations.save_placement(tx, stored.id, placement, failure.tried_at)
    else:
        locations.save_guessed_location(tx, stored.id, failure.progress.guessed_location())
    # A name mapping suggests imported files, which may be another table's. The unread manifests cannot rule that out.
    if isinstance(failure.error, OUT_OF_REACH) and NAME_MAPPING_KEY in failure.progress.property_keys():
        locations.mark_unread_importer(tx, stored.id)
    locations.set_out_of_reach(tx, stored.id, placement is None and isinstance(failure.error, Unavailable))


def save_success(
    tx: Transaction, collector: Collector, stored: StoredTable, cycle: RunningCycle | None, result: SuccessfulRead
) -> None:
    """Saves a successful read. `cycle` is None for a manual collection."""
    _save_report(tx, collector, stored, cycle, result)
    if result.next_files_check_at:
        reports.refresh_report(tx, stored.id, {"files_check_at": result.next_files_check_at})


def _save_report(
    tx: Transaction, collector: Collector, stored: StoredTable, cycle: RunningCycle | None, result: SuccessfulRead
) -> None:
    """Gives the table a new report, unless the stored one is newer or would be the same.

    It also records any maintenance runs and change of health that the read shows.
    """
    reading, location_check, has_location_changed, _, schema = result
    pointer = reading.pointer
    facts = reading.facts
    previous = reports.lock_report(tx, stored.id)
    cycle_id = cycle.id if cycle else None
    catalog = collector.catalogs.of(stored.name).names
    seen = Surroundings(stored.name, pointer.read_at, catalog, location_check=location_check)
    if previous and pointer.read_at < previous.collected_at <= latest_credible(utc_now()):
        # A newer read has been stored meanwhile, so this one only goes into history.
        report = judge_in_transaction(tx, facts, seen, collector.settings)
        reports.add_history(tx, stored.id, cycle_id, saving.history_figures(report))
        return

    if previous is None or previous.failed_at:
        record_successes(tx, [stored.id], pointer.read_at)

    is_new_version = previous is None or previous.pointer_version != pointer.version
    earlier = load_cached_inputs(tx, stored.id).facts if previous and is_new_version else None
    if reading.is_new or is_new_version:
        reports.save_facts(tx, stored.id, KnownFacts(pointer.version, facts, reading.etag))
    elif previous and reading.etag and reading.etag != previous.etag:
        reports.save_etag(tx, stored.id, reading.etag)

    # If nothing that the report depends on has changed, the stored one stands for this cycle too.
    if (
        cycle
        and previous
        and not has_location_changed
        and collector.input_fingerprint.can_repeat_report(previous, pointer.version, cycle.started_at, pointer.read_at)
    ):
        if location_check:
            reports.refresh_report(tx, stored.id, {"location_check": location_check})
        repeat_reports(tx, cycle.id, cycle.started_at, [stored.id])
        return

    locations.save_placement(tx, stored.id, facts.metadata.placement, pointer.read_at)
    note_pointer(tx, collector, stored.id, facts.metadata.metadata_location or "")
    report = judge_in_transaction(tx, facts, seen, collector.settings)
    # What is first found in a table from its catalog's first listing is not a change, so it sends no alert.
    is_first = previous is None and bool(find_initial_tables(tx, [stored.id]))
    is_recreated = previous and previous.table_uuid != saving.uuid_of(report)
    if is_recreated:
        reports.note_recreation(tx, stored.id, pointer.read_at)
    # If two catalogs show the same table, its runs are recorded under only one of its names, the primary one.
    if is_new_version and not report.table.primary_alias:
        earlier_facts = earlier.facts if earlier else None
        earlier_at = previous.collected_at if previous else None
        record_runs(tx, stored.id, report, earlier_facts, earlier_at)
    earlier_hash = previous.schema_hash if previous else None
    # The hash is stored with the report, so that the stored schema is loaded and compared only if it differs.
    schema_hash = hash_as_bigint(schema) if schema else earlier_hash
    fingerprint = collector.input_fingerprint.of(pointer.version)
    saving.save_report(tx, stored.id, cycle_id, report, fingerprint, is_first, schema_hash)
    if schema and schema_hash != earlier_hash:
        record_schema(tx, stored.id, report.table, schema, bool(is_recreated))
    if previous and is_recreated:
        record_recreation(tx, stored.id, previous.state, report)
    elif not is_first:
        record_change(tx, stored.id, previous.state if previous else None, report)


def judge_again(
    tx: Transaction, collector: Collector, stored: StoredTable, records_change: bool = True
) -> Report | None:
    """Builds a new report from a table's cached facts, without reading the table.

    This follows a change in its storage figures, or in which tables' folders overlap with its own. Returns None if that
    has to be left to the next cycle. With `records_change` false, a change of health is not recorded and sends no
    alert.
    """
    previous = reports.lock_report(tx, stored.id)
    known = load_cached_inputs(tx, stored.id).facts
    if previous is None or known is None or previous.fingerprint != collector.input_fingerprint.of(known.version):
        reports.judge_next_time(tx, [stored.id])  # the facts may have been measured under other settings
        return None

    seen = Surroundings(stored.name, previous.collected_at, collector.catalogs.of(stored.name).names)
    report = judge_in_transaction(tx, known.facts, seen, collector.settings)
    has_same_state = previous.state == (report.health.health_status, report.health.issue_codes())
    if has_same_state and report.status.storage.overlapping_tables == previous.overlapping_tables:
        saving.refresh_report(tx, stored.id, report)
        return report
    reports.withdraw_last_cycle(tx, stored.id)
    saving.save_report(
        tx, stored.id, previous.last_cycle_id, report, previous.fingerprint, previous.is_first, previous.schema_hash
    )
    if records_change and not previous.is_first:
        record_change(tx, stored.id, previous.state, report)
    return report
