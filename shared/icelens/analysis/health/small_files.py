"""The `small_files` health check: many small data files that a compaction would merge."""

from pydantic import BaseModel

from icelens.analysis.health import causes
from icelens.analysis.health.check import Check, Count, Finding, Fix, Percent, Ratio, fix_by_compaction
from icelens.analysis.status import percent
from icelens.analysis.table import Table
from icelens.text import byte_size, counted


class Thresholds(BaseModel):
    """The limits at which `small_files` is raised. `when_raised` below explains them."""

    small_files_warning_count: Count = 20
    small_files_warning_pct: Percent = 5
    small_files_critical_count: Count = 1_000
    small_files_critical_pct: Percent = 75
    small_files_critical_target_share: Ratio = 0.125


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report the small files, counting only those in partitions that a compaction would noticeably improve."""
    merges = table.backlog.merges
    sizes = table.counts.sizes
    count = merges.small_count
    file_count = table.counts.files.data_file_count
    if not count or not merges.removes_a_third:  # a compaction must remove a third of the files that it reads
        return None
    pct = 100 * count / file_count
    average = merges.small_bytes // count
    is_critical = (
        count >= limits.small_files_critical_count
        and pct >= limits.small_files_critical_pct
        and average < sizes.target_bytes * limits.small_files_critical_target_share
    )
    threshold_count = limits.small_files_critical_count if is_critical else limits.small_files_warning_count
    threshold_pct = limits.small_files_critical_pct if is_critical else limits.small_files_warning_pct
    if count < threshold_count or pct < threshold_pct:
        return None
    message = (
        f"{counted(count, 'small file')} averaging {byte_size(average)} can be compacted. "
        f"The target file size is {byte_size(sizes.target_bytes)}."
    )
    # `table.backlog` can leave out files written since a regular compaction, or in partitions that are still being
    # written. `table.counts.backlog` has them all.
    newer_count = table.counts.backlog.merges.small_count - count
    if newer_count > 0:
        message += f" The count leaves out {counted(newer_count, 'newer file')}, not yet overdue for compaction."
    return Finding(
        message,
        {
            "small_file_count": sizes.small_count,
            "small_file_pct": percent(sizes.small_count, file_count),
            "compactable_small_file_count": count,
            "compactable_small_file_pct": round(pct, 2),
            "avg_compactable_file_size_bytes": average,
            "target_file_size_bytes": sizes.target_bytes,
            "threshold_count": threshold_count,
            "threshold_pct": threshold_pct,
        },
        is_critical,
    )


def fix(table: Table) -> Fix:
    compaction = fix_by_compaction(table, "Compact the table, which merges the small files of each partition.")
    return compaction.with_cause(causes.cause_of_small_files(table))


CHECK = Check(
    code="small_files",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    why_it_matters="A query opens every file that it reads, so many small files make it slow and multiply its S3 "
    "requests.",
    when_raised="A file is small if it is under 75% of the table's target size. It counts only if compacting its "
    "partition would remove a third of the files read, so one small file in each of 30 partitions is healthy. The "
    "issue is a warning when at least {small_files_warning_count} files count and they make up "
    "{small_files_warning_pct}% of the data files. It is critical when at least {small_files_critical_count} count, "
    "they make up {small_files_critical_pct}%, and their average size is under {small_files_critical_target_share} "
    "times the target.",
    what_to_do="Run `rewrite_data_files`.",
)
