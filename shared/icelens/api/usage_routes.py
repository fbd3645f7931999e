"""The routes about past maintenance, and about how storage and its cost have changed and will change."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query

from icelens.analysis.storage.bill import forecast_bill
from icelens.api.errors import error_responses
from icelens.api.parameters import DatabaseFilter, Limit, Offset, OwnerFilter, TableNameFilter, next_offset
from icelens.api.services import RequestServices, Services
from icelens.clock import utc_now
from icelens.models.runs import Period, RunList, TableUsage, Usage, UsageByTable, UsageDay
from icelens.sizes import usd_per_month
from icelens.store.database import Transaction
from icelens.store.read import runs
from icelens.store.read.usage import (
    MAINTENANCE_COLUMNS,
    Days,
    UsageFilter,
    find_days_by_table,
    find_seen_days,
    list_databases,
    load_usage,
    sum_by_table,
)
from icelens.store.read.warehouse import load_walk_status, sum_outside

router = APIRouter()


async def _days(
    since: Annotated[date | None, Query(description="The first day of the period, in UTC, as in 2026-11-01.")] = None,
    until: Annotated[date | None, Query(description="The last day of the period, which is included.")] = None,
) -> Days:
    if since and until and until < since:
        raise HTTPException(400, f"invalid until: {until} is before since, which is {since}")
    return Days(since or date.min, until or date.max)


ChosenDays = Annotated[Days, Depends(_days)]


@router.get("/maintenance/runs", responses=error_responses(413, 503))
def list_runs(
    services: RequestServices,
    days: ChosenDays,
    database: DatabaseFilter = None,
    table_name: TableNameFilter = None,
    owner: OwnerFilter = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> RunList:
    """The maintenance that tables have had in the last 35 days, whoever ran it, newest first."""
    now = utc_now()
    query = runs.RunQuery(database, table_name, owner, days, limit + 1, offset)
    with services.transaction() as tx:
        found = runs.list_runs(tx, query, _excluded_databases(tx, services), now)
    return RunList(
        runs=found[:limit], kept_since=now - runs.RUN_RETENTION, next_offset=next_offset(offset, limit, len(found))
    )


@router.get("/usage", responses=error_responses(503))
def usage(
    services: RequestServices, days: ChosenDays, database: DatabaseFilter = None, owner: OwnerFilter = None
) -> Usage:
    """Daily totals of storage and maintenance for up to 400 days, oldest first, and a forecast of storage."""
    today = utc_now().date()
    with services.transaction() as tx:
        rows = load_usage(tx, UsageFilter(database, owner, _excluded_databases(tx, services)), today)
        seen = days.overlap(find_seen_days(tx, today))
        outside_note = load_walk_status(tx).why_partial(sum_outside(tx, database, owner))
    price = services.settings.storage_usd_per_gib_month
    every_day = []
    for row in rows:
        usd = None if row["stored_bytes"] is None else usd_per_month(row["stored_bytes"], price)
        every_day.append(UsageDay(**row, usd_per_month=usd))

    chosen = [day for day in every_day if days.since <= day.date <= days.until]
    sums = {column: sum(getattr(day, column) for day in chosen) for column in MAINTENANCE_COLUMNS}
    forecast = forecast_bill(every_day, today, price)
    return Usage(
        days=chosen,
        period=Period(**seen._asdict(), **_with_saving(sums, price)) if seen else None,
        usd_per_gib_month=price,
        outside_note=outside_note,
        forecast=None if isinstance(forecast, str) else forecast,
        forecast_note=forecast if isinstance(forecast, str) else None,
    )


@router.get("/usage/tables", responses=error_responses(413, 503))
def usage_by_table(
    services: RequestServices,
    days: ChosenDays,
    database: DatabaseFilter = None,
    owner: OwnerFilter = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> UsageByTable:
    """What maintenance freed and rewrote in each table, largest first. The period is widened to whole months."""
    price = services.settings.storage_usd_per_gib_month
    with services.transaction() as tx:
        seen = days.whole_months().overlap(find_days_by_table(tx, utc_now().date()))
        if seen is None:
            return UsageByTable(period=None, usd_per_gib_month=price, tables=[], table_count=0, next_offset=None)
        chosen = UsageFilter(database, owner, _excluded_databases(tx, services))
        total, rows = sum_by_table(tx, chosen, seen, limit, offset)
    return UsageByTable(
        period=Period(**seen._asdict(), **_with_saving(total, price)),
        usd_per_gib_month=price,
        tables=[TableUsage(**_with_saving(row, price)) for row in rows],
        table_count=total["table_count"],
        next_offset=next_offset(offset, limit, total["table_count"] - offset),
    )


def _excluded_databases(tx: Transaction, services: Services) -> list[str]:
    """The stored databases that the settings exclude, including those of which only usage is left."""
    if not services.settings.exclude_databases:
        return []
    return services.scope(tx).excluded + list(filter(services.settings.excludes, list_databases(tx)))


def _with_saving(totals: Mapping[str, Any], usd_per_gib_month: float) -> dict[str, Any]:
    return {**totals, "usd_per_month_saved": usd_per_month(int(totals["bytes_freed"]), usd_per_gib_month)}
