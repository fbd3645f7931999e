"""The one map from errors to HTTP, and its description for OpenAPI."""

import logging
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from icelens import errors
from icelens.models.base import Model

_log = logging.getLogger(__name__)

# The first match wins: a status, and the words that go before the error's own.
_REPLIES: tuple[tuple[type[errors.IceLensError], int, str], ...] = (
    (errors.InvalidFilter, 400, "invalid where: "),
    (errors.NotFound, 404, ""),
    (errors.InvalidIdentifier, 422, ""),
    (errors.UnsupportedTable, 422, "unsupported table: "),
    (errors.InternalError, 500, "internal error: "),
    (errors.StoreUnavailable, 503, ""),
    (errors.ConfigurationError, 503, "live reads not configured: "),
    (errors.OutOfTime, 503, "inspection timed out: "),
    (errors.CatalogUnavailable, 503, ""),
    (errors.IceLensError, 503, "inspection failed: "),
)
_MEANINGS = {
    400: "A query value is invalid.",
    403: "The deployment does not serve this route.",
    404: "No such table, report or cycle.",
    413: "The reply would pass Lambda's 6 MB limit. Page it, or accept gzip.",
    422: "An identifier is invalid, or the table's format is unsupported.",
    503: "The store or the catalog is unavailable or not configured, or the inspection failed.",
}


class Error(Model):
    detail: str


def may_answer(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Error, "description": _MEANINGS[status]} for status in statuses}


def status_and_detail(error: Exception) -> tuple[int, str]:
    return next((status, f"{lead}{error}") for kind, status, lead in _REPLIES if isinstance(error, kind))


def install_error_handlers(app: FastAPI) -> None:
    app.add_exception_handler(errors.IceLensError, _known_error)
    app.add_exception_handler(RequestValidationError, _bad_query)
    app.add_exception_handler(Exception, lambda *_: JSONResponse({"detail": "internal error"}, 500))


def _known_error(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, errors.StoreUnavailable):
        _log.warning("%s: %s", error, error.reason)
    status, detail = status_and_detail(error)
    return JSONResponse({"detail": detail}, status)


def _bad_query(_: Request, error: Exception) -> JSONResponse:
    problems = error.errors() if isinstance(error, RequestValidationError) else []
    return JSONResponse({"detail": "; ".join(f"invalid {p['loc'][1]}: {p['msg']}" for p in problems)}, 400)
