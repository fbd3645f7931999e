"""Loads the results of a table's storage jobs.

A storage job does the storage accounting, which works out the files that each snapshot keeps (`Reachability`). From
time to time it also does an audit, which lists the table's folders to find orphan and missing files.
"""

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
    """Loads a table's last accounting and audit. The record is empty if no storage job has run."""
    query = "SELECT reachability, accounted_at, error, audit, audit_error FROM storage WHERE table_id = %s"
    row = tx.execute(query, [table_id], binary=True).fetchone()
    return storage_record_of(row) if row else StorageRecord()


def storage_record_of(row: dict[str, Any]) -> StorageRecord:
    """Decodes a row of the SQL table `storage`."""
    return StorageRecord(
        unpack(row["reachability"], Reachability),
        row["accounted_at"],
        row["error"],
        unpack(row["audit"], Audit) or _older_audit(row["audit"]),
        row["audit_error"],
    )


def pack(value: msgspec.Struct) -> bytes:
    """Encodes a value for a bytea column, as compressed MessagePack."""
    return zstandard.ZstdCompressor(write_checksum=True).compress(msgspec.msgpack.encode(value))


def unpack(packed: bytes | None, shape: type[T]) -> T | None:
    """Decodes what `pack` wrote. Returns None if it is damaged or of another shape, since all of it is only a cache."""
    with suppress(msgspec.DecodeError, zstandard.ZstdError):
        if packed:
            return msgspec.msgpack.decode(zstandard.decompress(packed), type=shape)
    return None


def _older_audit(packed: bytes | None) -> Audit | None:
    """Decodes an audit that an earlier release stored.

    Foreign orphans are unreferenced files that this table's writers would not have left, and so may belong to something
    else. If an old audit found some but did not measure them separately, all its orphans count as foreign.
    """
    if (record := unpack(packed, dict)) is None:
        return None
    with suppress(msgspec.DecodeError):
        audit = convert_older_record(record, Audit)
        if audit.foreign_names and record.get("foreign_orphan_bytes") is None:
            audit.foreign_orphan_bytes = audit.orphans.size_bytes
        return audit
    return None
