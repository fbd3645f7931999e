"""Health: whether a table's status is a concern."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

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
    evidence: Evidence = Field(description="The figures that raised the issue, and its thresholds.")
    muted: bool = False
    muted_until: Timestamp | None = None
    source: IssueSource = Field(
        default="metadata",
        description="What was looked at to find it. A live read renews only the issues of the metadata.",
    )
    observed_at: Timestamp | None = Field(
        default=None, description="When the accounting or the audit ran, for an issue that comes from one."
    )
    table_changed_since: bool = Field(default=False, description="Whether the table has had a commit after that.")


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
