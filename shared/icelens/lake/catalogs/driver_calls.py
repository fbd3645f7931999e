"""Puts a deadline on calls to a catalog whose driver knows none, such as a SQL database's or Hive's."""

import threading
from collections.abc import Callable
from typing import TypeVar

from icelens.clock import Deadline
from icelens.errors import CatalogUnavailable, ConfigurationError, IceLensError, OutOfTime

T = TypeVar("T")

CALL_SECONDS = 20  # also given to each driver, so that a call that nobody waits for comes to an end
_MAX_CALLS = 16
_STEP = "waiting for the catalog"


class DriverCalls:
    """Runs each call in a thread of its own, and stops waiting for it when its time is up.

    A call that hangs keeps its turn until the driver returns. So a catalog that never answers costs a bounded number of
    threads and connections.
    """

    def __init__(self, source: str, describe: Callable[[Exception], str]) -> None:
        self._source = source
        self._describe = describe  # says what a driver's error means, without quoting any secret
        self._turns = threading.Semaphore(_MAX_CALLS)

    def run(self, call: Callable[[], T], deadline: Deadline) -> T:
        """Returns the call's result, and turns its errors into IceLens's."""
        call_deadline = deadline.at_most(CALL_SECONDS)

        def run_in_turn() -> T:
            call_deadline.acquire(self._turns, _STEP)
            try:
                return call()
            finally:
                self._turns.release()

        try:
            return call_deadline.wait_for(run_in_turn, _STEP)
        except OutOfTime:
            deadline.check(_STEP)
            raise CatalogUnavailable(
                f"the {self._source} catalog gave no answer within {CALL_SECONDS} seconds; "
                "check that it is up, and that nothing holds a lock on it"
            ) from None
        except IceLensError:
            raise
        except ImportError as error:
            raise missing_package(self._source, error) from None
        except Exception as error:
            raise CatalogUnavailable(self._describe(error)) from None


def missing_package(source: str, error: Exception) -> ConfigurationError:
    return ConfigurationError(f"install the Python package that the {source} catalog needs: {error}")
