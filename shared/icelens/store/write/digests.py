"""Saves manifest digests during collection, and removes those that are no longer needed.

A digest is a compact list of one manifest's live files, not a hash. With it, the manifest need not be read again.
"""

import time
from collections.abc import Sequence

import zstandard

from icelens.iceberg.digest import Digest
from icelens.iceberg.locations import Placement
from icelens.iceberg.manifest_list import ListedManifest
from icelens.store.database import Database
from icelens.store.read.digests import StoredDigests

# A worker that is killed loses no more work than this.
_SAVE_EVERY_BYTES = 8 << 20
_SAVE_EVERY_SECONDS = 2


class SavedDigests(StoredDigests):
    """A cache of one table's digests that also writes. New digests are saved in batches while the table is read."""

    def __init__(self, database: Database, table_id: int) -> None:
        super().__init__(database, table_id)
        self._compressor = zstandard.ZstdCompressor(level=1, write_checksum=True)
        self._unsaved: dict[bytes, bytes] = {}
        self._unsaved_bytes = 0
        self._saved_at = time.monotonic()

    def load(self, placement: Placement, manifests: Sequence[ListedManifest]) -> dict[str, Digest]:
        self.save()  # so that a second try finds what the first one read
        return super().load(placement, manifests)

    def add(self, manifest: ListedManifest, digest: Digest) -> None:
        """Buffers a new digest, and saves the buffer if it has grown large or old."""
        self._unsaved[self._keys[manifest.path]] = self._compressor.compress(digest.blob)
        self._unsaved_bytes += len(digest.blob)
        if self._unsaved_bytes > _SAVE_EVERY_BYTES or time.monotonic() - self._saved_at > _SAVE_EVERY_SECONDS:
            self.save()

    def save(self) -> None:
        """Writes the buffered digests to the store."""
        if self._unsaved:
            self._database.execute(
                """INSERT INTO digests SELECT %s, * FROM unnest(%b::bytea[], %b::bytea[]) ORDER BY 2
                   ON CONFLICT (table_id, manifest_key) DO UPDATE SET digest = excluded.digest""",
                [self._table_id, list(self._unsaved), list(self._unsaved.values())],
            )
        self._unsaved = {}
        self._unsaved_bytes = 0
        self._saved_at = time.monotonic()

    def remove_unused(self) -> None:
        """Removes the digests of manifests that the last `load` did not ask for."""
        if self._unused_keys:
            query = "DELETE FROM digests WHERE table_id = %s AND manifest_key = ANY(%b::bytea[])"
            self._database.execute(query, [self._table_id, self._unused_keys])
