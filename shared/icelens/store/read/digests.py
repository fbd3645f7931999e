"""Loads cached manifest digests from the store.

A digest is a compact list of one manifest's live files, not a hash. With it, the manifest need not be read again.
"""

import hashlib
import struct
from collections.abc import Sequence
from contextlib import suppress

import msgspec
import zstandard

from icelens.iceberg.digest import DIGEST_VERSION, Digest, DigestCache
from icelens.iceberg.locations import Placement
from icelens.iceberg.manifest_list import ListedManifest
from icelens.store.database import Database

_DECODING_ERRORS = (TypeError, ValueError, msgspec.DecodeError, struct.error, zstandard.ZstdError)


class StoredDigests(DigestCache):
    """A read-only cache of one table's digests. `SavedDigests` in `store.write.digests` adds writing."""

    def __init__(self, database: Database, table_id: int) -> None:
        self._database = database
        self._table_id = table_id
        self._keys: dict[str, bytes] = {}  # the cache key of each manifest of the last `load`, by path
        self._unused_keys: list[bytes] = []  # stored digests that the last `load` did not ask for

    def load(self, placement: Placement, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
        """Returns the digests that the store has for these manifests, by manifest path."""
        table_identity = f"{DIGEST_VERSION} {placement!r}"
        self._keys = {manifest.path: _key(table_identity, manifest) for manifest in manifests}
        paths = {key: path for path, key in self._keys.items()}
        decompressor = zstandard.ZstdDecompressor()
        digests = {}
        self._unused_keys = []
        rows = self._database.execute(
            """SELECT manifest_key, CASE WHEN manifest_key = ANY(%b::bytea[]) THEN digest END AS digest
               FROM digests WHERE table_id = %s""",
            [list(paths), self._table_id],
        )
        for row in rows:
            if row["digest"] is None:
                self._unused_keys.append(row["manifest_key"])
                continue
            with suppress(*_DECODING_ERRORS):  # a damaged digest is a cache miss
                digests[paths[row["manifest_key"]]] = Digest(decompressor.decompress(row["digest"]))
        return digests


def _key(table_identity: str, manifest: ListedManifest) -> bytes:
    """Returns the cache key of one manifest's digest.

    `table_identity` holds the digest format, and the table's UUID and locations. So no old key matches after one of
    those changes, as when a table is created again under its old name.
    """
    identity = f"{table_identity} {manifest.length} {manifest.entry_counts} {manifest.path}"
    return hashlib.blake2b(identity.encode(), digest_size=16).digest()
