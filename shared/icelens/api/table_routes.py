"""Routes about one table. Those that judge import the analysis late, so that a cached read starts without it."""

import msgspec
from fastapi import APIRouter, Response

from icelens.api.errors import may_answer, status_and_detail
from icelens.api.parameters import Engine, Limit, MaxBytes, Named
from icelens.api.services import RequestServices, Services
from icelens.clock import iso_time, utc_now
from icelens.errors import IceLensError, InternalError, NotFound
from icelens.models.fleet import History, InventoryEntry
from icelens.models.health import TableHealth
from icelens.models.inspection import STATUS_ONLY, AdviceOptions, Inspection, Needs
from icelens.models.maintenance import Recommendation
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import CatalogNames, TableName
from icelens.store.database import Transaction
from icelens.store.read import tables
from icelens.store.read.history import load_history

_PREFIX = "/tables/{database}/{table}"
live_router = APIRouter(prefix=_PREFIX)
cached_router = APIRouter(prefix=_PREFIX)
inspection_router = APIRouter(prefix=_PREFIX)


@live_router.get("/status", responses=may_answer(404, 422, 503))
async def live_status(name: Named, services: RequestServices) -> TableStatus:
    """What the table looks like, read live."""
    return await services.read_live(name, lambda live: live.inspect(STATUS_ONLY, on_demand=True).status)


@live_router.get("/health", responses=may_answer(404, 422, 503))
async def live_health(name: Named, services: RequestServices) -> TableHealth:
    """The table's label and issues, read live."""
    return await services.read_live(name, lambda live: live.inspect(Needs(), on_demand=True).health)


@live_router.get("/maintenance/recommendation", responses=may_answer(400, 404, 422))
async def recommendation(
    name: Named, services: RequestServices, engine: Engine = None, max_bytes: MaxBytes = None
) -> Recommendation:
    """What maintenance would help, and its SQL. It takes `engine` and `max_bytes`."""
    needs = Needs(options=AdviceOptions(engine, max_bytes))
    try:
        return await services.read_live(name, lambda live: live.advise(needs).recommendation)
    except (InternalError, NotFound):
        raise
    except IceLensError as error:
        from icelens.analysis.advice.recommendation import cannot_recommend

        _, detail = status_and_detail(error)
        return cannot_recommend(name, detail, services.settings, utc_now(), engine)


@inspection_router.get("/inspection", responses=may_answer(400, 404, 422, 503))
async def inspection(
    name: Named, services: RequestServices, engine: Engine = None, max_bytes: MaxBytes = None
) -> Inspection:
    """The status, health and recommendation of one live read."""
    needs = Needs(options=AdviceOptions(engine, max_bytes))
    return await services.read_live(name, lambda live: live.inspect(needs).inspection)


@cached_router.get("/inventory", responses=may_answer(404, 422, 503))
def inventory_entry(name: Named, services: RequestServices) -> InventoryEntry:
    """The table's owner, its latest failure, and whether it was dropped or re-created."""
    entry = services.load_unless_excluded(name.database, lambda tx: tables.load_entry(tx, name))
    if entry is None:
        raise NotFound(f"{name} is not in the inventory")
    return entry


@cached_router.get("/status/cached", responses=may_answer(404, 422, 503))
def cached_status(name: Named, services: RequestServices) -> TableStatus:
    """The status from the latest cycle."""
    (status, _, last_error), stale = _stored_report(name, services)
    return status.model_copy(update={"source": "cached", "stale": stale, "last_error": last_error})


@cached_router.get("/health/cached", responses=may_answer(404, 422, 503))
def cached_health(name: Named, services: RequestServices) -> TableHealth:
    """The label and issues from the latest cycle."""
    (_, health, _), stale = _stored_report(name, services)
    collection = health.collection.model_copy(update={"source": "cached", "stale": stale})
    return health.model_copy(update={"collection": collection})


@cached_router.get("/storage", responses=may_answer(404, 422, 503))
def storage(name: Named, services: RequestServices) -> TableStorage:
    """Where the table's bytes are, from the latest accounting and audit."""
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


@cached_router.get("/health/history", response_model=History, responses=may_answer(400, 422, 503))
def health_history(name: Named, services: RequestServices, limit: Limit = 100) -> Response:
    """Up to 14 days of assessments, newest first."""
    rows = services.load_unless_excluded(name.database, lambda tx: load_history(tx, name, limit, utc_now())) or []
    # Encoded directly: a model for each row would take longer than the query.
    for row in rows:
        row["assessed_at"] = iso_time(row["assessed_at"])
    return Response(msgspec.json.encode({"history": rows}), media_type="application/json")


def _stored_report(name: TableName, services: Services) -> tuple[tables.StoredReport, bool]:
    now = utc_now()
    report = services.load_unless_excluded(name.database, lambda tx: tables.load_report(tx, name))
    if report is None:
        raise _not_collected(name)
    return report, not services.settings.is_fresh(report.status.collected_at, now)


def _not_collected(name: TableName) -> NotFound:
    return NotFound(f"no snapshot for {name}: it has not been collected")
