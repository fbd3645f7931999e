"""The live routes that tell why a query is slow."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import BeforeValidator

from icelens.api.errors import may_answer
from icelens.api.parameters import Named
from icelens.api.services import RequestServices
from icelens.models.queries import Explanation, TableColumns
from icelens.names import EngineName

if TYPE_CHECKING:
    from icelens.inspection.live import LiveRead

router = APIRouter(prefix="/tables/{database}/{table}")

Where = Annotated[str, Query(description="The filter, as it stands after WHERE.")]
Dialect = Annotated[
    EngineName | None, BeforeValidator(str.lower), Query(description="Whose SQL it is. Default: whichever fits.")
]


@router.get("/columns", responses=may_answer(404, 422, 503))
async def columns(name: Named, services: RequestServices) -> TableColumns:
    """Each column's bytes, nulls and bounds, and how much a look-up on it reads. It is a live read."""

    def read(live: "LiveRead") -> TableColumns:
        from icelens.lake.queries import read_columns  # a cached read imports no catalog code

        return live.ask(read_columns)

    return await services.read_live(name, read)


@router.get("/explain", responses=may_answer(400, 403, 404, 422, 503))
async def explain(name: Named, services: RequestServices, where: Where, engine: Dialect = None) -> Explanation:
    """Which files the filter in `where` reads, why, and what would help. It is a live read."""
    if not services.settings.api_explain:
        raise HTTPException(
            403,
            "explain is off in this deployment, because repeated filters reveal a column's least and greatest values. "
            "Set api.explain in its environment, or run icelens explain",
        )

    def read(live: "LiveRead") -> Explanation:
        from icelens.lake.queries import explain_filter

        return live.ask(partial(explain_filter, text=where, engine=engine, options=services.settings))

    return await services.read_live(name, read)
