"""Runs an *audit*: a listing of a table's folders, compared with the files that its snapshots reference.

The table's location is checked for orphans, old metadata files and missing files. Write paths outside it, such as
`write.data.path`, are checked for missing files, and never yield orphans.

The referenced files come from the table's *storage log*, IceLens's record of the files in each manifest, in which paths
are hashes. `audit.unseen` has the hashes of the live files that the listing has not shown intact yet.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import product

from icelens.clock import Deadline
from icelens.errors import UnreadableTable, during
from icelens.iceberg import limits
from icelens.iceberg.avro.scanner import plain_hash
from icelens.iceberg.locations import comparable_key, folder_key
from icelens.iceberg.metadata import parse_placement
from icelens.iceberg.storage.live_file_check import LiveFileCheck, current_metadata_files, is_intact
from icelens.iceberg.storage.live_paths import read_live_sizes
from icelens.iceberg.storage.orphans import Audit, FileSorter, WritePathSorter
from icelens.iceberg.storage.reachability import list_path_of
from icelens.iceberg.storage.storage_log import pairs
from icelens.lake.accounting import Accountant, AccountedTable, ShowProgress

_MAX_EXAMPLES = 10
_MAX_CONFIRMED = 100  # confirming a missing file takes a request. Past this many, the listing is trusted
_EXTRA_UNREFERENCED_FILES = 1_000  # a write path's listing stops at this many more than the table has files


def continue_audit(audit: Audit, table: AccountedTable, accountant: Accountant, deadline: Deadline) -> None:
    """Runs a new or unfinished audit to its end. If time runs out, `audit` records where to resume."""
    audit.is_partial |= accountant.current_snapshot_only
    _list_folders(audit, table, deadline, accountant.show)
    _look_for_another_table(audit, table, deadline)
    audit.unchecked_count = 0
    if audit.unseen:
        # A commit or an expiry may have run during the listing, so a file is missing only if it is still live now.
        _confirm_missing(audit, accountant.account(deadline), deadline)
    audit.unseen = b""


def _list_folders(audit: Audit, table: AccountedTable, deadline: Deadline, show: ShowProgress) -> None:
    """Lists each of the table's folders that the audit has not finished."""
    live_files = LiveFileCheck(table.metadata, table.log, audit.unseen)
    try:
        for folder, is_location in _folders_to_list(audit, table):
            if folder in audit.listed_folders:
                continue
            live_files.start_folder(folder)
            if is_location:
                _list_location(audit, table, folder, live_files, deadline, show)
                audit.listed_folders[folder] = True
            else:
                audit.listed_folders[folder] = _list_write_path(audit, table, folder, live_files, deadline)
            audit.listed_to = None
    finally:
        audit.unseen = live_files.unseen()


def _folders_to_list(audit: Audit, table: AccountedTable) -> Iterator[tuple[str, bool]]:
    """Yields each spelling of the table's location and then of its write paths, with whether it is the location's.

    A folder that lies inside an earlier one is left out.
    """
    yielded: tuple[str, ...] = ()
    for recorded in (audit.placement.location, *sorted(audit.placement.write_locations)):
        spellings = [recorded]
        with suppress(UnreadableTable):  # IceLens may not read there, which the listing will find too
            spellings = table.opened.files.spellings_of(recorded)
        for folder in spellings:
            if not folder_key(folder).startswith(yielded):
                yield folder, recorded == audit.placement.location
                yielded += (folder_key(folder),)


def _list_location(
    audit: Audit,
    table: AccountedTable,
    location: str,
    live_files: LiveFileCheck,
    deadline: Deadline,
    show: ShowProgress,
) -> None:
    """Lists one spelling of the table's location, and adds each file to the audit's totals."""
    metadata_location = table.opened.pointer.metadata_location
    sorter = FileSorter(audit, table.metadata, location, metadata_location, _outside_names(table, deadline))
    with during(f"listing {location}"):
        for page in table.opened.files.list_below(location, audit.listed_to, deadline):
            for file in page:
                sorter.add(file, live_files.mark_seen(file))
                audit.listed_to = file.name
            show("Listing files", audit.listed.file_count, None)
            deadline.check("listing the table's location")


