"""Reads one table into facts: its metadata, its manifest list, and the manifests that no digest covers yet."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from icelens.analysis.facts import Facts, KnownFacts
from icelens.analysis.facts.metadata import MetadataMeasure, measure_metadata
from icelens.analysis.facts.rewrite_risks import needs_file_traits
from icelens.analysis.measuring import complete_facts, measure_on_demand
from icelens.analysis.policy.properties import canonical_key
from icelens.analysis.policy.rules import NO_MEASURE_SETTINGS, MeasureSettings
from icelens.clock import Deadline
from icelens.errors import MAYBE_MISSING, IceLensError, during
from icelens.iceberg.digest import DigestCache
from icelens.iceberg.layout import Layout
from icelens.iceberg.locations import Placement, table_folder_of
from icelens.iceberg.metadata import parse_metadata, parse_placement, parse_properties
from icelens.lake.catalogs.base import OpenedTable, Pointer, TableSource
from icelens.lake.files import FileReader
from icelens.lake.large_tables import lock_if_large
from icelens.lake.manifests import NO_CACHE, digest_manifests, estimate_file_count, list_manifests
from icelens.lake.rewritten_bytes import correct_rewritten_bytes
from icelens.names import TableName

T = TypeVar("T")
# Reads an opened table. It has no name if it was opened by its path.
TableCallback = Callable[[OpenedTable, TableName | None, Deadline], T]


class ReadResult(NamedTuple):
    pointer: Pointer
    facts: Facts
    is_new: bool = True  # false if the known facts still held
    etag: str | None = None


@dataclass
class ReadProgress:
    """How far a read has come. The caller keeps it, and so learns something even from a read that fails or hangs."""

    pointer: Pointer | None = None
    files: FileReader | None = None  # with the credentials that the catalog gave for the table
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
            return list(parse_properties(self.document or b""))
        return []

    def guessed_location(self) -> str | None:
        return table_folder_of(self.pointer.metadata_location) if self.pointer else None


@dataclass
class TableReader:
    """How one table is read, and how far that has come."""

    deadline: Deadline
    measure_settings: MeasureSettings = NO_MEASURE_SETTINGS
    digests: DigestCache = NO_CACHE
    on_demand: bool = False  # for a caller that asks a single question, and keeps nothing
    seen_ids: Collection[int] | None = None  # the snapshots that a caller that records runs has met before
    progress: ReadProgress = field(default_factory=ReadProgress)

    def read_table(
        self, catalog: TableSource, table: TableName, pointer: Pointer | None = None, known: KnownFacts | None = None
    ) -> ReadResult:
        """A `pointer` from a listing spares asking the catalog, and `known` facts serve if it has not moved."""
        if known and not known.can_be_reused(self.measure_settings):
            known = None
        self.progress.pointer = pointer or self.progress.pointer

        def attempt(pointer: Pointer | None) -> ReadResult:
            if pointer:
                opened = catalog.open_pointer(pointer)
            else:
                opened = catalog.open_table(table, self.deadline, known.etag if known else None)
            if not opened.is_unchanged:
                self.progress.files = opened.files
            if known and (opened.is_unchanged or opened.pointer.version == known.version):
                return ReadResult(opened.pointer._replace(version=known.version), known.facts, False, opened.etag)
            return ReadResult(opened.pointer, self.read_facts(opened), True, opened.etag)

        try:
            return attempt(pointer)
        except MAYBE_MISSING:  # a commit or an expiry may have overtaken the read
            return attempt(None)

    def read_facts(self, opened: OpenedTable) -> Facts:
        deadline = self.deadline
        progress = self.progress
        location = opened.pointer.metadata_location
        progress.pointer = opened.pointer
        progress.metadata = None
        progress.document = opened.read_document(deadline)
        with during(f"reading metadata {location}"):
            metadata = parse_metadata(progress.document)
            if self.measure_settings.overrides:
                metadata.properties = _overridden(metadata.properties, self.measure_settings.overrides)
            measured = measure_metadata(metadata, location, self.measure_settings)
        progress.document = None
        progress.metadata = measured

        manifests, _ = list_manifests(metadata, opened.files, deadline)
        sort_ids = [measured.sort_column.field_id] if measured.sort_column else measured.zordered_boolean_ids
        with lock_if_large(estimate_file_count(manifests), deadline):
            digests = digest_manifests(
                metadata.placement,
                manifests,
                opened.files,
                deadline,
                self.digests,
                sort_ids,
                needs_file_traits(metadata),
            )
            with during(f"counting the files of {location}"):
                facts = measure_on_demand(Layout(metadata, manifests, digests), measured, deadline)
                facts = facts if self.on_demand else complete_facts(facts, deadline)
        if self.seen_ids is not None:
            correct_rewritten_bytes(metadata, measured.tree, self.seen_ids, opened.files, deadline)
        return facts


def run_on_table(catalog: TableSource, table: TableName, deadline: Deadline, ask: TableCallback[T]) -> T:
    try:
        return ask(catalog.open_table(table, deadline), table, deadline)
    except MAYBE_MISSING:  # a commit or an expiry may have overtaken the read
        return ask(catalog.open_table(table, deadline), table, deadline)


def _overridden(properties: Mapping[str, str], overrides: Mapping[str, str]) -> dict[str, str]:
    replaced = set(map(canonical_key, overrides))
    kept = {key: value for key, value in properties.items() if canonical_key(key) not in replaced}
    return kept | dict(overrides)
