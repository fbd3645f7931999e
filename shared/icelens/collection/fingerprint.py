"""What a stored report follows from. While that is the same, only the clock can change the report."""

import hashlib
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from icelens.names import CatalogNames
from icelens.settings import Options
from icelens.store.write.inventory import InventoryTable
from icelens.store.write.reports import LockedReport

# A repeat is dated at its cycle's start, so a job that runs much later than that stores a report of its own.
_REPEAT_WINDOW = timedelta(minutes=5)


class InputFingerprint:
    def __init__(self, options: Options, catalogs: list[CatalogNames]) -> None:
        self._rules = hashlib.blake2b(_code_fingerprint(), digest_size=8)
        self._rules.update(options.model_dump_json(include=set(Options.model_fields)).encode())
        self._rules.update(ascii(catalogs).encode())

    def of(self, pointer_version: str) -> int:
        digest = self._rules.copy()
        digest.update(pointer_version.encode(errors="replace"))
        return int.from_bytes(digest.digest(), signed=True)

    def still_holds(
        self, stored: InventoryTable | LockedReport, pointer_version: str, started_at: datetime, read_at: datetime
    ) -> bool:
        """Whether a cycle that started at one time, and saw this pointer at another, may repeat the stored report."""
        if stored.collected_at is None or stored.failed_at or not stored.is_located:
            return False
        if stored.holds_until and stored.holds_until <= read_at:
            return False
        is_in_time = stored.collected_at <= started_at <= read_at <= started_at + _REPEAT_WINDOW
        return is_in_time and stored.basis == self.of(pointer_version)


@cache
def _code_fingerprint() -> bytes:
    """From the source itself, so that a corrected rule reaches idle tables without anyone raising a version."""
    root = Path(__file__).parents[1]
    digest = hashlib.blake2b()
    for path in sorted(root.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.digest()
