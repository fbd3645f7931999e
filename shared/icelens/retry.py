"""Retries after a temporary fault, with growing waits, and a limit on calls that shrinks when a service throttles."""

import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from icelens.clock import Deadline

T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 30  # if a service asks for a longer wait, the call fails instead
_EXTRA_ATTEMPTS_WHEN_THROTTLED = 3  # a rate limit always passes, so it is worth more patience than an outage


class TryAgain(Exception):
    """Raised by a call that may succeed later. `error` is what the caller gets if it never does."""

    def __init__(self, error: Exception, least_wait_seconds: float = 0, is_throttled: bool = False) -> None:
        self.error = error
        self.least_wait_seconds = least_wait_seconds
        self.is_throttled = is_throttled


def with_retries(
    call: Callable[[], T],
    attempts: int,
    first_wait_seconds: float,
    deadline: Deadline | None = None,
    max_backoff_seconds: float = 10,
) -> T:
    """Repeat a call for as long as it raises TryAgain, until the attempts or the deadline run out.

    The wait doubles each time, up to `max_backoff_seconds`. A call that is throttled gets three extra attempts.
    """
    attempt = 0
    most_attempts = attempts
    backoff = first_wait_seconds
    while True:
        try:
            return call()
        except TryAgain as fault:
            attempt += 1
            if fault.is_throttled:
                most_attempts = attempts + _EXTRA_ATTEMPTS_WHEN_THROTTLED
            # Random, so that callers who failed together do not return together.
            wait = max(backoff * random.uniform(1, 2), fault.least_wait_seconds)
            is_last = attempt >= most_attempts
            if is_last or wait > _LONGEST_WAIT_SECONDS or (deadline and wait > deadline.check("waiting to try again")):
                raise fault.error from None
        time.sleep(wait)
        backoff = min(2 * backoff, max_backoff_seconds)


class Pace:
    """Limits how many calls to one service run at once.

    Throttling halves the limit. Each finished call raises it a little, back up to `most`.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self._limit = float(most)
        self._running = 0
        self._changed = threading.Condition()

    @contextmanager
    def turn(self, deadline: Deadline) -> Iterator[None]:
        """Wait until another call may start, and count it as running.

        Keep this open through a call's retries, so that their waits slow the other callers too.
        """
        with self._changed:
            while self._running >= int(self._limit):
                self._changed.wait(min(1, deadline.check("waiting for the catalog")))
            self._running += 1
        try:
            yield
        finally:
            with self._changed:
                self._running -= 1
                self._limit = min(self._most, self._limit + 0.25 / self._limit)  # about +1 per 4 * limit calls
                self._changed.notify()

    def slow_down(self) -> None:
        """Halve the limit, because the service has throttled a call."""
        with self._changed:
            self._limit = max(1, min(self._limit, self._running) / 2)
