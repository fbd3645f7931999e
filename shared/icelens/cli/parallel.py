"""Works through many tables at once, with a progress bar on a terminal."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from icelens.clock import Deadline

T = TypeVar("T")
R = TypeVar("R")


def for_each(items: Sequence[T], work: Callable[[T, Deadline], R], description: str, thread_count: int) -> list[R]:
    deadline, pool = Deadline(), ThreadPoolExecutor(thread_count)
    try:
        results = pool.map(lambda item: work(item, deadline), items)
        console, hidden = Console(stderr=True), not sys.stderr.isatty()
        return list(track(results, description, len(items), console=console, transient=True, disable=hidden))
    finally:
        # So that Ctrl-C need not wait for the remaining tables.
        deadline.expire()
        pool.shutdown(wait=False, cancel_futures=True)
