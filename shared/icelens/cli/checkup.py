"""Runs checks one by one, and prints for each what it found, or what failed and how to fix it."""

from collections.abc import Iterator
from contextlib import contextmanager

from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import error_code
from icelens.errors import IceLensError, explain
from icelens.text import counted, printable


class Checkup:
    """A series of checks, as `icelens doctor` runs them. Each result is printed as a line, and failures are counted."""

    def __init__(self) -> None:
        self.failure_count = 0
        self._subject = ""

    @contextmanager
    def step(self, subject: str, fix: str) -> Iterator[None]:
        """Run one check, whose lines are labelled with `subject`.

        An error from IceLens or AWS inside it is printed as a failure, with `fix` as the advice, and is not raised.
        """
        self._subject = subject
        try:
            yield
        except IceLensError as error:
            self.failed(explain(error), fix)
        except (BotoCoreError, ClientError) as error:
            self.failed(f"the call to AWS failed with {error_code(error)}", fix)

    def passed(self, finding: str) -> None:
        """Print that the current check passed, with what it found."""
        print(printable(f"ok    {self._subject}: {finding}"), flush=True)

    def noted(self, note: str) -> None:
        """Print something that the user should know, but that is no failure."""
        print(printable(f"note  {note}"), flush=True)

    def failed(self, problem: str, fix: str) -> None:
        """Print and count a failure of the current check."""
        self.failure_count += 1
        print(printable(f"FAIL  {self._subject}: {problem.rstrip('.')}. {fix}"), flush=True)

    def conclude(self) -> None:
        """Raise an error if any check has failed."""
        if self.failure_count:
            raise IceLensError(f"{counted(self.failure_count, 'check')} failed")
