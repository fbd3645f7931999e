"""Reads the manifests of a table's current snapshot into *digests*: compact lists of their live files.

A manifest never changes, so its digest can be cached.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing

from icelens.clock import Deadline
from icelens.errors import IceLensError, during
from icelens.iceberg import limits
from icelens.iceberg.avro.scanner import FolderPrefixes
from icelens.iceberg.consistency import refuse_truncated_list, refuse_truncated_manifest
from icelens.iceberg.digest import Digest, DigestCache, digest_manifest, equality_ids_in
from icelens.iceberg.locations import Placement
from icelens.iceberg.manifest_list import ListedManifest, read_manifest_list
from icelens.iceberg.metadata import TableMetadata
from icelens.lake.files import FileReader

NO_CACHE = DigestCache()
_BYTES_PER_ENTRY = 50  # assumed for a manifest whose entries the manifest list does not count


def list_manifests(
    metadata: TableMetadata, files: FileReader, deadline: Deadline
) -> tuple[list[ListedManifest], bytes | None]:
    """Returns the current snapshot's manifests, and the raw bytes of its manifest list if it has one."""
    snapshot = metadata.current_snapshot
    if snapshot is None:
        return [], None
    if snapshot.manifest_list is None:
        limits.enforce(
            len(snapshot.manifests or []), limits.MANIFESTS, "manifests", "rewrite the table's manifests into fewer"
        )
        return [ListedManifest(path) for path in snapshot.manifests or []], None
    with during(f"reading manifest list {snapshot.manifest_list}"):
        manifest_list = files.read(snapshot.manifest_list, limits.AVRO_FILE_BYTES, deadline)
        manifests = read_manifest_list(manifest_list)
        refuse_truncated_list(snapshot, manifests)
    return manifests, manifest_list


def refuse_too_many_files(manifests: Sequence[ListedManifest]) -> None:
    """Raises if the manifest list's own counts are past the limit on live files, before any manifest is read."""
    limits.enforce(
        sum(each.live_count or 0 for each in manifests), limits.LIVE_FILES, "live files", "compact the table"
    )


def estimate_file_count(manifests: Sequence[ListedManifest]) -> int:
    """Estimates how many entries the manifests have, deleted ones included, without reading them."""
    count = 0
    for manifest in manifests:
        if manifest.entry_counts:
            count += sum(manifest.entry_counts)
        else:
            count += (manifest.length or 0) // _BYTES_PER_ENTRY
    return count


def digest_manifests(
    placement: Placement,
    manifests: Sequence[ListedManifest],
    files: FileReader,
    deadline: Deadline,
    cache: DigestCache = NO_CACHE,
    field_ids: Collection[int] = (),
    wants_traits: bool = False,
) -> list[Digest]:
    """Returns a digest for each manifest, in order, reading only those that the cache cannot supply.

    The digests have statistics for the columns in `field_ids`, and for those that equality deletes use. With
    `wants_traits` they also note the data files' formats, and which columns have no value counts. Those warn of a
    compaction that would lose the row lineage of ORC or Avro files, or write nulls for an imported file's column.
    """
    refuse_too_many_files(manifests)
    found = cache.load(placement, manifests)

    def read_into_found(wanted: Sequence[ListedManifest], columns: Collection[int]) -> None:
        missing = {manifest.path: manifest for manifest in wanted}
        file_count = sum(digest.file_count for path, digest in found.items() if path not in missing)
        digests = read_digests(placement, missing.values(), files, deadline, columns, file_count, wants_traits)
        for manifest, digest in digests:
            found[manifest.path] = digest
            cache.add(manifest, digest)

    # Delete manifests go first, because their equality fields decide which column bounds to read for the data files.
    read_into_found([each for each in manifests if each.holds_deletes and each.path not in found], field_ids)
    columns = {*field_ids, *equality_ids_in(found.values())[: limits.EQUALITY_COLUMNS]}
    data_manifests = [each for each in manifests if not each.holds_deletes]
    to_read = [each for each in data_manifests if not _is_usable(found.get(each.path), columns, wants_traits)]
    read_into_found(to_read, columns)
    return [found[manifest.path] for manifest in manifests]


def read_digests(
    placement: Placement,
    manifests: Collection[ListedManifest],
    files: FileReader,
    deadline: Deadline,
    field_ids: Collection[int],
    file_count: int = 0,
    wants_traits: bool = False,
) -> Iterator[tuple[ListedManifest, Digest]]:
    """Reads and yields each manifest's digest, with no cache. No manifest may be given twice.

    `file_count` is the number of live files in the table's other manifests, which count towards the limit.
    """
    sizes = {manifest.path: manifest.length or 0 for manifest in manifests}
    columns = sorted(field_ids)
    folders = FolderPrefixes.of(placement) if manifests else None
    with closing(files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)) as contents:
        for manifest in manifests:
            try:
                digest = digest_manifest(next(contents), folders, columns, wants_traits)
                refuse_truncated_manifest(manifest, digest)
                file_count += digest.file_count
                limits.enforce(file_count, limits.LIVE_FILES, "live files", "compact the table")
            except IceLensError as error:
                error.add_step(f"reading manifest {manifest.path}")
                raise
            yield manifest, digest


def _is_usable(digest: Digest | None, columns: Collection[int], wants_traits: bool) -> bool:
    """Whether there is a cached digest, and it has all the statistics and traits that are wanted."""
    if digest is None or (wants_traits and digest.extras.traits is None):
        return False
    return all(field_id in digest.extras.columns for field_id in columns)
