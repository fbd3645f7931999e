"""Works through many tables at once, with a progress bar on a terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from rich.console import Console

from icelens.clock import Deadline

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
R = TypeVar("R")


def progress_bar() -> "Progress":
    from rich.progress import MofNCompleteColumn, Progress  # most commands on one table show no bar

    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
    return Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def for_each(items: Sequence[T], work: Callable[[T, Deadline], R], description: str, thread_count: int) -> list[R]:
    deadline = Deadline()
    pool = ThreadPoolExecutor(thread_count)
    try:
        results = pool.map(lambda item: work(item, deadline), items)
        with progress_bar() as bar:
            return list(bar.track(results, len(items), description=description))
    finally:
        # So that Ctrl-C need not wait for the remaining tables.
        deadline.expire()
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def showing_progress(is_shown: bool) -> Iterator[Callable[[str, int, int | None], None]]:
    """Yields a function that takes the step, how much is done, and of how much."""
    if not is_shown:
        yield lambda *_: None
        return
    with progress_bar() as bar:
        task = bar.add_task("Reading snapshots", total=None)
        yield lambda step, done, total: bar.update(task, description=step, completed=done, total=total or done)
