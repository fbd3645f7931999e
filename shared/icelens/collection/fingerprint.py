"""Tells whether a table's stored report (status, health and recommendation) is still true, and need not be rebuilt.

A cycle, which is one round of collection, then "repeats" the report: it records it again without doing the work.

A report is stored with an input fingerprint: a hash of IceLens's code, its settings, the catalogs' names and the
version of the table's metadata (its pointer version). While that is the same, only the passing of time can change the
report. Whatever changes a report in another way, such as a new table in its folders, rebuilds it or clears its
fingerprint.
"""

import hashlib
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from icelens.names import CatalogNames
from icelens.settings import Options
from icelens.store.write.inventory import InventoryTable
from icelens.store.write.reports import LockedReport

# A repeated report is dated at its cycle's start. So a job that runs much later than that builds a new one.
_REPEAT_WINDOW = timedelta(minutes=5)


class InputFingerprint:
    """Computes reports' input fingerprints, for one set of settings and catalogs."""

    def __init__(self, options: Options, catalogs: list[CatalogNames]) -> None:
        self._hash_so_far = hashlib.blake2b(_code_fingerprint(), digest_size=8)
        self._hash_so_far.update(options.model_dump_json(include=set(Options.model_fields)).encode())
        self._hash_so_far.update(ascii(catalogs).encode())

    def of(self, pointer_version: str) -> int:
        """Returns the fingerprint for this version of a table's metadata, as a number that fits a bigint."""
        digest = self._hash_so_far.copy()
        digest.update(pointer_version.encode(errors="replace"))
        return int.from_bytes(digest.digest(), signed=True)

    def can_repeat_report(
        self, stored: InventoryTable | LockedReport, pointer_version: str, started_at: datetime, read_at: datetime
    ) -> bool:
        """Returns whether a cycle may repeat the stored report.

        The cycle started at `started_at`, and found the table at `pointer_version` at `read_at`.
        """
        if stored.collected_at is None or stored.failed_at or not stored.is_located:
            return False
        if stored.holds_until and stored.holds_until <= read_at:  # time alone may have changed the report by now
            return False
        is_in_time = stored.collected_at <= started_at <= read_at <= started_at + _REPEAT_WINDOW
        return is_in_time and stored.fingerprint == self.of(pointer_version)


@cache
def _code_fingerprint() -> bytes:
    """Hashes IceLens's own source code.

    So a corrected rule reaches idle tables too, without anyone having to raise a version number.
    """
    root = Path(__file__).parents[1]
    digest = hashlib.blake2b()
    for path in sorted(root.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.digest()


def hash_as_bigint(data: bytes) -> int:
    """A hash that fits a Postgres `bigint`."""
    return int.from_bytes(hashlib.blake2b(data, digest_size=8).digest(), signed=True)
