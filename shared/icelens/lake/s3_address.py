"""Works out the URL, region and proxy for a bucket's requests, which IceLens sends with libcurl.

boto3 makes the choice, so every AWS setting means what it does in other tools.
"""

import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from botocore.exceptions import BotoCoreError, ParamValidationError
from botocore.httpsession import get_cert_path
from botocore.session import Session
from botocore.utils import get_environ_proxies

from icelens.aws import aws_client
from icelens.aws_properties import setting
from icelens.errors import UnreadableTable

_SETTINGS = ("region", "profile-name", "force-virtual-addressing", "path-style-access", "proxy-uri")
_CA_BUNDLE = "icelens.s3-cabundle"  # the catalog property that names the certificates to trust for its S3

_bucket_regions: dict[tuple[str, str | None], str] = {}  # learnt from redirects, by bucket and endpoint


class Address(NamedTuple):
    """Where a bucket's requests go, and what is needed to sign and send them."""

    bucket_url: str  # ends in a slash
    region: str
    service: str  # the service name to sign with
    proxy: str  # empty for none
    ca_file: str  # the certificates to trust


class _AddressFound(Exception):
    """Stops boto3 before it sends a request, and carries the URL, region and service that it chose."""


class Addresses:
    """Gives each bucket's address under one set of catalog properties."""

    def __init__(self, properties: Mapping[str, str]) -> None:
        self._properties = properties
        self._endpoint = properties.get("s3.endpoint")
        settings = {f"s3.{name}": setting(properties, "s3", name) for name in _SETTINGS}
        settings["s3.endpoint"] = self._endpoint
        settings[_CA_BUNDLE] = properties.get(_CA_BUNDLE)
        self._settings = {key: value for key, value in settings.items() if value}

    def of(self, bucket: str) -> Address:
        settings = self._settings
        if region := _bucket_regions.get((bucket, self._endpoint)):
            settings = settings | {"s3.region": region}
        access_point = self._properties.get(f"s3.access-points.{bucket}")  # an alias or an ARN
        return _find_address(access_point or bucket, frozenset(settings.items()))

    def set_region(self, bucket: str, region: str) -> None:
        """Remembers, for the life of the process, the region to which S3 redirected a bucket."""
        _bucket_regions[bucket, self._endpoint] = region


@lru_cache(maxsize=256)
def _find_address(bucket: str, settings: frozenset[tuple[str, str]]) -> Address:
    """Lets boto3 prepare a request, and stops it just before it would be signed and sent."""
    try:
        _address_client(settings).get_object(Bucket=bucket, Key="key")
    except _AddressFound as found:
        url, region, service = found.args
    except (BotoCoreError, ParamValidationError, ValueError):
        raise UnreadableTable("not a valid S3 address; check the bucket's name, s3.endpoint and s3.region") from None
    proxy = dict(settings).get("s3.proxy-uri") or get_environ_proxies(url).get(urlsplit(url).scheme, "")
    ca_file = dict(settings).get(_CA_BUNDLE) or _ca_file(dict(settings).get("s3.profile-name"))
    return Address(url.removesuffix("key"), region, service, proxy, ca_file)


@lru_cache(maxsize=16)
def _address_client(settings: frozenset[tuple[str, str]]) -> Any:
    """A boto3 client that raises `_AddressFound` instead of sending a request."""

    def stop(request: Any, region_name: str, signing_name: str, **_: Any) -> None:
        chosen = request.context.get("signing", {})  # set for a directory bucket or an access point
        raise _AddressFound(request.url, chosen.get("region", region_name), chosen.get("signing_name", signing_name))

    # These keys sign nothing. They keep boto3 from looking for real ones.
    client = aws_client("s3", {**dict(settings), "s3.access-key-id": "unused", "s3.secret-access-key": "unused"})
    client.meta.events.register("before-sign.s3", stop)
    return client


@lru_cache(maxsize=8)
def _ca_file(profile: str | None) -> str:
    """The file of TLS certificates to trust: AWS's `ca_bundle`, or REQUESTS_CA_BUNDLE, or else botocore's default."""
    bundle = Session(profile=profile).get_config_variable("ca_bundle") or os.environ.get("REQUESTS_CA_BUNDLE")
    return str(bundle or get_cert_path(True))
