"""Reads from a deployment's API: one in AWS, with the user's AWS credentials, or `icelens up` on this machine."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar
from urllib.parse import quote, urlencode

import requests
from pydantic import BaseModel, ValidationError

from icelens.errors import AccessDenied, ConfigurationError, IceLensError, InvalidArgument, Unavailable
from icelens.http_errors import error_of_reply
from icelens.retry import TryAgain, with_retries

Reply = TypeVar("Reply", bound=BaseModel)
Signer = Callable[[requests.PreparedRequest], requests.PreparedRequest]

_API_URL = re.compile(
    r"(https://[\w.-]+|(?P<loopback>http://(127\.0\.0\.1|localhost)))(:\d{1,5})?(/[\w.~-]+)*", re.ASCII | re.IGNORECASE
)
_TIMEOUT_SECONDS = (5, 35)  # to connect, and to read
_ATTEMPTS = 3
_FIRST_WAIT_SECONDS = 0.5
_REFUSED = (
    "the API refused your AWS credentials: log in again if they have expired, or get execute-api:Invoke on it. It does "
    "the same if the URL has the wrong stage"
)
_ANOTHER_RELEASE = "check the URL, and that this machine and the deployment have the same version of IceLens"


class Deployment:
    """A client for a deployment's API, which signs each GET with SigV4.

    A request over plain HTTP, which only this machine may be sent, is signed only if `region` is given.
    """

    def __init__(self, api_url: str, region: str | None = None) -> None:
        self._base = api_url.strip().rstrip("/")
        parts = _API_URL.fullmatch(self._base)
        if not parts:
            raise InvalidArgument(
                "--api or ICELENS_API must be the https:// URL that `cdk deploy` prints as ApiUrl, or the one that "
                "`icelens up` prints, with no login, query or fragment"
            )
        self._session = requests.Session()
        self._session.trust_env = not parts["loopback"]  # a proxy cannot reach this machine's own ports
        if region or not parts["loopback"]:
            # As the session's `auth`, the signature is not replaced by a login from ~/.netrc.
            self._session.auth = _make_signer(self._base, region)

    def get(self, path: str, parameters: Sequence[tuple[str, str]] = ()) -> requests.Response:
        """Request a route once. A redirect is not followed, so that the credentials go nowhere else."""
        query = urlencode(parameters, quote_via=quote)
        url = f"{self._base}/{quote(path)}" + (f"?{query}" if query else "")
        try:
            reply = self._session.get(url, timeout=_TIMEOUT_SECONDS, allow_redirects=False)
        except requests.RequestException as error:
            raise Unavailable(
                f"the deployment at {self._base} cannot be reached: {type(error).__name__}; check the URL and the "
                "network"
            ) from None
        # API Gateway's own refusal is not passed on, as it can quote the session token.
        if reply.status_code == 403 and _detail_of(reply) is None:
            raise AccessDenied(_REFUSED)
        return reply

    def read(self, model: type[Reply], path: str, **parameters: object) -> Reply:
        """Request a route, with retries after a temporary fault, and parse its reply. None leaves a parameter out."""
        given = [(name, str(value)) for name, value in parameters.items() if value is not None]

        def attempt() -> Reply:
            reply = None
            try:
                reply = self.get(path, given)
                return _parse(model, reply)
            except Unavailable as error:
                raise TryAgain(error, is_throttled=reply is not None and reply.status_code == 429) from None

        return with_retries(attempt, _ATTEMPTS, _FIRST_WAIT_SECONDS)


def _make_signer(api_url: str, region: str | None) -> Signer:
    """Find the user's AWS credentials and the API's region, and return a function that signs a request with them."""
    from botocore.exceptions import BotoCoreError, ClientError

    from icelens.aws import aws_session, error_code, sigv4_headers  # boto3 is slow to import

    session = aws_session()
    in_url = re.search(r"\.execute-api\.([a-z0-9-]+)\.", api_url)
    api_region = region or (in_url and in_url[1]) or session.region_name
    if not api_region:
        raise ConfigurationError("neither the API's URL nor your AWS profile names a region: set AWS_DEFAULT_REGION")
    try:
        credentials = session.get_credentials()
    except (BotoCoreError, ClientError) as error:
        raise ConfigurationError(f"your AWS credentials cannot be loaded: {error_code(error)}; log in again") from None
    if not credentials:
        raise ConfigurationError("no AWS credentials found: set AWS_PROFILE or log in")

    def sign(request: requests.PreparedRequest) -> requests.PreparedRequest:
        try:
            request.headers.update(sigv4_headers(request.url or "", "execute-api", api_region, credentials))
        except (BotoCoreError, ClientError) as error:
            raise Unavailable(f"your AWS credentials cannot be renewed: {error_code(error)}; log in again") from None
        return request

    return sign


def _parse(model: type[Reply], reply: requests.Response) -> Reply:
    """Parse a reply, or raise the error that it tells of. Fields that a later release has added are ignored."""
    if reply.status_code != 200:
        raise _error_of(reply)
    try:
        return model.model_validate_json(reply.content)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        problem = f"has no valid {field}" if field else "is not IceLens's JSON"
        raise ConfigurationError(f"the API's reply {problem}: {_ANOTHER_RELEASE}") from None


def _error_of(reply: requests.Response) -> IceLensError:
    """The error for a reply that is no success."""
    status = reply.status_code
    detail = _detail_of(reply)
    if reply.is_redirect:
        return ConfigurationError(f"the API answered HTTP {status}, a redirect, which is not followed: check the URL")
    if status == 404 and detail in (None, "Not Found"):  # it is the route that is missing, and not a table
        return ConfigurationError(f"the API lacks a route that this command needs: {_ANOTHER_RELEASE}")
    if detail is None:  # the reply is from API Gateway or a proxy
        problem = f"the API answered HTTP {status} {reply.reason}"
        if status == 429 or status >= 500:
            return Unavailable(f"{problem}: try again later")
        return ConfigurationError(f"{problem}: check the URL")
    if detail.startswith("unknown parameter"):
        return ConfigurationError(f"the API answered {detail}; {_ANOTHER_RELEASE}")
    return error_of_reply(status, detail)


def _detail_of(reply: requests.Response) -> str | None:
    """The text of an error that IceLens itself has sent. None for any other reply."""
    with suppress(ValueError, KeyError, TypeError):
        return str(reply.json()["detail"])
    return None
