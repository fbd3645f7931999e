"""Looks in a table's location for signs that something else writes there, which would make maintenance unsafe.

The signs are a Delta, Hudi or Paimon log, and a metadata file of this table that is newer than the catalog's *pointer*:
the metadata file that the catalog says is current.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice

from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.surroundings.location import LocationCheck
from icelens.clock import Deadline, utc_now
from icelens.errors import NO_OUTAGE, AccessDenied, IceLensError, PastALimit, Unavailable, UnreadableTable, during
from icelens.iceberg import limits
from icelens.iceberg.locations import ListedFile, folder_key
from icelens.iceberg.metadata import parse_placement
from icelens.iceberg.metadata_names import start_of_next_name, version_of
from icelens.lake.catalogs.base import OpenedTable
from icelens.lake.files import FileReader
from icelens.text import printable

_PAIMON_LOG = "snapshot/"
_OTHER_LOGS = ("_delta_log/", ".hoodie/", _PAIMON_LOG)
_MAX_PAGES = 3  # of the metadata folder's listing. The next versions come first, and the rest is manifests
# Of the newer metadata files, this many with the lowest versions are read, and this many that were written last.
# Reading all is too slow, as a dropped table can leave thousands.
_SAMPLED_FILES = 2
_JUST_WRITTEN_SECONDS = 5  # a metadata file this new may belong to a commit in progress
_COMMIT_SECONDS = 1  # the usual time from writing a metadata file to committing it in the catalog

Reopen = Callable[[], OpenedTable]  # loads the table from its catalog again


def check_location(
    metadata: MetadataMeasure, files: FileReader | None, reopen: Reopen, deadline: Deadline
) -> LocationCheck:
    """Looks for both signs. An error is recorded in the result, and not raised.

    `reopen` asks the catalog for the table again. That also provides the file reader if `files` is None.
    """
    check = LocationCheck(metadata.placement, metadata.metadata_location, utc_now())
    if metadata.placement.is_in_a_table_bucket:  # an S3 table bucket has only Iceberg tables, and cannot be listed
        return check
    with _recording_errors(check):
        files = files or reopen().files
        for location in files.spellings_of(metadata.placement.location):
            check.other_logs = check.other_logs or _find_other_logs(location, files, deadline)
    # The metadata folder may be readable even if listing the location was denied. Nessie is skipped, because each of
    # its branches has its own current metadata file, so newer files are normal there.
    if files and not (check.is_outage or metadata.is_in_nessie):
        with _recording_errors(check):
            recorded = metadata.metadata_folder or folder_key(metadata.placement.location) + "metadata"
            for folder in map(folder_key, files.spellings_of(recorded)):
                if not check.newer_metadata_file:
                    check.newer_metadata_file = _find_newer_metadata_file(metadata, folder, files, reopen, deadline)
    return check


@contextmanager
def _recording_errors(check: LocationCheck) -> Iterator[None]:
    """Records an error in `check` instead of raising it."""
    try:
        yield
    except IceLensError as error:
        check.error = str(error)
        check.is_outage = isinstance(error, Unavailable)


def _find_other_logs(location: str, files: FileReader, deadline: Deadline) -> list[str]:
    """The names of other table formats' log folders at the top of the location."""
    with during(f"listing {location}"):
        logs = files.find_subfolders(location, _OTHER_LOGS, deadline)
        # `snapshot` is a common folder name, so it counts only if it contains one of Paimon's files.
        if _PAIMON_LOG in logs and not any(
            files.list_by_prefix(folder_key(location) + _PAIMON_LOG, "snapshot-", deadline)
        ):
            logs.remove(_PAIMON_LOG)
    return logs


def _find_newer_metadata_file(
    metadata: MetadataMeasure, folder: str, files: FileReader, reopen: Reopen, deadline: Deadline
) -> str | None:
    """The path of a metadata file with this table's UUID and a higher version than the catalog's, if there is one."""
    pointer = metadata.metadata_location or ""
    next_name = start_of_next_name(pointer)
    if next_name is None:
        return None
    # Only names in the style of the current file count (`v7.…` or `00007-…`), because a table that moved to another
    # catalog restarts its version numbers.
    with during(f"listing {folder}"):
        pages = files.list_by_prefix(folder, next_name[0], deadline, start_after=next_name)
        listed = list(chain.from_iterable(islice(pages, _MAX_PAGES)))
    newer = _newer_than(pointer, listed)

    with suppress(*NO_OUTAGE):  # if the catalog refuses to answer, the files still count as newer
        if newer:  # a commit may have landed since the table was read
            newer = _newer_than(reopen().pointer.metadata_location, newer)
        if newer and all(time.time() - file.modified_at < _JUST_WRITTEN_SECONDS for file in newer):
            time.sleep(_COMMIT_SECONDS)
            newer = _newer_than(reopen().pointer.metadata_location, newer)

    lowest = sorted(newer, key=lambda file: version_of(file.name) or 0)[:_SAMPLED_FILES]
    latest = sorted(newer, key=lambda file: file.modified_at, reverse=True)[:_SAMPLED_FILES]
    for file in dict.fromkeys(latest + lowest):
        if _may_have_the_uuid(folder + file.name, metadata, files, deadline):
            return printable(folder + file.name)
    return None


def _newer_than(pointer: str, files: list[ListedFile]) -> list[ListedFile]:
    """The metadata files whose names have a higher version number than the file at `pointer`."""
    version = version_of(pointer) or 0
    return [file for file in files if (version_of(file.name) or 0) > version]


def _may_have_the_uuid(location: str, metadata: MetadataMeasure, files: FileReader, deadline: Deadline) -> bool:
    """Whether a metadata file has this table's UUID. It is also true if the file is denied or too large to read."""
    try:
        placement = parse_placement(files.read(location, limits.METADATA_BYTES, deadline))
    except (AccessDenied, PastALimit):  # for example, it is encrypted with its owner's key
        return True
    except UnreadableTable:  # no catalog can use a damaged file, or one that has been deleted since
        return False
    return placement.comparable_uuid == metadata.placement.comparable_uuid
