"""The dashboard for an IAM-protected deployment: local files, and reads signed and sent to that one API."""

import re
from urllib.parse import quote, urlencode

import requests
from botocore.exceptions import BotoCoreError, ClientError
from fastapi import FastAPI, HTTPException, Request, Response

from icelens.api.dashboard import mount_dashboard
from icelens.aws import aws_session, error_code, sigv4_headers
from icelens.errors import ConfigurationError

_API_URL = re.compile(
    r"(https://[\w.-]+|http://(127\.0\.0\.1|localhost))(:\d{1,5})?(/[\w.~-]+)*", re.ASCII | re.IGNORECASE
)
_TIMEOUT_SECONDS = (5, 35)
_REFUSED = "the deployment refused your AWS credentials: they need execute-api:Invoke on this API, and may have expired"


def create_proxy(api_url: str, region: str | None) -> FastAPI:
    base = _checked_url(api_url)
    session = aws_session()
    in_url = re.search(r"\.execute-api\.([a-z0-9-]+)\.", base)
    region = region or (in_url and in_url[1]) or session.region_name
    if not region:
        raise ConfigurationError("the URL names no region: pass --region")
    if not (credentials := session.get_credentials()):
        raise ConfigurationError("no AWS credentials found: set AWS_PROFILE or log in")
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    mount_dashboard(app)

    @app.get("/{path:path}")
    def forward(path: str, request: Request) -> Response:
        if request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            raise HTTPException(403, "another site may not use your credentials")
        if {"", ".", ".."} & set(path.split("/")):  # these could leave the API's stage
            raise HTTPException(404, "Not Found")
        query = urlencode(request.query_params.multi_items(), quote_via=quote)
        url = f"{base}/{quote(path)}" + (f"?{query}" if query else "")
        try:
            headers = sigv4_headers(url, "execute-api", region, credentials)
            reply = requests.get(url, headers=headers, timeout=_TIMEOUT_SECONDS, allow_redirects=False)
        except (BotoCoreError, ClientError) as error:
            raise HTTPException(503, f"your AWS credentials cannot be renewed: {error_code(error)}") from None
        except requests.RequestException as error:
            raise HTTPException(503, f"the deployment cannot be reached: {type(error).__name__}") from None
        if reply.status_code == 403:  # API Gateway's reply can quote the session token
            raise HTTPException(403, _REFUSED)
        return Response(reply.content, reply.status_code, media_type=reply.headers.get("content-type"))

    return app


def _checked_url(api_url: str) -> str:
    url = api_url.strip().rstrip("/")
    if not _API_URL.fullmatch(url):
        raise ConfigurationError("--api must be the deployment's https:// URL, with no login, query or fragment")
    return url
