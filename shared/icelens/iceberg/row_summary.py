"""Reads what a snapshot's summary says about rows: the table's totals, and what the commit added and removed.

Writers leave out a counter that is zero, so a missing counter means zero only in a summary that has totals.
"""

from msgspec import Struct

from icelens.iceberg.metadata import Summary, count_in

_MAX_COUNT = 2**62  # a damaged summary can claim any number


class RowSummary(Struct, array_like=True, omit_defaults=True, gc=False):
    """One snapshot's counts of rows. It is stored as an array of its fields, so a new field must go last."""

    total_records: int | None  # in the data files, so deleted rows are included
    loaded_records: int = 0  # added by an append, or by an overwrite of whole partitions or of the whole table
    removes_data_files: bool = False
    position_deletes: int = 0  # in all live delete files, including those whose data files are gone
    has_equality_deletes: bool = False  # any is live, so the number of rows is unknown
    contradicts_parent: bool = False  # the total does not follow from the parent's and this commit's own counters
    adds_position_files: bool = False  # of position deletes, as in format version 2
    adds_vectors: bool = False  # and removes no such delete file, so the vectors may repeat the rows of one

    @property
    def least_row_count(self) -> int:
        """The number of rows if every position delete applies to a live data file."""
        return max(0, (self.total_records or 0) - self.position_deletes)


def read_row_summary(summary: Summary, parent_total: int | None, may_have_deletes: bool) -> RowSummary | None:
    """Reduces a summary to a `RowSummary`, or returns None if it counts no rows."""
    total = count_in(summary, "total-records")
    added = count_in(summary, "added-records")
    if total is None and added is None:
        return None
    rows = RowSummary(total and min(total, _MAX_COUNT))
    operation = summary.get("operation")
    deleted = count_in(summary, "deleted-records")
    rows.removes_data_files = bool(deleted) or (operation != "append" and "deleted-data-files" in summary)
    if added and (operation == "append" or _replaces_whole_partitions(summary, added == total, rows)):
        rows.loaded_records = min(added, _MAX_COUNT)
    if may_have_deletes:
        rows.position_deletes = min(count_in(summary, "total-position-deletes") or 0, _MAX_COUNT)
        rows.has_equality_deletes = _may_have_equality_deletes(summary, rows.position_deletes)
        rows.adds_position_files = "added-position-delete-files" in summary
        rows.adds_vectors = "added-dvs" in summary and "removed-position-delete-files" not in summary
    if total is not None and parent_total is not None:
        if deleted is None:
            rows.contradicts_parent = operation == "append" and total < parent_total
        else:
            rows.contradicts_parent = total != parent_total + (added or 0) - deleted
    return rows


def _replaces_whole_partitions(summary: Summary, adds_every_row: bool, rows: RowSummary) -> bool:
    """Whether a commit is an overwrite that loads rows, as opposed to one that rewrites files to change a few."""
    if summary.get("operation") != "overwrite" or count_in(summary, "added-delete-files"):
        return False
    return str(summary.get("replace-partitions")).lower() == "true" or adds_every_row or not rows.removes_data_files


def _may_have_equality_deletes(summary: Summary, position_deletes: int) -> bool:
    """Whether equality deletes are live. Delete files of which the summary counts no rows may be such."""
    count = count_in(summary, "total-equality-deletes")
    if count is None:
        return not position_deletes and bool(count_in(summary, "total-delete-files"))
    return count > 0


def count_removed_rows(summary: Summary) -> int | None:
    """How many rows a write removed, or None if its summary does not say.

    A row that was deleted by position counts once: not again when its delete is merged into a new file, or is removed
    with its data file.
    """
    if count_in(summary, "added-equality-deletes") or count_in(summary, "added-equality-delete-files"):
        return None
    in_data_files = count_in(summary, "deleted-records")
    by_position = count_in(summary, "added-position-deletes")
    if in_data_files is None and count_in(summary, "deleted-data-files"):
        return None
    if by_position is None and count_in(summary, "added-delete-files"):
        return None
    if in_data_files is None and by_position is None:
        return 0 if summary.get("operation") == "append" or "total-records" in summary else None
    return max(0, (in_data_files or 0) + (by_position or 0) - (count_in(summary, "removed-position-deletes") or 0))
