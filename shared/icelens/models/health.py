"""Health: whether a table's status is a concern."""

from enum import StrEnum
from typing import Literal

from icelens.models.base import Evidence, Model, Source, TableIdentity, Timestamp

Severity = Literal["warning", "critical"]
IssueSource = Literal["metadata", "accounting", "audit", "neighbours", "service"]


class HealthLabel(StrEnum):
    HEALTHY = "Healthy"
    WARNING = "Warning"
    CRITICAL = "Critical"

    @property
    def rank(self) -> int:
        return list(HealthLabel).index(self)


class HealthIssue(Model):
    code: str
    severity: Severity
    message: str
    evidence: Evidence
    muted: bool = False
    muted_until: Timestamp | None = None
    source: IssueSource = "metadata"
    observed_at: Timestamp | None = None  # where the source has a time of its own
    table_changed_since: bool = False


class HealthCollection(Model):
    source: Source
    stale: bool
    warnings: list[str]


class TableHealth(Model):
    table: TableIdentity
    assessed_at: Timestamp
    status_collected_at: Timestamp
    health_status: HealthLabel
    issues: list[HealthIssue]
    collection: HealthCollection
    error: str | None

    def issue_codes(self) -> list[str]:
        """Without the muted ones."""
        return sorted(issue.code for issue in self.issues if not issue.muted)
