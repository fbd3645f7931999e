"""Reads from an IAM-protected deployment, signed with the user's AWS credentials."""

import re
from collections.abc import Sequence
from urllib.parse import quote, urlencode

import requests
from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import aws_session, error_code, sigv4_headers
from icelens.errors import AccessDenied, ConfigurationError, InvalidArgument, Unavailable

_API_URL = re.compile(
    r"(https://[\w.-]+|http://(127\.0\.0\.1|localhost))(:\d{1,5})?(/[\w.~-]+)*", re.ASCII | re.IGNORECASE
)
_TIMEOUT_SECONDS = (5, 35)  # to connect, and to read
_REFUSED = "the API refused your AWS credentials: log in again if they have expired, or get execute-api:Invoke on it"


class Deployment:
    """A client for a deployed API, which signs each GET with SigV4."""

    def __init__(self, api_url: str, region: str | None) -> None:
        self._base = api_url.strip().rstrip("/")
        if not _API_URL.fullmatch(self._base):
            raise InvalidArgument(
                "--api must be the https:// URL that `cdk deploy` prints as ApiUrl, with no login, query or fragment"
            )
        session = aws_session()
        in_url = re.search(r"\.execute-api\.([a-z0-9-]+)\.", self._base)
        self._region = region or (in_url and in_url[1]) or session.region_name
        if not self._region:
            raise ConfigurationError("neither the URL in --api nor your AWS profile names a region: pass --region")
        if not (credentials := session.get_credentials()):
            raise ConfigurationError("no AWS credentials found: set AWS_PROFILE or log in")
        self._credentials = credentials

    def get(self, path: str, parameters: Sequence[tuple[str, str]] = ()) -> requests.Response:
        query = urlencode(parameters, quote_via=quote)
        url = f"{self._base}/{quote(path)}" + (f"?{query}" if query else "")
        try:
            headers = sigv4_headers(url, "execute-api", self._region, self._credentials)
            reply = requests.get(url, headers=headers, timeout=_TIMEOUT_SECONDS, allow_redirects=False)
        except (BotoCoreError, ClientError) as error:
            raise Unavailable(f"your AWS credentials cannot be renewed: {error_code(error)}; log in again") from None
        except requests.RequestException as error:
            raise Unavailable(
                f"the deployment cannot be reached: {type(error).__name__}; check --api and the network"
            ) from None
        if reply.status_code == 403:  # its body is not passed on, as it can quote the session token
            raise AccessDenied(_REFUSED)
        return reply
