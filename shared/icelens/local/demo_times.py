"""Puts the times in the demo's metadata files in order, so that Spark, Flink and Trino can load its tables.

PyIceberg dates a metadata file by its snapshot, which the demo backdates, but dates the table's creation by the clock.
Iceberg's Java library refuses a file that is older than an entry of its own metadata log.
"""

import json
from contextlib import suppress
from pathlib import Path

from pyiceberg.catalog import Catalog


def backdate_metadata_logs(catalog: Catalog) -> None:
    """Backdate each table's metadata log. The files are changed in place, so no table gains a commit."""
    for namespace in catalog.list_namespaces():
        for name in catalog.list_tables(namespace):
            with suppress(OSError, ValueError):  # the user has damaged the table, which IceLens will report
                _backdate(Path(catalog.load_table(name).metadata_location))


def _backdate(path: Path) -> None:
    """Make each entry of a file's metadata log no later than the next, and the last no later than the file."""
    metadata = json.loads(path.read_bytes())
    next_ms = metadata["last-updated-ms"]
    is_changed = False
    for entry in reversed(metadata.get("metadata-log", [])):
        if entry["timestamp-ms"] > next_ms:
            entry["timestamp-ms"] = next_ms
            is_changed = True
        next_ms = entry["timestamp-ms"]
    if is_changed:
        draft = path.with_suffix(".tmp")  # so that an interruption cannot leave half a file
        draft.write_text(json.dumps(metadata, separators=(",", ":")))
        draft.replace(path)
