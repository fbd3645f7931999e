"""Authenticates to a REST catalog, configured by PyIceberg's properties."""

import hashlib
import math
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any

import requests
from requests.auth import AuthBase

from icelens.errors import CatalogUnavailable, ConfigurationError
from icelens.lake.catalogs.config import TOKEN_SECRET_KEY
from icelens.lake.catalogs.rest.redaction import Secrets
from icelens.text import is_true

_RENEWAL_MARGIN_SECONDS = 60  # a token is renewed this long before it expires, but not before half its life
# Posts a form to a token URL, with an optional Basic login, and returns the decoded JSON.
TokenRequest = Callable[[str, dict[str, str], tuple[str, str] | None], Any]


def looks_like_polaris(properties: Mapping[str, str]) -> bool:
    """Whether the uri, a header or the OAuth scope shows that the catalog is Apache Polaris."""
    return (
        properties.get("uri", "").rstrip("/").endswith("/api/catalog")
        or "header.polaris-realm" in properties
        or any(key.endswith("scope") and value.startswith("PRINCIPAL_ROLE:") for key, value in properties.items())
    )


class RestAuth(AuthBase):
    """Adds the Authorization header, and a SigV4 signature if that is enabled, to each request.

    OAuth is implemented here, because PyIceberg's has no time-out and does not always renew a token on a 401. Any other
    `auth.type` is left to PyIceberg.
    """

    def __init__(
        self, properties: Mapping[str, str], secret_arn: str | None, request_token: TokenRequest, secrets: Secrets
    ) -> None:
        self._properties = properties
        self._secret_arn = secret_arn
        self._request_token = request_token
        self._secrets = secrets  # is told of each secret that is read or sent
        self._lock = threading.Lock()
        self._token = properties.get("token")
        self._expires_at = math.inf
        self._kind = properties.get("auth.type", "").lower()
        self._manager: Any = _pyiceberg_manager(self._kind, properties) if self._kind not in ("", "oauth2") else None
        self._token_arn = properties.get(TOKEN_SECRET_KEY)
        has_token_source = bool(self._kind or secret_arn or self._token_arn or "credential" in properties)
        self.can_renew = has_token_source and not self._manager
        if self._kind == "oauth2":
            for name in ("client-id", "client-secret", "token-url"):
                if f"auth.oauth2.{name}" not in properties:
                    raise ConfigurationError(
                        f"the catalog's auth.type is oauth2, so set auth.oauth2.{name.replace('-', '_')} too"
                    )

    def __call__(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        header = self._managed_header() if self._manager else self._bearer()
        if header:
            self._secrets.add(header)
            request.headers["Authorization"] = header
        if is_true(self._properties.get("rest.sigv4-enabled")):
            self._sign(request)
        return request

    def use_token(self, token: str | None) -> None:
        """Switches to a token that the server's /v1/config gave, if it differs from the configured one."""
        if token and token != self._properties.get("token"):
            with self._lock:
                self._token = token
                self._expires_at = math.inf

    def forget_token(self) -> None:
        """Makes the next request fetch a new token."""
        self._expires_at = 0

    def _managed_header(self) -> str | None:
        """The Authorization header's value, from PyIceberg's AuthManager."""
        try:
            header: str | None = self._manager.auth_header()
        except Exception as error:  # each library has its own errors, whose text can quote a login or a server's reply
            raise CatalogUnavailable(
                f"the login of auth.type {self._kind} failed with {type(error).__name__}; "
                "check the catalog's auth.* properties"
            ) from None
        return header

    def _bearer(self) -> str | None:
        """The Authorization header's value, with the token renewed first if need be."""
        with self._lock:
            # Wall time, because a frozen Lambda's monotonic clock need not run.
            if self.can_renew and (self._token is None or time.time() >= self._expires_at):
                if self._token_arn:
                    self._read_token(self._token_arn)
                else:
                    self._renew()
            return self._token and f"Bearer {self._token}"

    def _read_token(self, arn: str) -> None:
        """Reads a fixed token from Secrets Manager. It is kept until the catalog rejects it, as after a rotation."""
        from icelens.aws import read_secret_fields

        [self._token] = read_secret_fields(arn, "token")
        self._expires_at = math.inf

    def _renew(self) -> None:
        """Fetches a token by OAuth's client credentials flow."""
        properties = self._properties
        form = {"grant_type": "client_credentials"}
        if self._kind == "oauth2":
            url = properties["auth.oauth2.token-url"]
            login = (properties["auth.oauth2.client-id"], properties["auth.oauth2.client-secret"])
            if "auth.oauth2.scope" in properties:
                form["scope"] = properties["auth.oauth2.scope"]
        else:
            url = properties.get("oauth2-server-uri", f"{properties['uri'].rstrip('/')}/v1/oauth/tokens")
            login = None
            client_id, client_secret = self._credential()
            self._secrets.add(client_secret)
            if client_id:
                form["client_id"] = client_id
            form["client_secret"] = client_secret
            form["scope"] = "PRINCIPAL_ROLE:ALL" if looks_like_polaris(properties) else "catalog"
            form |= {name: properties[name] for name in ("scope", "audience", "resource") if name in properties}
        reply = self._request_token(url, form, login)
        try:
            lifetime = float(reply.get("expires_in") or math.inf)
            self._token = str(reply["access_token"])
        except (AttributeError, KeyError, TypeError, ValueError):
            raise CatalogUnavailable(
                "the OAuth token endpoint's reply has no access token; "
                "check the catalog's oauth2-server-uri or auth.oauth2.token_url"
            ) from None
        self._expires_at = time.time() + max(lifetime / 2, lifetime - _RENEWAL_MARGIN_SECONDS)

    def _credential(self) -> tuple[str, str]:
        """The client id, which may be empty, and the client secret, from Secrets Manager or from `credential`."""
        credential = self._properties.get("credential", "")
        if self._secret_arn:
            from icelens.aws import read_secret_fields

            credential = ":".join(read_secret_fields(self._secret_arn, "client_id", "client_secret"))
        client_id, colon, client_secret = credential.partition(":")
        return (client_id, client_secret) if colon else ("", credential)

    def _sign(self, request: requests.PreparedRequest) -> None:
        """Signs a request with AWS SigV4. Any bearer token moves to the Original-Authorization header."""
        from icelens.aws import aws_credentials, aws_session, sigv4_headers

        properties = self._properties
        credentials = aws_credentials(properties)
        region = properties.get("rest.signing-region") or properties.get("client.region")
        region = region or aws_session(properties).region_name
        if not credentials or not region:
            raise ConfigurationError(
                "the catalog has rest.sigv4-enabled, but no AWS credentials or no region; "
                "log in to AWS, and set rest.signing-region"
            )
        if bearer := request.headers.pop("Authorization", None):
            request.headers["Original-Authorization"] = bearer
        service = properties.get("rest.signing-name", "execute-api")
        empty_body = {"X-Amz-Content-SHA256": hashlib.sha256().hexdigest()}
        headers = sigv4_headers(str(request.url), service, region, credentials, empty_body)
        self._secrets.add(headers.get("X-Amz-Security-Token", ""))
        request.headers.update(headers)


def _pyiceberg_manager(kind: str, properties: Mapping[str, str]) -> Any:
    """Makes PyIceberg's AuthManager for an `auth.type`, from the `auth.<type>.*` properties."""
    from pyiceberg.catalog.rest.auth import AuthManagerFactory

    prefix = f"auth.{kind}."
    arguments: dict[str, Any] = {
        key.removeprefix(prefix).replace("-", "_"): value.split(",") if key.endswith(".scopes") else value
        for key, value in properties.items()
        if key.startswith(prefix)
    }
    try:
        return AuthManagerFactory.create(properties.get("auth.impl", kind), arguments)
    except Exception as error:  # each library has its own errors, whose text can quote a property's value
        advice = "check its auth.* properties"
        if isinstance(error, ImportError):
            advice = "install the library that PyIceberg needs for it"
        raise ConfigurationError(
            f"setting up the catalog's auth.type {kind} failed with {type(error).__name__}; {advice}"
        ) from None
