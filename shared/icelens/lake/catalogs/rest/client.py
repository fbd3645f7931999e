"""The HTTP client for a REST catalog: time-outs, retries, redirects, token renewal, and errors without secrets."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

import requests
from requests.adapters import HTTPAdapter

from icelens.clock import Deadline
from icelens.errors import CatalogUnavailable, ConfigurationError, UnreadableTable
from icelens.iceberg import limits
from icelens.lake.catalogs.rest.auth import RestAuth
from icelens.lake.catalogs.rest.redaction import Secrets
from icelens.lake.error_text import USUALLY_TEMPORARY, without_repeated_status
from icelens.retry import Pace, TryAgain, with_retries

_ATTEMPTS = 5
_MAX_TIMEOUTS = 2  # a request is given up after this many time-outs, even if it has attempts left
_MAX_REDIRECTS = 5
_CONNECT_SECONDS = 3
_READ_SECONDS = 20
_TOKEN_SECONDS = 15
_POOLED_CONNECTIONS = 32
_MAX_QUOTED_LENGTH = 300
_RETRIED_STATUSES = (408, 429, 500, 502, 503, 504)
_EXPIRED_STATUSES = (401, 419)  # the token was rejected. 419 is the REST specification's authentication time-out
_REDIRECT_STATUSES = (301, 302, 303, 307, 308)
_OAUTH_ERROR = re.compile(r"invalid_(client|grant|request|scope)|unauthorized_client|unsupported_grant_type")
_THROTTLED = re.compile(rb"throttl|rate ?exceeded|too ?many ?requests", re.IGNORECASE)


class Reply(NamedTuple):
    """An HTTP response, with its body read in full."""

    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def is_throttled(self) -> bool:
        if self.status == 400:  # AWS's endpoints throttle with this status
            return bool(_THROTTLED.search(self.headers.get("x-amzn-errortype", "").encode() + self.body[:2000]))
        return self.status == 429 or (self.status == 503 and "retry-after" in self.headers)

    @property
    def retry_after_seconds(self) -> float:
        text = self.headers.get("retry-after", "")
        return float(text) if text.isdecimal() else 0


class Refused(UnreadableTable):
    """The catalog answered with an error that is not retried. `status` lets the caller tell which."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class RestClient:
    """Sends authenticated GET requests to one REST catalog. `pace` limits how many run at once."""

    def __init__(self, properties: Mapping[str, str], secret_arn: str | None, pace: Pace) -> None:
        self._secrets = Secrets()
        self._auth = RestAuth(properties, secret_arn, self._request_token, self._secrets)
        self._pace = pace
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "IceLens"
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(pool_maxsize=_POOLED_CONNECTIONS))
        self.configure(properties)
        self._verify: str | bool | None = None
        if ca_bundle := properties.get("ssl.cabundle"):
            self._verify = False if ca_bundle.lower() == "false" else ca_bundle
        if certificate := properties.get("ssl.client.cert"):
            key = properties.get("ssl.client.key")
            self._session.cert = (certificate, key) if key else certificate
        # requests would search the environment for proxies on every call, which costs more than the call.
        self._environment = lru_cache(maxsize=8)(self._read_environment)

    def configure(self, properties: Mapping[str, str]) -> None:
        """Applies the `header.*` and `token` properties, whether from the operator or from the server's /v1/config."""
        self._secrets.add_properties(properties)
        for key, value in properties.items():
            if key.startswith("header.") and value:
                self._session.headers[key.removeprefix("header.")] = value
        self._auth.use_token(properties.get("token"))

    def get(
        self,
        url: str,
        deadline: Deadline,
        headers: Mapping[str, str | None] | None = None,
        final_statuses: Collection[int] = (),
    ) -> Reply:
        """Returns a 200 or 304 reply, or raises. It retries temporary errors, and renews a rejected token once.

        A status in `final_statuses` raises `Refused` at once, even if it would usually be retried.
        """
        request = requests.Request("GET", url, headers=headers, auth=self._auth)
        with self._pace.turn(deadline):
            reply = self._send(request, deadline, final_statuses, self._describe)
            if reply.status in _EXPIRED_STATUSES and self._auth.can_renew:
                self._auth.forget_token()
                reply = self._send(request, deadline, final_statuses, self._describe)
        if reply.status in _EXPIRED_STATUSES:
            raise CatalogUnavailable(
                f"the credentials were refused: {self._describe(reply)}; check the catalog's credential or token"
            )
        if reply.status not in (200, 304):
            refusal = Refused(reply.status, f"the catalog answered {self._describe(reply)}")
            if reply.status == 403:
                refusal.add_hint("check the privileges of the principal that IceLens logs in as")
            raise refusal
        return reply

    def _request_token(self, url: str, form: dict[str, str], login: tuple[str, str] | None) -> Any:
        """Posts a form to an OAuth token endpoint, with an optional Basic login, and returns the decoded JSON."""
        # Set explicitly, because header.content-type is meant for the catalog's own calls.
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        request = requests.Request("POST", url, headers=headers, data=form, auth=login)
        reply = self._send(request, Deadline(_TOKEN_SECONDS), (), _describe_token_reply)
        with suppress(ValueError):
            if reply.status == 200:
                return json.loads(reply.body)
        raise CatalogUnavailable(f"{_describe_token_reply(reply)}; check the catalog's credential, scope and token URL")

    def _send(
        self,
        request: requests.Request,
        deadline: Deadline,
        final_statuses: Collection[int],
        describe: Callable[[Reply], str],
    ) -> Reply:
        """Sends a request, retrying after network errors, throttling and temporary server errors.

        `describe` words the last reply if the retries run out.
        """
        timeout_count = 0

        def attempt() -> Reply:
            nonlocal timeout_count
            try:
                reply = deadline.wait_for(lambda: self._follow_redirects(request, deadline), "waiting for the catalog")
            except ValueError as error:  # its text quotes the header or the URL
                raise ConfigurationError(
                    f"the request could not be sent ({type(error).__name__}); check the catalog's uri, token and "
                    "headers for a line break or another invalid character"
                ) from None
            except OSError as error:
                # The error's own text can hold the URL and the headers, so only its type is shown.
                advice = "check the catalog's uri and the network"
                if isinstance(error, requests.exceptions.SSLError):
                    advice += ", and put a private CA in its ssl.cabundle (ca_file in cdk.json)"
                failure = CatalogUnavailable(f"the request failed with {type(error).__name__}; {advice}")
                if isinstance(error, requests.Timeout):
                    timeout_count += 1
                if timeout_count == _MAX_TIMEOUTS:
                    raise failure from None
                raise TryAgain(failure) from None
            if reply.is_throttled:
                self._pace.slow_down()
            elif reply.status not in _RETRIED_STATUSES or reply.status in final_statuses:
                return reply
            failure = CatalogUnavailable(f"{describe(reply)}; {USUALLY_TEMPORARY}")
            raise TryAgain(failure, reply.retry_after_seconds, reply.is_throttled)

        return with_retries(attempt, _ATTEMPTS, first_wait_seconds=0.1, deadline=deadline)

    def _follow_redirects(self, request: requests.Request, deadline: Deadline) -> Reply:
        """Sends a request, and follows only those redirects that may be trusted with its credentials."""
        for _ in range(_MAX_REDIRECTS):
            reply = self._exchange(request, deadline)
            if reply.status not in _REDIRECT_STATUSES:
                return reply
            target = urljoin(request.url, reply.headers.get("location", ""))
            # This is the `requests` library's own test for a redirect that must not get the credentials.
            if self._session.should_strip_auth(request.url, target):  # type: ignore[no-untyped-call]
                raise Refused(
                    reply.status,
                    "the catalog redirects to another host or port; if you trust it, make it the uri",
                )
            request.url = target
        raise Refused(reply.status, "the catalog redirects in a loop; check its uri, and any proxy before it")

    def _exchange(self, request: requests.Request, deadline: Deadline) -> Reply:
        """Sends one request and reads its reply, within the deadline and the size limit."""
        step = "waiting for the catalog"
        prepared = self._session.prepare_request(request)
        timeout = (_CONNECT_SECONDS, min(_READ_SECONDS, deadline.check(step)))
        environment = self._environment(urlsplit(request.url)._replace(path="", query="").geturl())
        with self._session.send(prepared, timeout=timeout, allow_redirects=False, **environment) as response:
            body = bytearray()
            for chunk in response.iter_content(1 << 16):
                body += chunk
                limits.enforce(len(body), limits.METADATA_BYTES, "bytes in a catalog's reply")
                deadline.check(step)
            # A server can set a cookie with every reply, so only those that a refusal could quote are remembered.
            if not response.ok:
                self._secrets.add(prepared.headers.get("Cookie", ""))
            return Reply(response.status_code, response.headers, bytes(body))

    def _read_environment(self, origin: str) -> Any:
        """The proxy and TLS settings for requests to one origin."""
        return self._session.merge_environment_settings(origin, {}, True, self._verify, None)

    def _describe(self, reply: Reply) -> str:
        """The status and the server's error message, shortened and with every known secret removed."""
        detail = ""
        with suppress(AttributeError, RecursionError, ValueError):
            document = json.loads(reply.body)
            error = document.get("error") or document.get("message") or ""
            detail = error if isinstance(error, str) else f"{error.get('type', '')} {error.get('message', '')}"
        return without_repeated_status(f"HTTP {reply.status} {self._secrets.redact(detail, _MAX_QUOTED_LENGTH)}")


def _describe_token_reply(reply: Reply) -> str:
    """A token endpoint's status and OAuth error code. The rest can quote the form, or hold a token that is new."""
    code = _OAUTH_ERROR.search(reply.body.decode(errors="replace"))
    answer = f"HTTP {reply.status} {code[0]}" if code else f"HTTP {reply.status}"
    return f"the OAuth token endpoint answered {answer}"
