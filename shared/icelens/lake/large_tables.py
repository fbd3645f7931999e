"""Keeps one process from holding many large tables in memory at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from icelens.clock import Deadline

_LARGE_FILE_COUNT = 200_000
_large_table = threading.Lock()


@contextmanager
def lock_if_large(file_count: int, deadline: Deadline) -> Iterator[None]:
    """Lets only one large table be read at a time. Smaller tables do not wait.

    This costs little time, because the work is mostly Python code, which the GIL runs one thread at a time anyway.
    """
    if file_count < _LARGE_FILE_COUNT:
        yield
        return
    while not _large_table.acquire(timeout=min(1, deadline.check("waiting for another large table to be read"))):
        pass
    try:
        yield
    finally:
        _large_table.release()
