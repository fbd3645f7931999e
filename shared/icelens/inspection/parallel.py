"""Runs work on many tables in threads, and shows progress bars on a terminal."""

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


def _progress_bar() -> "Progress":
    """Make a progress bar on stderr, which shows only if that is a terminal."""
    from rich.progress import MofNCompleteColumn, Progress  # most commands on one table show no bar

    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
    return Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def for_each(items: Sequence[T], work: Callable[[T, Deadline], R], description: str, thread_count: int) -> list[R]:
    """Run `work` on every item in a thread pool, and return the results in order. `description` labels the bar.

    The deadline that `work` is given expires when this function ends.
    """
    deadline = Deadline()
    pool = ThreadPoolExecutor(thread_count)
    try:
        results = pool.map(lambda item: work(item, deadline), items)
        with _progress_bar() as bar:
            return list(bar.track(results, len(items), description=description))
    finally:
        # So that Ctrl-C need not wait for the remaining tables.
        deadline.expire()
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def showing_progress(is_shown: bool) -> Iterator[Callable[[str, int, int | None], None]]:
    """Show a progress bar, and yield the function that updates it with a step's name, the count done and the total."""
    if not is_shown:
        yield lambda *_: None
        return
    with _progress_bar() as bar:
        task = bar.add_task("Reading snapshots", total=None)
        yield lambda step, done, total: bar.update(task, description=step, completed=done, total=total or done)
