"""The models of a table's health: whether its status is a concern, and why."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from icelens.models.base import Evidence, Model, Source, TableIdentity, Timestamp

Severity = Literal["warning", "critical"]
# What must be read to find an issue: the table's metadata, all its snapshots (storage accounting), a listing of its
# folders (an audit), other tables, or the AWS service that maintains it.
IssueSource = Literal["metadata", "accounting", "audit", "neighbours", "service"]


class HealthLabel(StrEnum):
    """A table's health status: the severity of its worst issue that is not muted."""

    HEALTHY = "Healthy"
    WARNING = "Warning"
    CRITICAL = "Critical"

    @property
    def rank(self) -> int:
        """A number for sorting, which is higher for worse health."""
        return list(HealthLabel).index(self)


class HealthIssue(Model):
    """One problem that a health check found in a table."""

    code: str = Field(description="The kind of issue, such as `small_files`.")
    severity: Severity
    message: str
    evidence: Evidence = Field(description="The figures that raised the issue, and the thresholds that they reached.")
    muted: bool = Field(
        default=False, description="Whether the property `icelens.mute` keeps it out of the health status."
    )
    muted_until: Timestamp | None = None
    source: IssueSource = Field(
        default="metadata",
        description="What was read to find the issue: the table's `metadata`, all its snapshots (`accounting`), a "
        "listing of its folders (`audit`), other tables (`neighbours`), or the AWS `service` that maintains it. A live "
        "read renews only the issues whose source is `metadata`.",
    )
    observed_at: Timestamp | None = Field(
        default=None, description="When the storage accounting or the audit ran, if the issue comes from one of those."
    )
    table_changed_since: bool = Field(
        default=False, description="Whether the table has had a commit since `observed_at`."
    )


class HealthCollection(Model):
    """Where a health assessment came from, and how far it can be relied on."""

    source: Source
    stale: bool = Field(
        description="Whether the report is out of date, which means older than ICELENS_STALE_AFTER_SECONDS."
    )
    warnings: list[str]


class TableHealth(Model):
    """A table's health status and its issues."""

    table: TableIdentity
    assessed_at: Timestamp
    status_collected_at: Timestamp
    health_status: HealthLabel
    issues: list[HealthIssue]
    collection: HealthCollection
    error: str | None

    def open_issues(self) -> dict[str, str]:
        """The severity of each issue that is not muted, by its code."""
        return {issue.code: issue.severity for issue in self.issues if not issue.muted}

    def issue_codes(self) -> list[str]:
        """The sorted codes of the issues that are not muted."""
        return sorted(issue.code for issue in self.issues if not issue.muted)


class CheckedHealth(Model):
    """A table's health, and what could not be read for it. A pipeline should not pass on an issue that was not seen."""

    health: TableHealth
    blind_spots: dict[str, str] = Field(
        description="Why issues may be missing, for each source that failed: the `store`, the `catalog`'s other "
        "tables, the storage `accounting`, the `audit`, the search for `neighbours`, or the AWS `service`."
    )
