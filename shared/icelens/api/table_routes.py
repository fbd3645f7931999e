"""The routes about one table. A live route reads the table now, and a cached one answers from the Postgres store.

Icepack is a separate maintenance service, whose read API IceLens also serves under /icepack. Storage accounting works
out which files each snapshot keeps, and an audit lists the table's folders.

The analysis code is imported inside the routes that need it, so that the others start without loading it.
"""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Query, Response

from icelens.api.errors import error_responses
from icelens.api.parameters import Engine, Limit, MaxBytes, Offset, TableInPath
from icelens.api.services import RequestServices, Services
from icelens.clock import iso_time, utc_now
from icelens.errors import IceLensError, InternalError, NotFound
from icelens.http_errors import status_and_detail
from icelens.models.fleet import History, InventoryEntry
from icelens.models.health import CheckedHealth, TableHealth
from icelens.models.history import CommitPage, TableHistory
from icelens.models.inspection import STATUS_ONLY, AdviceOptions, Inspection, Needs
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import CatalogNames, TableName
from icelens.store.database import Transaction
from icelens.store.read import tables
from icelens.store.read.history import load_history

_PREFIX = "/tables/{database}/{table}"
live_router = APIRouter(prefix=_PREFIX)  # reads the table now, and is also served under /icepack
cached_router = APIRouter(prefix=_PREFIX)  # answers from the store
inspection_router = APIRouter(prefix=_PREFIX)  # reads the table now, but is not part of Icepack's API


@live_router.get("/status", responses=error_responses(404, 422, 503))
async def live_status(name: TableInPath, services: RequestServices) -> TableStatus:
    """The table's files, partitions, manifests, snapshots and writers, read live."""
    return await services.read_live(name, lambda live: live.inspect(STATUS_ONLY, on_demand=True).status)


@live_router.get("/health", responses=error_responses(404, 422, 503))
async def live_health(name: TableInPath, services: RequestServices) -> TableHealth:
    """The table's health status and issues, read live."""
    return await services.read_live(name, lambda live: live.inspect(Needs(), on_demand=True).health)


@live_router.get("/maintenance/recommendation", responses=error_responses(404, 422))
async def recommendation(
    name: TableInPath, services: RequestServices, engine: Engine = None, max_bytes: MaxBytes = None
) -> Recommendation:
    """What maintenance would help, and its SQL. It takes `engine` and `max_bytes`."""
    needs = Needs(options=AdviceOptions(engine, max_bytes))
    try:
        return await services.read_live(name, lambda live: live.advise(needs).recommendation)
    except (InternalError, NotFound):
        raise
    except IceLensError as error:  # this route is documented to answer 200, with the error in its body
        from icelens.analysis.advice.recommendation import cannot_recommend

        _, detail = status_and_detail(error)
        return cannot_recommend(name, detail, services.settings, utc_now(), engine)


@inspection_router.get("/inspection", responses=error_responses(404, 422, 503))
async def inspection(
    name: TableInPath, services: RequestServices, engine: Engine = None, max_bytes: MaxBytes = None
) -> Inspection:
    """The table's status, health, recommendation and storage, from one live read."""
    needs = Needs(options=AdviceOptions(engine, max_bytes))
    return await services.read_live(name, lambda live: live.inspect(needs).inspection)


@inspection_router.get("/health/checked", responses=error_responses(404, 422, 503))
async def checked_health(name: TableInPath, services: RequestServices) -> CheckedHealth:
    """The table's health, read live, with whatever could not be checked."""
    return await services.read_live(name, lambda live: live.inspect(Needs(), on_demand=True).checked_health)


@inspection_router.get("/history", responses=error_responses(404, 422, 503))
async def table_history(
    name: TableInPath,
    services: RequestServices,
    limit: Limit = 20,
    offset: Offset = 0,
    removals: Annotated[
        bool, Query(description="Only the commits that lowered the number of rows, and the state before each.")
    ] = False,
    engine: Engine = None,
) -> TableHistory:
    """The table's commits with their rollbacks, its rows over time and its schema changes, read live."""
    return await services.read_live(name, lambda live: live.history(CommitPage(limit, offset, removals), engine))


@cached_router.get("/inventory", responses=error_responses(404, 422, 503))
def inventory_entry(name: TableInPath, services: RequestServices) -> InventoryEntry:
    """The table's owner, its latest failure, and whether it was dropped or re-created."""
    entry = services.load_unless_excluded(name.database, lambda tx: tables.load_entry(tx, name))
    if entry is None:
        raise NotFound(
            f"IceLens has not seen {name} in a watched database: check the name, or wait for the next collection"
        )
    return entry


@cached_router.get("/status/cached", responses=error_responses(404, 422, 503))
def cached_status(name: TableInPath, services: RequestServices) -> TableStatus:
    """The table's status as it was last collected."""
    (status, _, last_error), stale = _stored_report(name, services)
    return status.model_copy(update={"source": "cached", "stale": stale, "last_error": last_error})


@cached_router.get("/health/cached", responses=error_responses(404, 422, 503))
def cached_health(name: TableInPath, services: RequestServices) -> TableHealth:
    """The table's health status and issues as they were last collected."""
    (_, health, _), stale = _stored_report(name, services)
    collection = health.collection.model_copy(update={"source": "cached", "stale": stale})
    return health.model_copy(update={"collection": collection})


@cached_router.get("/storage", responses=error_responses(404, 422, 503))
def storage(name: TableInPath, services: RequestServices) -> TableStorage:
    """What the table stores and how much can be freed, from its latest storage accounting and audit."""
    from icelens.inspection.store import load_collected_report

    def load(tx: Transaction) -> TableStorage | None:
        stored = tables.find_table(tx, name)
        if stored is None:
            return None
        catalog = CatalogNames(services.settings.catalog, stored.catalog_key)  # no SQL is written with this name
        report = load_collected_report(tx, stored, catalog, services.settings, utc_now())
        return report.storage if report else None

    table_storage = services.load_unless_excluded(name.database, load)
    if table_storage is None:
        raise _not_collected(name)
    return table_storage


@cached_router.get("/health/history", response_model=History, responses=error_responses(422, 503))
def health_history(name: TableInPath, services: RequestServices, limit: Limit = 100) -> Response:
    """The table's health and main figures at each collection of the last 14 days, newest first."""
    rows = services.load_unless_excluded(name.database, lambda tx: load_history(tx, name, limit, utc_now())) or []
    # Encoded directly: a model for each row would take longer than the query.
    for row in rows:
        row["assessed_at"] = iso_time(row["assessed_at"])
    return Response(msgspec.json.encode({"history": rows}), media_type="application/json")


def _stored_report(name: TableName, services: Services) -> tuple[tables.StoredReport, bool]:
    """Load the table's last report, and whether it is out of date. Raises `NotFound` if there is none."""
    now = utc_now()
    report = services.load_unless_excluded(name.database, lambda tx: tables.load_report(tx, name))
    if report is None:
        raise _not_collected(name)
    return report, not services.settings.is_fresh(report.status.collected_at, now)


def _not_collected(name: TableName) -> NotFound:
    """The 404 error for a table that has no stored report."""
    return NotFound(
        f"no report for {name}, as it has not been collected: check the name, or wait for the next collection"
    )
