"""Gathers a table's surroundings from its catalog and its storage, for the commands."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from icelens.analysis.report import Report, judge
from icelens.analysis.storage.breakdown import removable_orphan_bytes
from icelens.analysis.surroundings.accounts import StorageRecord
from icelens.analysis.surroundings.neighbours import Footprint, Neighbours
from icelens.analysis.table import Table
from icelens.clock import Deadline, utc_now
from icelens.errors import ConfigurationError, IceLensError, StoreUnavailable
from icelens.inspection.parallel import progress_bar
from icelens.inspection.remembered import LIFETIME_MINUTES
from icelens.inspection.survey import Depth, Survey, list_for_a_survey
from icelens.inspection.targets import Target
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.location_check import check_location
from icelens.lake.storage_visit import ShowProgress, StorageVisit
from icelens.lake.survey import Located
from icelens.lake.views import confirm_views
from icelens.models.maintenance import Action, AdviceOptions, Remedy
from icelens.names import EngineName
from icelens.settings import Settings
from icelens.text import counted

_WHAT_IF = "This is a what-if. Its statements may do what the table's real settings forbid today."


class Question(NamedTuple):
    """What a command will print of a table, and so how much must be found out."""

    accounts: bool = False
    audits: bool = False
    may_account: bool = True  # even without `accounts`, where only they tell whether an expiry is blocked
    checks_location: bool = True
    looks_for_neighbours: bool = True
    needs_neighbours: bool = False  # even where nothing would be deleted
    prints_statements: bool = False
    prints_bytes: bool = False
    engine: EngineName | None = None
    max_bytes: int | None = None
    as_of: datetime | None = None
    is_what_if: bool = False


def answer(target: Target, settings: Settings, question: Question) -> Report:
    """Judges one table, after looking at as much around it as can change what will be printed."""
    with _showing_progress(question.accounts) as show:
        report = explore(target, settings, question, Deadline(), show)
    depth = depth_needed(report, question) if question.looks_for_neighbours else None
    if depth is None or target.catalogs is None:
        return report
    catalogs = target.catalogs if depth is Depth.LOCATIONS else target.catalogs.with_the_unwatched()
    stored, stored_keys = _ask_the_store(report.table.footprint, catalogs, settings)
    unasked = [catalog for catalog in catalogs if catalog.key not in stored_keys]
    if stored and not unasked:
        return among(report, stored)

    name = report.table.surroundings.name
    own = Located(report.table.footprint, knows_strays=True, metadata_location=target.facts.metadata.metadata_location)
    listings = list_for_a_survey(unasked, settings, [name])
    # The deletion of orphans depends on every table's newest files, so nothing that is remembered serves it.
    survey = Survey(catalogs, listings, {name: own}, may_remember=depth < Depth.EVERY_TABLE)
    found = survey.neighbours_of(report.table.footprint, depth)
    caveats = []
    if survey.remembered_count:
        tables = counted(survey.remembered_count, "other table")
        caveats.append(f"The locations of {tables} are from a command in the last {LIFETIME_MINUTES} minutes.")
    return among(report, stored.joined(found) if stored else found, caveats)


def explore(
    target: Target, settings: Settings, question: Question, deadline: Deadline, show: ShowProgress = lambda *_: None
) -> Report:
    """Judges a table with all its surroundings but its neighbours."""
    now = question.as_of or utc_now()
    surroundings = target.surroundings
    options = AdviceOptions(question.engine, question.max_bytes)
    if question.is_what_if or now > utc_now():
        surroundings = replace(surroundings, caveats=(*surroundings.caveats, _WHAT_IF))
    if question.checks_location:
        check = check_location(target.facts.metadata, target.files, target.reopen, deadline)
        surroundings = replace(surroundings, location_check=check)
    report = judge(target.facts, surroundings, settings, now, options)
    if not (question.accounts or (question.may_account and _may_be_blocked_by_outside_files(report))):
        return report

    # Such an expiry also needs a catalog to look for neighbours in, so without one an audit would not help.
    needs_an_audit = question.prints_statements and report.table.engine.expiry.deletes_orphans and target.catalogs
    catalog = target.catalogs.of(surroundings.name) if target.catalogs else None
    visit = StorageVisit(target.reopen, catalog, deadline, show=show)
    storage = record_visit(visit, report.table, audits=question.audits or bool(needs_an_audit))
    return judge(target.facts, replace(surroundings, storage=storage), settings, question.as_of or utc_now(), options)


def _may_be_blocked_by_outside_files(report: Report) -> bool:
    """Whether old snapshots may hold files from outside the table's folders, which only the accounts can tell."""
    table = report.table
    metadata = table.metadata
    has_outside_files = table.counts.files.outside_file_count or metadata.outside_manifest_list_count
    # A write path may once have been another.
    if not (has_outside_files or metadata.has_name_mapping or metadata.placement.write_locations):
        return False
    return any(issue.code in ("expirable_snapshots", "maintenance_blocked") for issue in report.health.issues)


