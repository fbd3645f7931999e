"""The routes about past maintenance, and about storage and its cost across all the watched tables."""

from datetime import timedelta

from fastapi import APIRouter

from icelens.analysis.storage.forecast import HORIZON_DAYS, forecast_bytes
from icelens.api import storage_routes
from icelens.api.errors import error_responses
from icelens.api.parameters import DatabaseFilter, Limit, Offset, OwnerFilter, TableNameFilter, next_offset
from icelens.api.services import RequestServices
from icelens.clock import utc_now
from icelens.models.runs import Forecast, RunList, Usage, UsageDay
from icelens.sizes import usd_per_month
from icelens.store.read import runs
from icelens.store.read.warehouse import load_walk_status, sum_outside

router = APIRouter()
router.include_router(storage_routes.router)


@router.get("/maintenance/runs", responses=error_responses(400, 413, 503))
def list_runs(
    services: RequestServices,
    database: DatabaseFilter = None,
    table_name: TableNameFilter = None,
    owner: OwnerFilter = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> RunList:
    """The maintenance that tables have had in the last 35 days, whoever ran it, newest first."""
    query = runs.RunQuery(database, table_name, owner, limit + 1, offset)
    with services.transaction() as tx:
        found = runs.list_runs(tx, query, services.scope(tx), utc_now())
    return RunList(runs=found[:limit], next_offset=next_offset(offset, limit, len(found)))


@router.get("/usage", responses=error_responses(400, 503))
def usage(services: RequestServices, database: DatabaseFilter = None, owner: OwnerFilter = None) -> Usage:
    """Daily totals of storage and maintenance for up to 400 days, oldest first, and a forecast of storage."""
    rows = services.load_unless_excluded(database, lambda tx: runs.load_usage(tx, database, owner, utc_now().date()))
    with services.transaction() as tx:
        outside_note = load_walk_status(tx).why_partial(sum_outside(tx, database, owner))
    price = services.settings.storage_usd_per_gib_month
    days = []
    for row in rows or []:
        usd = None if row["stored_bytes"] is None else usd_per_month(row["stored_bytes"], price)
        days.append(UsageDay(**row, usd_per_month=usd))

    stored = {day.date: day.stored_bytes for day in days if day.stored_bytes is not None}
    expected_bytes = forecast_bytes({day.toordinal(): size_bytes for day, size_bytes in stored.items()})
    if expected_bytes is None:
        return Usage(days=days, outside_note=outside_note, forecast=None)
    then = max(stored) + timedelta(days=HORIZON_DAYS)
    forecast = Forecast(date=then, stored_bytes=expected_bytes, usd_per_month=usd_per_month(expected_bytes, price))
    return Usage(days=days, outside_note=outside_note, forecast=forecast)
