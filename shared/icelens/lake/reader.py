"""Reads one table into facts: its metadata, its manifest list, and the manifests that no digest covers yet."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from icelens.analysis.facts import Facts, KnownFacts
from icelens.analysis.facts.metadata import MetadataMeasure, measure_metadata
from icelens.analysis.facts.rewrite_risks import needs_file_traits
from icelens.analysis.measuring import measure_on_demand, measure_the_rest
from icelens.analysis.policy.properties import canonical_key
from icelens.analysis.policy.rules import AS_THE_TABLE_SAYS, Measuring
from icelens.clock import Deadline
from icelens.errors import MAYBE_MISSING, IceLensError, during
from icelens.iceberg.digest import DigestCache
from icelens.iceberg.layout import Layout
from icelens.iceberg.locations import Placement, table_folder_of
from icelens.iceberg.metadata import parse_metadata, parse_placement, parse_properties
from icelens.lake.catalogs.base import OpenedTable, Pointer, TableSource
from icelens.lake.files import Files
from icelens.lake.manifests import NO_CACHE, digest_manifests, estimate_file_count, list_manifests
from icelens.lake.rewrites import correct_rewritten_bytes
from icelens.lake.turns import turn_for
from icelens.names import TableName

T = TypeVar("T")
# Reads an opened table. It has no name if it was opened by its path.
Ask = Callable[[OpenedTable, TableName | None, Deadline], T]


class Reading(NamedTuple):
    pointer: Pointer
    facts: Facts
    is_new: bool = True  # false if the known facts still held
    etag: str | None = None


@dataclass
class Progress:
    """How far a read has come. The caller keeps it, and so learns something even from a read that fails or hangs."""

    pointer: Pointer | None = None
    files: Files | None = None  # with the credentials that the catalog gave for the table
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


def read_table(
    catalog: TableSource,
    table: TableName,
    deadline: Deadline,
    *,
    pointer: Pointer | None = None,
    known: KnownFacts | None = None,
    digests: DigestCache = NO_CACHE,
    measuring: Measuring = AS_THE_TABLE_SAYS,
    progress: Progress | None = None,
    seen_ids: Collection[int] | None = None,
    on_demand: bool = False,
) -> Reading:
    """A caller that records runs gives `seen_ids`, the snapshots that it has met before.

    One that asks a single question, and keeps nothing, may have the plans measured `on_demand`.
    """
    if known and not known.still_serve(measuring):
        known = None

    def attempt(pointer: Pointer | None) -> Reading:
        if pointer:
            opened = catalog.open_pointer(pointer)
        else:
            opened = catalog.open_table(table, deadline, known.etag if known else None)
        if progress and not opened.is_unchanged:
            progress.files = opened.files
        if known and (opened.is_unchanged or opened.pointer.version == known.version):
            return Reading(opened.pointer._replace(version=known.version), known.facts, False, opened.etag)
        facts = read_facts(opened, deadline, digests, measuring, progress, seen_ids, on_demand)
        return Reading(opened.pointer, facts, True, opened.etag)

    try:
        return attempt(pointer)
    except MAYBE_MISSING:  # a commit or an expiry may have overtaken the read
        return attempt(None)


def ask_table(catalog: TableSource, table: TableName, deadline: Deadline, ask: Ask[T]) -> T:
    try:
        return ask(catalog.open_table(table, deadline), table, deadline)
    except MAYBE_MISSING:  # a commit or an expiry may have overtaken the read
        return ask(catalog.open_table(table, deadline), table, deadline)


def read_facts(
    opened: OpenedTable,
    deadline: Deadline,
    digests: DigestCache = NO_CACHE,
    measuring: Measuring = AS_THE_TABLE_SAYS,
    progress: Progress | None = None,
    seen_ids: Collection[int] | None = None,
    on_demand: bool = False,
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

    manifests, _ = list_manifests(metadata, opened.files, deadline)
    sort_ids = [measured.sort_column.field_id] if measured.sort_column else measured.zordered_boolean_ids
    with turn_for(estimate_file_count(manifests), deadline):
        found = digest_manifests(
            metadata.placement, manifests, opened.files, deadline, digests, sort_ids, needs_file_traits(metadata)
        )
        with during(f"counting the files of {location}"):
            layout = Layout(metadata, manifests, found)
            facts = measure_on_demand(layout, measured, deadline)
            facts = facts if on_demand else measure_the_rest(facts, deadline)
    if seen_ids is not None:
        correct_rewritten_bytes(metadata, measured.tree, seen_ids, opened.files, deadline)
    return facts


def _overridden(properties: Mapping[str, str], overrides: Mapping[str, str]) -> dict[str, str]:
    replaced = set(map(canonical_key, overrides))
    kept = {key: value for key, value in properties.items() if canonical_key(key) not in replaced}
    return kept | dict(overrides)
