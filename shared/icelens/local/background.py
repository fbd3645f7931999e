"""Work that goes on in a thread of its own, and can be woken or stopped from another."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from icelens.clock import Deadline
from icelens.collection.collector import Collector


class Background:
    """The base of the workers that `icelens up` runs in threads. `say` prints a line for the user."""

    def __init__(self, collector: Collector, say: Callable[[str], None]) -> None:
        self._collector = collector
        self._say = say
        self._wanted = threading.Event()  # set when there is work to do, or it is time to stop
        self._stopping = threading.Event()
        self._deadlines: set[Deadline] = set()

    def wake(self) -> None:
        self._wanted.set()

    def stop(self) -> None:
        """Ask the worker to end, and cut short the reads that it has under way."""
        self._stopping.set()
        self._wanted.set()
        for deadline in self._deadlines.copy():
            deadline.expire()

    @contextmanager
    def _deadline(self, seconds: float) -> Iterator[Deadline]:
        """A deadline that `stop` cuts short."""
        deadline = Deadline(seconds)
        self._deadlines.add(deadline)
        try:
            yield deadline
        finally:
            self._deadlines.discard(deadline)
