"""Divides a folder that has no watched table into dropped tables, tables of other formats, and the rest.

It is given the folder's files in the order of their paths, in which each subfolder's files come together. So it keeps
only the subfolders that are *open*: those on the way to the last file. What a subfolder is, shows when it is closed.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec import Struct, field

from icelens.analysis.storage.warehouse.claims import Claims, UnwatchedTable, key_of
from icelens.iceberg.locations import ListedFile
from icelens.iceberg.metadata_names import stem_of, version_in
from icelens.models.warehouse import FolderKind

MOST_OBJECTS = 1_000_000  # a folder's listing is cut off here
_MOST_SUBFOLDERS = 500  # an open folder keeps the names of its largest subfolders, and counts the rest as its own files
_METADATA = "metadata/"
_PAIMON_LOG = "snapshot/"
_OTHER_LOGS = (".hoodie/", "_delta_log/")
# The subfolders that tell what a folder is. They are still listed in one that is cut off.
_TELLING_FOLDERS = tuple(sorted((*_OTHER_LOGS, _METADATA, _PAIMON_LOG)))
_LAST_CHARACTER = "\U0010ffff"
_LONGEST_COPY_SECONDS = 3600  # a copy of a table gives its files new times, in any order


class Tally(Struct, array_like=True, gc=False):
    """The count, size and latest time of some files."""

    file_count: int = 0
    size_bytes: int = 0
    written_at: float = 0  # in seconds since 1970
    is_lower_bound: bool = False

    def add_file(self, file: ListedFile) -> None:
        if file.name and file.name[-1] != "/":  # a key that ends in a slash only marks a folder
            self.file_count += 1
        self.size_bytes += file.size
        self.written_at = max(self.written_at, file.modified_at)

    def add(self, other: "Tally") -> None:
        self.file_count += other.file_count
        self.size_bytes += other.size_bytes
        self.written_at = max(self.written_at, other.written_at)
        self.is_lower_bound |= other.is_lower_bound


class FoundFolder(Struct, array_like=True, gc=False):
    """A folder outside the watched tables."""

    location: str
    tally: Tally
    kind: FolderKind = "unknown"
    table: str | None = None
    metadata_location: str | None = None

    @classmethod
    def of_table(cls, location: str, tally: Tally, table: UnwatchedTable | None) -> "FoundFolder":
        """A folder that belongs to a table which is not watched, or to nothing that is known if `table` is None."""
        if table is None:
            return cls(location, tally)
        return cls(location, tally, "unknown" if table.is_iceberg else "other_format", table.name)


def keep_largest(folders: list[FoundFolder], count: int) -> list[FoundFolder]:
    """Removes all but the largest few from a list, and returns those that it removed."""
    folders.sort(key=lambda folder: (-folder.tally.size_bytes, folder.location))
    removed = folders[count:]
    del folders[count:]
    return removed


class _MetadataFile(NamedTuple):
    version: int
    modified_at: float
    name: str


class _MetadataFiles(Struct):
    """What a folder's listing has shown of Iceberg's metadata files."""

    highest: _MetadataFile  # by version
    latest: _MetadataFile  # by time
    last_version: int
    repeats_a_version: bool = False

    def add(self, file: _MetadataFile) -> None:
        self.repeats_a_version |= file.version == self.last_version
        self.last_version = file.version
        self.highest = max(self.highest, file)
        self.latest = max(self.latest, file, key=lambda each: (each.modified_at, each.version))

    @property
    def newest_name(self) -> str:
        """The highest version, unless the numbering has restarted, as it does when a table is created again."""
        is_much_later = self.latest.modified_at > self.highest.modified_at + _LONGEST_COPY_SECONDS
        return self.latest.name if self.repeats_a_version or is_much_later else self.highest.name


class OpenFolder(Struct):
    """A folder whose listing has begun and not ended."""

    location: str
    name: str  # the last part of the location, with its slash
    is_in_a_log: bool = False  # Hudi keeps a table of its own in its log
    own: Tally = field(default_factory=Tally)  # the files directly in it
    subfolders: list[FoundFolder] = []  # the closed ones that hold no table
    subfolder_file_count: int = 0
    holds_a_table: bool = False  # of any kind, at any depth
    holds_a_listed_table: bool = False  # one that a catalog still has
    has_other_log: bool = False
    has_iceberg_metadata: bool = False
    metadata_location: str | None = None
    # The signs among its own files. They are looked for only in a folder that has a telling name.
    metadata_files: _MetadataFiles | None = None
    has_manifests: bool = False
    has_paimon_snapshots: bool = False

    @property
    def is_full(self) -> bool:
        """Whether the files that will be reported under this folder's name have reached the limit."""
        return self.own.file_count + (0 if self.holds_a_table else self.subfolder_file_count) >= MOST_OBJECTS

    def note_sign(self, name: str, modified_at: float) -> None:
        """Notes what one of the folder's own files says about the folder above."""
        self.has_manifests |= name.endswith(".avro")
        self.has_paimon_snapshots |= name.startswith("snapshot-")
        if ".metadata.json" in name and (stem := stem_of(name)):
            file = _MetadataFile(version_in(stem) or 0, modified_at, name)
            if self.metadata_files:
                self.metadata_files.add(file)
            else:
                self.metadata_files = _MetadataFiles(file, file, file.version)

    def add_subfolder(self, subfolder: FoundFolder) -> None:
        self.subfolders.append(subfolder)
        self.subfolder_file_count += subfolder.tally.file_count
        if len(self.subfolders) >= 2 * _MOST_SUBFOLDERS:
            for small in keep_largest(self.subfolders, _MOST_SUBFOLDERS):
                self.own.add(small.tally)
                self.subfolder_file_count -= small.tally.file_count