def among(report: Report, neighbours: Neighbours, caveats: Sequence[str] = ()) -> Report:
    table = report.table
    surroundings = replace(table.surroundings, neighbours=neighbours, caveats=(*table.surroundings.caveats, *caveats))
    return judge(
        table.facts,
        surroundings,
        table.settings,
        table.now,
        AdviceOptions(report.advised.engine.name, report.advised.max_bytes),
    )


def within(report: Report, max_bytes: int) -> Report:
    table = report.table
    return judge(
        table.facts, table.surroundings, table.settings, table.now, AdviceOptions(report.advised.engine.name, max_bytes)
    )


def record_visit(visit: StorageVisit, table: Table | None, audits: bool) -> StorageRecord:
    try:
        pointer, reachability = visit.account()
        record = StorageRecord(reachability, pointer.read_at)
    except IceLensError as error:
        record = StorageRecord(error=str(error))
    accounted = table and replace(table, surroundings=replace(table.surroundings, storage=record))
    try:
        return record._replace(audit=visit.audit(accounted)) if audits else record
    except IceLensError as error:
        return record._replace(audit_error=str(error))


def depth_needed(report: Report, question: Question) -> Depth | None:
    """How closely to look at other tables, for a report that was judged without them. None if they do not matter."""
    table = report.table
    if question.prints_bytes and removable_orphan_bytes(table):
        return Depth.EVERY_TABLE
    if question.prints_bytes and report.storage.reclaimable_bytes:
        return _depth_for_an_expiry(table)

    advice = report.recommendation
    asked_for = {action for remedy in advice.remedies for action in remedy.actions}
    deletes_orphans = question.prints_statements and table.engine.expiry.deletes_orphans and table.audit
    if deletes_orphans or Action.REMOVE_ORPHAN_FILES in asked_for:
        return Depth.EVERY_TABLE
    if question.prints_statements:
        asked_for.update(advice.recommended_actions)
    if Action.EXPIRE_SNAPSHOTS in asked_for or (question.prints_statements and advice.awaits_enrolment):
        return _depth_for_an_expiry(table) if question.accounts or question.prints_statements else Depth.IMPORTERS
    if table.audit or any(map(_needs_neighbours, advice.remedies)):
        return Depth.IMPORTERS
    return Depth.LOCATIONS if question.needs_neighbours else None


def _depth_for_an_expiry(table: Table) -> Depth:
    """A clone needs only the table's data and delete files, so an expiry that frees none spares reading for one."""
    frees_no_data = table.accounts and not table.accounts.freed(table.expiry.worst_outcome.retained).content_count
    return Depth.IMPORTERS if frees_no_data else Depth.OWN_DATABASE


def _needs_neighbours(remedy: Remedy) -> bool:
    is_blocked = remedy.code == "maintenance_blocked"  # which a neighbour may explain
    return is_blocked or bool(remedy.sql) or any(statement.deletes for statement in remedy.statements)


def _ask_the_store(footprint: Footprint, catalogs: Catalogs, settings: Settings) -> tuple[Neighbours | None, set[str]]:
    """With the keys of the catalogs that it speaks for. It must hold this table, and know where all its tables lie."""
    if settings.database_url is None:
        return None, set()
    from icelens.store.database import Database
    from icelens.store.read.fleet import catalog_keys, owning_catalog
    from icelens.store.read.locations import find_neighbours

    database = Database.from_settings(settings, read_only=True)
    with closing(database), suppress(ConfigurationError, StoreUnavailable), database.transaction() as tx:
        if catalogs.has_label(owning_catalog(tx) or ""):
            neighbours = find_neighbours(tx, footprint, utc_now())
            if neighbours.listed_since and not neighbours.gap:
                return confirm_views(catalogs, footprint.name, neighbours, Deadline()), catalog_keys(tx)
    return None, set()


@contextmanager
def _showing_progress(is_shown: bool) -> Iterator[ShowProgress]:
    if not is_shown:
        yield lambda *_: None
        return
    with progress_bar() as bar:
        task = bar.add_task("Reading snapshots", total=None)
        yield lambda step, done, total: bar.update(task, description=step, completed=done, total=total or done)
