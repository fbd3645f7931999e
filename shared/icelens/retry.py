"""Trying again after a passing fault, with waits that grow."""

import random
from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception_type

from icelens.clock import Deadline

T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 30


class TryAgain(Exception):
    """Raised by a call that may succeed later. `error` is what the caller gets if it never does."""

    def __init__(self, error: Exception, least_wait_seconds: float = 0) -> None:
        self.error = error
        self.least_wait_seconds = least_wait_seconds


def with_retries(
    call: Callable[[], T], attempts: int, first_wait_seconds: float, deadline: Deadline | None = None
) -> T:
    def wait_seconds(state: RetryCallState) -> float:
        # Random, so that callers who failed together do not return together.
        backoff = first_wait_seconds * 2.0 ** (state.attempt_number - 1) * random.uniform(1, 2)
        fault = state.outcome and state.outcome.exception()
        return max(backoff, fault.least_wait_seconds) if isinstance(fault, TryAgain) else backoff

    def should_stop(state: RetryCallState) -> bool:
        if state.attempt_number >= attempts or state.upcoming_sleep > _LONGEST_WAIT_SECONDS:
            return True
        return deadline is not None and state.upcoming_sleep > deadline.check("waiting to try again")

    try:
        return Retrying(retry=retry_if_exception_type(TryAgain), wait=wait_seconds, stop=should_stop, reraise=True)(
            call
        )
    except TryAgain as fault:
        raise fault.error from None
