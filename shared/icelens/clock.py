"""The current time, conversions between forms of time, and deadlines for long work."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from icelens.errors import InvalidArgument, OutOfTime

T = TypeVar("T")

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS
LAST_MS = 253_402_300_799_999  # the end of the year 9999


def utc_now() -> datetime:
    return datetime.now(UTC)


def latest_credible(now: datetime) -> datetime:
    """The latest timestamp that a stored record may have and still be believed: five minutes after `now`.

    A later one came from a clock that was ahead.
    """
    return now + timedelta(minutes=5)


def iso_time(moment: datetime) -> str:
    """A time in ISO format that ends in +00:00, as the API promises. JSON libraries would write Z."""
    return moment.astimezone(UTC).isoformat()


def parse_time(name: str, text: object) -> datetime:
    """Parse the ISO time that a user gave for the option `name`. A time without a zone is taken as UTC.

    It may end in `UTC`, as the times in IceLens's messages do.
    """
    try:
        moment = datetime.fromisoformat(str(text).strip().upper().removesuffix("UTC").rstrip())
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (OverflowError, ValueError):
        raise InvalidArgument(
            f"{name} must be an ISO time such as 2027-01-31T12:00:00Z or '2027-01-31 12:00 UTC', not {text!r}"
        ) from None


def to_millis(moment: datetime) -> int:
    return (moment - EPOCH) // timedelta(milliseconds=1)


def from_millis(millis: int) -> datetime:
    """Milliseconds since 1970 as a time, clamped to the years 1970 to 9999.

    A table can ask for a retention or a cadence of any length, so the number can be out of range.
    """
    return EPOCH + timedelta(milliseconds=min(max(millis, 0), LAST_MS))


def age_hours(written_ms: int | None, now_ms: int) -> float | None:
    """The hours since `written_ms`, to one decimal and never negative. None if that time is unknown."""
    if written_ms is None:
        return None
    return round(max(0, now_ms - written_ms) / HOUR_MS, 1)  # a writer's clock can be ahead of ours


def to_the_minute(millis: int) -> str:
    """A time as text, such as `2027-01-31 12:00 UTC`."""
    return f"{from_millis(millis):%Y-%m-%d %H:%M} UTC"


class Deadline:
    """The time by which some work must end.

    Long work checks it between steps, so that it can stop with a reason before it is killed.
    """

    def __init__(self, seconds: float = math.inf) -> None:
        self._ends_at = time.monotonic() + seconds
        self._parent: Deadline | None = None

    @property
    def was_cut_short(self) -> bool:
        """Whether `expire` was called, as when the user stops IceLens."""
        return self._ends_at == -math.inf

    def check(self, step: str) -> float:
        """Return the seconds left. If there are none, raise OutOfTime with the message "timed out while `step`"."""
        remaining = self._ends_at - time.monotonic()
        if self._parent:
            remaining = min(remaining, self._parent.check(step))
        if remaining <= 0:
            raise OutOfTime(step)
        return remaining

    def extended(self, seconds: float) -> "Deadline":
        """A new deadline that is so many seconds later."""
        return Deadline(self._ends_at - time.monotonic() + seconds)

    def at_most(self, seconds: float) -> "Deadline":
        """A new deadline that ends in so many seconds, or with this one if that is sooner."""
        shorter = Deadline(seconds)
        shorter._parent = self
        return shorter

    def acquire(self, lock: "threading.Lock | threading.Semaphore", step: str) -> None:
        """Acquire a lock or a semaphore, and raise if the deadline comes first."""
        while not lock.acquire(timeout=min(1, self.check(step))):
            pass

    def wait_for(self, call: Callable[[], T], step: str) -> T:
        """Run a call in its own thread, and raise if the deadline comes first.

        This is for libraries whose time-outs apply to each read alone, so that a slow, steady reply would never end.
        """
        self.check(step)
        result: Future[T] = Future()

        def run() -> None:
            try:
                result.set_result(call())
            except BaseException as error:
                result.set_exception(error)

        threading.Thread(target=run, daemon=True).start()  # an abandoned call would block a pool's thread
        while not result.done():
            wait([result], min(1, self.check(step)))
        return result.result()

    def expire(self) -> None:
        """End the deadline now, so that the work under it stops at its next check."""
        self._ends_at = -math.inf
