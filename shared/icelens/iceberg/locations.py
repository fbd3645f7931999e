"""Where a table keeps its files, and how locations compare."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from icelens.iceberg import limits
from icelens.text import printable

_S3_ALIAS = re.compile(r"^s3[an]?://", re.IGNORECASE)
_FILE_SCHEME = re.compile(r"^file:(//(localhost)?(?=/))?", re.IGNORECASE)
_REPEATED_SLASHES = re.compile(r"(?<!:)/{2,}")
# The last two are older names for the first.
_WRITE_PATH_KEYS = ("write.data.path", "write.metadata.path", "write.object-storage.path", "write.folder-storage.path")


class ListedFile(NamedTuple):
    name: str  # its key, or its path below the folder that was listed
    size: int
    modified_at: float
    is_archived: bool = False  # so that it must be restored before it can be read


class Placement(NamedTuple):
    """What tells whether two tables share files."""

    uuid: str | None
    location: str
    write_locations: tuple[str, ...] = ()

    @classmethod
    def of_table(cls, uuid: str | None, location: str, properties: Mapping[str, str]) -> "Placement":
        paths = [properties.get(key, "").strip() for key in _WRITE_PATH_KEYS]
        return cls(uuid, location, tuple(path for path in paths if path))

    @property
    def comparable_uuid(self) -> str | None:
        return printable(self.uuid[:100]).lower() if self.uuid else None

    @property
    def is_in_a_table_bucket(self) -> bool:
        """Of S3 Tables."""
        return self.location.partition("://")[2].partition("/")[0].endswith("--table-s3")

    @property
    def data_folders(self) -> tuple[str, ...]:
        """Where Iceberg's own writers put data and delete files."""
        return (f"{self.location.rstrip('/')}/data", *self.write_locations)

    @property
    def metadata_folders(self) -> tuple[str, ...]:
        return (f"{self.location.rstrip('/')}/metadata", *self.write_locations)

    def outermost_folders(self) -> list[str]:
        """The location, and then each other folder that holds the table's files and lies in no earlier one."""
        folders = [self.location]
        folded = _REPEATED_SLASHES.sub("/", folder_key(self.location))  # as Hadoop's file system writes it
        for folder in (folded, *sorted(self.write_locations)):
            if not folder_key(folder).startswith(tuple(map(folder_key, folders))):
                folders.append(folder)
        return folders

    def path_prefixes(self) -> tuple[str, ...]:
        """Every way in which the path of a file inside the table's locations can begin."""
        return path_prefixes_of((self.location, *self.write_locations))


def path_prefixes_of(folders: Iterable[str]) -> tuple[str, ...]:
    """Every way in which the path of a file in one of these folders can begin."""
    spellings = []
    for written in folders:
        spellings.append(written.rstrip("/") + "/")
        # Hadoop's file system folds a doubled slash of the location in the paths that it writes.
        for folder in (folder_key(written), _REPEATED_SLASHES.sub("/", folder_key(written))):
            if folder.startswith("s3://"):
                spellings += [scheme + folder.removeprefix("s3") for scheme in ("s3", "s3a", "s3n")]
            elif "://" not in folder:
                spellings += [folder.removeprefix("./"), f"file:{folder}", f"file://{folder}"]
    return tuple(dict.fromkeys(spellings))


def normalize_location(location: str) -> str:
    """One spelling for one place: `s3a://` and `s3n://` are `s3://`, and a `file:` URI is a path."""
    return _FILE_SCHEME.sub("", _S3_ALIAS.sub("s3://", location))


def folder_key(location: str) -> str:
    """Ends in a slash, so that one key starts with another exactly when its folder lies inside."""
    return normalize_location(location).rstrip("/") + "/"


@lru_cache(maxsize=1024)  # a table's manifests name the same few folders
def comparable_key(location: str | None) -> str | None:
    """A folder key that is safe to store and to take apart, if the location could be a real one."""
    if not location:
        return None
    key = printable(_REPEATED_SLASHES.sub("/", folder_key(location)))  # Hadoop's listing folds them too
    return key if len(key.encode()) <= limits.LOCATION_BYTES else None


def key_past(key: str) -> str:
    """The first text after all those that start with a folder key. '0' follows '/'."""
    return key[:-1] + "0"


def table_folder_of(metadata_location: str) -> str:
    """Where a table most likely lies, going by its metadata file alone."""
    return metadata_location.rpartition("/")[0].removesuffix("/metadata")


def is_same_file(location: str | None, other: str | None) -> bool:
    return bool(location and other) and normalize_location(location or "") == normalize_location(other or "")
