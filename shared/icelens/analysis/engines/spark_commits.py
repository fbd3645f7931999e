"""Chooses the options that decide how one call of Spark's rewrite_data_files commits.

They matter most where equality deletes can be committed while the compaction runs. Its new files keep the sequence
number at which it started, so that such a delete applies to them too. But its commit drops every delete file that is
older than all the data files that it leaves in place, and it does not count the new files among those. So a commit
that replaces every data file can drop a concurrent delete, and the deleted rows come back.

A call on a table with equality deletes therefore does one of two things:

- It makes two commits. Each replaces only some of the data files, so the others keep a concurrent delete in the table.
- It gives its files a new sequence number, and then fails if such a delete arrives.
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
# The number of commits with partial progress. More commits at once can use up one another's retries. Spark also counts
# a commit as failed if the file groups do not divide into as many commits as it may make. Any number of groups
# divides into two.
_PARTIAL_COMMITS = 2
# Spark rewrites five file groups at once, so with up to this many, both commits can be ready at the same time.
_FEW_GROUPS = 10
# To split one partition into two file groups, a group is limited to this share of its bytes. A limit of a half would
# often give three groups.
_FIRST_GROUP_SHARE = 2 / 3
# After this long with no upsert, the next one is unlikely to arrive during a compaction.
_UPSERT_PAUSE_MS = 2 * HOUR_MS


def commit_options(table: Table, work: Work) -> dict[str, str]:
    """The commit options for a call that rewrites the files which `work` counts."""
    group_count = _count_file_groups(work)
    if not _expects_equality_deletes(table):
        # Two commits keep one conflict or one damaged file from undoing every group.
        return _two_commit_options(table, group_count) if _can_limit_failures(table, group_count) else {}
    partitions = table.counts.partitions
    # By the time that the call runs, the table's other partitions may need a rewrite too, and add file groups.
    if group_count > 1 or (partitions and partitions.count > work.partition_count):
        return _two_commit_options(table, group_count)
    if work.file_count > 1 and _is_being_upserted(table):  # the other way, a new sequence number, would fail every time
        in_two_groups = {MAX_GROUP_SIZE: str(ceil(work.size_bytes * _FIRST_GROUP_SHARE)), "min-input-files": "2"}
        return in_two_groups | _two_commit_options(table, group_count=2)
    return {"use-starting-sequence-number": "false"}


def _two_commit_options(table: Table, group_count: int) -> dict[str, str]:
    """The options that make a call commit its file groups in two halves."""
    options = {PARTIAL_PROGRESS: "true", "partial-progress.max-commits": str(_PARTIAL_COMMITS)}
    if _can_limit_failures(table, group_count):
        options["partial-progress.max-failed-commits"] = "0"  # otherwise a call that loses a commit still succeeds
    if table.counts.files.delete_file_count and 1 < group_count <= _FEW_GROUPS:
        # From Iceberg 1.10, the later of two commits at once fails on the delete files that the earlier has dropped.
        options["max-concurrent-file-group-rewrites"] = "1"
    return options


def _can_limit_failures(table: Table, group_count: int) -> bool:
    """Whether the call can use `max-failed-commits`, which needs several file groups and a recent release."""
    return group_count > 1 and table.settings.has_iceberg(releases.FAILED_COMMIT_LIMIT) is not False


def _count_file_groups(work: Work) -> int:
    """The least number of file groups into which Spark divides these files."""
    group_count = work.partition_count - work.pooled_partition_count
    if work.pooled_partition_count:  # Spark pools the files of all older partition specs in one group
        group_count += 1
    return max(group_count, ceil(work.size_bytes / SPARK_MAX_GROUP_BYTES))


def _expects_equality_deletes(table: Table) -> bool:
    """Whether the table has equality deletes, or has identifier fields, by which a writer would make them."""
    return table.counts.files.equality_delete_file_count > 0 or table.counts.rewrite_risks.has_identifier_fields


def _is_being_upserted(table: Table) -> bool:
    """Whether a recent snapshot of main added equality deletes."""
    tree = table.metadata.tree
    recent = takewhile(lambda snapshot: snapshot.written_ms > table.now_ms - _UPSERT_PAUSE_MS, tree.main_history())
    return any(map(tree.adds_equality_deletes, recent))
