"""Opens a table by its metadata file or its folder, with no catalog."""

from collections.abc import Mapping
from contextlib import suppress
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

_HINT_NAME = "version-hint.text"
_SAMPLED_FILES = 5  # of each kind, where a folder holds many that its newest file does not account for
_MAX_UNNUMBERED_FILES = 1000


class _MetadataFile(NamedTuple):
    name: str
    stem: str
    version: int | None
    modified_at: float


def open_path(target: str, files: FileReader) -> OpenedTable:
    location = target if target.endswith((".json", ".gz")) else _current_metadata_file(folder_key(target), files)
    return OpenedTable(Pointer(location, location, utc_now()), files)


def name_from_location(location: str) -> TableName:
    """Warehouses lay tables out as `database[.db]/table`."""
    *_, database, name = ["", "", *filter(None, location.split("/"))]
    return TableName((database.removesuffix(".db"),), name)


def _current_metadata_file(table_folder: str, files: FileReader) -> str:
    for folder in (f"{table_folder}metadata/", table_folder):
        with during(f"listing {folder}"):
            listing = files.list_folder(folder, Deadline())
        if found := _metadata_files(listing):
            hint = None
            if _HINT_NAME in listing:
                with during(f"reading {folder}{_HINT_NAME}"):
                    hint = (
                        files.read(folder + _HINT_NAME, 1000, Deadline()).decode("utf-8-sig", errors="replace").strip()
                    )
            return folder + _Folder(folder, found, files).current_file(hint).name
    raise NotFound(f"no Iceberg metadata file in {table_folder} or its metadata folder")


def _metadata_files(listing: Mapping[str, float]) -> list[_MetadataFile]:
    found = []
    for name, modified_at in listing.items():
        if stem := stem_of(name):
            found.append(_MetadataFile(name, stem, version_in(stem), modified_at))
    return found


class _Folder(NamedTuple):
    """Only a catalog knows which file is current, so any doubt is an error and never a guess."""

    path: str
    found: list[_MetadataFile]
    files: FileReader

    def current_file(self, hint: str | None) -> _MetadataFile:
        chosen = self._choose(hint)
        if len(self.found) == 1:
            return chosen
        lineage = self._lineage(chosen)
        for other in self._unaccounted_for(chosen, lineage):
            other_lineage = None
            with suppress(UnreadableTable):  # a damaged leftover is no rival
                other_lineage = self._lineage(other)
            if other_lineage and other_lineage.table_uuid not in (None, lineage.table_uuid or other_lineage.table_uuid):
                raise self._doubt(f"holds two tables, with the files {chosen.name} and {other.name}")
            if other_lineage and other_lineage.last_updated_ms > lineage.last_updated_ms:
                raise self._doubt(f"has {chosen.name}, which looks current, but {other.name} was written later")
        return chosen

    def _choose(self, hint: str | None) -> _MetadataFile:
        numbered = [file for file in self.found if file.version is not None]
        hinted_version = version_in(hint) if hint else None
        if hint and hinted_version is None:
            for file in self.found:
                if hint in (file.stem, file.name):
                    return file
            raise self._doubt(f"lacks the file that {_HINT_NAME} names")
        if not numbered:
            if len(self.found) > _MAX_UNNUMBERED_FILES:
                raise self._doubt(f"has over {_MAX_UNNUMBERED_FILES:,} metadata files with no version number")
            times = {file: self._lineage(file).last_updated_ms for file in self.found}
            return self._only([file for file, time in times.items() if time == max(times.values())], "time")
        # A hint is written after the commit, so it can lag. It cannot lead.
        highest = max(file.version or 0 for file in numbered)
        if hinted_version is not None and hinted_version > highest:
            raise self._doubt(f"lacks version {hinted_version}, which {_HINT_NAME} names")
        newest = [file for file in numbered if file.version == highest]
        return self._only([file for file in newest if hint in (file.stem, file.name)] or newest, "version")

    def _only(self, newest: list[_MetadataFile], measure: str) -> _MetadataFile:
        if len(newest) > 1:
            names = sorted(file.name for file in newest)
            raise ConfigurationError(
                f"{' and '.join(names[:3])} in {self.path} have the same {measure}; name one of them"
            )
        return newest[0]

    def _unaccounted_for(self, chosen: _MetadataFile, lineage: MetadataLineage) -> list[_MetadataFile]:
        """The files that could be another table's, or newer. A table that is created again starts a new count."""
        logged = {entry.metadata_file.rpartition("/")[2] for entry in lineage.metadata_log or []}
        others = [file for file in self.found if file != chosen and file.name not in logged]
        by_version = sorted(others, key=lambda file: file.version or 0)
        repeated = [
            file for file, before in zip(by_version[1:], by_version, strict=False) if file.version == before.version
        ]
        by_time = sorted(others, key=lambda file: file.modified_at)
        samples = [by_version[:_SAMPLED_FILES], *(part[-_SAMPLED_FILES:] for part in (by_version, repeated, by_time))]
        return list(dict.fromkeys(file for sample in samples for file in sample))

    def _lineage(self, file: _MetadataFile) -> MetadataLineage:
        with during(f"reading metadata {self.path}{file.name}"):
            return parse_lineage(self.files.read(self.path + file.name, limits.METADATA_BYTES, Deadline()))

    def _doubt(self, problem: str) -> ConfigurationError:
        return ConfigurationError(f"{self.path} {problem}; name the metadata file that you mean")
