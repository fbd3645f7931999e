"""Serves the dashboard locally for an IAM-protected deployment, and signs and forwards its requests to that API."""

from fastapi import FastAPI, HTTPException, Request, Response

from icelens.api.dashboard import mount_dashboard
from icelens.errors import AccessDenied, Unavailable
from icelens.local.deployment import Deployment


def create_proxy(api_url: str, region: str | None) -> FastAPI:
    """Build the application that serves the dashboard's files, and forwards every other GET to `api_url`."""
    deployment = Deployment(api_url, region)
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    mount_dashboard(app)

    @app.get("/{path:path}")
    def forward(path: str, request: Request) -> Response:
        if request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            raise HTTPException(403, "another site may not use your credentials")
        if {"", ".", ".."} & set(path.split("/")):  # these could leave the API's stage
            raise HTTPException(404, "Not Found")
        try:
            reply = deployment.get(path, request.query_params.multi_items())
        except AccessDenied as error:
            raise HTTPException(403, str(error)) from None
        except Unavailable as error:
            raise HTTPException(503, str(error)) from None
        return Response(reply.content, reply.status_code, media_type=reply.headers.get("content-type"))

    return app
