"""The routes that help to find why a query is slow. Both read the table live."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import BeforeValidator

from icelens.api.errors import error_responses
from icelens.api.parameters import TableInPath
from icelens.api.services import RequestServices
from icelens.models.queries import Explanation, TableColumns
from icelens.names import EngineName

if TYPE_CHECKING:
    from icelens.inspection.live import LiveRead

router = APIRouter(prefix="/tables/{database}/{table}")

Where = Annotated[str, Query(description="The query's filter: the SQL that comes after WHERE.")]
Dialect = Annotated[
    EngineName | None,
    BeforeValidator(str.lower),
    Query(description="The engine whose SQL `where` is written in. Default: Trino's and Spark's are tried."),
]


@router.get("/columns", responses=error_responses(404, 422, 503))
async def columns(name: TableInPath, services: RequestServices) -> TableColumns:
    """Each column's size, nulls and missing bounds, and how much a filter `column = value` reads. It is read live."""

    def read(live: "LiveRead") -> TableColumns:
        from icelens.lake.queries import read_columns  # imported here, so that cached routes load no catalog code

        return live.run(read_columns)

    return await services.read_live(name, read)


@router.get("/explain", responses=error_responses(403, 404, 422, 503))
async def explain(name: TableInPath, services: RequestServices, where: Where, engine: Dialect = None) -> Explanation:
    """How many files the filter in `where` reads, why it reads them, and what would help. It is read live."""
    if not services.settings.api_explain:
        raise HTTPException(
            403,
            "explain is off in this deployment, because repeated filters reveal a column's least and greatest values. "
            "To turn it on, set api.explain to true in the deployment's environment. Or run `icelens explain`",
        )

    def read(live: "LiveRead") -> Explanation:
        from icelens.lake.queries import explain_filter

        return live.run(partial(explain_filter, text=where, engine=engine, options=services.settings))

    return await services.read_live(name, read)
