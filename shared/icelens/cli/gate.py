"""Implements --fail-on, which makes a command fail on issues of some severity or with some codes.

Each health check has a *source*, which is what must be read to find its issue. The costly ones are "accounting" (every
snapshot's manifests), "audit" (a listing of the table's folders) and "neighbours" (the other tables, which may share
its files).
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import typer

from icelens.analysis.health import CHECKS
from icelens.models.inspection import Needs

_SEVERITIES_BY_LABEL = {"warning": {"warning", "critical"}, "critical": {"critical"}}


class Gate(NamedTuple):
    """The condition that --fail-on sets: which issues make the command fail, so that it can stop a CI pipeline."""

    severities: set[str]  # an issue of any of these severities fails the gate
    codes: set[str]  # so does an issue with any of these codes

    @classmethod
    def parse(cls, values: Sequence[str]) -> "Gate":
        """Parse the values of --fail-on: `warning`, `critical` and issue codes, separated by commas or spaces."""
        text = " ".join(values).lower().replace("-", "_")
        words = set(re.findall(r"[^\s,]+", text))
        known = [*_SEVERITIES_BY_LABEL, *(check.code for check in CHECKS)]
        unknown = sorted(words.difference(known))
        if unknown or not words:
            problem = f"{unknown[0]!r} is not" if unknown else "give"
            raise typer.BadParameter(f"{problem} one of {', '.join(known)}", param_hint="--fail-on")
        severities: set[str] = set()
        for word in words:
            severities.update(_SEVERITIES_BY_LABEL.get(word, ()))
        return cls(severities, codes=words - _SEVERITIES_BY_LABEL.keys())

    def extend_needs(self, needs: Needs) -> Needs:
        """Add the reads that can find the gate's issue codes. Without them, the gate could never fail."""
        sources = self._sources
        return needs._replace(
            storage_accounting=needs.storage_accounting or bool(sources & {"accounting", "audit"}),
            audit=needs.audit or "audit" in sources,
            needs_neighbours="neighbours" in sources,
        )

    def is_failed_by(self, issues: Mapping[str, str]) -> bool:
        """Whether any of a table's issues fails the gate. `issues` has the severity of each, by its code."""
        return any(severity in self.severities or code in self.codes for code, severity in issues.items())

    def why_unchecked(self, blind_spots: Mapping[str, str], needs: Needs) -> str | None:
        """Say why an issue that fails the gate could have been missed, or return None if none could.

        `blind_spots` has each source that could not be read for the table, with the reason. There, "store" is IceLens's
        Postgres database, and "catalog" is the list of the other tables. A gate on a code depends on that code's
        source. A gate on a severity depends on whatever the command was told to read.
        """
        sources = self._sources | {"store"}
        if "neighbours" in sources:
            sources.add("catalog")
        if "audit" in sources or (self.severities and needs.storage_accounting):
            sources.add("accounting")
        if self.severities and needs.audit:
            sources.add("audit")
        # Files are orphans only if no other table may own them.
        orphan_codes = [each.code for each in CHECKS if each.source == "audit" and each.needs_maintenance]
        if self.codes.intersection(orphan_codes) or (self.severities and needs.audit):
            sources.add("neighbours")
        return next((reason for source, reason in blind_spots.items() if source in sources), None)

    @property
    def _sources(self) -> set[str]:
        """What must be read to find the gate's issue codes, such as "audit" or "neighbours"."""
        return {check.source for check in CHECKS if check.code in self.codes}
