"""Health is a pure function of status and thresholds. The worst issue sets the label."""

from datetime import datetime

from icelens.models.base import Evidence
from icelens.models.health import HealthCollection, HealthIssue, HealthLabel, TableHealth, Thresholds
from icelens.models.status import TableStatus
from icelens.text import byte_size, counted


def assess(status: TableStatus, thresholds: Thresholds, now: datetime) -> TableHealth:
    issues = [issue for check in _CHECKS if (issue := check(status, thresholds))]
    issues.sort(key=lambda issue: issue.severity != "critical")
    label = HealthLabel(issues[0].severity.title()) if issues else HealthLabel.HEALTHY
    return TableHealth(
        table=status.table,
        assessed_at=now,
        status_collected_at=status.collected_at,
        health_status=label,
        issues=issues,
        collection=HealthCollection(source=status.source, stale=status.stale, warnings=status.collection.warnings),
        error=None,
    )


def _issue(code: str, critical: bool, message: str, evidence: Evidence) -> HealthIssue:
    return HealthIssue(code=code, severity="critical" if critical else "warning", message=message, evidence=evidence)


def _small_files(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    derived = status.derived
    count = derived.compactable_small_file_count
    if not count or not derived.compaction_file_reduction:
        return None
    pct, average = 100 * count / status.files.data_file_count, derived.compactable_small_file_bytes // count
    critical = (
        count >= limits.small_files_critical_count
        and pct >= limits.small_files_critical_pct
        and average < derived.target_file_size_bytes * limits.small_files_critical_target_share
    )
    if not critical and (count < limits.small_files_warning_count or pct < limits.small_files_warning_pct):
        return None
    message = (
        f"{counted(count, 'small file')} averaging {byte_size(average)} can be compacted, "
        f"against a target of {byte_size(derived.target_file_size_bytes)}."
    )
    evidence: Evidence = {
        "small_file_count": derived.small_file_count,
        "small_file_pct": derived.small_file_pct,
        "compactable_small_file_count": count,
        "compactable_small_file_pct": round(pct, 2),
        "avg_compactable_file_size_bytes": average,
        "target_file_size_bytes": derived.target_file_size_bytes,
        "threshold_count": limits.small_files_critical_count if critical else limits.small_files_warning_count,
        "threshold_pct": limits.small_files_critical_pct if critical else limits.small_files_warning_pct,
    }
    return _issue("small_files", critical, message, evidence)


def _delete_files(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    files = status.files
    count = files.delete_file_count - files.deletion_vector_count
    if not files.data_file_count:
        return None
    ratio = count / files.data_file_count
    critical = count >= limits.delete_files_critical_count and ratio >= limits.delete_files_critical_ratio
    if not critical and (count < limits.delete_files_warning_count or ratio < limits.delete_files_warning_ratio):
        return _deleted_records(status, limits)
    message = f"Readers must merge {counted(count, 'delete file')} with {counted(files.data_file_count, 'data file')}."
    evidence: Evidence = {
        "delete_file_count": count,
        "data_file_count": files.data_file_count,
        "delete_file_ratio": round(ratio, 4),
        "threshold_count": limits.delete_files_critical_count if critical else limits.delete_files_warning_count,
        "threshold_ratio": limits.delete_files_critical_ratio if critical else limits.delete_files_warning_ratio,
    }
    return _issue("delete_files", critical, message, evidence)


def _deleted_records(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    deleted, total = status.derived.position_deleted_record_count, status.files.total_records
    if not total or deleted < limits.deleted_records_warning_count:
        return None
    if (pct := 100 * deleted / total) < limits.deleted_records_warning_pct:
        return None
    evidence: Evidence = {
        "position_deleted_record_count": deleted,
        "position_deleted_record_pct": round(pct, 2),
        "total_records": total,
        "threshold_count": limits.deleted_records_warning_count,
        "threshold_pct": limits.deleted_records_warning_pct,
    }
    return _issue("delete_files", False, f"{deleted:,} of {total:,} records are deleted but still read.", evidence)


def _manifests(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    removable, total = status.manifests.removable_manifest_count, status.manifests.manifest_count
    critical = removable > limits.manifests_critical_count
    if not critical and removable <= limits.manifests_warning_count:
        return None
    evidence: Evidence = {
        "manifest_count": total,
        "removable_manifest_count": removable,
        "threshold_count": limits.manifests_critical_count if critical else limits.manifests_warning_count,
    }
    message = f"Query planning goes through {counted(total, 'manifest')}; a rewrite would remove {removable:,}."
    return _issue("manifests", critical, message, evidence)


def _metadata_size(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    size = status.storage.metadata_size_bytes
    critical = size >= limits.metadata_critical_bytes
    if not critical and size < limits.metadata_warning_bytes:
        return None
    evidence: Evidence = {
        "metadata_size_bytes": size,
        "snapshot_count": status.snapshot.snapshot_count,
        "threshold_bytes": limits.metadata_critical_bytes if critical else limits.metadata_warning_bytes,
    }
    message = f"metadata.json is {byte_size(size)}; every query reads it and every commit rewrites it."
    return _issue("metadata_size", critical, message, evidence)


def _expirable_snapshots(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    count = status.snapshot.expirable_snapshot_count or 0
    warning_count, critical_count = limits.expirable_snapshots_warning_count, limits.expirable_snapshots_critical_count
    critical = count >= critical_count
    if not critical and count < warning_count:
        return None
    evidence: Evidence = {
        "expirable_snapshot_count": count,
        "snapshot_count": status.snapshot.snapshot_count,
        "threshold_count": critical_count if critical else warning_count,
    }
    message = f"{count:,} of {status.snapshot.snapshot_count:,} snapshots are past the table's retention."
    return _issue("expirable_snapshots", critical, message, evidence)


def _large_files(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    count, target = status.derived.large_file_count, status.derived.target_file_size_bytes
    if count < limits.large_files_warning_count:
        return None
    if 100 * count < limits.large_files_warning_pct * status.files.data_file_count:
        return None
    evidence: Evidence = {
        "large_file_count": count,
        "large_file_pct": status.derived.large_file_pct,
        "target_file_size_bytes": target,
        "threshold_count": limits.large_files_warning_count,
        "threshold_pct": limits.large_files_warning_pct,
    }
    return _issue(
        "large_files", False, f"{counted(count, 'file')} exceed 180% of the {byte_size(target)} target.", evidence
    )


def _over_partitioned(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    count, average = status.partitions.partition_count or 0, status.partitions.avg_partition_size_bytes or 0
    threshold_bytes = status.derived.target_file_size_bytes * limits.over_partitioned_target_share
    if count < limits.over_partitioned_count or average >= threshold_bytes:
        return None
    evidence: Evidence = {
        "partition_count": count,
        "avg_partition_size_bytes": average,
        "threshold_count": limits.over_partitioned_count,
        "threshold_bytes": int(threshold_bytes),
    }
    message = (
        f"{counted(count, 'partition')} hold {byte_size(average)} each on average. "
        "Compaction cannot merge across partitions; a coarser partition spec would help."
    )
    return _issue("over_partitioned", False, message, evidence)


def _dangling_deletes(status: TableStatus, limits: Thresholds) -> HealthIssue | None:
    count = status.derived.dangling_delete_file_count
    if count < limits.dangling_deletes_warning_count:
        return None
    evidence: Evidence = {"dangling_delete_file_count": count, "threshold_count": limits.dangling_deletes_warning_count}
    return _issue("dangling_deletes", False, f"{counted(count, 'delete file')} apply to no live data file.", evidence)


def _shared_location(status: TableStatus, _: Thresholds) -> HealthIssue | None:
    if not (others := status.storage.overlapping_tables):
        return None
    message = (
        f"The location overlaps that of {others[0]}{' and others' if len(others) > 1 else ''}. "
        "Removing orphan files, or purging one table, can delete the other's data."
    )
    evidence: Evidence = {"location": status.table.location, "overlapping_tables": others, "threshold_count": 1}
    return _issue("shared_location", True, message, evidence)


_CHECKS = (
    _small_files,
    _delete_files,
    _manifests,
    _metadata_size,
    _expirable_snapshots,
    _large_files,
    _over_partitioned,
    _dangling_deletes,
    _shared_location,
)
