"""Refuses a query parameter that a route would ignore, as a mistyped filter would otherwise match everything."""

from urllib.parse import parse_qsl, urlencode

from fastapi import HTTPException, Request, params
from fastapi.dependencies.utils import get_flat_params
from starlette.types import ASGIApp, Receive, Scope, Send

from icelens.text import closest

_GIVEN_NAMES = "icelens.query_names"  # the key in a request's scope
_SIGNATURE_PREFIX = "x-amz-"  # a presigned URL carries its AWS signature in such parameters
_MAX_SHOWN_LENGTH = 100


class DropEmptyQueryValues:
    """Middleware that removes empty query values, so that `?database=` means the same as no filter.

    It notes every parameter's name first, for `refuse_unknown_parameters`.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if query := scope.get("query_string"):
            pairs = parse_qsl(query.decode(errors="replace"), keep_blank_values=True)
            scope[_GIVEN_NAMES] = [name for name, _ in pairs]
            scope["query_string"] = urlencode([(name, value) for name, value in pairs if value]).encode()
        await self._app(scope, receive, send)


async def refuse_unknown_parameters(request: Request) -> None:
    """Answer 400 if the request has a query parameter that its route does not declare, or two values for one."""
    given = request.scope.get(_GIVEN_NAMES)
    if not given:
        return
    fields = get_flat_params(request.scope["route"].dependant)
    known = sorted({field.alias for field in fields if isinstance(field.field_info, params.Query)})
    for name in given:
        if name not in known and not name.lower().startswith(_SIGNATURE_PREFIX):
            raise HTTPException(400, _describe_unknown(name[:_MAX_SHOWN_LENGTH], known))
    for name in known:
        if len(set(request.query_params.getlist(name))) > 1:  # only the last would count
            raise HTTPException(400, f"invalid {name}: it takes one value, so make a request for each")


def _describe_unknown(name: str, known: list[str]) -> str:
    """Says which parameter may have been meant. All are listed too, because a near name can mean something else."""
    takes = ", ".join(known) or "none"
    near = next((each for each in known if name.lower() in each.split("_")), None) or closest(name, known)
    if near:
        return f"unknown parameter {name!r}: did you mean {near}? This route takes {takes}"
    return f"unknown parameter {name!r}: this route takes {takes}"
