"""Makes boto3 sessions and clients from a catalog's properties, with explicit time-outs, retries and pools."""

import json
import re
import threading
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import boto3
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.config import Config
from botocore.credentials import (
    AssumeRoleCredentialFetcher,
    CredentialProvider,
    CredentialResolver,
    Credentials,
    DeferredRefreshableCredentials,
)
from botocore.exceptions import BotoCoreError, ClientError, ProfileNotFound
from botocore.session import get_session

from icelens.aws_properties import setting
from icelens.errors import ConfigurationError, Unavailable
from icelens.text import is_true

_CONFIG = Config(
    connect_timeout=3,
    read_timeout=10,
    retries={"mode": "standard", "total_max_attempts": 4},
    max_pool_connections=64,
)
_S3_KEYS_SECONDS = 300  # how long keys from a secret are kept, and so how soon rotated ones are used
_SESSION_LOCK = threading.Lock()  # clients are thread-safe; the sessions that make them are not


class _AssumedRole(CredentialProvider):
    """Supplies the credentials of an assumed role, and renews them before they expire."""

    def __init__(self, fetcher: AssumeRoleCredentialFetcher) -> None:
        self._fetcher = fetcher

    def load(self) -> Any:
        return DeferredRefreshableCredentials(self._fetcher.fetch_credentials, "assume-role")


def aws_session(properties: Mapping[str, str] | None = None, service: str = "client") -> boto3.Session:
    """The session for a profile and role. Sessions are shared, because one takes far longer to make than a client."""
    names = ("profile-name", "role-arn", "role-session-name")
    with _SESSION_LOCK:
        return _session(*(setting(properties or {}, service, name) for name in names))


@lru_cache(maxsize=8)
def _session(profile: str | None, role_arn: str | None, role_session_name: str | None) -> boto3.Session:
    try:
        session = boto3.Session(profile_name=profile)
    except ProfileNotFound as error:
        raise ConfigurationError(str(error)) from None
    if role_arn is None:
        return session
    source: Any = session
    fetcher = AssumeRoleCredentialFetcher(
        source.client, source.get_credentials(), role_arn, {"RoleSessionName": role_session_name or "icelens"}
    )
    assumed = get_session()
    assumed.register_component("credential_provider", CredentialResolver([_AssumedRole(fetcher)]))
    return boto3.Session(botocore_session=assumed, region_name=session.region_name)


def aws_credentials(properties: Mapping[str, str], service: str = "client") -> Credentials | None:
    """The access keys in the properties or their secret, or else those of the profile, role or environment."""
    secret_arn = properties.get("icelens.s3-secret-arn")
    if secret_arn and service == "s3" and "s3.access-key-id" not in properties:  # keys that a catalog vends come first
        return _keys_in_secret(secret_arn, time.time() // _S3_KEYS_SECONDS)
    if key_id := setting(properties, service, "access-key-id"):
        secret_key = setting(properties, service, "secret-access-key") or ""
        return Credentials(key_id, secret_key, setting(properties, service, "session-token"))
    session = aws_session(properties, service)
    with _SESSION_LOCK:
        return session.get_credentials()


@lru_cache(maxsize=16)
def _keys_in_secret(arn: str, _period: float) -> Credentials:
    """The access keys in a secret. They sign every request to S3, so they are read only once in each period."""
    keys = read_secret_fields(arn, "access_key_id", "secret_access_key")
    if len(keys) < 2:
        raise ConfigurationError("the secret with the catalog's S3 keys has only one; write it as KEY_ID:SECRET_KEY")
    return Credentials(keys[0], keys[1])


def aws_client(service: str, properties: Mapping[str, str] | None = None, retries: bool = True) -> Any:
    """A boto3 client, configured by the properties `<service>.*` and `client.*`.

    Without `retries` it tries each call once.
    """
    given = properties or {}
    config = _CONFIG if retries else _CONFIG.merge(Config(retries={"mode": "standard", "total_max_attempts": 1}))
    if service == "s3":
        # An S3 Express bucket accepts ordinary SigV4 too, which saves a CreateSession call for each bucket.
        options: Any = {"disable_s3_express_session_auth": True}
        if style := _addressing_style(given):
            options["addressing_style"] = style
        config = config.merge(Config(s3=options))
    if proxy := setting(given, service, "proxy-uri"):
        config = config.merge(Config(proxies={"http": proxy, "https": proxy}))
    session: Any = aws_session(given, service)
    with _SESSION_LOCK:
        try:
            return session.client(
                service,
                region_name=setting(given, service, "region"),
                endpoint_url=given.get(f"{service}.endpoint"),
                aws_access_key_id=setting(given, service, "access-key-id"),
                aws_secret_access_key=setting(given, service, "secret-access-key"),
                aws_session_token=setting(given, service, "session-token"),
                config=config,
            )
        except (BotoCoreError, ValueError) as error:
            raise ConfigurationError(
                f"cannot make an AWS {service} client ({type(error).__name__}): "
                f"check {service}.region or AWS_DEFAULT_REGION, {service}.endpoint and the credentials"
            ) from None


def _addressing_style(properties: Mapping[str, str]) -> str | None:
    """Whether S3 URLs are virtual-hosted or path-style, by PyIceberg's property or else by Java's.

    None if neither is set.
    """
    if is_true(setting(properties, "s3", "force-virtual-addressing")):
        return "virtual"
    if path_style := setting(properties, "s3", "path-style-access"):
        return "path" if is_true(path_style) else "virtual"
    return None


def sigv4_headers(
    url: str, service: str, region: str, credentials: Credentials, headers: Mapping[str, str] | None = None
) -> dict[str, str]:
    """The headers that sign a GET, with the given ones among them."""
    request = AWSRequest("GET", url, dict(headers or {}))
    SigV4Auth(credentials.get_frozen_credentials(), service, region).add_auth(request)
    return dict(request.headers)


def read_secret(arn: str) -> str:
    """Read a secret from Secrets Manager.

    It is never cached, so a rotated secret is used from the next connection on.
    """
    properties = {"client.region": arn.split(":")[3]} if re.match(r"arn:[^:]+:secretsmanager:[^:]+:", arn) else {}
    try:
        return str(aws_client("secretsmanager", properties).get_secret_value(SecretId=arn)["SecretString"])
    except (BotoCoreError, ClientError) as error:
        raise Unavailable(
            f"cannot read a secret from Secrets Manager: {error_code(error)}; check its ARN, and that IceLens has "
            "secretsmanager:GetSecretValue on it"
        ) from None


def read_secret_fields(arn: str, *names: str) -> list[str]:
    """The values in a secret that is JSON with these keys, or text with colons between them. Text may have fewer."""
    text = read_secret(arn).strip()
    if not text.startswith("{"):
        return text.split(":", len(names) - 1)
    try:
        fields = json.loads(text)
        return [str(fields[name]) for name in names]
    except (KeyError, ValueError):
        raise ConfigurationError(
            f"the catalog's secret in Secrets Manager must be JSON with {' and '.join(names)}, "
            f"or the text {':'.join(names).upper()}"
        ) from None


def error_code(error: BotoCoreError | ClientError) -> str:
    """An AWS error as its HTTP status and error code. Its message is left out, as it can quote a key or a signature."""
    if isinstance(error, ClientError):
        status = str(http_status(error))
        code = error.response.get("Error", {}).get("Code", "")
        # botocore uses the status as the code when the reply has none.
        return f"HTTP {status}" if code in ("", status) else f"HTTP {status} {code}"
    return type(error).__name__


def http_status(error: ClientError) -> int:
    return error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
