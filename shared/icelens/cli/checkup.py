"""Runs checks one by one, and prints for each what it found, or what failed and how to fix it."""

from collections.abc import Iterator
from contextlib import contextmanager

from botocore.exceptions import BotoCoreError, ClientError

from icelens.aws import error_code
from icelens.errors import IceLensError, explain
from icelens.text import counted, printable


class Checkup:
    def __init__(self) -> None:
        self.failure_count = 0
        self._subject = ""

    @contextmanager
    def step(self, subject: str, fix: str) -> Iterator[None]:
        """An error inside the step is its failure, and `fix` is then the advice."""
        self._subject = subject
        try:
            yield
        except IceLensError as error:
            self.failed(explain(error), fix)
        except (BotoCoreError, ClientError) as error:
            self.failed(error_code(error), fix)

    def passed(self, finding: str) -> None:
        print(printable(f"ok    {self._subject}: {finding}"), flush=True)

    def noted(self, note: str) -> None:
        print(printable(f"note  {note}"), flush=True)

    def failed(self, problem: str, fix: str) -> None:
        self.failure_count += 1
        print(printable(f"FAIL  {self._subject}: {problem.rstrip('.')}. {fix}"), flush=True)

    def conclude(self) -> None:
        if self.failure_count:
            raise IceLensError(f"{counted(self.failure_count, 'check')} failed")
