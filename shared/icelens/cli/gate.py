"""What --fail-on asks for: a label, some issue codes, or both."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import typer

from icelens.analysis.health import CHECKS
from icelens.cli.surroundings import Question
from icelens.models.health import HealthIssue

if TYPE_CHECKING:
    from icelens.cli.scanning import ScannedTable

_SEVERITIES = {"warning": {"warning", "critical"}, "critical": {"critical"}}


class Gate(NamedTuple):
    severities: set[str]
    codes: set[str]

    @classmethod
    def parse(cls, values: Sequence[str]) -> "Gate":
        words = {word for value in values for word in re.split(r"[\s,]+", value.lower().replace("-", "_")) if word}
        known = [*_SEVERITIES, *(check.code for check in CHECKS)]
        unknown = sorted(words.difference(known))
        if unknown or not words:
            problem = f"{unknown[0]!r} is not" if unknown else "give"
            raise typer.BadParameter(f"{problem} one of {', '.join(known)}", param_hint="--fail-on")
        return cls({each for word in words for each in _SEVERITIES.get(word, ())}, words - _SEVERITIES.keys())

    def widen(self, question: Question) -> Question:
        """A gate on a code must be able to fail, so whatever that code needs is looked at."""
        sources = {check.source for check in CHECKS if check.code in self.codes}
        return question._replace(
            accounts=question.accounts or bool(sources & {"accounting", "audit"}),
            audits=question.audits or "audit" in sources,
            needs_neighbours="neighbours" in sources,
        )

    def is_shut_by(self, issues: Sequence[HealthIssue]) -> bool:
        return any(not each.muted and (each.severity in self.severities or each.code in self.codes) for each in issues)

    def stops(self, table: "ScannedTable") -> bool:
        """So does a table whose storage could not be checked for a code that needs it."""
        needs_storage = self.widen(Question()).accounts
        return self.is_shut_by(table.issues) or (needs_storage and table.has_storage_error)
