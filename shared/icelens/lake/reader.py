"""Reads one table: its metadata, its manifest list, and the manifests that no digest covers yet."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from icelens.analysis.cached import KnownFacts, TableFacts
from icelens.analysis.facts import gather_facts
from icelens.analysis.properties import canonical_key
from icelens.clock import Deadline
from icelens.errors import IceLensError, MissingObject, during
from icelens.iceberg import limits
from icelens.iceberg.consistency import refuse_truncated_list, refuse_truncated_manifest
from icelens.iceberg.digest import Digest, DigestCache, digest_manifest
from icelens.iceberg.layout import Layout
from icelens.iceberg.manifest_list import ListedManifest, read_manifest_list
from icelens.iceberg.metadata import TableMetadata, parse_metadata
from icelens.lake.catalogs.base import Catalog, OpenedTable, Pointer
from icelens.lake.files import Files
from icelens.names import TableName

NO_CACHE = DigestCache()


class Inspection(NamedTuple):
    pointer: Pointer
    facts: TableFacts


def inspect_table(
    catalog: Catalog,
    table: TableName,
    deadline: Deadline,
    *,
    pointer: Pointer | None = None,
    known: KnownFacts | None = None,
    digests: DigestCache = NO_CACHE,
    overrides: Mapping[str, str] | None = None,
) -> Inspection:
    known_version = known.version if known else None

    def attempt(pointer: Pointer | None) -> Inspection:
        if pointer:
            opened = catalog.open_pointer(pointer, known_version)
        else:
            opened = catalog.open_table(table, deadline, known_version)
        if known and opened.document is None:
            return Inspection(opened.pointer, known.facts)
        return Inspection(opened.pointer, read_facts(opened, deadline, digests, overrides))

    try:
        return attempt(pointer)
    except MissingObject:  # a commit or an expiry may have overtaken the read
        return attempt(None)


def read_facts(
    opened: OpenedTable, deadline: Deadline, digests: DigestCache = NO_CACHE, overrides: Mapping[str, str] | None = None
) -> TableFacts:
    location = opened.pointer.metadata_location
    with during(f"reading metadata {location}"):
        metadata = parse_metadata(opened.document or b"")
    if overrides:
        replaced = set(map(canonical_key, overrides))
        kept = {key: value for key, value in metadata.properties.items() if canonical_key(key) not in replaced}
        metadata.properties = kept | dict(overrides)
    try:
        manifests = _list_manifests(metadata, opened.files)
        found = _digest_manifests(metadata, manifests, opened.files, deadline, digests)
        with during(f"counting the files of {location}"):
            return gather_facts(Layout(metadata, manifests, [found[listed.path] for listed in manifests]), location)
    except IceLensError as error:
        error.table_location = metadata.location  # a neighbour's orphan removal would still destroy it
        raise


def _list_manifests(metadata: TableMetadata, files: Files) -> list[ListedManifest]:
    snapshot = metadata.current_snapshot
    if snapshot is None:
        return []
    if snapshot.manifest_list is None:
        limits.enforce(len(snapshot.manifests or []), limits.MANIFESTS, "manifests")
        return [ListedManifest(path) for path in snapshot.manifests or []]
    with during(f"reading manifest list {snapshot.manifest_list}"):
        manifests = read_manifest_list(files.read(snapshot.manifest_list, limits.AVRO_FILE_BYTES))
        refuse_truncated_list(snapshot, manifests)
    return manifests


def _digest_manifests(
    metadata: TableMetadata, manifests: Sequence[ListedManifest], files: Files, deadline: Deadline, cache: DigestCache
) -> dict[str, Digest]:
    found = cache.load(metadata.uuid, manifests)
    file_count = sum(digest.file_count for digest in found.values())
    missing = {manifest.path: manifest for manifest in manifests if manifest.path not in found}
    sizes = {path: manifest.length or 0 for path, manifest in missing.items()}
    with closing(files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)) as contents:
        for path, manifest in missing.items():
            try:
                digest = found[path] = digest_manifest(next(contents))
                refuse_truncated_manifest(manifest, digest)
                file_count += digest.file_count
                limits.enforce(file_count, limits.LIVE_FILES, "live files")
            except IceLensError as error:
                error.add_step(f"reading manifest {path}")
                raise
            cache.add(manifest, digest)
    return found
