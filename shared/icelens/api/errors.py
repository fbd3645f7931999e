"""Turns errors into HTTP replies, and describes those replies for OpenAPI."""

import logging
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from icelens import errors
from icelens.api.services import Services
from icelens.http_errors import status_and_detail
from icelens.models.base import Model
from icelens.names import TableName

_log = logging.getLogger(__name__)

# What OpenAPI says of each status.
_MEANINGS = {
    400: "A query parameter is unknown or invalid. `detail` says which, and why.",
    403: "This route is turned off in the deployment. `detail` says how to turn it on.",
    404: "The table or the cycle does not exist, or the table has not been collected yet.",
    413: "The reply would exceed Lambda's limit of 6 MB. Ask for fewer rows, or accept gzip.",
    422: "The database or table name is invalid, or the table is in a form that IceLens cannot read.",
    503: "The store or the catalog is unavailable or not configured, or the table could not be read.",
}


class Error(Model):
    """The body of every error reply."""

    detail: str


def error_responses(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Describe for OpenAPI the error statuses that a route can answer with."""
    return {status: {"model": Error, "description": _MEANINGS[status]} for status in statuses}


def install_error_handlers(app: FastAPI) -> None:
    app.add_exception_handler(errors.IceLensError, _known_error)
    app.add_exception_handler(RequestValidationError, _bad_query)
    app.add_exception_handler(Exception, _unexpected_error)


def _known_error(request: Request, error: Exception) -> JSONResponse:
    """Reply to one of IceLens's own errors. Why the store is unavailable is logged, and not shown to the client."""
    if isinstance(error, errors.StoreUnavailable):
        _log.warning("%s: %s", error, error.reason)
    path = request.path_params
    if isinstance(error, errors.NotFound) and "table" in path:
        services: Services = request.app.state.services
        if hint := services.suggest_table(TableName.from_parts(path["database"], path["table"])):
            error.add_hint(hint)
    status, detail = status_and_detail(error)
    return JSONResponse({"detail": detail}, status)


def _unexpected_error(_: Request, __: Exception) -> JSONResponse:
    """Reply with 500 to an error that IceLens did not foresee, without showing its text to the client."""
    return JSONResponse({"detail": "internal error: this is a fault in IceLens, and the API's log has the cause"}, 500)


def _bad_query(_: Request, error: Exception) -> JSONResponse:
    """Reply with 400, and name each query parameter that is invalid."""
    problems = error.errors() if isinstance(error, RequestValidationError) else []
    detail = "; ".join(f"invalid {problem['loc'][1]}: {problem['msg']}" for problem in problems)
    return JSONResponse({"detail": detail}, 400)
