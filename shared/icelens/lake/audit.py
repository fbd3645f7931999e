"""Lists a table's location for orphans, old metadata and missing files, and its write paths for missing files."""

from collections.abc import Iterator
from contextlib import closing, suppress

from icelens.clock import Deadline
from icelens.errors import UnreadableTable, during
from icelens.iceberg import limits
from icelens.iceberg.avro.scanner import plain_hash
from icelens.iceberg.locations import comparable_key, folder_key
from icelens.iceberg.metadata import parse_placement
from icelens.iceberg.storage.live_file_check import LiveFileCheck, current_metadata_files, is_whole
from icelens.iceberg.storage.live_paths import read_live_sizes
from icelens.iceberg.storage.orphans import Audit, FileSorter, is_under_own_table_name, note_leftover
from icelens.iceberg.storage.reachability import list_path_of
from icelens.iceberg.storage.storage_log import pairs
from icelens.lake.accounting import Accountant, AccountedTable, ShowProgress
from icelens.text import is_true

_MAX_EXAMPLES = 10
_MAX_CONFIRMED = 100  # each takes a request; past that many, the listing is believed
_STRANGERS_ALLOWED = 1_000  # beyond one for each of the table's own files


def continue_audit(audit: Audit, table: AccountedTable, accountant: Accountant, deadline: Deadline) -> None:
    """If it runs out of time, `audit` says where to go on."""
    audit.is_partial |= accountant.reads_only_the_current
    _list_folders(audit, table, deadline, accountant.show)
    _look_for_another_table(audit, table, deadline)
    audit.unchecked_count = 0
    if audit.unseen:
        # A commit or an expiry may have overtaken the listing, so only what is live even now can be missing.
        _confirm_missing(audit, accountant.account(deadline), deadline)
    audit.unseen = b""


def _list_folders(audit: Audit, table: AccountedTable, deadline: Deadline, show: ShowProgress) -> None:
    roll_call = LiveFileCheck(table.metadata, table.log, audit.unseen)
    try:
        for folder in audit.placement.outermost_folders():
            if folder in audit.listed_folders:
                continue
            roll_call.enter(folder)
            if folder == audit.placement.location:
                _sort_the_location(audit, table, roll_call, deadline, show)
                audit.listed_folders[folder] = True
            else:
                audit.listed_folders[folder] = _list_write_path(audit, table, folder, roll_call, deadline)
            audit.listed_to = None
    finally:
        audit.unseen = roll_call.unseen()


def _sort_the_location(
    audit: Audit, table: AccountedTable, roll_call: LiveFileCheck, deadline: Deadline, show: ShowProgress
) -> None:
    location = table.metadata.location
    sorter = FileSorter(audit, table.metadata, table.opened.pointer.metadata_location, _outside_names(table, deadline))
    with during(f"listing {location}"):
        for page in table.opened.files.list_below(location, audit.listed_to, deadline):
            for file in page:
                sorter.add(file, roll_call.tick_off(file))
                audit.listed_to = file.name
            show("Listing files", audit.listed.file_count, None)
            deadline.check("listing the table's location")


def _list_write_path(
    audit: Audit, table: AccountedTable, folder: str, roll_call: LiveFileCheck, deadline: Deadline
) -> bool:
    """Return whether it was listed to its end. One that many tables share would cost each of them the whole."""
    strangers_left = roll_call.valid_count + _STRANGERS_ALLOWED
    has_hashed_paths = is_true(table.metadata.properties.get("write.object-storage.enabled"))
    with suppress(UnreadableTable), during(f"listing {folder}"):  # its files are then said to be unchecked
        for page in table.opened.files.list_below(folder, audit.listed_to, deadline):
            for file in page:
                if not roll_call.tick_off(file):
                    strangers_left -= 1
                    if not (has_hashed_paths and is_under_own_table_name(audit.placement, file.name) is False):
                        note_leftover(audit, folder, file)
                audit.listed_to = file.name
            if strangers_left < 0:
                return False
            deadline.check("listing a write path")
        return True
    return False


def _outside_names(table: AccountedTable, deadline: Deadline) -> set[str]:
    log = table.log
    manifests = log.manifests_in(log.manifest_runs(map(list_path_of, table.metadata.snapshots.values())))
    sizes = {
        manifest.path: manifest.size
        for manifest in manifests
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
    """One that no watched catalog lists shows only by its metadata files."""
    for name in {*audit.first_unlogged, *(name for _, name in audit.newest_unlogged)}:
        with suppress(UnreadableTable):  # a damaged leftover is no table
            data = table.opened.files.read(folder_key(audit.placement.location) + name, limits.METADATA_BYTES, deadline)
            if parse_placement(data).comparable_uuid != audit.placement.comparable_uuid:
                audit.foreign_names.append(name)


def _confirm_missing(audit: Audit, table: AccountedTable, deadline: Deadline) -> None:
    if table.log.placement != audit.placement:
        return
    listed = tuple(filter(None, (comparable_key(each) for each, is_done in audit.listed_folders.items() if is_done)))
    unseen = set(memoryview(audit.unseen).cast("q"))
    missing: list[str] = []
    unchecked_count = 0

    def confirm(path: str, size: int) -> None:
        nonlocal unchecked_count
        if not (comparable_key(path) or "").startswith(listed):
            unchecked_count += 1
            return
        file = table.opened.files.look_up(path, deadline) if len(missing) < _MAX_CONFIRMED else None
        if not (file and is_whole(file, size)):
            missing.append(path)
            audit.has_damaged_files |= file is not None

    for path, size in current_metadata_files(table.metadata, table.log).items():
        if plain_hash(path) in unseen:
            confirm(path, size)
    audit.has_lost_metadata = bool(missing)
    if not missing:
        for path, size in _name_unseen_files(table, unseen, deadline):
            confirm(path, size)
    audit.missing_count = len(missing)
    audit.missing_examples = sorted(missing[:_MAX_EXAMPLES])
    audit.unchecked_count = unchecked_count


def _name_unseen_files(table: AccountedTable, unseen: set[int], deadline: Deadline) -> Iterator[tuple[str, int]]:
    """Yield the path and the recorded size of each that is still live."""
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