class FolderSorter:
    """Sorts the files below one folder, and reports each folder that it finds once that is complete."""

    def __init__(self, open_folders: list[OpenFolder], claims: Claims, report: Callable[[FoundFolder], None]) -> None:
        """`open_folders` is all of the progress, and is changed in place. At first it has only the top folder."""
        self._open = open_folders
        self._top = open_folders[0].location
        self._claims = claims
        self._report = report

    def add(self, files: Iterable[ListedFile]) -> None:
        """Counts the next files, whose names are their paths below the top folder."""
        folder = self._open[-1]
        path = folder.location.removeprefix(self._top)
        for file in files:
            name_start = file.name.rfind("/") + 1
            if file.name[:name_start] != path:
                path = file.name[:name_start]
                folder = self._move_to(self._top + path)
            folder.own.add_file(file)
            if folder.name in (_METADATA, _PAIMON_LOG):
                folder.note_sign(file.name[name_start:], file.modified_at)

    def cut_off(self, last_name: str) -> str | None:
        """Cuts off the highest open folder that is full. Returns the path after which to go on, or None if none is."""
        for depth, folder in enumerate(self._open):
            path = folder.location.removeprefix(self._top)
            rest = last_name.removeprefix(path)
            if folder.is_full and not rest.startswith(_TELLING_FOLDERS):
                for unfinished in self._open[depth:]:  # each may yet be reported by itself
                    unfinished.own.is_lower_bound = True
                return path + next((name for name in _TELLING_FOLDERS if name > rest), _LAST_CHARACTER)
        return None

    def finish(self) -> None:
        while self._open:
            self._close()

    def _move_to(self, location: str) -> OpenFolder:
        """Closes the folders that do not enclose this one, and opens those on the way to it."""
        while not location.startswith(self._open[-1].location):
            self._close()
        for part in location.removeprefix(self._open[-1].location).split("/")[:-1]:
            parent = self._open[-1]
            is_in_a_log = parent.is_in_a_log or parent.name in _OTHER_LOGS
            self._open.append(OpenFolder(f"{parent.location}{part}/", f"{part}/", is_in_a_log))
        return self._open[-1]

    def _close(self) -> None:
        """Closes the deepest folder. It is reported, unless it holds no table and so may be a part of its parent."""
        folder = self._open.pop()
        parent = self._open[-1] if self._open else None
        if parent and not folder.is_in_a_log:
            _tell_parent(folder, parent)
        table = self._claims.unwatched.get(key_of(folder.location)) if self._claims.unwatched else None
        is_a_table = bool(table) or folder.has_other_log or folder.has_iceberg_metadata
        if is_a_table or not folder.holds_a_table:
            for subfolder in folder.subfolders:
                folder.own.add(subfolder.tally)
            folder.subfolders = []
        if parent and not (is_a_table or folder.holds_a_table):
            parent.add_subfolder(FoundFolder(folder.location, folder.own))
            return
        if parent:
            parent.holds_a_table = True
            parent.holds_a_listed_table |= bool(table) or folder.holds_a_listed_table
        for subfolder in folder.subfolders:
            self._report(subfolder)
        self._report(self._describe(folder, table))

    def _describe(self, folder: OpenFolder, table: UnwatchedTable | None) -> FoundFolder:
        around = self._claims.unwatched_around(key_of(folder.location))
        # A Hive table can have a whole bucket as its location, which says nothing of an Iceberg table inside it.
        if around and (table or around.is_iceberg or not folder.has_iceberg_metadata):
            return FoundFolder.of_table(folder.location, folder.own, around)
        if folder.has_other_log:  # before Iceberg's metadata, which Delta and Paimon can write too
            return FoundFolder(folder.location, folder.own, "other_format")
        if folder.has_iceberg_metadata and not folder.holds_a_listed_table:
            return FoundFolder(folder.location, folder.own, "dropped_table", None, folder.metadata_location)
        return FoundFolder(folder.location, folder.own)


def _tell_parent(folder: OpenFolder, parent: OpenFolder) -> None:
    """Marks the parent as a table if this folder is a table's log or its metadata folder."""
    if folder.name in _OTHER_LOGS or (folder.name == _PAIMON_LOG and folder.has_paimon_snapshots):
        parent.has_other_log = True
    # A view has metadata files too, and is in no listing of tables. Only a table has manifests beside them.
    elif folder.name == _METADATA and folder.metadata_files and folder.has_manifests:
        parent.has_iceberg_metadata = True
        if not folder.own.is_lower_bound:
            parent.metadata_location = folder.location + folder.metadata_files.newest_name
