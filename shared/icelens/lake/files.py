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
from icelens.iceberg.locations import ListedFile, folder_key, normalize_location

if TYPE_CHECKING:
    from icelens.lake.s3 import S3

S3_PREFIX = "s3://"
CONCURRENT_READS = 48  # of one table
_LOCAL_PAGE_SIZE = 1000
_READ_AHEAD_BYTES = 64 * limits.MIB
_DESCRIPTORS_FOR_EACH_THREAD = 8  # it holds up to four, and the rest of the program needs as many again
_THREAD_COUNT = min(128, os.sysconf("SC_OPEN_MAX") // _DESCRIPTORS_FOR_EACH_THREAD)
# Shared and kept, because each thread keeps its connections open. Threads start only as they are needed.
_POOL = ThreadPoolExecutor(_THREAD_COUNT, thread_name_prefix="read")


def is_local(location: str) -> bool:
    return "://" not in normalize_location(location)


@dataclass(frozen=True)
class FileReader:
    properties: Mapping[str, str] = field(default_factory=dict)  # the operator's or the catalog's, never the table's
    allow_local: bool = False
    path_map: Mapping[str, str] = field(default_factory=dict)
    denial_hint: str | None = None

    def read(self, location: str, max_bytes: int, deadline: Deadline) -> bytes:
        location = self._resolve(location)
        if location.startswith(S3_PREFIX):
            bucket, _, key = location.removeprefix(S3_PREFIX).partition("/")
            with self._explaining_denial():
                return self._s3.read(bucket, key, max_bytes, deadline)
        with _local_errors():
            info = os.stat(location)  # noqa: PTH116 (pathlib costs as much as a small manifest's scan)
            if not stat.S_ISREG(info.st_mode):
                raise UnreadableTable("not a regular file")
            limits.enforce(info.st_size, max_bytes, limits.FILE_BYTES)
            with open(location, "rb", buffering=0) as file:  # noqa: PTH123
                return file.read()

    def read_many(self, sizes: Mapping[str, int], max_bytes: int, deadline: Deadline) -> Generator[bytes, None, None]:
        """The files in order. Their expected sizes bound how far the reads run ahead."""
        step = "reading manifests"
        if len(sizes) < 2 or self._reads_disk(next(iter(sizes))):
            for location in sizes:
                deadline.check(step)
                yield self.read(location, max_bytes, deadline)
            return
        waiting = deque(sizes.items())
        running: deque[tuple[Future[bytes], int]] = deque()
        ahead = 0
        try:
            while waiting or running:
                while waiting and len(running) < CONCURRENT_READS and ahead < _READ_AHEAD_BYTES:
                    location, size = waiting.popleft()
                    running.append((_POOL.submit(self.read, location, max_bytes, deadline), size))
                    ahead += size
                future, size = running.popleft()
                ahead -= size
                try:
                    data = future.result(min(deadline.check(step), 3600))
                except TimeoutError:
                    raise OutOfTime(f"timed out while {step}") from None
                yield data
        finally:
            for future, _ in running:
                future.cancel()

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
        """Pages of all the files below a folder, in an order in which a listing can go on after any name."""
        folder = folder_key(self._resolve(folder_key(folder)))
        if not folder.startswith(S3_PREFIX):
            with _local_errors():
                files = _walk(folder, "", (start_after or "").split("/"))
                yield from iter(lambda: list(islice(files, _LOCAL_PAGE_SIZE)), [])
            return
        bucket, _, prefix = folder.removeprefix(S3_PREFIX).partition("/")
        with self._explaining_denial():
            after = start_after and prefix + start_after
            for page in self._s3.list_pages(bucket, prefix, deadline, is_recursive=True, start_after=after):
                # A key that ends in a slash only marks a folder.
                yield [file._replace(name=file.name[len(prefix) :]) for file in page if file.name[-1:] != "/"]

    def list_by_prefix(
        self, folder: str, prefix: str, deadline: Deadline, start_after: str = ""
    ) -> Iterator[list[ListedFile]]:
        """Pages of the files directly in a folder whose names start with a prefix, in the order of their names."""
        folder = folder_key(self._resolve(folder_key(folder)))
        if not folder.startswith(S3_PREFIX):
            with _local_errors(), suppress(FileNotFoundError, NotADirectoryError):
                names = [name for name in os.listdir(folder) if name.startswith(prefix) and name > start_after]  # noqa: PTH208
                yield list(_describe_files(folder, sorted(names)))
            return
        bucket, _, key = folder.removeprefix(S3_PREFIX).partition("/")
        with self._explaining_denial():
            after = start_after and key + start_after
            for page in self._s3.list_pages(bucket, key + prefix, deadline, is_recursive=False, start_after=after):
                yield [file._replace(name=file.name[len(key) :]) for file in page]

    def find_subfolders(self, folder: str, names: Sequence[str], deadline: Deadline) -> list[str]:
        """Those of the names, each of which ends in a slash, that are folders directly in this one."""
        resolved = folder_key(self._resolve(folder_key(folder)))
        if not resolved.startswith(S3_PREFIX):
            with _local_errors():
                return [name for name in names if Path(resolved, name).is_dir()]
        bucket, _, key = resolved.removeprefix(S3_PREFIX).partition("/")
        with self._explaining_denial():
            top = self._s3.list_top(bucket, key, deadline)
        if top is not None:
            names = [name for name in names if any(each.startswith(key + name) for each in top)]
        # This rules out an empty folder's marker, and spares paging through a million entries at the top.
        return [name for name in names if any(self.list_below(folder_key(folder) + name, None, deadline))]

    def look_up(self, location: str, deadline: Deadline) -> ListedFile | None:
        """Lists the one file, because IceLens may have no right to read data."""
        location = self._resolve(location)
        if not location.startswith(S3_PREFIX):
            with _local_errors(), suppress(FileNotFoundError, NotADirectoryError):
                info = Path(location).stat()
                return ListedFile(location, info.st_size, info.st_mtime)
            return None
        bucket, _, key = location.removeprefix(S3_PREFIX).partition("/")
        first_page = next(self._s3.list_pages(bucket, key, deadline, is_recursive=False))
        return next((file for file in first_page if file.name == key), None)

    def _reads_disk(self, location: str) -> bool:
        return not self._resolve(location).startswith(S3_PREFIX)

    def _resolve(self, location: str) -> str:
        location = normalize_location(location)
        for recorded in sorted(self.path_map, key=len, reverse=True):
            prefix = folder_key(recorded).removeprefix("./")
            if (path := location.removeprefix("./")).startswith(prefix):
                if ".." in path.removeprefix(prefix).split("/"):
                    raise UnreadableTable("the path leaves the folder that it is mapped to")
                return folder_key(self.path_map[recorded]) + path.removeprefix(prefix)
        if location.startswith(S3_PREFIX):
            return location
        if "://" in location:
            raise UnreadableTable(f"only S3 and local files are read, not {location.partition('://')[0]}://")
        if not self.allow_local:
            raise UnreadableTable("a table that is not on this machine may not name a local file")
        return location

    @cached_property
    def _s3(self) -> "S3":
        from icelens.lake.s3 import S3  # boto3 takes longer to import than most local tables take to read

        return S3(self.properties)

    @contextmanager
    def _explaining_denial(self) -> Iterator[None]:
        try:
            yield
        except AccessDenied as error:
            if self.denial_hint:
                error.add_hint(self.denial_hint)
            raise


def _describe_files(folder: str, names: list[str]) -> Iterator[ListedFile]:
    for name in names:
        with suppress(FileNotFoundError):  # it has been deleted since its folder was read
            info = os.stat(folder + name)  # noqa: PTH116
            yield ListedFile(name, info.st_size, info.st_mtime)


def _walk(root: str, below: str, after: list[str]) -> Iterator[ListedFile]:
    """`after` is a path below this folder, in its parts."""
    for name in sorted(os.listdir(root + below)):  # noqa: PTH208
        if after and name < after[0]:
            continue
        with suppress(FileNotFoundError):  # it has been deleted since its folder was read
            info = os.stat(root + below + name)  # noqa: PTH116
            is_on_the_way = bool(after) and name == after[0]
            if stat.S_ISDIR(info.st_mode):
                yield from _walk(root, f"{below}{name}/", after[1:] if is_on_the_way else [])
            elif not is_on_the_way:
                yield ListedFile(below + name, info.st_size, info.st_mtime)


@contextmanager
def _local_errors() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise MissingObject("no such file") from None
    except OSError as error:
        raise UnreadableTable(error.strerror or "the file cannot be read") from None
    except ValueError:
        raise UnreadableTable("not a valid path") from None
