"""Opens a table by its metadata file or its folder, with no catalog."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from icelens.clock import Deadline, utc_now
from icelens.errors import ConfigurationError, NotFound, UnreadableTable, during
from icelens.iceberg import limits
from icelens.iceberg.locations import folder_key
from icelens.iceberg.metadata import MetadataLineage, parse_lineage
from icelens.iceberg.metadata_names import stem_of, version_in
from icelens.lake.catalogs.base import OpenedTable, Pointer
from icelens.lake.files import FileReader
from icelens.names import TableName

_OR_ASK_THE_CATALOG = "or give database.table, so that the catalog says which is current"
_HINT_NAME = "version-hint.text"
_SAMPLED_FILES = 5  # how many files `_possible_rivals` takes by each of its four criteria
_MAX_UNNUMBERED_FILES = 1000  # with no version in their names, every file must be read to find the latest


class _MetadataFile(NamedTuple):
    """A metadata.json file in a folder's listing."""

    name: str
    stem: str  # the name without its metadata.json ending
    version: int | None  # the number in the name, as in v7 or 00007-<uuid>
    modified_at: float  # seconds since 1970


def open_path(target: str, files: FileReader) -> OpenedTable:
    """Opens the metadata file that `target` names or, if it is a folder, the table's current metadata file."""
    location = target if target.endswith((".json", ".gz")) else _current_metadata_file(folder_key(target), files)
    return OpenedTable(Pointer(location, location, utc_now()), files)


def name_from_location(location: str) -> TableName:
    """Guesses a table's name from its location, as warehouses lay tables out as `database[.db]/table`."""
    *_, database, name = ["", "", *filter(None, location.split("/"))]
    return TableName((database.removesuffix(".db"),), name)


def _current_metadata_file(table_folder: str, files: FileReader) -> str:
    """The path of the current metadata file in a table's `metadata` folder, or else in the given folder itself."""
    for folder in (f"{table_folder}metadata/", table_folder):
        with during(f"listing {folder}"):
            listing = files.list_folder(folder, Deadline())
        if found := _metadata_files(listing):
            hint = None
            if _HINT_NAME in listing:
                with during(f"reading {folder}{_HINT_NAME}"):
                    data = files.read(folder + _HINT_NAME, 1000, Deadline())
                hint = data.decode("utf-8-sig", errors="replace").strip()
            return folder + _MetadataFolder(folder, found, files).current_file(hint).name
    raise NotFound(
        f"no Iceberg metadata file in {table_folder} or its metadata folder; "
        "give a table's folder, or a metadata.json file"
    )


def _metadata_files(listing: Mapping[str, float]) -> list[_MetadataFile]:
    found = []
    for name, modified_at in listing.items():
        if stem := stem_of(name):
            found.append(_MetadataFile(name, stem, version_in(stem), modified_at))
    return found


class _MetadataFolder(NamedTuple):
    """A folder of metadata files, from which the current one must be chosen.

    Only a catalog knows for certain which that is, so any doubt is an error and never a guess.
    """

    path: str
    found: list[_MetadataFile]
    files: FileReader

    def current_file(self, hint: str | None) -> _MetadataFile:
        """Chooses a file, and checks that none is newer or another table's. `hint` is version-hint.text's content."""
        chosen = self._choose(hint)
        if len(self.found) == 1:
            return chosen
        lineage = self._lineage(chosen)
        for other in self._possible_rivals(chosen, lineage):
            other_lineage = None
            with suppress(UnreadableTable):  # a damaged file cannot be the current one
                other_lineage = self._lineage(other)
            if other_lineage is None:
                continue
            if lineage.table_uuid and other_lineage.table_uuid not in (None, lineage.table_uuid):
                raise self._ambiguity(f"has metadata files of two different tables, {chosen.name} and {other.name}")
            if other_lineage.last_updated_ms > lineage.last_updated_ms:
                raise self._ambiguity(f"has {chosen.name}, which looks current, but {other.name} was written later")
        return chosen

    def _choose(self, hint: str | None) -> _MetadataFile:
        """The file that the hint names, or else the highest version, or else the latest by `last-updated-ms`."""
        numbered = [file for file in self.found if file.version is not None]
        hinted_version = version_in(hint) if hint else None
        if hint and hinted_version is None:
            for file in self.found:
                if hint in (file.stem, file.name):
                    return file
            raise self._ambiguity(f"lacks the file that {_HINT_NAME} names")
        if not numbered:
            if len(self.found) > _MAX_UNNUMBERED_FILES:
                raise self._ambiguity(f"has over {_MAX_UNNUMBERED_FILES:,} metadata files with no version number")
            times = {file: self._lineage(file).last_updated_ms for file in self.found}
            latest = max(times.values())
            return self._only([file for file, time in times.items() if time == latest], "commit time")
        # The hint is written after the commit, so it can be behind the newest file but never ahead of it.
        highest = max(file.version or 0 for file in numbered)
        if hinted_version is not None and hinted_version > highest:
            raise self._ambiguity(f"lacks version {hinted_version}, which {_HINT_NAME} names")
        newest = [file for file in numbered if file.version == highest]
        hinted = [file for file in newest if hint in (file.stem, file.name)]
        return self._only(hinted or newest, "version")

    def _only(self, newest: list[_MetadataFile], compared_by: str) -> _MetadataFile:
        """The one newest file. A tie is an error."""
        if len(newest) > 1:
            names = sorted(file.name for file in newest)
            raise ConfigurationError(
                f"{' and '.join(names[:3])} in {self.path} have the same {compared_by}; "
                f"give the path of the one that you mean, {_OR_ASK_THE_CATALOG}"
            )
        return newest[0]

    def _possible_rivals(self, chosen: _MetadataFile, lineage: MetadataLineage) -> list[_MetadataFile]:
        """A sample of the files that could be newer than the chosen one, or another table's.

        Those are the files that its metadata log does not name. The sample has the highest versions and the latest
        written. It also has the lowest and the repeated versions, because a table that is dropped and created again
        restarts its numbering.
        """
        logged = {entry.metadata_file.rpartition("/")[2] for entry in lineage.metadata_log or []}
        others = [file for file in self.found if file != chosen and file.name not in logged]
        by_version = sorted(others, key=lambda file: file.version or 0)
        repeated = [file for before, file in pairwise(by_version) if file.version == before.version]
        by_time = sorted(others, key=lambda file: file.modified_at)
        sample = [
            *by_version[:_SAMPLED_FILES],
            *by_version[-_SAMPLED_FILES:],
            *repeated[-_SAMPLED_FILES:],
            *by_time[-_SAMPLED_FILES:],
        ]
        return list(dict.fromkeys(sample))

    def _lineage(self, file: _MetadataFile) -> MetadataLineage:
        """Reads a file's table UUID, update time and metadata log."""
        with during(f"reading metadata {self.path}{file.name}"):
            return parse_lineage(self.files.read(self.path + file.name, limits.METADATA_BYTES, Deadline()))

    def _ambiguity(self, problem: str) -> ConfigurationError:
        """The error for a folder whose current metadata file cannot be told."""
        return ConfigurationError(
            f"{self.path} {problem}; give the path of the metadata file that you mean, {_OR_ASK_THE_CATALOG}"
        )
