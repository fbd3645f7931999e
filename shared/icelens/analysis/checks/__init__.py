"""The health checks: one file for each code."""

from icelens.analysis.checks import (
    dangling_deletes,
    delete_files,
    duplicate_files,
    expirable_snapshots,
    large_files,
    managed_maintenance_failing,
    manifests,
    metadata_size,
    missing_files,
    over_partitioned,
    pinned_storage,
    reclaimable_storage,
    shared_location,
    small_files,
)
from icelens.analysis.checks.check import AnyCheck
from icelens.analysis.table import Table
from icelens.models.health import HealthIssue

CHECKS: tuple[AnyCheck, ...] = (
    small_files.CHECK,
    delete_files.CHECK,
    manifests.CHECK,
    metadata_size.CHECK,
    expirable_snapshots.CHECK,
    large_files.CHECK,
    over_partitioned.CHECK,
    dangling_deletes.CHECK,
    shared_location.CHECK,
    duplicate_files.CHECK,
    missing_files.CHECK,
    reclaimable_storage.CHECK,
    pinned_storage.CHECK,
    managed_maintenance_failing.CHECK,
)


def find_issues(table: Table) -> list[HealthIssue]:
    """Critical ones first."""
    issues = [issue for check in CHECKS if (issue := check.issue_of(table))]
    return sorted(issues, key=lambda issue: issue.severity != "critical")
