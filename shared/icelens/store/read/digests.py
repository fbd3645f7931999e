"""Stored digests, for reading."""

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

_DAMAGE = (TypeError, ValueError, msgspec.DecodeError, struct.error, zstandard.ZstdError)


class StoredDigests(DigestCache):
    def __init__(self, database: Database, table_id: int) -> None:
        self._database = database
        self._table_id = table_id
        self._keys: dict[str, bytes] = {}
        self._unused_keys: list[bytes] = []

    def load(self, placement: Placement, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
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
            with suppress(*_DAMAGE):  # such a digest is a miss
                digests[paths[row["manifest_key"]]] = Digest(decompressor.decompress(row["digest"]))
        return digests


def _key(table_identity: str, manifest: ListedManifest) -> bytes:
    """A new table under an old name, other locations or a new digest format find none of the old keys."""
    identity = f"{table_identity} {manifest.length} {manifest.entry_counts} {manifest.path}"
    return hashlib.blake2b(identity.encode(), digest_size=16).digest()