def _list_write_path(
    audit: Audit, table: AccountedTable, folder: str, live_files: LiveFileCheck, deadline: Deadline
) -> bool:
    """Lists a write path outside the table's location, and returns whether it reached the end.

    It gives up on a folder that is mostly other tables' files, or else every table that shares the folder would list
    all of it.
    """
    unreferenced_allowance = live_files.referenced_count + _EXTRA_UNREFERENCED_FILES
    sorter = WritePathSorter(audit, table.metadata, folder, table.opened.pointer.metadata_location)
    with suppress(UnreadableTable), during(f"listing {folder}"):  # its files then count as unchecked
        for page in table.opened.files.list_below(folder, audit.listed_to, deadline):
            for file in page:
                is_referenced = live_files.mark_seen(file)
                unreferenced_allowance -= not is_referenced
                sorter.add(file, is_referenced)
                audit.listed_to = file.name
            if unreferenced_allowance < 0:
                return False
            deadline.check("listing a write path")
        return True
    return False


def _outside_names(table: AccountedTable, deadline: Deadline) -> set[str]:
    """The base names of the files that any snapshot references outside the table's location and write paths."""
    log = table.log
    manifests = log.manifests_in(log.manifest_runs(map(list_path_of, table.metadata.snapshots.values())))
    sizes = {
        manifest.path: manifest.size
        for manifest in manifests
        # `log.outside` has a byte for each file, which is 1 if it is outside. A run is a range of those files.
        if manifest.external_folders and any(log.outside.find(1, *run) >= 0 for run in pairs(manifest.runs))
    }
    locations = log.placement.path_prefixes()
    names = set()
    with closing(table.opened.files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)) as contents:
        for manifest_path in sizes:
            with during(f"reading manifest {manifest_path}"):
                paths = read_live_sizes(next(contents))
            names |= {path.rpartition("/")[2] for path in paths if not path.startswith(locations)}
    return names


def _look_for_another_table(audit: Audit, table: AccountedTable, deadline: Deadline) -> None:
    """Looks for metadata files with another table's UUID in the location, and notes them in `audit.foreign_names`.

    It reads a sample of those that the table's own metadata log does not name. They are the only sign of a table that
    shares the location, but is in no catalog that IceLens monitors.
    """
    newest_names = [name for _, name in audit.newest_unlogged]
    files = table.opened.files
    for folder, name in product(files.spellings_of(audit.placement.location), {*audit.first_unlogged, *newest_names}):
        with suppress(UnreadableTable):  # a damaged or missing metadata file is no sign of another table
            data = files.read(folder_key(folder) + name, limits.METADATA_BYTES, deadline)
            if parse_placement(data).comparable_uuid != audit.placement.comparable_uuid:
                audit.foreign_names.append(name)


def _confirm_missing(audit: Audit, table: AccountedTable, deadline: Deadline) -> None:
    """Records which of the files that the listing did not show are still live, and really are gone or damaged."""
    if table.log.placement != audit.placement:
        return
    keys = [comparable_key(folder) for folder, is_complete in audit.listed_folders.items() if is_complete]
    listed_folders = tuple(filter(None, keys))
    unseen = set(memoryview(audit.unseen).cast("q"))
    missing: list[str] = []
    unchecked_count = 0

    def confirm(path: str, size: int) -> None:
        nonlocal unchecked_count
        if not (comparable_key(path) or "").startswith(listed_folders):
            unchecked_count += 1
            return
        file = table.opened.files.look_up(path, deadline) if len(missing) < _MAX_CONFIRMED else None
        if not (file and is_intact(file, size)):
            missing.append(path)
            audit.has_damaged_files |= file is not None

    for path, size in current_metadata_files(table.metadata, table.log).items():
        if plain_hash(path) in unseen:
            confirm(path, size)
    audit.has_lost_metadata = bool(missing)
    if not missing:  # the data files' paths are read from the manifests, so those must be intact
        for path, size in _find_unseen_paths(table, unseen, deadline):
            confirm(path, size)
    audit.missing_count = len(missing)
    audit.missing_examples = sorted(missing[:_MAX_EXAMPLES])
    audit.unchecked_count = unchecked_count


def _find_unseen_paths(table: AccountedTable, unseen: set[int], deadline: Deadline) -> Iterator[tuple[str, int]]:
    """Yields the path and recorded size of each live file whose hash is in `unseen`, by reading its manifest again."""
    log = table.log
    snapshot = table.metadata.current_snapshot
    manifests = log.manifests_in(log.lists[list_path_of(snapshot)].runs if snapshot else [])
    sizes = {each.path: each.size for each in manifests if not unseen.isdisjoint(log.plain_hashes_in(each.runs))}
    contents = table.opened.files.read_many(sizes, limits.AVRO_FILE_BYTES, deadline)
    with during("naming the missing files"), closing(contents):
        for data in contents:
            for path, size in read_live_sizes(data).items():
                if (path_hash := plain_hash(path)) in unseen:
                    unseen.remove(path_hash)
                    yield path, size
