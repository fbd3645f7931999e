"""Keeps one process from holding many large tables in memory at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from icelens.clock import Deadline

_LARGE_FILE_COUNT = 200_000
_large_table = threading.Lock()


@contextmanager
def lock_if_large(file_count: int, deadline: Deadline) -> Iterator[None]:
    """Large tables go one at a time. That costs little, as their work is mostly Python's, which takes turns anyway."""
    if file_count < _LARGE_FILE_COUNT:
        yield
        return
    while not _large_table.acquire(timeout=min(1, deadline.check("waiting for another large table to be read"))):
        pass
    try:
        yield
    finally:
        _large_table.release()
