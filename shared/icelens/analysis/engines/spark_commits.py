"""The options that decide how one call of Spark's compaction commits.

A compaction keeps the sequence number at which it started, so that equality deletes which are committed meanwhile
apply to its new files too. But its commit drops the delete files that are older than every data file that it leaves
alone, and does not count its new files. If one commit replaces every data file, a delete that came meanwhile can be
dropped, and its rows come back. So a call on a table with equality deletes either commits in two parts, each of which
leaves the other's files alone, or takes a new sequence number, and then fails on such a delete.
"""

from itertools import takewhile
from math import ceil

from icelens.analysis.planning.compaction import SPARK_MAX_GROUP_BYTES
from icelens.analysis.planning.work import Work
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS
from icelens.iceberg import releases

PARTIAL_PROGRESS = "partial-progress.enabled"
MAX_GROUP_SIZE = "max-file-group-size-bytes"
# More commits at once can use up one another's retries. Spark also counts a commit as failed if the groups do not
# divide into as many as it may make, and any number of groups divides into two.
_PARTIAL_COMMITS = 2
_FEW_GROUPS = 10  # Spark rewrites five at once, so both halves of so few can be ready together
_FIRST_GROUP_SHARE = 2 / 3  # with a half, the files would often fill three groups
_UPSERT_PAUSE_MS = 2 * HOUR_MS  # after which the next upsert is unlikely to meet a compaction


def commit_options(table: Table, work: Work) -> dict[str, str]:
    """The options for a call that rewrites these files."""
    group_count = _count_groups(work)
    if not _takes_equality_deletes(table):
        # Two commits keep one conflict or one damaged file from undoing every group.
        return _in_two_commits(table, group_count) if _can_limit_failures(table, group_count) else {}
    partitions = table.counts.partitions
    # By the time that the call runs, the other partitions may be due too.
    if group_count > 1 or (partitions and partitions.count > work.partition_count):
        return _in_two_commits(table, group_count)
    if work.file_count > 1 and _is_being_upserted(table):  # a new sequence number would conflict every time
        in_two_groups = {MAX_GROUP_SIZE: str(ceil(work.size_bytes * _FIRST_GROUP_SHARE)), "min-input-files": "2"}
        return in_two_groups | _in_two_commits(table, group_count=2)
    return {"use-starting-sequence-number": "false"}


def _in_two_commits(table: Table, group_count: int) -> dict[str, str]:
    options = {PARTIAL_PROGRESS: "true", "partial-progress.max-commits": str(_PARTIAL_COMMITS)}
    if _can_limit_failures(table, group_count):
        options["partial-progress.max-failed-commits"] = "0"  # otherwise a call that loses a commit still succeeds
    if table.counts.files.delete_file_count and 1 < group_count <= _FEW_GROUPS:
        # From Iceberg 1.10, the later of two commits at once fails on the delete files that the earlier has dropped.
        options["max-concurrent-file-group-rewrites"] = "1"
    return options


def _can_limit_failures(table: Table, group_count: int) -> bool:
    return group_count > 1 and table.settings.has_iceberg(releases.FAILED_COMMIT_LIMIT) is not False


def _count_groups(work: Work) -> int:
    """The least number of file groups into which Spark divides these files. Those of older specs make one."""
    partition_count = work.partition_count - work.pooled_partition_count + bool(work.pooled_partition_count)
    return max(partition_count, ceil(work.size_bytes / SPARK_MAX_GROUP_BYTES))


def _takes_equality_deletes(table: Table) -> bool:
    """Whether the table has equality deletes, or identifier fields, by which a writer would make them."""
    return table.counts.files.equality_delete_file_count > 0 or table.counts.rewrite_risks.has_identifier_fields


def _is_being_upserted(table: Table) -> bool:
    tree = table.metadata.tree
    recent = takewhile(lambda commit: commit.written_ms > table.now_ms - _UPSERT_PAUSE_MS, tree.main_history())
    return any(map(tree.adds_equality_deletes, recent))
