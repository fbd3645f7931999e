"""HTTP to a REST catalog: time-outs, backoff, token renewal, and errors without secrets."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import requests

from icelens.clock import Deadline
from icelens.errors import CatalogUnavailable, UnreadableTable
from icelens.iceberg import limits
from icelens.lake.catalogs.rest.auth import RestAuth
from icelens.retry import TryAgain, with_retries

_ATTEMPTS = 5
_MAX_TIMEOUTS = 2
_CONNECT_SECONDS = 3
_READ_SECONDS = 20
_TOKEN_SECONDS = 15
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
_EXPIRED_STATUSES = (401, 419)
_OAUTH_ERROR = re.compile(r"invalid_(client|grant|request|scope)|unauthorized_client|unsupported_grant_type")
_THROTTLED = re.compile(rb"throttl|rate ?exceeded|too ?many ?requests", re.IGNORECASE)


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def is_passing_fault(self) -> bool:
        if self.status == 400:  # how AWS's endpoints throttle
            return bool(_THROTTLED.search(self.headers.get("x-amzn-errortype", "").encode() + self.body[:2000]))
        return self.status in _PASSING_STATUSES

    @property
    def retry_after_seconds(self) -> float:
        text = self.headers.get("retry-after", "")
        return float(text) if text.isdecimal() else 0


class Refused(UnreadableTable):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class RestClient:
    def __init__(self, properties: Mapping[str, str], secret_arn: str | None) -> None:
        self._auth = RestAuth(properties, secret_arn, self._request_token)
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "IceLens"
        self.use_headers(properties)
        self._tls: dict[str, Any] = {}
        if ca_bundle := properties.get("ssl.cabundle"):
            self._tls["verify"] = ca_bundle.lower() != "false" and ca_bundle
        if certificate := properties.get("ssl.client.cert"):
            key = properties.get("ssl.client.key")
            self._tls["cert"] = (certificate, key) if key else certificate

    def use_headers(self, properties: Mapping[str, str]) -> None:
        for key, value in properties.items():
            if key.startswith("header.") and value:
                self._session.headers[key.removeprefix("header.")] = value

    def get(self, url: str, deadline: Deadline, headers: Mapping[str, str] | None = None) -> Reply:
        reply = self._send("GET", url, deadline, headers=headers, auth=self._auth)
        if reply.status in _EXPIRED_STATUSES and self._auth.can_renew:
            self._auth.forget_token()
            reply = self._send("GET", url, deadline, headers=headers, auth=self._auth)
        if reply.status in _EXPIRED_STATUSES:
            raise CatalogUnavailable(f"the credentials were refused: {self._describe(reply)}")
        if reply.status not in (200, 304):
            raise Refused(reply.status, f"the catalog answered {self._describe(reply)}")
        return reply

    def _request_token(self, url: str, form: dict[str, str], login: tuple[str, str] | None) -> Any:
        reply = self._send("POST", url, Deadline(_TOKEN_SECONDS), data=form, auth=login)
        with suppress(ValueError):
            if reply.status == 200:
                return json.loads(reply.body)
        # The reply can quote the form, secret and all, so only OAuth's error code is kept.
        code = _OAUTH_ERROR.search(reply.body.decode(errors="replace"))
        raise CatalogUnavailable(f"the token endpoint answered HTTP {reply.status} {code[0] if code else ''}".strip())

    def _send(self, method: str, url: str, deadline: Deadline, **arguments: Any) -> Reply:
        timeout_count = 0

        def attempt() -> Reply:
            nonlocal timeout_count
            try:
                reply = self._exchange(method, url, deadline, arguments)
            except OSError as error:
                fault = CatalogUnavailable(type(error).__name__)  # its text can hold the URL and the headers
                timeout_count += isinstance(error, requests.Timeout)
                if timeout_count == _MAX_TIMEOUTS:
                    raise fault from None
                raise TryAgain(fault) from None
            if reply.is_passing_fault:
                raise TryAgain(CatalogUnavailable(self._describe(reply)), reply.retry_after_seconds)
            return reply

        return with_retries(attempt, _ATTEMPTS, first_wait_seconds=0.1, deadline=deadline)

    def _exchange(self, method: str, url: str, deadline: Deadline, arguments: dict[str, Any]) -> Reply:
        step = "waiting for the catalog"
        timeout = (_CONNECT_SECONDS, min(_READ_SECONDS, deadline.check(step)))
        with self._session.request(
            method, url, timeout=timeout, stream=True, allow_redirects=False, **self._tls, **arguments
        ) as response:
            body = bytearray()
            for chunk in response.iter_content(1 << 16):
                body += chunk
                limits.enforce(len(body), limits.METADATA_BYTES, "bytes in a catalog's reply")
                deadline.check(step)
            return Reply(response.status_code, response.headers, bytes(body))

    def _describe(self, reply: Reply) -> str:
        detail = ""
        with suppress(AttributeError, RecursionError, ValueError):
            document = json.loads(reply.body)
            error = document.get("error") or document.get("message") or ""
            detail = error if isinstance(error, str) else f"{error.get('type', '')} {error.get('message', '')}"
        for secret in sorted(self._auth.secrets.copy() - {""}, key=len, reverse=True):
            detail = detail.replace(secret, "[secret]")
        return f"HTTP {reply.status} {detail[:300]}".strip()
