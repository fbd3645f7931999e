"""Lists any folder one page at a time, so that a listing can stop after a page and go on in another process.

S3 does that itself. A local disk has no flat listing, and an S3 directory bucket has an unsorted one, so for those a
sorted listing is made from one subfolder at a time.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice

from icelens.analysis.storage.warehouse.walk import FolderListing
from icelens.clock import Deadline
from icelens.iceberg.locations import ListedFile, ListingPage, is_in_a_directory_bucket
from icelens.lake.files import FileReader, is_local, local_errors

_PAGE_SIZE = 1000


class FolderPages:
    """Fetches the next page of listings. Threads may fetch different listings at once."""

    def __init__(self, reader_for: Callable[[str, Deadline], FileReader], deadline: Deadline) -> None:
        """`reader_for` gives the reader that has access to a folder."""
        self._reader_for = reader_for
        self._deadline = deadline
        # The rest of each sorted listing, by its folder, with the name that it follows. To start again from that name
        # would read a large folder once for every page.
        self._rests: dict[str, tuple[str, Iterator[ListedFile]]] = {}

    def fetch(self, listing: FolderListing) -> ListingPage:
        """The listing's next page, with names that are relative to its folder."""
        folder = listing.location
        files = self._reader_for(folder, self._deadline)
        if is_local(folder):
            files.check_access(folder)
            with local_errors():
                return self._sorted_page(listing, files)
        if listing.is_flat and is_in_a_directory_bucket(folder):
            return self._sorted_page(listing, files)
        return files.list_page(folder, listing.is_flat, listing.start_after, listing.token, self._deadline)

    def _sorted_page(self, listing: FolderListing, files: FileReader) -> ListingPage:
        """A page of a listing that is sorted here. Its token is its last name."""
        after = listing.token or listing.start_after
        rest_after, rest = self._rests.pop(listing.location, (None, None))
        if rest is None or rest_after != after:
            rest = self._entries(files, listing.location, "", after, listing.is_flat)
        entries = list(islice(rest, _PAGE_SIZE))
        token = None
        if following := next(rest, None):
            token = entries[-1].name
            self._rests[listing.location] = (token, chain([following], rest))
        folders = [entry.name for entry in entries if entry.name.endswith("/")]
        return ListingPage([entry for entry in entries if not entry.name.endswith("/")], folders, token)

    def _entries(self, files: FileReader, top: str, path: str, after: str, is_flat: bool) -> Iterator[ListedFile]:
        """Yields what is in the folder `top + path`, in S3's order. A subfolder's name ends in a slash."""
        self._deadline.check(f"listing {top}")
        folder = top + path
        after_here = after.removeprefix(path) if after.startswith(path) else ""
        level = _local_level(folder, after_here) if is_local(folder) else self._s3_level(files, folder)
        for entry in level:
            name = path + entry.name
            if is_flat and name.endswith("/"):
                if name > after or after.startswith(name):
                    with suppress(FileNotFoundError):  # it has been deleted since its parent was read
                        yield from self._entries(files, top, name, after, is_flat)
            elif name > after:
                yield entry._replace(name=name)

    def _s3_level(self, files: FileReader, folder: str) -> list[ListedFile]:
        entries: list[ListedFile] = []
        token = None
        while True:
            page = files.list_page(folder, False, "", token, self._deadline)
            entries += [file for file in page.files if file.name]
            entries += [ListedFile(name, 0, 0) for name in page.folders]
            if not (token := page.next_token):
                return sorted(entries)


def _local_level(folder: str, after: str) -> Iterator[ListedFile]:
    """Yields a local folder's subfolders, and its files that follow a name. Links store nothing, and are skipped."""
    with os.scandir(folder) as entries:
        names = sorted(entry.name + "/" * entry.is_dir() for entry in entries if not entry.is_symlink())
    for name in names:
        if name.endswith("/"):
            yield ListedFile(name, 0, 0)
        elif name > after:
            with suppress(FileNotFoundError):  # it has been deleted since its folder was read
                info = os.stat(folder + name)  # noqa: PTH116
                yield ListedFile(name, info.st_size, info.st_mtime)
