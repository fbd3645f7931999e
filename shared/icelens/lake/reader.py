"""Reads one table into facts: its metadata, its manifest list, and the manifests that no digest covers yet."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import NamedTuple

from icelens.analysis.facts import Facts, KnownFacts
from icelens.analysis.facts.counting import count_files
from icelens.analysis.facts.metadata import MetadataMeasure, measure_metadata
from icelens.analysis.policy.properties import canonical_key
from icelens.analysis.policy.rules import AS_THE_TABLE_SAYS, Measuring
from icelens.clock import Deadline
from icelens.errors import MAYBE_MISSING, IceLensError, during
from icelens.iceberg import limits
from icelens.iceberg.avro.scanner import OwnFolders
from icelens.iceberg.consistency import refuse_truncated_list, refuse_truncated_manifest
from icelens.iceberg.digest import Digest, DigestCache, digest_manifest, equality_ids_in
from icelens.iceberg.layout import Layout
from icelens.iceberg.locations import Placement, table_folder_of
from icelens.iceberg.manifest_list import ListedManifest, read_manifest_list
from icelens.iceberg.metadata import TableMetadata, parse_metadata, parse_placement, parse_property_keys
from icelens.lake.catalogs.base import Catalog, OpenedTable, Pointer
from icelens.lake.files import Files
from icelens.lake.rewrites import correct_rewritten_bytes
from icelens.lake.turns import turn_for
from icelens.names import TableName

NO_CACHE = DigestCache()
_OTHER_LOGS = ("_delta_log/", ".hoodie/", "snapshot/")  # of Delta, Hudi and Paimon


class Reading(NamedTuple):
    pointer: Pointer
    facts: Facts
    is_new: bool = True  # false if the known facts still held
    etag: str | None = None


@dataclass
class Progress:
    """How far a read has come. The caller keeps it, and so learns something even from a read that fails or hangs."""

    pointer: Pointer | None = None
    document: bytes | None = None  # until it has been understood
    metadata: MetadataMeasure | None = None

    def placement(self) -> Placement | None:
        if self.metadata:
            return self.metadata.placement
        with suppress(IceLensError):
            return parse_placement(self.document or b"")
        return None

    def property_keys(self) -> list[str]:
        if self.metadata:
            return self.metadata.property_keys
        with suppress(IceLensError):
            return parse_property_keys(self.document or b"")
        return []

    def guessed_location(self) -> str | None:
        return table_folder_of(self.pointer.metadata_location) if self.pointer else None


def read_table(
    catalog: Catalog,
    table: TableName,
    deadline: Deadline,
    *,
    pointer: Pointer | None = None,
    known: KnownFacts | None = None,
    digests: DigestCache = NO_CACHE,
    measuring: Measuring = AS_THE_TABLE_SAYS,
    progress: Progress | None = None,
    seen_ids: Collection[int] | None = None,
) -> Reading:
    """A caller that records runs gives `seen_ids`, the snapshots that it has met before."""
    if known and not known.still_serve(measuring):
        known = None

    def attempt(pointer: Pointer | None) -> Reading:
        if pointer:
            opened = catalog.open_pointer(pointer)
        else:
            opened = catalog.open_table(table, deadline, known.etag if known else None)
        if known and (opened.is_unchanged or opened.pointer.version == known.version):
            return Reading(opened.pointer._replace(version=known.version), known.facts, False, opened.etag)
        facts = read_facts(opened, deadline, digests, measuring, progress, seen_ids)
        return Reading(opened.pointer, facts, True, opened.etag)

    try:
        return attempt(pointer)
    except MAYBE_MISSING:  # a commit or an expiry may have overtaken the read
        return attempt(None)


def read_facts(
    opened: OpenedTable,
    deadline: Deadline,
    digests: DigestCache = NO_CACHE,
    measuring: Measuring = AS_THE_TABLE_SAYS,
    progress: Progress | None = None,
    seen_ids: Collection[int] | None = None,
) -> Facts:
    location = opened.pointer.metadata_location
    progress = progress or Progress()
    progress.pointer = opened.pointer
    progress.metadata = None
    progress.document = opened.read_document(deadline)
    with during(f"reading metadata {location}"):
        metadata = parse_metadata(progress.document)
        if measuring.overrides:
            metadata.properties = _overridden(metadata.properties, measuring.overrides)
        measured = measure_metadata(metadata, location, measuring)
    progress.document = None
    progress.metadata = measured

    manifests = _list_manifests(metadata, opened.files, deadline)
    with turn_for(sum(sum(listed.entry_counts or [(listed.length or 0) // 50]) for listed in manifests), deadline):
        found = _digest_manifests(metadata.placement, manifests, opened.files, deadline, digests)
        with during(f"counting the files of {location}"):
            layout = Layout(metadata, manifests, [found[listed.path] for listed in manifests])
            facts = Facts(measured, count_files(layout, measured))
    if facts.has_unusual_layout:
        is_iceberg_only = metadata.placement.is_in_a_table_bucket  # and such a bucket cannot be listed
        facts.other_logs = [] if is_iceberg_only else _find_other_logs(metadata.location, opened.files, deadline)
    if seen_ids is not None:
        correct_rewritten_bytes(metadata, measured.tree, seen_ids, opened.files, deadline)
    return facts


def _find_other_logs(location: str, files: Files, deadline: Deadline) -> list[str] | None:
    """Asks for each by name, because a location can have a million entries at its top."""
    with suppress(IceLensError):  # a table that cannot be listed can still be measured
        return [name for name in _OTHER_LOGS if files.has_files_below(f"{location.rstrip('/')}/{name}", deadline)]
    return None


def _overridden(properties: Mapping[str, str], overrides: Mapping[str, str]) -> dict[str, str]:
    replaced = set(map(canonical_key, overrides))
    kept = {key: value for key, value in properties.items() if canonical_key(key) not in replaced}
    return kept | dict(overrides)


def _list_manifests(metadata: TableMetadata, files: Files, deadline: Deadline) -> list[ListedManifest]:
    snapshot = metadata.current_snapshot
    if snapshot is None:
        return []
    if snapshot.manifest_list is None:
        limits.enforce(len(snapshot.manifests or []), limits.MANIFESTS, "manifests")
        return [ListedManifest(path) for path in snapshot.manifests or []]
    with during(f"reading manifest list {snapshot.manifest_list}"):
        manifests = read_manifest_list(files.read(snapshot.manifest_list, limits.AVRO_FILE_BYTES, deadline))
        refuse_truncated_list(snapshot, manifests)
    return manifests


def _digest_manifests(
    placement: Placement, manifests: Sequence[ListedManifest], files: Files, deadline: Deadline, cache: DigestCache
) -> dict[str, Digest]:
    found = cache.load(placement, manifests)
    folders = OwnFolders.of(placement)

    def read(wanted: Sequence[ListedManifest], columns: Sequence[int]) -> None:
        missing = {manifest.path: manifest for manifest in wanted}
        file_count = sum(digest.file_count for path, digest in found.items() if path not in missing)
        sizes = {path: manifest.length or 0 for path, manifest in missing.items()}
        with closing(files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)) as contents:
            for path, manifest in missing.items():
                try:
                    digest = found[path] = digest_manifest(next(contents), folders, columns)
                    refuse_truncated_manifest(manifest, digest)
                    file_count += digest.file_count
                    limits.enforce(file_count, limits.LIVE_FILES, "live files")
                except IceLensError as error:
                    error.add_step(f"reading manifest {path}")
                    raise
                cache.add(manifest, digest)

    # Deletes go first, because they say which columns' bounds the data files need.
    read([each for each in manifests if each.holds_deletes and each.path not in found], ())
    columns = equality_ids_in(found.values())[: limits.EQUALITY_COLUMNS]
    read(
        [each for each in manifests if not (each.holds_deletes or _has_bounds(found.get(each.path), columns))], columns
    )
    return found


def _has_bounds(digest: Digest | None, columns: Sequence[int]) -> bool:
    return digest is not None and all(field_id in digest.extras.columns for field_id in columns)
