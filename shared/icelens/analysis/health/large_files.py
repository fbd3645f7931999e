"""The `large_files` health check: many data files are far over the target file size."""

from pydantic import BaseModel

from icelens.analysis.health.check import Check, Count, Finding, Fix, Percent, fix_by_compaction
from icelens.analysis.planning.sizes import TRINO_OUTPUT_LIMIT
from icelens.analysis.policy.properties import TARGET_SIZE
from icelens.analysis.status import percent
from icelens.analysis.table import Table
from icelens.text import byte_size, counted


class Thresholds(BaseModel):
    """The limits at which `large_files` is raised. `when_raised` below explains them."""

    large_files_warning_count: Count = 10
    large_files_warning_pct: Percent = 10


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report the large files, if both their count and their share of the data files reach the thresholds."""
    count = table.backlog.large_file_count
    file_count = table.counts.files.data_file_count
    if count < limits.large_files_warning_count or 100 * count < limits.large_files_warning_pct * file_count:
        return None
    target = table.counts.sizes.target_bytes
    limit = f"180% of its target file size of {byte_size(target)}"
    if not table.properties.is_set(TARGET_SIZE):
        limit = f"{byte_size(TRINO_OUTPUT_LIMIT)}, which IceLens counts as too large where no target file size is set"
    return Finding(
        f"The table has {counted(count, 'data file')} over {limit}.",
        {
            "large_file_count": count,
            "large_file_pct": percent(count, file_count),
            "target_file_size_bytes": target,
            "threshold_count": limits.large_files_warning_count,
            "threshold_pct": limits.large_files_warning_pct,
        },
    )


def fix(table: Table) -> Fix:
    if not table.engine.splits_large_files:
        return Fix(
            f"{table.engine.name.title()}'s compaction does not split large files. Compact the table with Spark: "
            f"--engine spark prints the statements. If you want files so large, raise {TARGET_SIZE.key} instead."
        )
    return fix_by_compaction(
        table,
        "Compact the table, which splits the large files. "
        f"If you want files so large, set {TARGET_SIZE.key} to their size instead.",
    )


CHECK = Check(
    code="large_files",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    why_it_matters="Column statistics let a query skip less of a very large file, and changing one of its rows can "
    "rewrite all of it.",
    when_raised="A file is large if it is over 180% of the table's target size. Where the table sets none, the limit "
    "is 1,100 MiB, because Trino writes files of 1 GiB. The issue is a warning when at least "
    "{large_files_warning_count} files are large and they make up {large_files_warning_pct}% of the data files.",
    what_to_do="Run `rewrite_data_files`.",
)
