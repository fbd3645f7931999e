"""Looks in a table's location for other formats' logs, and for a metadata file that is newer than the catalog's."""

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
_MOST_PAGES = 3  # the next versions come first, and the rest of a large folder is manifests
_SAMPLED_FILES = 2  # of the lowest versions and of the latest written. A dropped table can leave thousands
_YOUNG_SECONDS = 5
_LANDING_SECONDS = 1  # from a writer's metadata file to its commit in the catalog, as a rule

Reopen = Callable[[], OpenedTable]


def check_location(
    metadata: MetadataMeasure, files: FileReader | None, reopen: Reopen, deadline: Deadline
) -> LocationCheck:
    """`reopen` asks the catalog for the table again, which also gives `files` where the caller has none."""
    check = LocationCheck(metadata.placement, metadata.metadata_location, utc_now())
    if metadata.placement.is_in_a_table_bucket:  # which holds only Iceberg tables, and cannot be listed
        return check
    with _noting_a_failure(check):
        files = files or reopen().files
        check.other_logs = _find_other_logs(metadata.placement.location, files, deadline)
    # The metadata folder may be open where the top is denied. Nessie's branches each have a pointer of their own.
    if files and not (check.is_outage or metadata.is_in_nessie):
        with _noting_a_failure(check):
            check.newer_metadata_file = _find_newer_metadata_file(metadata, files, reopen, deadline)
    return check


@contextmanager
def _noting_a_failure(check: LocationCheck) -> Iterator[None]:
    try:
        yield
    except IceLensError as error:
        check.error = str(error)
        check.is_outage = isinstance(error, Unavailable)


def _find_other_logs(location: str, files: FileReader, deadline: Deadline) -> list[str]:
    with during(f"listing {location}"):
        logs = files.find_subfolders(location, _OTHER_LOGS, deadline)
        # Anyone might call a folder that, so it must hold one of Paimon's files.
        if _PAIMON_LOG in logs and not any(
            files.list_by_prefix(folder_key(location) + _PAIMON_LOG, "snapshot-", deadline)
        ):
            logs.remove(_PAIMON_LOG)
    return logs


def _find_newer_metadata_file(
    metadata: MetadataMeasure, files: FileReader, reopen: Reopen, deadline: Deadline
) -> str | None:
    pointer = metadata.metadata_location or ""
    next_name = start_of_next_name(pointer)
    if next_name is None:
        return None
    folder = folder_key(metadata.metadata_folder or folder_key(metadata.placement.location) + "metadata")
    # Only names of the pointer's own style count. A table that moved to another catalog counts its versions anew.
    with during(f"listing {folder}"):
        pages = files.list_by_prefix(folder, next_name[0], deadline, start_after=next_name)
        newer = _newer_than(pointer, list(chain.from_iterable(islice(pages, _MOST_PAGES))))

    with suppress(*NO_OUTAGE):  # if the catalog refuses to say, the files stay newer
        if newer:  # a commit may have landed since the table was read
            newer = _newer_than(reopen().pointer.metadata_location, newer)
        if newer and all(time.time() - file.modified_at < _YOUNG_SECONDS for file in newer):
            time.sleep(_LANDING_SECONDS)
            newer = _newer_than(reopen().pointer.metadata_location, newer)

    lowest = sorted(newer, key=lambda file: version_of(file.name) or 0)[:_SAMPLED_FILES]
    latest = sorted(newer, key=lambda file: file.modified_at, reverse=True)[:_SAMPLED_FILES]
    for file in dict.fromkeys(latest + lowest):
        if _may_have_the_uuid(folder + file.name, metadata, files, deadline):
            return printable(folder + file.name)
    return None


def _newer_than(pointer: str, files: list[ListedFile]) -> list[ListedFile]:
    version = version_of(pointer) or 0
    return [file for file in files if (version_of(file.name) or 0) > version]


def _may_have_the_uuid(location: str, metadata: MetadataMeasure, files: FileReader, deadline: Deadline) -> bool:
    try:
        placement = parse_placement(files.read(location, limits.METADATA_BYTES, deadline))
    except (AccessDenied, PastALimit):  # as under its owner's encryption key
        return True
    except UnreadableTable:  # no catalog can use a damaged file, or one that has been deleted since
        return False
    return placement.comparable_uuid == metadata.placement.comparable_uuid
