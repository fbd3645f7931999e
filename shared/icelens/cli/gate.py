"""What --fail-on asks for: a label, some issue codes, or both."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import typer

from icelens.analysis.health import CHECKS
from icelens.models.inspection import Needs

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

    def widen(self, needs: Needs) -> Needs:
        """A gate on a code must be able to fail, so whatever that code needs is looked at."""
        sources = self._sources
        return needs._replace(
            storage_accounting=needs.storage_accounting or bool(sources & {"accounting", "audit"}),
            audit=needs.audit or "audit" in sources,
            needs_neighbours="neighbours" in sources,
        )

    def is_shut_by(self, issues: Mapping[str, str]) -> bool:
        return any(severity in self.severities or code in self.codes for code, severity in issues.items())

    def why_unchecked(self, blind_spots: Mapping[str, str], needs: Needs) -> str | None:
        """Why the gate could not have been shut, if so. A label goes by whatever the command was told to look at."""
        sources = self._sources | {"store"}
        if "neighbours" in sources:
            sources.add("catalog")
        if "audit" in sources or (self.severities and needs.storage_accounting):
            sources.add("accounting")
        if self.severities and needs.audit:
            sources.add("audit")
        # Files are orphans only if no other table may own them.
        counts_orphans = [each.code for each in CHECKS if each.source == "audit" and each.needs_maintenance]
        if self.codes.intersection(counts_orphans) or (self.severities and needs.audit):
            sources.add("neighbours")
        return next((reason for source, reason in blind_spots.items() if source in sources), None)

    @property
    def _sources(self) -> set[str]:
        return {check.source for check in CHECKS if check.code in self.codes}
