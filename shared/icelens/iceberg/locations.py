"""Says where a table keeps its files, and compares locations that may be spelled in different ways.

A *folder key* is a folder's location in one standard spelling, with a slash at the end.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from icelens.iceberg import limits
from icelens.text import printable

_S3_ALIAS = re.compile(r"^s3[an]?://", re.IGNORECASE)
_FILE_SCHEME = re.compile(r"^file:(//(localhost)?(?=/))?", re.IGNORECASE)
_REPEATED_SLASHES = re.compile(r"(?<!:)/{2,}")
# The table properties that send files to other folders. The last two are older names for the first.
_WRITE_PATH_KEYS = ("write.data.path", "write.metadata.path", "write.object-storage.path", "write.folder-storage.path")


class ListedFile(NamedTuple):
    """A file that was found by listing a folder."""

    name: str  # its key, or its path below the folder that was listed
    size: int
    modified_at: float  # in seconds since 1970
    is_archived: bool = False  # an archived file must be restored before it can be read


class ListingPage(NamedTuple):
    """One page of a folder's listing."""

    files: list[ListedFile]
    folders: list[str]  # the common prefixes of a listing by delimiter
    next_token: str | None


class Placement(NamedTuple):
    """A table's UUID and the folders that it writes to. Comparing two placements shows whether tables share files."""

    uuid: str | None
    location: str
    write_locations: tuple[str, ...] = ()  # the folders that properties such as write.data.path name

    @classmethod
    def of_table(cls, uuid: str | None, location: str, properties: Mapping[str, str]) -> "Placement":
        paths = [properties.get(key, "").strip() for key in _WRITE_PATH_KEYS]
        return cls(uuid, location, tuple(path for path in paths if path))

    @property
    def comparable_uuid(self) -> str | None:
        """The UUID in lower case, shortened and made printable, so that it is safe to store and to compare."""
        return printable(self.uuid[:100]).lower() if self.uuid else None

    @property
    def is_in_a_table_bucket(self) -> bool:
        """Whether the table is in an Amazon S3 Tables bucket."""
        return bucket_of(self.location).endswith("--table-s3")

    @property
    def data_folders(self) -> tuple[str, ...]:
        """The folders in which Iceberg's own writers may put data and delete files: `data`, and every write path."""
        return (f"{self.location.rstrip('/')}/data", *self.write_locations)

    @property
    def metadata_folders(self) -> tuple[str, ...]:
        """The folders in which Iceberg's own writers may put metadata files and manifests."""
        return (f"{self.location.rstrip('/')}/metadata", *self.write_locations)

    def has_same_table_and_location(self, other: "Placement") -> bool:
        """Whether the two differ at most in their write paths, or in spelling."""
        is_same_location = comparable_key(self.location) == comparable_key(other.location)
        return is_same_location and self.comparable_uuid == other.comparable_uuid

    def path_prefixes(self) -> tuple[str, ...]:
        """Every prefix that the path of a file in the table's location or write paths can have."""
        return path_prefixes_of((self.location, *self.write_locations))


def path_prefixes_of(folders: Iterable[str]) -> tuple[str, ...]:
    """Every prefix that the path of a file in one of these folders can have, such as `s3://b/t/` and `s3a://b/t/`."""
    prefixes = []
    for written in folders:
        prefixes.append(written.rstrip("/") + "/")
        for folder in (folder_key(written), single_slashed(written)):
            if folder.startswith("s3://"):
                prefixes += [scheme + folder.removeprefix("s3") for scheme in ("s3", "s3a", "s3n")]
            elif "://" not in folder:
                prefixes += [folder.removeprefix("./"), f"file:{folder}", f"file://{folder}"]
    return tuple(dict.fromkeys(prefixes))


def normalize_location(location: str) -> str:
    """Gives a location its standard spelling: `s3a://` and `s3n://` become `s3://`, and a `file:` URI a path."""
    return _FILE_SCHEME.sub("", _S3_ALIAS.sub("s3://", location))


def folder_key(location: str) -> str:
    """A folder's standard spelling, with a slash at the end.

    Because of that slash, one key starts with another exactly when its folder lies inside the other's.
    """
    return normalize_location(location).rstrip("/") + "/"


def single_slashed(location: str) -> str:
    """A folder key with each doubled slash made single, which is where Hadoop's file system writes and lists.

    In S3 that is another folder than the one that is spelled with the doubled slash, to which S3FileIO writes.
    """
    return _REPEATED_SLASHES.sub("/", folder_key(location))


@lru_cache(maxsize=1024)  # a table's manifests name the same few folders
def comparable_key(location: str | None) -> str | None:
    """A folder key with no doubled slash or unprintable character, so that it is safe to store and to split at slashes.

    Returns None if the location is empty, or too long to be a real one.
    """
    if not location:
        return None
    key = printable(single_slashed(location))
    return key if len(key.encode()) <= limits.LOCATION_BYTES else None


def bucket_of(location: str) -> str:
    """A location's bucket, or empty text for a local path."""
    return location.partition("://")[2].partition("/")[0]


def is_in_a_directory_bucket(location: str) -> bool:
    """Whether a location is in an S3 Express bucket, which lists only whole folders, and in no order."""
    return bucket_of(location).endswith("--x-s3")


def key_past(key: str) -> str:
    """The exclusive end of the range of strings that start with this folder key: `s3://b/t0` for `s3://b/t/`.

    Everything in the folder sorts from `key` up to this, because '0' comes directly after '/' in ASCII.
    """
    return key[:-1] + "0"


def table_folder_of(metadata_location: str) -> str:
    """The most likely location of a table, going only by the path of its metadata file."""
    return metadata_location.rpartition("/")[0].removesuffix("/metadata")


def is_same_file(location: str | None, other: str | None) -> bool:
    """Whether both locations are given, and name the same file."""
    if not location or not other:
        return False
    return normalize_location(location) == normalize_location(other)
