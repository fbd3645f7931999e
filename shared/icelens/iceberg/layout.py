"""A table's *layout*: the live files of its current snapshot, grouped by partition.

It is merged from digests (digest.py), each of which lists one manifest's live files in arrays. A partition points to
ranges of those arrays, so that no file needs an object of its own.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from icelens.iceberg import limits
from icelens.iceberg.avro import scanner
from icelens.iceberg.damage import damaged_file
from icelens.iceberg.digest import DATA, DELETION_VECTOR, Digest, DigestColumns, equality_ids_in
from icelens.iceberg.manifest_list import ListedManifest
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.partition_values import partition_name


class Manifest(NamedTuple):
    """A manifest that has been read: its entry in the manifest list, together with its digest."""

    listed: ListedManifest
    digest: Digest
    spec_id: int
    length: int  # in bytes


class FileRange(Struct, gc=False):
    """One manifest's files of one kind in one partition: rows `start` to `end` of its digest, smallest file first."""

    manifest: Manifest
    kind: int  # DATA, POSITION_DELETES, EQUALITY_DELETES or DELETION_VECTOR
    start: int
    end: int
    size_bytes: int

    def columns(self) -> DigestColumns:
        """The sizes, record counts, sequence numbers and path hashes of these files."""
        return self.manifest.digest.columns(self.start, self.end)


class Partition(Struct, eq=False, gc=False):
    """The live data and delete files of one partition of one spec."""

    spec_id: int
    key: bytes  # the partition's values, packed as partition_values.py describes
    position: int  # its index in `Layout.partitions`
    data_ranges: list[FileRange] = []
    delete_ranges: list[FileRange] = []
    file_count: int = 0  # data files only
    size_bytes: int = 0  # data files only
    delete_count: int = 0  # delete files and deletion vectors


class Layout:
    """The manifests of a snapshot, its partitions with their live files, and totals over those files."""

    def __init__(self, metadata: TableMetadata, listed: Sequence[ListedManifest], digests: Sequence[Digest]) -> None:
        # Counted again here, because a manifest list can name one manifest many times.
        file_count = sum(digest.file_count for digest in digests)
        limits.enforce(file_count, limits.LIVE_FILES, "live files", "compact the table")
        self.metadata = metadata
        self.manifests = [join_manifest(metadata, *pair) for pair in zip(listed, digests, strict=True)]
        self.partitions: list[Partition] = []
        self.file_counts = [0, 0, 0, 0]  # indexed by kind, such as DATA
        self.record_count = sum(digest.data_record_count for digest in digests)
        self.capped = False  # True if there are too many partitions, so that some count only in the totals
        equality_ids = equality_ids_in(digests)
        # The columns whose bounds are used to match equality deletes, and whether those are all that the deletes name.
        self.equality_ids = equality_ids[: limits.EQUALITY_COLUMNS]
        self.has_all_bounds = len(equality_ids) <= limits.EQUALITY_COLUMNS
        by_spec: dict[int, dict[bytes, Partition]] = {}
        for manifest in self.manifests:
            self._add(manifest, by_spec.setdefault(manifest.spec_id, {}))

    def data_sizes(self) -> Iterator[memoryview]:
        """For each manifest, the sizes of its data files."""
        return (manifest.digest.sizes[: manifest.digest.data_file_count] for manifest in self.manifests)

    def data_paths(self) -> list[memoryview]:
        """For each manifest, the path hashes of its data files."""
        digests = [manifest.digest for manifest in self.manifests]
        return [digest.columns(0, digest.data_file_count).paths for digest in digests]

    def count_duplicate_data_files(self) -> int:
        """How many live entries repeat the path of another data file."""
        return scanner.count_repeats(self.data_paths())

    def count_duplicate_deletion_vectors(self) -> int:
        """How many live deletion vectors name the same data file as another. The spec allows one for each file."""
        if self.file_counts[DELETION_VECTOR] < 2:
            return 0
        ranges = (files for partition in self.partitions for files in partition.delete_ranges)
        return scanner.count_repeats([files.columns().paths for files in ranges if files.kind == DELETION_VECTOR])

    def name_of(self, partition: Partition) -> str:
        """The name of a partition that has data files, such as `day=2026-03-31/region=eu`."""
        types = partition.data_ranges[0].manifest.digest.partition_types()
        return partition_name(self.metadata.specs[partition.spec_id].fields, types, partition.key)

    def _add(self, manifest: Manifest, partitions: dict[bytes, Partition]) -> None:
        """Adds a manifest's files to their partitions. `partitions` has those of the manifest's spec, by key.

        The loop runs once for each partition of each manifest, so for speed it reads the digest's packed numbers
        directly. A group is the manifest's files of one kind in one partition.
        """
        blob = manifest.digest.blob
        keys_start = manifest.digest.keys_start
        start = 0
        key_start = keys_start
        words = iter(manifest.digest.groups)  # zipped with itself, it gives each group's four numbers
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
    """Pairs a manifest list's entry with its digest. The digest gives the spec id and length if the entry has none."""
    spec_id = digest.spec_id if listed.spec_id is None else listed.spec_id
    if spec_id not in metadata.specs:
        raise damaged_file(f"manifest {listed.path} has partition spec {spec_id}, which the table does not define")
    return Manifest(listed, digest, spec_id, digest.length if listed.length is None else listed.length)
