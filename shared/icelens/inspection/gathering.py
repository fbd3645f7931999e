"""Gathers a table's surroundings, for every caller: from the store if there is one, and from the lake for the rest."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from icelens.analysis.facts import Facts
from icelens.analysis.report import Report, judge
from icelens.analysis.surroundings import Surroundings, footprint_of
from icelens.analysis.surroundings.incomplete_search import IncompleteSearch
from icelens.analysis.surroundings.reachable_files import StorageRecord
from icelens.analysis.table import Table
from icelens.clock import Deadline, utc_now
from icelens.inspection.needs import Depth, depth_needed, needs_an_accounting, needs_an_audit
from icelens.models.inspection import Needs
from icelens.settings import Options

if TYPE_CHECKING:  # a cached route imports no catalog code, and a command with no store no driver
    from icelens.inspection.neighbour_search import NeighbourSearch
    from icelens.inspection.store import Store
    from icelens.lake.catalogs.opening import Catalogs

SPARE_SECONDS = 3  # what API Gateway leaves after the longest live read


class Sources(NamedTuple):
    """Where a caller may look. What it has no source for stays unknown, and the guards go by that."""

    store: "Store | None" = None
    catalogs: "Catalogs | None" = None  # to confirm that two catalogs still show one table
    visit: Callable[[Table, bool], StorageRecord] | None = None  # accounts for the storage, and audits it if told to
    survey: "NeighbourSearch | None" = None  # to look for neighbours in the catalogs


def gather(facts: Facts, seen: Surroundings, sources: Sources, settings: Options, needs: Needs) -> Report:
    """Judges a table, after looking at as much around it as can change what will be shown.

    `seen` has what the caller came across as it read the table.
    """
    store, catalogs, visit, survey = sources
    surroundings = store.add_memories(seen) if store else seen

    def judged() -> Report:
        return judge(facts, surroundings, settings, needs.as_of or utc_now(), needs.options)

    if visit:
        report = judged()
        # With no catalog to look for neighbours in, orphans are withheld whatever an audit finds.
        audits = needs.audit or (catalogs is not None and needs_an_audit(report, needs))
        if audits or needs_an_accounting(report, needs):
            surroundings = replace(surroundings, storage=visit(report.table, audits))
        elif not store:
            return look_for_neighbours(report, survey, needs)
    if store:
        neighbours = store.find_neighbours(footprint_of(seen.name, facts, surroundings.storage))
        if catalogs and neighbours and neighbours.aliases:
            neighbours = catalogs.confirm_aliases(seen.name, neighbours, Deadline(SPARE_SECONDS))
        surroundings = replace(surroundings, neighbours=neighbours, outage=store.outage or seen.outage)
    return look_for_neighbours(judged(), survey, needs)


def look_for_neighbours(report: Report, survey: "NeighbourSearch | None", needs: Needs) -> Report:
    """The last step of `gather`. A scan takes it once all its tables have been read."""
    table = report.table
    stored = table.surroundings.neighbours
    fresh_keys = _freshly_listed(table)
    if survey is None or not needs.looks_for_neighbours:
        if survey and stored and needs.prints_statements and not fresh_keys:
            gap = stored.incomplete_search or IncompleteSearch(
                "the store has not listed the catalog lately", is_temporary=True
            )
            return report.with_surroundings(neighbours=stored._replace(incomplete_search=gap))
        return report

    # A search corrects a store that is old or has a gap, so it goes as deep as it would with no store.
    corrects = stored is not None and survey.can_list(stored.listed_at) and (stored.incomplete_search or not fresh_keys)
    reports = [report, report.with_surroundings(neighbours=None)] if corrects else [report]
    depth = max(depth_needed(each, needs) for each in reports) if survey.can_look_further else Depth.LOCATIONS
    knows_enough = stored and stored.listed_since and not stored.incomplete_search
    found = survey.neighbours_of(table, depth, fresh_keys if knows_enough else ())
    if found is None:
        return report
    if stored and corrects and depth is not Depth.KNOWN:
        candidates = stored.candidates if fresh_keys else list(map(survey.note_departure, stored.candidates))
        stored = stored._replace(incomplete_search=None, candidates=candidates)
    found = stored.joined(found) if stored else found
    return report.with_surroundings(neighbours=found, caveats=(*table.surroundings.caveats, *survey.caveats))


def _freshly_listed(table: Table) -> set[str]:
    """The keys of the catalogs that the store has listed lately."""
    listed_at = table.surroundings.neighbours.listed_at if table.surroundings.neighbours else {}
    return {key for key, at in listed_at.items() if at and table.settings.is_fresh(at, utc_now())}
