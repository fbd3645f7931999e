"""Writes a real Iceberg table with a chosen past: Parquet files, manifests, and backdated snapshots."""

import random
import shutil
from datetime import timedelta
from pathlib import Path
from typing import Any
from uuid import uuid4

import pyarrow
import pyarrow.parquet
from pyiceberg.catalog import Catalog
from pyiceberg.conversions import to_bytes
from pyiceberg.io.pyarrow import schema_to_pyarrow
from pyiceberg.manifest import (
    POSITIONAL_DELETE_SCHEMA,
    DataFile,
    DataFileContent,
    FileFormat,
    ManifestContent,
    ManifestEntry,
    ManifestEntryStatus,
    ManifestFile,
    ManifestWriterV2,
    write_manifest_list,
)
from pyiceberg.partitioning import PartitionField, PartitionSpec
from pyiceberg.schema import Schema
from pyiceberg.table.refs import SnapshotRefType
from pyiceberg.table.snapshots import Operation, Snapshot, Summary
from pyiceberg.table.update import AddSnapshotUpdate, RemoveSnapshotsUpdate, SetSnapshotRefUpdate, TableUpdate
from pyiceberg.table.update.schema import UpdateSchema
from pyiceberg.transforms import IdentityTransform
from pyiceberg.typedef import Record
from pyiceberg.types import BinaryType, DateType, LongType, NestedField

from icelens.clock import EPOCH, to_millis, utc_now
from icelens.local.demo_sparse import pad_parquet
from icelens.local.demo_summaries import count_changes

KIB = 1024
TARGET_KIB = 256  # scaled down from 512 MiB, so that right-sized files are quick to write

_SCHEMA = Schema(
    NestedField(1, "id", LongType()), NestedField(2, "day", DateType()), NestedField(3, "payload", BinaryType())
)
_BY_DAY = PartitionSpec(PartitionField(2, 1000, IdentityTransform(), "day"))
_DATA_SCHEMA = schema_to_pyarrow(_SCHEMA)
_DELETE_SCHEMA = schema_to_pyarrow(POSITIONAL_DELETE_SCHEMA)
_DELETE_PATH_ID = 2147483546  # the field id that Iceberg reserves for a position delete's `file_path`
_ROW_BYTES = 256  # 12 for `id` and `day`, and the rest for `payload`


class _DeleteManifestWriter(ManifestWriterV2):
    """Writes a manifest of delete files, which PyIceberg cannot do by itself."""

    def content(self) -> ManifestContent:
        return ManifestContent.DELETES

    @property
    def _meta(self) -> dict[str, str]:
        return {**super()._meta, "content": "deletes"}


