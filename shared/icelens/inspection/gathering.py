"""Gathers a table's surroundings, and builds its report from them and from its facts.

The facts are the figures read from the table's own metadata. The surroundings are everything else that the rules need:
its neighbours (other tables whose files its maintenance could delete), its storage accounting (which files each
snapshot keeps) and its last audit (a listing of its folders). They come from the store (IceLens's Postgres database)
if there is one. The rest is read from the catalogs and from the table's files.
"""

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
from icelens.inspection.needs import SearchDepth, depth_needed, needs_an_accounting, needs_an_audit
from icelens.models.inspection import Needs
from icelens.settings import Options

# Not imported at run time. An API route that answers from the store must not load the catalog code, and a command with
# no store must not load the Postgres driver.
if TYPE_CHECKING:
    from icelens.inspection.neighbour_search import NeighbourSearch
    from icelens.inspection.store import OptionalStore
    from icelens.lake.catalogs.opening import Catalogs

# The time for a last check after an API request has read its table. It is what the longest allowed read leaves before
# API Gateway times out.
GRACE_SECONDS = 3
_STORE_IS_OUT_OF_DATE = IncompleteSearch(
    "the store's list of tables is out of date, and --no-neighbours turns off the search", is_temporary=True
)


class Sources(NamedTuple):
    """The places where a caller can find a table's surroundings.

    Whatever has no source stays unknown, and the safety rules treat it as unknown.
    """

    store: "OptionalStore | None" = None
    catalogs: "Catalogs | None" = None  # to confirm that a table's names in other catalogs still mean the same table
    # Runs storage accounting on a table. If its second argument is true, it also audits the table's folders.
    analyse_storage: Callable[[Table, bool], StorageRecord] | None = None
    search: "NeighbourSearch | None" = None  # finds neighbours in the catalogs themselves


def gather(facts: Facts, observed: Surroundings, sources: Sources, settings: Options, needs: Needs) -> Report:
    """Build a table's report, after finding out as much of its surroundings as could change the caller's output.

    `observed` is the part of the surroundings that the caller learned while it read the table.
    """
    store, catalogs, analyse_storage, search = sources
    surroundings = store.add_stored_surroundings(observed) if store else observed

    def build_report() -> Report:
        return judge(facts, surroundings, settings, needs.as_of or utc_now(), needs.options)

    if analyse_storage:
        report = build_report()
        # With no catalog to look for neighbours in, orphan removal is withheld whatever an audit finds.
        with_audit = needs.audit or (catalogs is not None and needs_an_audit(report, needs))
        if with_audit or needs_an_accounting(report, needs):
            surroundings = replace(surroundings, storage=analyse_storage(report.table, with_audit))
        elif not store:  # nothing more is added, so the report need not be built again
            return look_for_neighbours(report, search, needs)
    if store:
        neighbours = store.find_neighbours(footprint_of(observed.name, facts, surroundings.storage))
        if catalogs and neighbours and neighbours.aliases:
            neighbours = catalogs.confirm_aliases(observed.name, neighbours, Deadline(GRACE_SECONDS))
        surroundings = replace(surroundings, neighbours=neighbours, outage=store.outage or observed.outage)
    return look_for_neighbours(build_report(), search, needs)


def look_for_neighbours(report: Report, search: "NeighbourSearch | None", needs: Needs) -> Report:
    """Search the catalogs for a table's neighbours, and add them to those that the report has from the store.

    This is the last step of `gather`. A scan calls it separately, once all its tables have been read.
    """
    table = report.table
    stored = table.surroundings.neighbours
    fresh_keys = _recently_listed_catalog_keys(table)
    if search is None:
        return report
    if not needs.looks_for_neighbours:
        if stored and needs.prints_statements and not fresh_keys:
            incomplete = stored.incomplete_search or _STORE_IS_OUT_OF_DATE
            return report.with_surroundings(neighbours=stored._replace(incomplete_search=incomplete))
        return report

    # Whether the store's list of tables is incomplete or out of date, and this search can list the same catalogs anew.
    corrects_store = (
        stored is not None and search.can_list(stored.listed_at) and (stored.incomplete_search or not fresh_keys)
    )
    depth = SearchDepth.LOCATIONS
    if search.can_search_further:
        depth = depth_needed(report, needs)
        if corrects_store:
            # The store is out of date or incomplete, so the search goes as deep as it would with no store.
            depth = max(depth, depth_needed(report.with_surroundings(neighbours=None), needs))
    store_is_complete = stored and stored.listed_since and not stored.incomplete_search
    found = search.neighbours_of(table, depth, fresh_keys if store_is_complete else ())
    if found is None:
        return report
    if stored and corrects_store and depth is not SearchDepth.ALREADY_READ:
        candidates = stored.candidates if fresh_keys else list(map(search.mark_if_departed, stored.candidates))
        stored = stored._replace(incomplete_search=None, candidates=candidates)
    if stored:
        found = stored.joined(found)
    return report.with_surroundings(neighbours=found, caveats=(*table.surroundings.caveats, *search.caveats))


def _recently_listed_catalog_keys(table: Table) -> set[str]:
    """The catalogs whose listing in the store is not yet out of date, by key, such as "staging"."""
    listed_at = table.surroundings.neighbours.listed_at if table.surroundings.neighbours else {}
    return {key for key, at in listed_at.items() if at and table.settings.is_fresh(at, utc_now())}
