"""The routes about what is stored now: by all the watched tables, and in the buckets outside them."""

from typing import Literal

from fastapi import APIRouter, Request

from icelens.analysis.storage.warehouse.report import describe_warehouse
from icelens.api.errors import error_responses
from icelens.api.parameters import DatabaseFilter, Limit, Offset, OwnerFilter, next_offset
from icelens.api.services import RequestServices
from icelens.clock import utc_now
from icelens.models.fleet_storage import FleetStorage
from icelens.models.warehouse import OutsideFolder, Warehouse
from icelens.sizes import usd_per_month
from icelens.store.read import groups, locations
from icelens.store.read.warehouse import list_outside, load_walk_status, sum_outside, sum_outside_by

router = APIRouter()


@router.get("/storage", responses=error_responses(413, 503))
def fleet_storage(
    request: Request,
    services: RequestServices,
    by: Literal["database", "owner"] = "database",
    sort: groups.StorageSort = "stored_bytes",
    database: DatabaseFilter = None,
    owner: OwnerFilter = None,
    limit: Limit = 100,
    offset: Offset = 0,
) -> FleetStorage:
    """The stored bytes in total and for each database or owner, largest first.

    Only the tables whose storage has been measured count.
    """
    chosen = groups.GroupFilter(database, owner)
    with services.transaction() as tx:
        scope = services.scope(tx)
        total, *found = groups.sum_storage(tx, by, sort, chosen, scope)
        failures, failure_count = groups.find_storage_failures(tx, chosen, scope)
        walk = load_walk_status(tx)
        outside = sum_outside(tx, database, owner)
        outside_by_name = sum_outside_by(tx, by, database, owner)
    return FleetStorage(
        total=total.model_copy(update={"outside_bytes": walk.measured(outside)}),
        outside_note=walk.why_partial(outside),
        failures=failures,
        failure_count=failure_count,
        groups=[
            group.model_copy(update={"outside_bytes": walk.measured(outside_by_name.get(group.name))})
            for group in found[offset : offset + limit]
        ],
        group_count=len(found),
        next_offset=next_offset(offset, limit, len(found) - offset),
        usd_per_gib_month=services.settings.storage_usd_per_gib_month,
        note=getattr(request.app.state, "demo_note", None),
    )


@router.get("/warehouse", responses=error_responses(413, 503))
def warehouse(services: RequestServices, limit: Limit = 100, offset: Offset = 0) -> Warehouse:
    """The folders in the buckets that no watched table uses, largest first, as of the last weekly listing."""
    with services.transaction() as tx:
        walk = load_walk_status(tx)
        totals = sum_outside(tx)
        rows = list_outside(tx, limit, offset)
        incomplete = locations.load_coverage(tx).find_incomplete_search(utc_now())
    price = services.settings.storage_usd_per_gib_month
    folders = []
    for row in rows:
        # A table may have been registered there since the walk.
        if row["kind"] == "dropped_table" and (incomplete or row["is_in_use"]):
            row.update(kind="unknown", metadata_location=None)
        folders.append(OutsideFolder(**row, usd_per_month=usd_per_month(row["bytes"], price)))
    following = next_offset(offset, limit, totals.folder_count - offset)
    return describe_warehouse(walk, totals, folders, price, incomplete.reason if incomplete else None, following)
