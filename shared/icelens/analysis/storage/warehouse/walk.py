"""The progress of a *walk*: a listing of the buckets that enters no watched table. It can be stored and resumed.

A folder with a watched table somewhere inside is listed by delimiter, one level at a time. Any other folder is listed
*flat*, which takes one request for a thousand objects, however many subfolders they are in.
"""

from datetime import datetime

from msgspec import Struct

from icelens.analysis.storage.warehouse.claims import Claims, FolderSet, UnwatchedTable, key_of
from icelens.analysis.storage.warehouse.folders import FolderSorter, FoundFolder, OpenFolder, Tally, keep_largest
from icelens.iceberg.locations import ListingPage

MOST_FOLDERS = 20_000  # a walk names this many, and counts the smaller ones under their bucket
_MOST_GAPS = 50  # of each kind. Past this many folders that cannot be listed, their whole bucket is named


class FolderListing(Struct):
    """The listing of one folder, and the place of its next page."""

    location: str
    is_flat: bool
    open_folders: list[OpenFolder]
    start_after: str = ""  # a path below the folder
    token: str | None = None


class WalkSummary(Struct):
    """Where a walk went, and what it missed."""

    roots: list[str]
    started_at: datetime
    unlisted: dict[str, str] = {}  # the error for each folder that could not be listed
    not_entered: dict[str, str] = {}  # the claimed folders that may hide others, each with a table that claims it
    not_seen: str | None = None  # why some table of a catalog may have been missed, as a clause
    other_roots: list[str] = []  # the buckets that have watched tables, and that were not walked
    unnamed_count: int = 0  # how many folders were too small to be named
    met_an_outage: bool = False
    empty_roots: list[str] = []  # S3 lists a misspelt folder as an empty one


class Walk(Struct):
    """A walk's listings that are still to do, and the folders that it has found."""

    summary: WalkSummary
    buckets: list[str] | None = None  # the setting that a weekly walk began with. None for any other walk
    former_folders: list[str] = []  # folders that tables have left, which are walked although no root has them
    unwatched: dict[str, UnwatchedTable] = {}  # as in `Claims`, so that a resumed walk need not ask the catalogs again
    waiting: list[FolderListing] = []  # taken from the end, so that the list stays short
    found: list[FoundFolder] = []
    unnamed: dict[str, Tally] = {}  # the folders past `MOST_FOLDERS`, by their root
    page_count: int = 0
    object_count: int = 0

    @property
    def tops(self) -> FolderSet:
        """All the folders that the walk covers."""
        return FolderSet([*self.summary.roots, *self.former_folders])


class Walker:
    """Moves a walk on by one page at a time. The walk can be stored between any two calls."""

    def __init__(self, walk: Walk, claims: Claims, catalogs_listed_at: datetime) -> None:
        self.walk = walk
        self._claims = claims
        # A resumed walk has a newer listing of the watched tables, but not of those in `walk.unwatched`.
        self._catalogs_listed_at = min(catalogs_listed_at, walk.summary.started_at).timestamp()
        self._tops = walk.tops

    def start(self) -> None:
        for top in reversed(self._tops.outermost):
            owner = self._claims.owner_of(key_of(top))
            if owner and top in self.walk.summary.roots:
                self.walk.summary.not_entered[top] = owner
            self._enter(top)

    def add_page(self, listing: FolderListing, page: ListingPage) -> None:
        """Counts a page of a listing that was taken from `waiting`. If more pages follow, the listing goes back."""
        self.walk.page_count += 1
        self.walk.object_count += len(page.files)
        is_empty = not (listing.token or listing.start_after or page.files or page.folders or page.next_token)
        if is_empty and listing.location in self.walk.summary.roots:
            self.walk.summary.empty_roots.append(listing.location)
        listing.token = page.next_token
        if listing.token:
            self.walk.waiting.append(listing)
        if listing.is_flat:
            self._add_flat_page(listing, page)
        else:
            self._add_level_page(listing, page)

    def fail(self, listing: FolderListing, error: str, is_outage: bool) -> None:
        """Gives up a listing that was taken from `waiting`."""
        summary = self.walk.summary
        summary.met_an_outage |= is_outage
        is_named = len(summary.unlisted) < _MOST_GAPS
        summary.unlisted.setdefault(listing.location if is_named else self._top_of(listing.location), error)

    def finish(self) -> list[FoundFolder]:
        """Returns the folders that the walk has found, largest first."""
        self._drop_small_folders()
        folders = self.walk.found
        for folder in folders:
            if unnamed := self.walk.unnamed.pop(folder.location, None):
                folder.tally.add(unnamed)
        folders += [FoundFolder(top, tally) for top, tally in self.walk.unnamed.items()]
        keep_largest(folders, len(folders))
        return folders

    def _add_flat_page(self, listing: FolderListing, page: ListingPage) -> None:
        sorter = FolderSorter(listing.open_folders, self._claims, self._add_folder)
        sorter.add(page.files)
        if not listing.token:
            sorter.finish()
        elif page.files and (start_after := sorter.cut_off(page.files[-1].name)):
            listing.start_after = start_after
            listing.token = None

    def _add_level_page(self, listing: FolderListing, page: ListingPage) -> None:
        key = key_of(listing.location)
        loose = listing.open_folders[0].own
        if not self._claims.claims_loose_files(key):
            for file in page.files:
                loose.add_file(file)
        for name in reversed(page.folders):
            self._enter(listing.location + name)
        if not listing.token:
            self._add_folder(FoundFolder.of_table(listing.location, loose, self._claims.unwatched_around(key)))

    def _enter(self, location: str) -> None:
        """Adds a folder's listing to those that wait, unless a watched table claims the folder."""
        key = key_of(location)
        not_entered = self.walk.summary.not_entered
        owner = self._claims.owner_of(key)
        if owner is None:
            is_flat = not self._claims.has_claims_within(key)
            self.walk.waiting.append(FolderListing(location, is_flat, [OpenFolder(location, "")]))
        elif self._claims.hides_tables(key) and len(not_entered) < _MOST_GAPS:
            not_entered[location] = owner

    def _add_folder(self, folder: FoundFolder) -> None:
        if not folder.tally.size_bytes:
            return
        # A folder that was written after the catalogs were listed may be a table that is too new for that listing.
        is_in_doubt = self.walk.summary.not_seen or folder.tally.written_at > self._catalogs_listed_at
        if folder.kind == "dropped_table" and is_in_doubt:
            folder = FoundFolder(folder.location, folder.tally)
        self.walk.found.append(folder)
        if len(self.walk.found) >= 2 * MOST_FOLDERS:
            self._drop_small_folders()

    def _drop_small_folders(self) -> None:
        small = keep_largest(self.walk.found, MOST_FOLDERS)
        self.walk.summary.unnamed_count += len(small)
        for folder in small:
            self.walk.unnamed.setdefault(self._top_of(folder.location), Tally()).add(folder.tally)

    def _top_of(self, location: str) -> str:
        return self._tops.around(location) or location
