"""What has been found of a table's storage."""

from contextlib import suppress
from typing import Any, TypeVar

import msgspec
import zstandard

from icelens.analysis.surroundings.reachable_files import StorageRecord
from icelens.iceberg.storage.orphans import Audit
from icelens.iceberg.storage.reachability import Reachability
from icelens.store.database import Transaction
from icelens.store.read.older_records import convert_older_record

T = TypeVar("T")


def load_storage(tx: Transaction, table_id: int) -> StorageRecord:
    query = "SELECT reachability, accounted_at, error, audit, audit_error FROM storage WHERE table_id = %s"
    row = tx.execute(query, [table_id], binary=True).fetchone()
    return storage_of(row) if row else StorageRecord()


def storage_of(row: dict[str, Any]) -> StorageRecord:
    return StorageRecord(
        unpack(row["reachability"], Reachability),
        row["accounted_at"],
        row["error"],
        unpack(row["audit"], Audit) or _older_audit(row["audit"]),
        row["audit_error"],
    )


def pack(value: msgspec.Struct) -> bytes:
    return zstandard.ZstdCompressor(write_checksum=True).compress(msgspec.msgpack.encode(value))


def unpack(packed: bytes | None, shape: type[T]) -> T | None:
    """These are caches, so one that is damaged or of another shape is a miss."""
    with suppress(msgspec.DecodeError, zstandard.ZstdError):
        if packed:
            return msgspec.msgpack.decode(zstandard.decompress(packed), type=shape)
    return None


def _older_audit(packed: bytes | None) -> Audit | None:
    """One that did not tell the foreign orphans from the others has them all taken for foreign."""
    if (record := unpack(packed, dict)) is None:
        return None
    with suppress(msgspec.DecodeError):
        audit = convert_older_record(record, Audit)
        if audit.foreign_names and record.get("foreign_orphan_bytes") is None:
            audit.foreign_orphan_bytes = audit.orphans.size_bytes
        return audit
    return None
