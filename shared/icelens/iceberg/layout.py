"""The live files of a snapshot, by partition, merged from its manifests' digests."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from icelens.errors import UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.avro import scanner
from icelens.iceberg.digest import DATA, Columns, Digest, equality_ids_in
from icelens.iceberg.manifest_list import ListedManifest
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.partition_values import partition_name


class Manifest(NamedTuple):
    listed: ListedManifest
    digest: Digest
    spec_id: int
    length: int


class FileRange(Struct, gc=False):
    """One manifest's files of one kind in one partition: a range of its digest's columns, in which sizes ascend."""

    manifest: Manifest
    kind: int
    start: int
    end: int
    size_bytes: int

    def columns(self) -> Columns:
        return self.manifest.digest.columns(self.start, self.end)


class Partition(Struct, eq=False, gc=False):
    spec_id: int
    key: bytes
    position: int  # among the layout's
    data_ranges: list[FileRange] = []
    delete_ranges: list[FileRange] = []
    file_count: int = 0  # of data files
    size_bytes: int = 0
    delete_count: int = 0


class Layout:
    def __init__(self, metadata: TableMetadata, listed: Sequence[ListedManifest], digests: Sequence[Digest]) -> None:
        # Counted again here, because a list can name one manifest many times.
        limits.enforce(sum(digest.file_count for digest in digests), limits.LIVE_FILES, "live files")
        self.metadata = metadata
        self.manifests = [join_manifest(metadata, *pair) for pair in zip(listed, digests, strict=True)]
        self.partitions: list[Partition] = []
        self.file_counts = [0, 0, 0, 0]  # by kind
        self.record_count = sum(digest.data_record_count for digest in digests)
        self.capped = False  # past the partition limit, further partitions count only in the totals
        equality_ids = equality_ids_in(digests)
        self.equality_ids = equality_ids[: limits.EQUALITY_COLUMNS]
        self.has_all_bounds = len(equality_ids) <= limits.EQUALITY_COLUMNS
        by_spec: dict[int, dict[bytes, Partition]] = {}
        for manifest in self.manifests:
            self._add(manifest, by_spec.setdefault(manifest.spec_id, {}))

    def data_sizes(self) -> Iterator[memoryview]:
        return (manifest.digest.sizes[: manifest.digest.data_file_count] for manifest in self.manifests)

    def data_paths(self) -> list[memoryview]:
        digests = [manifest.digest for manifest in self.manifests]
        return [digest.columns(0, digest.data_file_count).paths for digest in digests]

    def count_duplicate_data_files(self) -> int:
        """The live entries that repeat another's path."""
        return scanner.count_repeats(self.data_paths())

    def name_of(self, partition: Partition) -> str:
        types = partition.data_ranges[0].manifest.digest.partition_types()
        return partition_name(self.metadata.specs[partition.spec_id].fields, types, partition.key)

    def _add(self, manifest: Manifest, partitions: dict[bytes, Partition]) -> None:
        blob = manifest.digest.blob
        keys_start = manifest.digest.keys_start
        start = 0
        key_start = keys_start
        words = iter(manifest.digest.groups)
        for kind, end, size, key_end in zip(words, words, words, words, strict=True):
            key = blob[key_start : keys_start + key_end]
            partition = partitions.get(key)
            if partition is None and len(self.partitions) < limits.PARTITIONS:
                partition = partitions[key] = Partition(manifest.spec_id, key, len(self.partitions))
                self.partitions.append(partition)
            if partition is None:
                self.capped = True
            elif kind == DATA:
                partition.data_ranges.append(FileRange(manifest, kind, start, end, size))
                partition.file_count += end - start
                partition.size_bytes += size
            else:
                partition.delete_ranges.append(FileRange(manifest, kind, start, end, size))
                partition.delete_count += end - start
            self.file_counts[kind] += end - start
            start = end
            key_start = keys_start + key_end


def join_manifest(metadata: TableMetadata, listed: ListedManifest, digest: Digest) -> Manifest:
    spec_id = digest.spec_id if listed.spec_id is None else listed.spec_id
    if spec_id not in metadata.specs:
        raise UnreadableTable(f"manifest {listed.path} has partition spec {spec_id}, which the table does not define")
    return Manifest(listed, digest, spec_id, digest.length if listed.length is None else listed.length)
