"""Serves the dashboard's static files."""

from pathlib import Path
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

_STATIC = Path(__file__).with_name("static")
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-cache",
}


class _UncachedFiles(StaticFiles):
    """Static files that a browser must not cache.

    A Lambda bundle gives every file the same date, so after a deploy a browser could think its old copy is current.
    """

    def file_response(self, full_path: object, *_: object, **__: object) -> Response:
        return FileResponse(str(full_path), headers={"Cache-Control": "no-store"})


def mount_dashboard(app: FastAPI) -> None:
    app.add_api_route("/", _page, include_in_schema=False)
    app.mount("/static", _UncachedFiles(directory=_STATIC))


def _page(request: Request) -> Response:
    """Serve the dashboard's HTML page."""
    # The page's links are relative, so under an API Gateway stage its URL must end in a slash.
    # API Gateway routes both /prod and /prod/ here, and only its event shows which one was asked for.
    outer_path = request.scope.get("aws.event", {}).get("requestContext", {}).get("path", "/")
    if not outer_path.endswith("/"):
        return RedirectResponse(f"./{quote(outer_path.rpartition('/')[2])}/")
    return FileResponse(_STATIC / "index.html", headers=_PAGE_HEADERS)
