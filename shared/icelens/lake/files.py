"""Reads a table's files from S3 or the local disk. Paths come from table content and are not trusted."""

import os
import stat
from collections import deque
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from icelens.clock import Deadline
from icelens.errors import MissingObject, OutOfTime, Unavailable, UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.locations import folder_key, normalize_location

S3_PREFIX = "s3://"
CONCURRENT_READS = 32
_READ_AHEAD_BYTES = 64 * limits.MIB
_PASSING_CODES = ("ExpiredToken", "RequestTimeout", "SlowDown", "TokenRefreshRequired")
_FILE_BYTES = "bytes in one file"


def is_local(location: str) -> bool:
    return "://" not in normalize_location(location)


@dataclass(frozen=True)
class Files:
    properties: Mapping[str, str] = field(default_factory=dict)  # the operator's or the catalog's, never the table's
    allow_local: bool = False
    path_map: Mapping[str, str] = field(default_factory=dict)

    def read(self, location: str, max_bytes: int) -> bytes:
        location = self._resolve(location)
        if location.startswith(S3_PREFIX):
            bucket, _, key = location.removeprefix(S3_PREFIX).partition("/")
            with _s3_errors():
                reply = self._s3().get_object(Bucket=bucket, Key=key)
                with closing(reply["Body"]) as body:
                    limits.enforce(reply.get("ContentLength", 0), max_bytes, _FILE_BYTES)
                    return bytes(body.read())
        with _local_errors():
            info = os.stat(location)  # noqa: PTH116 (pathlib costs as much as a small manifest's scan)
            if not stat.S_ISREG(info.st_mode):
                raise UnreadableTable("not a regular file")
            limits.enforce(info.st_size, max_bytes, _FILE_BYTES)
            with open(location, "rb", buffering=0) as file:  # noqa: PTH123
                return file.read()

    def read_many(self, sizes: Mapping[str, int], max_bytes: int, deadline: Deadline) -> Generator[bytes, None, None]:
        """The files in order. Their expected sizes bound how far the reads run ahead."""
        step = "reading manifests"
        if len(sizes) < 2 or self._reads_disk(next(iter(sizes))):
            for location in sizes:
                deadline.check(step)
                yield self.read(location, max_bytes)
            return
        waiting = deque(sizes.items())
        running: deque[tuple[Future[bytes], int]] = deque()
        ahead = 0
        pool = ThreadPoolExecutor(CONCURRENT_READS)
        try:
            while waiting or running:
                while waiting and len(running) < 2 * CONCURRENT_READS and ahead < _READ_AHEAD_BYTES:
                    location, size = waiting.popleft()
                    running.append((pool.submit(self.read, location, max_bytes), size))
                    ahead += size
                future, size = running.popleft()
                ahead -= size
                try:
                    data = future.result(min(deadline.check(step), 3600))
                except TimeoutError:
                    raise OutOfTime(f"timed out while {step}") from None
                yield data
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def list_folder(self, folder: str) -> dict[str, float]:
        """The names of the files directly inside a folder, each with the time that it was last modified."""
        folder = folder_key(self._resolve(folder))
        if not folder.startswith(S3_PREFIX):
            return {path.name: path.stat().st_mtime for path in Path(folder).glob("*") if path.is_file()}
        bucket, _, prefix = folder.removeprefix(S3_PREFIX).partition("/")
        with _s3_errors():
            pages = self._s3().get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=prefix, Delimiter="/")
            items = [item for page in pages for item in page.get("Contents", [])]
        return {item["Key"].removeprefix(prefix): item["LastModified"].timestamp() for item in items}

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

    def _s3(self) -> Any:
        return _s3_client(frozenset(pair for pair in self.properties.items() if pair[0].startswith(("s3.", "client."))))


@lru_cache(maxsize=16)
def _s3_client(properties: frozenset[tuple[str, str]]) -> Any:
    from icelens.aws import aws_client  # boto3 takes longer to import than most local tables take to read

    return aws_client("s3", dict(properties))


@contextmanager
def _s3_errors() -> Iterator[None]:
    from botocore.exceptions import BotoCoreError, ClientError, ParamValidationError

    from icelens.aws import error_code, http_status

    try:
        yield
    except ParamValidationError:
        raise UnreadableTable("not a valid S3 address") from None
    except BotoCoreError as error:
        raise Unavailable(f"S3 cannot be read: {error_code(error)}") from None
    except ClientError as error:
        status, message = http_status(error), f"S3 answered {error_code(error)}"
        if status >= 500 or status == 429 or message.endswith(_PASSING_CODES):
            raise Unavailable(message) from None
        raise (MissingObject if status in (403, 404) else UnreadableTable)(message) from None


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
