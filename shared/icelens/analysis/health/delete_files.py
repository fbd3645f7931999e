"""The `delete_files` health check: queries must apply many delete files, or read many deleted rows."""

from pydantic import BaseModel

from icelens.analysis.engines.changes import UnsetProperty
from icelens.analysis.health import causes
from icelens.analysis.health.check import Check, Count, Finding, Fix, Percent, Ratio
from icelens.analysis.policy.properties import canonical_key
from icelens.analysis.table import Table
from icelens.models.maintenance import Action
from icelens.text import counted


class Thresholds(BaseModel):
    """The limits at which `delete_files` is raised. `when_raised` below explains them."""

    delete_files_warning_count: Count = 10
    delete_files_warning_ratio: Ratio = 0.1
    delete_files_critical_count: Count = 100
    delete_files_critical_ratio: Ratio = 0.5
    deleted_records_warning_count: Count = 100_000
    deleted_records_warning_pct: Percent = 20


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report too many delete files, or else too many deleted records."""
    if not table.counts.files.data_file_count:
        return None
    return _too_many_files(table, limits) or _too_many_deleted_records(table, limits)


def _too_many_files(table: Table, limits: Thresholds) -> Finding | None:
    """Judge the number of delete files, counted only where several apply to one data file."""
    count = table.backlog.deletes.file_count
    data_file_count = table.counts.files.data_file_count
    ratio = count / data_file_count
    is_critical = count >= limits.delete_files_critical_count and ratio >= limits.delete_files_critical_ratio
    threshold_count = limits.delete_files_critical_count if is_critical else limits.delete_files_warning_count
    threshold_ratio = limits.delete_files_critical_ratio if is_critical else limits.delete_files_warning_ratio
    if count < threshold_count or ratio < threshold_ratio:
        return None
    return Finding(
        f"Queries are slowed by applying {counted(count, 'delete file')} to the table's "
        f"{counted(data_file_count, 'data file')}. Delete files are counted only where several apply to one data file.",
        {
            "delete_file_count": count,
            "data_file_count": data_file_count,
            "delete_file_ratio": round(ratio, 4),
            "threshold_count": threshold_count,
            "threshold_ratio": threshold_ratio,
        },
        is_critical,
    )


def _too_many_deleted_records(table: Table, limits: Thresholds) -> Finding | None:
    """Judge the number of rows that are deleted by position, and that a compaction would drop."""
    deleted = table.backlog.deletes.record_count
    total = table.counts.files.record_count
    if deleted < limits.deleted_records_warning_count or 100 * deleted < limits.deleted_records_warning_pct * total:
        return None
    return Finding(
        f"{deleted:,} of {total:,} records are deleted, but queries must still read them until a compaction.",
        {
            "position_deleted_record_count": deleted,
            "position_deleted_record_pct": round(100 * deleted / total, 2),
            "total_records": total,
            "threshold_count": limits.deleted_records_warning_count,
            "threshold_pct": limits.deleted_records_warning_pct,
        },
    )


def fix(table: Table) -> Fix:
    """Advise a compaction, after unsetting any property that would make it skip these deletes.

    Those are the delete thresholds among the `icepack.*` properties, which tune the compactions that IceLens advises.
    """
    text = "Compact the table, which rewrites the data files without their deleted rows."
    looser_keys = table.properties.looser_delete_thresholds
    for key in looser_keys:
        text += (
            f" Unset {table.properties.with_source(key)} first: it lets compaction leave more deletes than this check "
            "allows."
        )
    # SQL can unset only the table's own properties, not the policy file's. It must spell each as the table does.
    changes = tuple(UnsetProperty(key) for key in table.metadata.property_keys if canonical_key(key) in looser_keys)
    compaction = Fix(text, (Action.REWRITE_DATA_FILES,), further_changes=changes)
    return compaction.with_cause(causes.cause_of_many_commits(table))


CHECK = Check(
    code="delete_files",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    why_it_matters="To read a data file, a query must also read every delete file that applies to it, and drop those "
    "rows.",
    when_raised="Delete files count only where two or more apply to one data file. An ordinary DELETE leaves one for "
    "each data file that it touches, so that first one is left out. The issue is a warning when at least "
    "{delete_files_warning_count} delete files count, and their ratio to the table's data files is at least "
    "{delete_files_warning_ratio}. It is critical at {delete_files_critical_count} files and a ratio of "
    "{delete_files_critical_ratio}. It is also a warning when a compaction would drop at least "
    "{deleted_records_warning_count} rows that were deleted by position, and they make up "
    "{deleted_records_warning_pct}% of the records.",
    what_to_do="Run `rewrite_data_files`.",
)
