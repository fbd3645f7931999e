"""Runs a *walk*, which lists the buckets without entering any watched table."""

import math
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from os.path import abspath, expanduser, realpath

from icelens.analysis.storage.warehouse.claims import FolderSet
from icelens.analysis.storage.warehouse.walk import FolderListing, Walker
from icelens.analysis.surroundings.neighbours import Location
from icelens.clock import Deadline
from icelens.errors import IceLensError, MissingObject, Unavailable
from icelens.iceberg.locations import ListingPage, bucket_of, folder_key
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.lake.files import FileReader, is_local
from icelens.lake.folder_pages import FolderPages
from icelens.names import TableName

# These paths are compared as text, and end in a slash, which pathlib would drop.
# ruff: noqa: PTH100, PTH111

_CONCURRENT_LISTINGS = 32
_STEP = "walking the buckets"
_GRANT_LISTING = "give IceLens credentials of its own that allow s3:ListBucket, as vended ones cover only a table"


def with_local_spellings(watched: Sequence[Location]) -> list[Location]:
    """Adds the full and the real path of each local folder, as a table may record a relative path or a link."""
    spellings = list(watched)
    for each in watched:
        if is_local(each.folder_key):
            keys = {folder_key(abspath(each.folder_key)), folder_key(realpath(each.folder_key))} - {each.folder_key}
            spellings += [each._replace(folder_key=key) for key in keys]
    return spellings


def roots_of(locations: Iterable[str], tables: FolderSet) -> list[str]:
    """Spells the buckets and folders that a user named as the tables' locations are spelled, and drops repeats."""
    roots = []
    for location in locations:
        root = folder_key(location)
        if is_local(root):
            root = folder_key(abspath(expanduser(root)))
            if not tables.has_any_within(root):
                root = folder_key(realpath(root))
        roots.append(root)
    return FolderSet(roots).outermost


class BucketAccess:
    """Gives each bucket the S3 settings of a catalog that has tables in it, or else those of the main catalog."""

    def __init__(self, catalogs: Catalogs, watched: Sequence[Location], named_roots: Sequence[str]) -> None:
        """`named_roots` are those that the user named. Only a local catalog's tables can lead to other local ones."""
        self._main = catalogs.main
        self._named_roots = FolderSet(named_roots)
        self._catalogs: dict[str, WatchedCatalog] = {}
        for each in watched:
            catalog = catalogs.of(TableName((each.database,), each.table_name))
            if self._catalogs.get(bucket_of(each.folder_key)) is not self._main:
                self._catalogs[bucket_of(each.folder_key)] = catalog
        self._readers: dict[str, FileReader] = {}

    def reader_for(self, folder: str, deadline: Deadline) -> FileReader:
        if is_local(folder) and self._named_roots.around(folder):
            return FileReader(allow_local=True)
        bucket = bucket_of(folder)
        if bucket not in self._readers:
            catalog = self._catalogs.get(bucket, self._main).connection.loading
            self._readers[bucket] = replace(catalog.open_folder(folder, deadline), denial_hint=_GRANT_LISTING)
        return self._readers[bucket]


def continue_walk(walker: Walker, access: BucketAccess, deadline: Deadline, on_page: Callable[[], None]) -> None:
    """Runs a walk to its end. If that raises, as when time runs out, the walk can be resumed."""
    waiting = walker.walk.waiting
    deadline = deadline.at_most(math.inf)
    pages = FolderPages(access.reader_for, deadline)
    running: dict[Future[ListingPage], FolderListing] = {}
    pool = ThreadPoolExecutor(_CONCURRENT_LISTINGS, thread_name_prefix="walk")
    try:
        while waiting or running:
            deadline.check(_STEP)
            while waiting and len(running) < _CONCURRENT_LISTINGS:
                listing = waiting.pop()
                running[pool.submit(pages.fetch, listing)] = listing
            for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
                try:
                    page = future.result()
                except IceLensError as error:
                    deadline.check(_STEP)  # the folder is not at fault if time has run out
                    _note_failure(walker, running.pop(future), error)
                else:
                    walker.add_page(running.pop(future), page)
            on_page()
    finally:
        waiting += running.values()
        deadline.expire()
        pool.shutdown(wait=False, cancel_futures=True)


def _note_failure(walker: Walker, listing: FolderListing, error: IceLensError) -> None:
    """Records that a folder cannot be listed. One that has gone is just empty, unless it is one that a user named."""
    if not isinstance(error, MissingObject):
        walker.fail(listing, str(error), isinstance(error, Unavailable))
    elif listing.location in walker.walk.summary.roots:
        walker.fail(listing, "there is no such bucket or folder; check its name", is_outage=False)