class DemoTable:
    """A table under construction. Its snapshots are staged one by one, and `commit` publishes them."""

    def __init__(
        self,
        catalog: Catalog,
        name: str,
        partitioned: bool = True,
        location: str | None = None,
        properties: dict[str, str] | None = None,
    ) -> None:
        catalog.create_namespace_if_not_exists(name.rpartition(".")[0])
        if catalog.table_exists(name):  # left by an earlier run, which was interrupted or whose store has been deleted
            shutil.rmtree(catalog.load_table(name).location())
            catalog.drop_table(name)
        properties = {
            "write.target-file-size-bytes": str(TARGET_KIB * KIB),
            "owner": f"{name.partition('.')[0]}-team",
            # This lets IceLens advise SQL that deletes files. The property comes from Icepack, another tool.
            "icepack.maintenance_enabled": "true",
            **(properties or {}),
        }
        self.table = catalog.create_table(
            name, _SCHEMA, location, _BY_DAY if partitioned else PartitionSpec(), properties=properties
        )
        self.random = random.Random(name)
        self.manifests: list[ManifestFile] = []
        self._catalog = catalog
        self._partitioned = partitioned
        self._folder = Path(self.table.location())
        (self._folder / "data").mkdir(parents=True, exist_ok=True)
        self._snapshots: list[Snapshot] = []
        self._updates: list[TableUpdate] = []
        self._sequence = 0
        self._next_id = 0
        self._live_files: list[DataFile] = []
        self._files_by_manifest: dict[str, list[DataFile]] = {}
        self._paths_by_snapshot: dict[int, list[str]] = {}  # the files that each snapshot needs

    def sort_by_id(self) -> "DemoTable":
        self.table.update_sort_order().asc("id", IdentityTransform()).commit()
        return self

    def update_schema(self) -> UpdateSchema:
        """Publish the staged snapshots, and start a change to the columns."""
        self.commit()
        return self.table.refresh().update_schema()

    def data_file(
        self, kib: float, days_ago: int = 0, is_scattered: bool = False, padded_bytes: int | None = None
    ) -> DataFile:
        """Write a Parquet file of about this size, for the day that was `days_ago`.

        Its ids follow the last file's or, with `is_scattered`, are scattered over a wide range. `padded_bytes` makes
        it a sparse file of that size, with the same rows.
        """
        day = (utc_now() - EPOCH).days - days_ago
        count = max(1, int(kib * KIB / _ROW_BYTES))
        payloads = [self.random.randbytes(_ROW_BYTES - 12) for _ in range(count)]
        ids = list(range(self._next_id, self._next_id + count))
        self._next_id += count
        if is_scattered:
            ids = sorted(self.random.sample(range(1_000_000), count))
        rows = pyarrow.table([ids, [day] * count, payloads], schema=_DATA_SCHEMA)
        return self._write(
            rows,
            DataFileContent.DATA,
            Record(day) if self._partitioned else Record(),
            padded_bytes,
            column_sizes={1: 8 * count, 2: 4 * count, 3: (_ROW_BYTES - 12) * count},
            value_counts=dict.fromkeys((1, 2, 3), count),
            null_value_counts=dict.fromkeys((1, 2, 3), 0),
            lower_bounds={1: to_bytes(LongType(), ids[0]), 2: to_bytes(DateType(), day)},
            upper_bounds={1: to_bytes(LongType(), ids[-1]), 2: to_bytes(DateType(), day)},
        )

    def delete_file(self, target: DataFile, position: int) -> DataFile:
        """Write a position delete file that deletes one row of a data file."""
        rows = pyarrow.table([[target.file_path], [position]], schema=_DELETE_SCHEMA)
        bounds = {_DELETE_PATH_ID: target.file_path.encode()}
        return self._write(
            rows, DataFileContent.POSITION_DELETES, target.partition, lower_bounds=bounds, upper_bounds=bounds
        )

    def append(self, files: list[DataFile], hours_ago: float, writer: dict[str, str] | None = None) -> None:
        """Stage a backdated snapshot that adds these files. `writer` has the summary's keys that name who did it."""
        deletes = files[0].content != DataFileContent.DATA
        self._add_snapshot(files, hours_ago, Operation.DELETE if deletes else Operation.APPEND, writer)

    def overwrite(self, files: list[DataFile], hours_ago: float) -> None:
        """Stage a backdated snapshot that has only these files."""
        self.manifests = []
        self._add_snapshot(files, hours_ago, Operation.OVERWRITE)

    def delete_first_appends(self, count: int, hours_ago: float, writer: dict[str, str]) -> None:
        """Stage a backdated snapshot without the files of the first few appends."""
        del self.manifests[:count]
        self._add_snapshot([], hours_ago, Operation.DELETE, writer)

    def compact_last_append(self) -> None:
        """Stage a compaction that replaces the files of the last append with one file."""
        files = self._files_by_manifest[self.manifests.pop().manifest_path]
        merged = self.data_file(sum(file.record_count for file in files) * _ROW_BYTES / KIB)
        self._add_snapshot([merged], 0, Operation.REPLACE, writer={})

    def expire(self, retention: timedelta) -> None:
        """Expire the snapshots that had already been replaced `retention` ago, and delete the files only they used."""
        cutoff_ms = to_millis(utc_now() - retention)
        expired = [snapshot for snapshot in self._snapshots if snapshot.timestamp_ms < cutoff_ms][:-1]
        if not expired:
            return
        self._snapshots = self._snapshots[len(expired) :]
        self._updates.append(RemoveSnapshotsUpdate(snapshot_ids=[snapshot.snapshot_id for snapshot in expired]))
        self.commit()
        paths = {path for snapshot in expired for path in self._paths_by_snapshot.pop(snapshot.snapshot_id)}
        for path in paths.difference(*self._paths_by_snapshot.values()):
            Path(path).unlink()

    def _add_manifest(self, files: list[DataFile], snapshot_id: int) -> None:
        table = self.table
        output = table.io.new_output(f"{self._folder}/metadata/{uuid4()}-m0.avro")
        writer_class = ManifestWriterV2 if files[0].content == DataFileContent.DATA else _DeleteManifestWriter
        with writer_class(table.spec(), table.schema(), output, snapshot_id, "deflate") as writer:
            for file in files:
                writer.add(
                    ManifestEntry.from_args(status=ManifestEntryStatus.ADDED, snapshot_id=snapshot_id, data_file=file)
                )
        manifest = writer.to_manifest_file()
        manifest.sequence_number = manifest.min_sequence_number = self._sequence
        self.manifests.append(manifest)
        self._files_by_manifest[manifest.manifest_path] = files

    def _add_snapshot(
        self, files: list[DataFile], hours_ago: float, operation: Operation, writer: dict[str, str] | None = None
    ) -> None:
        """Write a manifest of any `files` and a manifest list, and stage the snapshot. The default writer is Spark."""
        table = self.table
        snapshot_id = self.random.getrandbits(63)
        sequence = self._sequence = self._sequence + 1
        parent_id = self._snapshots[-1].snapshot_id if self._snapshots else None
        if files:
            self._add_manifest(files, snapshot_id)
        list_path = f"{self._folder}/metadata/snap-{snapshot_id}.avro"
        with write_manifest_list(
            2, table.io.new_output(list_path), snapshot_id, parent_id, sequence, "null"
        ) as listing:
            listing.add_manifests(self.manifests)
        manifest_paths = [each.manifest_path for each in self.manifests]
        live_files = [file for path in manifest_paths for file in self._files_by_manifest[path]]
        self._paths_by_snapshot[snapshot_id] = [list_path, *manifest_paths, *(file.file_path for file in live_files)]
        if writer is None:
            writer = {"spark.app.id": f"app-{sequence}"}
        summary = writer | count_changes(self._live_files, live_files)
        self._live_files = live_files
        snapshot = Snapshot.model_validate(
            {
                "snapshot-id": snapshot_id,
                "parent-snapshot-id": parent_id,
                "sequence-number": sequence,
                "timestamp-ms": to_millis(utc_now() - timedelta(hours=hours_ago)),
                "manifest-list": list_path,
                "summary": Summary(operation, **summary),
                "schema-id": table.schema().schema_id,
            }
        )
        self._snapshots.append(snapshot)
        self._updates.append(AddSnapshotUpdate(snapshot=snapshot))

    def set_ref(self, name: str, kind: SnapshotRefType) -> None:
        """Stage a branch or a tag at the newest snapshot."""
        update = {"ref-name": name, "type": kind, "snapshot-id": self._snapshots[-1].snapshot_id}
        self._updates.append(SetSnapshotRefUpdate.model_validate(update))

    def commit(self) -> None:
        self.set_ref("main", SnapshotRefType.BRANCH)
        self._catalog.commit_table(self.table, (), tuple(self._updates))
        self._updates = []

    def _write(
        self, rows: Any, content: DataFileContent, partition: Record, padded_bytes: int | None = None, **statistics: Any
    ) -> DataFile:
        """Write rows as an uncompressed Parquet file, and describe it for a manifest."""
        path = self._folder / "data" / f"{uuid4()}.parquet"
        pyarrow.parquet.write_table(
            rows, path, compression="none", use_dictionary=False, write_statistics=False, store_schema=False
        )
        if padded_bytes:
            pad_parquet(path, padded_bytes)
        return DataFile.from_args(
            content=content,
            file_path=str(path),
            file_format=FileFormat.PARQUET,
            partition=partition,
            record_count=rows.num_rows,
            file_size_in_bytes=path.stat().st_size,
            **statistics,
        )
