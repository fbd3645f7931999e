"""What --fail-on asks for: a label, some issue codes, or both."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import typer

from icelens.analysis.health import CHECKS
from icelens.analysis.surroundings.neighbours import Gap
from icelens.analysis.table import Table
from icelens.inspection.gathering import Question
from icelens.models.health import HealthIssue, IssueSource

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
        sources = self._sources
        return question._replace(
            accounts=question.accounts or bool(sources & {"accounting", "audit"}),
            audits=question.audits or "audit" in sources,
            needs_neighbours="neighbours" in sources,
        )

    def is_shut_by(self, issues: Mapping[str, str]) -> bool:
        return any(severity in self.severities or code in self.codes for code, severity in issues.items())

    def why_unchecked(self, blind_spots: Mapping[IssueSource, str]) -> str | None:
        """Why one of the codes could not have been raised, if so."""
        sources = self._sources | ({"accounting"} if "audit" in self._sources else set())
        return next((reason for source, reason in blind_spots.items() if source in sources), None)

    @property
    def _sources(self) -> set[str]:
        return {check.source for check in CHECKS if check.code in self.codes}


def open_issues(issues: Sequence[HealthIssue]) -> dict[str, str]:
    """The severity of each that is not muted, by its code."""
    return {issue.code: issue.severity for issue in issues if not issue.muted}


def find_blind_spots(table: Table) -> dict[IssueSource, str]:
    """The sources of issues that could not be looked at, and why."""
    neighbours = table.surroundings.neighbours
    gap = neighbours.gap if neighbours else Gap("no other table was looked at")
    storage = table.surroundings.storage
    reasons: dict[IssueSource, str | None] = {
        "accounting": storage.error,
        "audit": storage.audit_error,
        "neighbours": gap.reason if gap else None,
        "service": table.managed.error if table.managed else None,
    }
    return {source: reason for source, reason in reasons.items() if reason}
