"""Combines the S3 settings and credentials that a REST catalog vends with those that the operator has set."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from icelens.iceberg.locations import normalize_location
from icelens.iceberg.metadata import Scalar
from icelens.text import is_true

_CREDENTIAL_KEYS = ("s3.access-key-id", "s3.secret-access-key", "s3.session-token")
# A server may set these. Only the operator may set profiles, roles, proxies and requester-pays, and IceLens's own
# properties, which name secrets and certificates.
_ADDRESS_KEYS = ("s3.endpoint", "s3.region", "client.region", "s3.force-virtual-addressing", "s3.path-style-access")
_SIGNER_KEYS = ("s3.signer", "s3.signer.uri", "s3.signer.endpoint", "signer.uri", "signer.endpoint")
_GIVE_OWN_ACCESS = (
    "give IceLens read access of its own, through its AWS role or s3.access-key-id and s3.secret-access-key"
)


class StorageCredential(msgspec.Struct):
    """An entry of `storage-credentials`: the settings for the paths under a prefix."""

    prefix: str
    config: dict[str, Scalar]


class StorageAccess(NamedTuple):
    """The properties with which to read one table's files."""

    properties: dict[str, str]
    denial_hint: str | None  # what to tell the user if S3 denies access


def as_texts(values: Mapping[str, Scalar] | None) -> dict[str, str]:
    """A server's properties with lower-case keys and string values, and without nulls."""
    return {key.lower(): str(value) for key, value in (values or {}).items() if value is not None}


def allowed_from_server(values: Mapping[str, str], accepts_keys: bool) -> dict[str, str]:
    """Drops the properties that a server may not set. Credentials stay only if `accepts_keys`."""
    allowed = _ADDRESS_KEYS + _CREDENTIAL_KEYS if accepts_keys else _ADDRESS_KEYS
    return {
        key: value
        for key, value in values.items()
        if key in allowed or key.startswith("s3.access-points.") or not key.startswith(("s3.", "client.", "icelens."))
    }


def signs_remotely(config: Mapping[str, str]) -> bool:
    """Whether the properties ask for S3 requests to be signed by the catalog, which IceLens does not do."""
    if "s3.remote-signing-enabled" in config:
        return is_true(config["s3.remote-signing-enabled"])
    return any(key in config for key in _SIGNER_KEYS)


def storage_access(
    configured: Mapping[str, str],
    table_config: Mapping[str, str],
    credentials: list[StorageCredential],
    location: str,
    *,
    accepts_keys: bool,
    was_vending_refused: bool,
) -> StorageAccess:
    """Works out the properties for reading the table at `location`.

    The credential with the longest matching prefix beats `table_config`, which beats the `configured` properties.
    """
    offered = dict(table_config)
    matching = [
        each for each in credentials if normalize_location(location).startswith(normalize_location(each.prefix))
    ]
    if matching:
        offered |= as_texts(max(matching, key=lambda credential: len(credential.prefix)).config)
    vended = allowed_from_server(offered, accepts_keys)
    if "s3.access-key-id" in vended:
        # A configured session token belongs to the configured keys, and must not be sent with vended ones.
        return StorageAccess({**configured, "s3.session-token": "", "client.session-token": "", **vended}, None)
    hint = None
    if signs_remotely(offered) or signs_remotely(configured):
        hint = f"the catalog offers only remote signing, which IceLens does not use, so {_GIVE_OWN_ACCESS}"
    elif was_vending_refused:
        hint = (
            "the catalog refused to vend credentials for S3, so let IceLens's login read the table's data "
            f"(TABLE_READ_DATA in Polaris), or {_GIVE_OWN_ACCESS}"
        )
    return StorageAccess({**configured, **vended}, hint)
