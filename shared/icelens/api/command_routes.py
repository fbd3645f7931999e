"""The routes that the commands need for --api: finding the table that a user's name means, and a scan of the store.

The catalog and analysis code is imported inside the routes, so that the others start without loading it.
"""

import time
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Query
from pydantic import ValidationError

from icelens.api.errors import error_responses
from icelens.api.parameters import Engine, Limit, MaxBytes
from icelens.api.services import RequestServices
from icelens.clock import Deadline
from icelens.errors import InvalidArgument
from icelens.models.base import MAX_LIMIT, NamedTable
from icelens.models.cycles import Failure
from icelens.models.inspection import AdviceOptions
from icelens.models.scan import MAX_SCANNED_AT_ONCE, ScanListing, StoredAssessments
from icelens.names import TableName, same_catalog, unquoted
from icelens.settings import Options
from icelens.typed_names import with_prefix

if TYPE_CHECKING:
    from icelens.lake.catalogs.opening import Catalogs
    from icelens.lake.catalogs.watched import WatchedCatalog

# A reply ends after the table that passes either limit. They leave room within API Gateway's 29 s and Lambda's 6 MB.
_REPLY_SECONDS = 10
_REPLY_BYTES = 2_000_000

router = APIRouter()

Catalog = Annotated[str | None, Query(max_length=255, description="One of the watched catalogs.")]
Patterns = Annotated[
    str,
    Query(
        max_length=8000,
        pattern=r"^[^\x00]*$",
        description="Databases or tables, with wildcards. Separate several with commas. Default: all.",
    ),
]
Ids = Annotated[
    str,
    Query(
        pattern=rf"^[0-9]{{1,18}}(,[0-9]{{1,18}}){{0,{MAX_SCANNED_AT_ONCE - 1}}}$",
        description=f"Up to {MAX_SCANNED_AT_ONCE} ids from `/scan`, with commas between them.",
    ),
]


@router.get("/tables/resolve", responses=error_responses(404, 422, 503))
async def resolve_name(
    services: RequestServices,
    name: Annotated[str, Query(max_length=1000, description="A table's name, as in SQL.")],
    catalog: Catalog = None,
) -> NamedTable:
    """The database and table that a name such as `lake.shop.orders` means. The table may not exist."""

    def resolve(deadline: Deadline) -> TableName:
        from icelens.lake.catalogs.base import no_such_table
        from icelens.lake.catalogs.finding import find_table_name

        catalogs = services.catalogs()
        prefix = _find_catalog(catalogs, catalog).names.prefix if catalog else ""
        typed = TableName.parse(with_prefix(prefix, name))
        found = find_table_name(catalogs, services.settings, typed, deadline)
        if not services.settings.watches(found.database):
            raise no_such_table(typed)
        return found

    table = await services.run_live(lambda deadline: deadline.wait_for(lambda: resolve(deadline), "finding the table"))
    return NamedTable(database=table.database, table_name=table.name)


@router.get("/scan", responses=error_responses(404, 413, 503))
def list_scan(
    services: RequestServices,
    patterns: Patterns = "",
    catalog: Catalog = None,
    after: Annotated[int, Query(ge=0, le=2**63 - 1, description="The last page's `next_after`.")] = 0,
    limit: Limit = MAX_LIMIT,
) -> ScanListing:
    """The tables that `patterns` name, for `icelens scan --api`. Those with no current report are its `failures`."""
    from icelens.inspection.stored_scan import list_stored_scan

    catalogs = services.catalogs()
    scanned = [_find_catalog(catalogs, catalog)] if catalog else list(catalogs)
    try:
        given = Options(include_databases=unquoted(patterns)).include_databases or []
    except ValidationError:
        raise InvalidArgument("invalid patterns: give databases or tables, with commas between them") from None
    prefixed = [with_prefix(scanned[0].names.prefix, pattern) for pattern in given]
    with services.transaction() as tx:
        return list_stored_scan(tx, services.scope(tx), catalogs, scanned, services.settings, prefixed, after, limit)


@router.get("/scan/tables", responses=error_responses(413, 503))
def scan_tables(
    services: RequestServices, ids: Ids, engine: Engine = None, max_bytes: MaxBytes = None
) -> StoredAssessments:
    """The status, health, storage and due work of some of a scan's tables, as last collected, and with no SQL."""
    from icelens.inspection.stored_scan import assess_stored_table
    from icelens.store.read.scan import choose_neighbour_finder, load_collected_tables

    ends_at = time.monotonic() + _REPLY_SECONDS
    with services.transaction() as tx:
        waiting = load_collected_tables(tx, list(map(int, ids.split(","))), services.scope(tx))
        find_neighbours = choose_neighbour_finder(tx, waiting)
    options = AdviceOptions(engine, max_bytes)
    tables = []
    failures = []
    size_bytes = 0
    while waiting:
        found = assess_stored_table(
            services.transaction, waiting.pop(0), services.catalogs(), services.settings, options, find_neighbours
        )
        if isinstance(found, Failure):
            failures.append(found)
        else:
            tables.append(found)
        size_bytes += len(found.model_dump_json(ensure_ascii=True))
        if size_bytes > _REPLY_BYTES or time.monotonic() > ends_at:
            break
    return StoredAssessments(tables=tables, failures=failures, remaining_ids=[table.id for table in waiting])


def _find_catalog(catalogs: "Catalogs", name: str) -> "WatchedCatalog":
    """The watched catalog with this name."""
    for catalog in catalogs:
        if same_catalog(catalog.name, name):
            return catalog
    watched = ", ".join(catalog.name for catalog in catalogs)
    raise InvalidArgument(f"the deployment watches no catalog named {name}: it watches {watched}")
