"""Runs the health checks. Each check has a module of its own, named after the code of the issue that it raises."""

from icelens.analysis.health import (
    broken_refs,
    dangling_deletes,
    delete_files,
    duplicate_files,
    erasure_overdue,
    expirable_snapshots,
    invalid_metadata,
    large_files,
    maintenance_blocked,
    managed_maintenance_failing,
    manifests,
    metadata_size,
    missing_files,
    over_partitioned,
    pinned_storage,
    reclaimable_storage,
    rows_lost,
    shared_location,
    small_files,
    stale_data,
    unclustered,
    unusual_volume,
)
from icelens.analysis.health.check import AnyCheck
from icelens.analysis.policy.mutes import SCHEMA
from icelens.analysis.policy.properties import MUTE, THRESHOLD_PREFIX, TableProperties
from icelens.analysis.table import Table
from icelens.models.health import HealthIssue
from icelens.models.maintenance import PropertyProblem

CHECKS: tuple[AnyCheck, ...] = (
    small_files.CHECK,
    delete_files.CHECK,
    manifests.CHECK,
    metadata_size.CHECK,
    expirable_snapshots.CHECK,
    large_files.CHECK,
    over_partitioned.CHECK,
    unclustered.CHECK,
    dangling_deletes.CHECK,
    shared_location.CHECK,
    duplicate_files.CHECK,
    missing_files.CHECK,
    broken_refs.CHECK,
    invalid_metadata.CHECK,
    reclaimable_storage.CHECK,
    maintenance_blocked.CHECK,
    pinned_storage.CHECK,
    managed_maintenance_failing.CHECK,
    stale_data.CHECK,
    rows_lost.CHECK,
    unusual_volume.CHECK,
    erasure_overdue.CHECK,
)


def find_issues(table: Table) -> list[HealthIssue]:
    """Run every check. Critical issues come first in the result, and muted ones last."""
    issues = [issue for check in CHECKS if (issue := check.issue_of(table))]
    return sorted(issues, key=lambda issue: (issue.muted, issue.severity != "critical"))


def find_setting_problems(properties: TableProperties) -> list[PropertyProblem]:
    """Return the mistakes in `icelens.mute` and `icelens.threshold.*`, whose valid values only the checks know.

    `icelens.mute` lists the issue codes that are kept out of a table's health status. Each `icelens.threshold.*`
    property overrides one limit of a check.
    """
    problems = []
    for code in sorted(properties[MUTE].keys() - {check.code for check in CHECKS} - {SCHEMA}):
        message = f"{code} is not a health code. Correct it or remove it; docs/health-codes.md lists the codes"
        problems.append(PropertyProblem(property=MUTE.key, value=code, message=message))
    for name, text in properties.thresholds.items():
        if reason := _why_threshold_is_invalid(name, text):
            problems.append(PropertyProblem(property=THRESHOLD_PREFIX + name, value=text[:200], message=reason))
    return problems


def _why_threshold_is_invalid(name: str, text: str) -> str | None:
    """Return why a threshold's name is unknown or its value is invalid. None if both are fine."""
    for check in CHECKS:
        if name in check.thresholds.model_fields:
            return check.why_invalid(name, text)
    return "there is no such threshold. Correct it or unset it; docs/health-codes.md lists the thresholds"
