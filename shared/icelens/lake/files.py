"""Reads a table's files from S3 or the local disk. Paths come from table content and are not trusted."""

import os
import stat
from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from icelens.clock import Deadline
from icelens.errors import AccessDenied, MissingObject, OutOfTime, UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.locations import ListedFile, ListingPage, folder_key, normalize_location, single_slashed
from icelens.lake.error_text import CHECK_MISSING_FILE

if TYPE_CHECKING:
    from icelens.lake.s3 import S3

S3_PREFIX = "s3://"
CONCURRENT_READS = 48  # for one table
_LOCAL_PAGE_SIZE = 1000
_GRANT_ACCESS = "give IceLens AWS credentials that allow s3:GetObject, s3:ListBucket and, with KMS, kms:Decrypt"
_READ_AHEAD_BYTES = 64 * limits.MIB
_DESCRIPTORS_PER_THREAD = 8  # a thread uses up to four file descriptors, and as many are left for everything else
_THREAD_COUNT = min(128, os.sysconf("SC_OPEN_MAX") // _DESCRIPTORS_PER_THREAD)
# Shared and kept, because each thread keeps its connections open. Threads start only as they are needed.
_POOL = ThreadPoolExecutor(_THREAD_COUNT, thread_name_prefix="read")


def is_local(location: str) -> bool:
    return "://" not in normalize_location(location)


@dataclass(frozen=True)
class FileReader:
    """Reads and lists files for one table, with the credentials and the path mappings that apply to it."""

    # S3 settings from the operator or the catalog, never from the table.
    properties: Mapping[str, str] = field(default_factory=dict)
    allow_local: bool = False  # whether a path may name a local file
    path_map: Mapping[str, str] = field(default_factory=dict)  # where to read instead, by recorded folder (--map-path)
    denial_hint: str | None = None  # what to tell the user if S3 denies access, in place of the general advice

    def read(self, location: str, max_bytes: int, deadline: Deadline) -> bytes:
        """Reads a whole file. A file larger than `max_bytes` is an error."""
        location = self._resolve(location)
        if location.startswith(S3_PREFIX):
            bucket, _, key = location.removeprefix(S3_PREFIX).partition("/")
            with self._explaining_denial():
                return self._s3.read(bucket, key, max_bytes, deadline)
        with local_errors():
            info = os.stat(location)  # noqa: PTH116 (pathlib costs as much as a small manifest's scan)
            if not stat.S_ISREG(info.st_mode):
                raise UnreadableTable("not a regular file; check that the path does not name a folder or a device")
            limits.enforce(info.st_size, max_bytes, limits.FILE_BYTES)
            with open(location, "rb", buffering=0) as file:  # noqa: PTH123
                return file.read()

    def read_many(self, sizes: Mapping[str, int], max_bytes: int, deadline: Deadline) -> Generator[bytes, None, None]:
        """Yields the contents of the files in `sizes`, in order. Files in S3 are fetched concurrently.

        `sizes` has each file's expected size by its path, which limits how far the reads run ahead.
        """
        step = "reading manifests"
        if len(sizes) < 2 or self._reads_disk(next(iter(sizes))):
            for location in sizes:
                deadline.check(step)
                yield self.read(location, max_bytes, deadline)
            return
        waiting = deque(sizes.items())
        running: deque[tuple[Future[bytes], int]] = deque()
        bytes_ahead = 0
        try:
            while waiting or running:
                while waiting and len(running) < CONCURRENT_READS and bytes_ahead < _READ_AHEAD_BYTES:
                    location, size = waiting.popleft()
                    running.append((_POOL.submit(self.read, location, max_bytes, deadline), size))
                    bytes_ahead += size
                future, size = running.popleft()
                bytes_ahead -= size
                try:
                    data = future.result(min(deadline.check(step), 3600))
                except TimeoutError:
                    raise OutOfTime(step) from None
                yield data
        finally:
            for future, _ in running:
                future.cancel()

    def spellings_of(self, folder: str) -> list[str]:
        """The folders to list in order to find all that was written to this one.

        That is the folder itself and, in S3, its spelling with single slashes if that differs. On a disk the two are
        one folder.
        """
        folded = single_slashed(folder)
        if folded == folder_key(folder) or self._reads_disk(folder_key(folder)):
            return [folder]
        return [folded] if self._reads_disk(folded) else [folder, folded]  # --map-path may map only that spelling

    def list_folder(self, folder: str, deadline: Deadline) -> dict[str, float]:
        """The names of the files directly inside a folder, each with the time that it was last modified."""
        folder = folder_key(self._resolve(folder))
        if not folder.startswith(S3_PREFIX):
            return {path.name: path.stat().st_mtime for path in Path(folder).glob("*") if path.is_file()}
        bucket, _, prefix = folder.removeprefix(S3_PREFIX).partition("/")
        with self._explaining_denial():
            pages = self._s3.list_pages(bucket, prefix, deadline, is_recursive=False)
            return {item.name.removeprefix(prefix): item.modified_at for page in pages for item in page}

    def list_below(self, folder: str, start_after: str | None, deadline: Deadline) -> Iterator[list[ListedFile]]:
        """Yields pages of all the files below a folder, in a fixed order, so a listing can resume after any name."""
        folder = folder_key(self._resolve(folder_key(folder)))
        if not folder.startswith(S3_PREFIX):
            with local_errors():
                files = _walk(folder, "", (start_after or "").split("/"))
                while page := list(islice(files, _LOCAL_PAGE_SIZE)):
                    yield page
            return
        bucket, _, prefix = folder.removeprefix(S3_PREFIX).partition("/")
        with self._explaining_denial():
            after = start_after and prefix + start_after
            for page in self._s3.list_pages(bucket, prefix, deadline, is_recursive=True, start_after=after):
                # A key that ends in a slash only marks a folder, and matters only if it has bytes.
                files_and_markers = (file for file in page if file.name[-1:] != "/" or file.size)
                yield [file._replace(name=file.name[len(prefix) :]) for file in files_and_markers]

    def list_page(
        self, folder: str, is_recursive: bool, start_after: str, token: str | None, deadline: Deadline
    ) -> ListingPage:
        """One page of a folder in S3, exactly as it is spelled. `start_after` and the names are relative to it."""
        bucket, _, prefix = self._resolve(folder).removeprefix(S3_PREFIX).partition("/")
        with self._explaining_denial():
            after = start_after and prefix + start_after
            page = self._s3.list_page(bucket, prefix, is_recursive, after, token, deadline)
        start = len(prefix)
        files = [ListedFile(name[start:], size, time, is_archived) for name, size, time, is_archived in page.files]
        # Some services name the listed folder itself as a subfolder, if it has a marker.
        return ListingPage(files, [name[start:] for name in page.folders if name[start:]], page.next_token)

    def check_access(self, location: str) -> None:
        """Raises if IceLens may not read from there."""
        self._resolve(location)

    def list_by_prefix(
        self, folder: str, prefix: str, deadline: Deadline, start_after: str = ""
    ) -> Iterator[list[ListedFile]]:
        """Pages of the files directly in a folder whose names start with a prefix, in the order of their names."""
        folder = folder_key(self._resolve(folder_key(folder)))
        if not folder.startswith(S3_PREFIX):
            with local_errors(), suppress(FileNotFoundError, NotADirectoryError):
                names = [name for name in os.listdir(folder) if name.startswith(prefix) and name > start_after]  # noqa: PTH208
                yield list(_describe_files(folder, sorted(names)))
            return
        bucket, _, key = folder.removeprefix(S3_PREFIX).partition("/")
        with self._explaining_denial():
            after = start_after and key + start_after
            for page in self._s3.list_pages(bucket, key + prefix, deadline, is_recursive=False, start_after=after):
                yield [file._replace(name=file.name[len(key) :]) for file in page]

    def find_subfolders(self, folder: str, names: Sequence[str], deadline: Deadline) -> list[str]:
        """Returns the `names` that are folders directly inside `folder`. Each name must end in a slash."""
        resolved = folder_key(self._resolve(folder_key(folder)))
        if not resolved.startswith(S3_PREFIX):
            with local_errors():
                return [name for name in names if Path(resolved, name).is_dir()]
        bucket, _, key = resolved.removeprefix(S3_PREFIX).partition("/")
        with self._explaining_denial():
            top = self._s3.list_top(bucket, key, deadline)
        if top is not None:
            names = [name for name in names if any(each.startswith(key + name) for each in top)]
        # Listing each name rules out the marker of an empty folder, and avoids paging through a huge parent folder.
        return [name for name in names if any(self.list_below(folder_key(folder) + name, None, deadline))]

    def look_up(self, location: str, deadline: Deadline) -> ListedFile | None:
        """A file's size and time, or None if it is missing.

        In S3 this is a listing and not a HEAD request, because IceLens may lack permission to read data files.
        """
        location = self._resolve(location)
        if not location.startswith(S3_PREFIX):
            with local_errors(), suppress(FileNotFoundError, NotADirectoryError):
                info = Path(location).stat()
                return ListedFile(location, info.st_size, info.st_mtime)
            return None
        bucket, _, key = location.removeprefix(S3_PREFIX).partition("/")
        first_page = next(self._s3.list_pages(bucket, key, deadline, is_recursive=False))
        return next((file for file in first_page if file.name == key), None)

    def _reads_disk(self, location: str) -> bool:
        return not self._resolve(location).startswith(S3_PREFIX)

    def _resolve(self, location: str) -> str:
        """Applies the path map to a recorded path, and raises if IceLens may not read from there."""
        location = normalize_location(location)
        for recorded in sorted(self.path_map, key=len, reverse=True):
            prefix = folder_key(recorded).removeprefix("./")
            if (path := location.removeprefix("./")).startswith(prefix):
                if ".." in path.removeprefix(prefix).split("/"):
                    raise UnreadableTable(
                        "the path uses .. to leave the folder that --map-path maps it to, which is not allowed"
                    )
                return folder_key(self.path_map[recorded]) + path.removeprefix(prefix)
        if location.startswith(S3_PREFIX):
            return location
        if "://" in location:
            scheme = location.partition("://")[0]
            raise UnreadableTable(
                f"IceLens reads only S3 and local files, not {scheme}://; add the table's database to "
                "ICELENS_EXCLUDE_DATABASES, or read a copy with --map-path"
            )
        if not self.allow_local:
            raise UnreadableTable(
                "a table in S3 or in a remote catalog may not name a local file; "
                "ask the table's owner to correct the path"
            )
        return location

    @cached_property
    def _s3(self) -> "S3":
        from icelens.lake.s3 import S3  # boto3 takes longer to import than most local tables take to read

        return S3(self.properties)

    @contextmanager
    def _explaining_denial(self) -> Iterator[None]:
        """Adds what to do to any denial from S3."""
        try:
            yield
        except AccessDenied as error:
            error.add_hint(self.denial_hint or _GRANT_ACCESS)
            raise


def _describe_files(folder: str, names: list[str]) -> Iterator[ListedFile]:
    """Yields the size and time of each of these files in a local folder."""
    for name in names:
        with suppress(FileNotFoundError):  # it has been deleted since its folder was read
            info = os.stat(folder + name)  # noqa: PTH116
            yield ListedFile(name, info.st_size, info.st_mtime)


def _walk(root: str, below: str, after: list[str]) -> Iterator[ListedFile]:
    """Yields the local files under `root + below` in name order, starting after the path whose parts are `after`."""
    for name in sorted(os.listdir(root + below)):  # noqa: PTH208
        if after and name < after[0]:
            continue
        with suppress(FileNotFoundError):  # it has been deleted since its folder was read
            info = os.stat(root + below + name)  # noqa: PTH116
            is_resume_point = bool(after) and name == after[0]
            if stat.S_ISDIR(info.st_mode):
                yield from _walk(root, f"{below}{name}/", after[1:] if is_resume_point else [])
            elif not is_resume_point:
                yield ListedFile(below + name, info.st_size, info.st_mtime)


@contextmanager
def local_errors() -> Iterator[None]:
    """Turns the operating system's errors into IceLens's."""
    try:
        yield
    except FileNotFoundError:
        raise MissingObject(f"no such file; {CHECK_MISSING_FILE}") from None
    except OSError as error:
        cause = error.strerror or "the file cannot be read"
        raise UnreadableTable(f"{cause}; check the path and its permissions") from None
    except ValueError:
        raise UnreadableTable(
            "not a valid path; correct it, or tell the table's owner if it is in the metadata"
        ) from None
