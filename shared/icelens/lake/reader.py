"""Reads one table into *facts*: the figures from which its status, health and advice are worked out.

It starts from the catalog's *pointer* to the current metadata.json. It reads that file, the manifest list, and each
manifest whose *digest* (its list of live files) is not cached.
"""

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
from icelens.errors import MAYBE_MISSING, IceLensError, Unavailable, during
from icelens.iceberg.digest import DigestCache
from icelens.iceberg.layout import Layout
from icelens.iceberg.locations import Placement, table_folder_of
from icelens.iceberg.metadata import TableMetadata, parse_metadata, parse_placement, parse_properties
from icelens.lake.catalogs.base import OpenedTable, Pointer, TableSource
from icelens.lake.files import FileReader
from icelens.lake.large_tables import lock_if_large
from icelens.lake.manifests import NO_CACHE, digest_manifests, estimate_file_count, list_manifests
from icelens.lake.rewritten_bytes import correct_rewritten_bytes
from icelens.names import TableName

T = TypeVar("T")
# A function that reads something from an opened table. The name is None if the table was opened by its path.
TableCallback = Callable[[OpenedTable, TableName | None, Deadline], T]


class ReadResult(NamedTuple):
    """A table's facts, and the pointer to the metadata that they describe."""

    pointer: Pointer
    facts: Facts
    is_new: bool = True  # false if the table had not changed, and the known facts were reused
    etag: str | None = None  # from a REST catalog, to send with the next request for the table
    files_check_outage: Unavailable | None = None  # what kept an unchanged table's files from being checked


@dataclass
class ReadProgress:
    """What a read has found so far. The caller keeps it, and so learns something from a read that fails or hangs."""

    pointer: Pointer | None = None
    files: FileReader | None = None  # with the credentials that the catalog gave for the table
    document: bytes | None = None  # the raw metadata.json, kept until it has been parsed
    metadata: MetadataMeasure | None = None  # the facts that come from metadata.json alone

    def placement(self) -> Placement | None:
        """The table's UUID and folders, if known. Even metadata that is otherwise invalid may give them."""
        if self.metadata:
            return self.metadata.placement
        with suppress(IceLensError):
            return parse_placement(self.document or b"")
        return None

    def property_keys(self) -> list[str]:
        """The names of the table's properties, or an empty list if they could not be read."""
        if self.metadata:
            return self.metadata.property_keys
        with suppress(IceLensError):
            return list(parse_properties(self.document or b""))
        return []

    def guessed_location(self) -> str | None:
        """The table's location as the path of its metadata file suggests it."""
        return table_folder_of(self.pointer.metadata_location) if self.pointer else None


@dataclass
class TableReader:
    """Reads one table within a deadline, and records in `progress` how far it got."""

    deadline: Deadline
    measure_settings: MeasureSettings = NO_MEASURE_SETTINGS  # properties from outside the table, such as a target size
    digests: DigestCache = NO_CACHE
    on_demand: bool = False  # compute each figure only when it is used, for a caller that stores nothing
    # The ids of the snapshots that an earlier read saw. If this is set, the manifests of newer compactions are read to
    # find how many bytes they rewrote, for the history of maintenance runs. None skips that.
    seen_ids: Collection[int] | None = None
    # Whether to read the metadata file and the manifest list of an unchanged table too, to see that they still exist.
    checks_files: bool = False
    reads_manifests: bool = True  # if false, only the facts from metadata.json mean anything
    on_metadata: Callable[[TableMetadata], object] | None = None  # is given each metadata.json that is measured
    progress: ReadProgress = field(default_factory=ReadProgress)

    def read_table(
        self, catalog: TableSource, table: TableName, pointer: Pointer | None = None, known: KnownFacts | None = None
    ) -> ReadResult:
        """Loads a table from its catalog, and returns its facts.

        A `pointer` from a listing saves the call to the catalog. `known` facts are reused if the table has not changed.
        """
        if known and not known.can_be_reused(self.measure_settings):
            known = None
        self.progress.pointer = pointer or self.progress.pointer

        def attempt(pointer: Pointer | None) -> ReadResult:
            if pointer:
                opened = catalog.open_pointer(pointer)
            else:
                opened = catalog.open_table(
                    table, self.deadline, known.etag if known and not self.checks_files else None
                )
            if not opened.is_unchanged:
                self.progress.files = opened.files
            if known and (opened.is_unchanged or opened.pointer.version == known.version):
                outage = self._check_files(opened) if self.checks_files else None
                same_pointer = opened.pointer._replace(version=known.version)
                return ReadResult(same_pointer, known.facts, is_new=False, etag=opened.etag, files_check_outage=outage)
            return ReadResult(opened.pointer, self.read_facts(opened), is_new=True, etag=opened.etag)

        try:
            return attempt(pointer)
        except MAYBE_MISSING:  # a concurrent commit or expiry may have deleted the file
            return attempt(None)

    def _check_files(self, opened: OpenedTable) -> Unavailable | None:
        """Raises if the metadata file or the manifest list cannot be read. An outage is returned instead."""
        try:
            list_manifests(opened.read_metadata(self.deadline), opened.files, self.deadline)
        except Unavailable as error:
            return error
        return None

    def read_facts(self, opened: OpenedTable) -> Facts:
        """Reads an opened table's metadata and current manifests, and measures them."""
        deadline = self.deadline
        progress = self.progress
        location = opened.pointer.metadata_location
        progress.pointer = opened.pointer
        progress.metadata = None
        progress.document = opened.read_document(deadline)
        with during(f"reading metadata {location}"):
            metadata = parse_metadata(progress.document)
            if self.measure_settings.overrides:
                metadata.properties = _with_overrides(metadata.properties, self.measure_settings.overrides)
            measured = measure_metadata(metadata, location, self.measure_settings)
        progress.document = None
        progress.metadata = measured
        if self.on_metadata:
            self.on_metadata(metadata)
        if not self.reads_manifests:
            return measure_on_demand(Layout(metadata, [], []), measured, deadline)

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
                if not self.on_demand:
                    facts = complete_facts(facts, deadline)
        if self.seen_ids is not None:
            correct_rewritten_bytes(metadata, measured.tree, self.seen_ids, opened.files, deadline)
        return facts


def run_on_table(catalog: TableSource, table: TableName, deadline: Deadline, ask: TableCallback[T]) -> T:
    """Opens a table and calls `ask` on it. If a file is missing, it opens the table again and retries once."""
    try:
        return ask(catalog.open_table(table, deadline), table, deadline)
    except MAYBE_MISSING:  # a concurrent commit or expiry may have deleted the file
        return ask(catalog.open_table(table, deadline), table, deadline)


def _with_overrides(properties: Mapping[str, str], overrides: Mapping[str, str]) -> dict[str, str]:
    """The table's properties, with each override in place of every spelling of its key."""
    replaced = set(map(canonical_key, overrides))
    kept = {key: value for key, value in properties.items() if canonical_key(key) not in replaced}
    return kept | dict(overrides)
