"""Reads one table with the store's help, judges it, and saves what came of it."""

from datetime import datetime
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
from icelens.collection.collector import Collector
from icelens.collection.cycles import saving
from icelens.collection.cycles.cross_catalog import note_pointer
from icelens.collection.cycles.runs import ids_on_main, record_runs
from icelens.errors import NO_OUTAGE, OUT_OF_REACH, IceLensError, StoreUnavailable, as_known_error
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.inspection.store import judge_in_transaction
from icelens.lake.catalogs.base import Pointer
from icelens.lake.location_check import check_location
from icelens.lake.reader import ReadProgress, ReadResult, TableReader
from icelens.store.database import Transaction
from icelens.store.read.facts import CachedInputs, load_cached_inputs
from icelens.store.read.tables import StoredTable
from icelens.store.write import locations, reports
from icelens.store.write.changes import find_in_first_assessment
from icelens.store.write.digests import SavedDigests
from icelens.store.write.failing import TableFault
from icelens.store.write.repeats import repeat_reports


class RunningCycle(NamedTuple):
    id: int
    started_at: datetime


class SuccessfulRead(NamedTuple):
    reading: ReadResult
    location_check: LocationCheck | None  # None if the stored one is recent enough
    has_location_changed: bool  # that check found something else than the stored one


class FailedRead(NamedTuple):
    error: IceLensError
    tried_at: datetime
    progress: ReadProgress


def read_stored_table(
    collector: Collector, stored: StoredTable, known: CachedInputs, pointer: Pointer | None, deadline: Deadline
) -> SuccessfulRead | FailedRead:
    """The table's own faults are results. Only the store's are raised."""
    tried_at = pointer.read_at if pointer else utc_now()
    measuring = measure_settings_for(collector.settings, stored.name, overrides_of(known.managed))
    catalog = collector.catalogs.of(stored.name)
    digests = SavedDigests(collector.database, stored.id)
    reader = TableReader(deadline, measuring, digests, seen_ids=ids_on_main(known.facts.facts if known.facts else None))
    try:
        reading = reader.read_table(catalog, stored.name, pointer, known.facts)
        earlier = known.location_check
        if earlier and to_millis(earlier.checked_at) <= to_millis(utc_now()) < earlier.due_again_ms(reading.facts):
            return SuccessfulRead(reading, None, has_location_changed=False)
        reopen = partial(catalog.open_table, stored.name, deadline)
        check = check_location(reading.facts.metadata, reader.progress.files, reopen, deadline).after(earlier)
        return SuccessfulRead(reading, check, check.differs_from(earlier))
    except StoreUnavailable:
        raise
    except Exception as error:
        return FailedRead(as_known_error(error), tried_at, reader.progress)
    finally:
        digests.save()  # after a time-out too, so that the next attempt goes on from here
        digests.remove_unused()


def save_failure(tx: Transaction, collector: Collector, stored: StoredTable, failure: FailedRead) -> None:
    fault = TableFault(
        stored.id, str(failure.error), was_tried=True, is_unreadable=isinstance(failure.error, NO_OUTAGE)
    )
    record_faults(tx, collector.settings, [fault], failure.tried_at)
    # A neighbour's orphan removal would destroy an unreadable table all the same.
    if placement := failure.progress.placement():
        locations.save_placement(tx, stored.id, placement, failure.tried_at)
    else:
        locations.save_guessed_location(tx, stored.id, failure.progress.guessed_location())
    if isinstance(failure.error, OUT_OF_REACH) and NAME_MAPPING_KEY in failure.progress.property_keys():
        locations.mark_unread_importer(tx, stored.id)


def save_reading(
    tx: Transaction, collector: Collector, stored: StoredTable, cycle: RunningCycle | None, result: SuccessfulRead
) -> None:
    """Replace the table's report, unless that is newer than this reading or says the same."""
    reading, location_check, has_location_changed = result
    pointer = reading.pointer
    facts = reading.facts
    previous = reports.lock_report(tx, stored.id)
    cycle_id = cycle.id if cycle else None
    catalog = collector.catalogs.of(stored.name).names
    seen = Surroundings(stored.name, pointer.read_at, catalog, location_check=location_check)
    if previous and pointer.read_at < previous.collected_at <= latest_credible(utc_now()):
        report = judge_in_transaction(tx, facts, seen, collector.settings)
        reports.add_history(tx, stored.id, cycle_id, saving.history_figures(report))
        return

    if previous is None or previous.is_failing:
        record_successes(tx, [stored.id], pointer.read_at)
    has_moved = previous is None or previous.pointer_version != pointer.version
    earlier = load_cached_inputs(tx, stored.id).facts if previous and has_moved else None
    if reading.is_new or has_moved:
        reports.save_facts(tx, stored.id, KnownFacts(pointer.version, facts, reading.etag))
    elif previous and reading.etag and reading.etag != previous.etag:
        reports.save_etag(tx, stored.id, reading.etag)
    if (
        cycle
        and previous
        and not has_location_changed
        and collector.input_fingerprint.still_holds(previous, pointer.version, cycle.started_at, pointer.read_at)
    ):
        if location_check:
            reports.refresh_report(tx, stored.id, {"location_check": location_check})
        repeat_reports(tx, cycle.id, cycle.started_at, [stored.id])
        return

    locations.save_placement(tx, stored.id, facts.metadata.placement, pointer.read_at)
    note_pointer(tx, collector, stored.id, facts.metadata.metadata_location or "")
    report = judge_in_transaction(tx, facts, seen, collector.settings)
    is_first = previous is None and bool(find_in_first_assessment(tx, [stored.id]))
    is_recreated = previous and previous.table_uuid != saving.uuid_of(report)
    if is_recreated:
        reports.note_recreation(tx, stored.id, pointer.read_at)
    if has_moved and not report.table.primary_alias:
        record_runs(
            tx, stored.id, report, earlier.facts if earlier else None, previous.collected_at if previous else None
        )
    saving.save_report(tx, stored.id, cycle_id, report, collector.input_fingerprint.of(pointer.version), is_first)
    if previous and is_recreated:
        record_recreation(tx, stored.id, previous.state, report)
    elif not is_first:
        record_change(tx, stored.id, previous.state if previous else None, report)


def judge_again(tx: Transaction, collector: Collector, stored: StoredTable, is_news: bool = True) -> Report | None:
    """Judge the cached facts of a table whose neighbours or storage have changed since it was collected.

    Returns None if that is left to the next cycle.
    """
    previous = reports.lock_report(tx, stored.id)
    known = load_cached_inputs(tx, stored.id).facts
    if previous is None or known is None or previous.basis != collector.input_fingerprint.of(known.version):
        reports.judge_next_time(tx, [stored.id])  # the facts may have been measured under other settings
        return None

    seen = Surroundings(stored.name, previous.collected_at, collector.catalogs.of(stored.name).names)
    report = judge_in_transaction(tx, known.facts, seen, collector.settings)
    has_same_state = previous.state == (report.health.health_status, report.health.issue_codes())
    if has_same_state and report.status.storage.overlapping_tables == previous.overlapping_tables:
        saving.refresh_report(tx, stored.id, report)
        return report
    reports.withdraw_newest_row(tx, stored.id)
    saving.save_report(tx, stored.id, previous.last_cycle_id, report, previous.basis, previous.is_first)
    if is_news and not previous.is_first:
        record_change(tx, stored.id, previous.state, report)
    return report
