"""Builds a table's `SnapshotTree` from its metadata, and works out from each snapshot's summary what it did."""

from functools import lru_cache

from icelens.iceberg.metadata import MAIN_BRANCH, Summary, TableMetadata, count_in
from icelens.iceberg.row_summary import RowSummary, read_row_summary
from icelens.iceberg.snapshots import (
    EXPIRED_PARENT,
    NO_PARENT,
    DeleteFiles,
    Operation,
    Ref,
    RewriteSummary,
    Snapshot,
    SnapshotLogEntry,
    SnapshotTree,
    StreamingWriter,
    in_millis,
)
from icelens.iceberg.writers import Committer, read_committer, recognise_writer

_MAX_ID_LENGTH = 300  # characters that are kept of an id or a key from a summary

# The endings of summary counters, such as `added-data-files` and `total-records`.
_FILE_KINDS = ("data-files", "delete-files", "position-delete-files", "dvs", "records", "files-size")
# The plain counters: the spec's summary fields that show nothing beyond what the manifests do. The tree does not
# record which of these a snapshot has.
_PLAIN_KEYS = {
    *(f"{change}-{kind}" for change in ("added", "deleted", "removed", "total") for kind in _FILE_KINDS),
    *(f"{change}-position-deletes" for change in ("added", "removed", "total")),
    *("total-equality-deletes", "deleted-duplicate-files", "changed-partition-count", "operation"),
}


def build_tree(metadata: TableMetadata) -> SnapshotTree:
    """Reduces a table's snapshots, refs and snapshot log to a `SnapshotTree`."""
    index_of: dict[int | None, int] = {snapshot_id: index for index, snapshot_id in enumerate(metadata.snapshots)}
    wap_ids: dict[int, str] = {}  # by snapshot id
    totals: dict[int | None, int | None] = {}  # the table's row count at each snapshot (see `_total_of`), by id
    # Many snapshots share a writer and a set of summary keys. These give each distinct one an index.
    writers: dict[StreamingWriter, int] = {}
    key_sets: dict[tuple[str, ...], int] = {}
    committers: dict[Committer, int] = {}
    snapshots: list[Snapshot] = []
    for source in metadata.snapshots.values():
        summary = source.read_summary()
        parent = index_of.get(source.parent_snapshot_id, EXPIRED_PARENT)
        if source.parent_snapshot_id is None:
            parent = NO_PARENT
        snapshot = Snapshot(source.snapshot_id, source.timestamp_ms, parent, source.schema_id, operation_of(summary))
        totals[source.snapshot_id] = _total_of(summary)
        snapshot.adds_no_rows = _adds_no_rows(summary, totals.get(source.parent_snapshot_id))
        snapshot.sequence_number = source.sequence_number or 0
        if snapshot.sequence_number:  # format version 1 has no delete files
            snapshot.delete_files = _delete_files_of(summary, metadata.format_version)
        if snapshot.operation.is_replace:
            snapshot.rewrite_summary = _rewrite_summary_of(snapshot.operation, summary)
        elif snapshot.operation == Operation.APPEND:
            snapshot.is_mislabelled = _counts(summary, "deleted-data-files") or _counts(summary, "added-delete-files")
        before = snapshots[parent].rows if 0 <= parent < len(snapshots) else None
        total_before = before.total_records if before else None
        rows = read_row_summary(summary, total_before, snapshot.delete_files != DeleteFiles.NONE)
        snapshot.rows = rows
        if rows and (parent == NO_PARENT or (snapshot.may_delete_rows and _may_have_fewer(rows, before))):
            snapshot.committer = committers.setdefault(read_committer(summary), len(committers))
        if "wap.id" in summary:
            wap_ids[source.snapshot_id] = str(summary["wap.id"])
        if writer := _streaming_writer_of(summary):
            snapshot.streaming_writer = writers.setdefault(writer, len(writers))
        if keys := _notable_keys(tuple(summary)):
            snapshot.key_set = key_sets.setdefault(keys, len(key_sets))
        snapshots.append(snapshot)

    for snapshot_id in _find_unpublished(wap_ids, metadata):
        staged = snapshots[index_of[snapshot_id]]
        staged.is_unpublished = True
        staged.wap_id = wap_ids[snapshot_id][:_MAX_ID_LENGTH]

    current = index_of[metadata.current_snapshot.snapshot_id] if metadata.current_snapshot else None
    tree = SnapshotTree(snapshots, current, _build_refs(metadata, index_of), list(writers), list(key_sets))
    tree.committers = list(committers)
    tree.irregular_log_entries = _find_irregular_log_entries(metadata, tree, index_of)
    tree.last_sequence_number = max([metadata.last_sequence_number, *(each.sequence_number for each in snapshots)])
    if on_main := tree.main_indexes():
        oldest = snapshots[on_main[-1]]
        tree.expired_parent_id = metadata.snapshots[oldest.snapshot_id].parent_snapshot_id
    return tree


def _may_have_fewer(rows: RowSummary, before: RowSummary | None) -> bool:
    """Whether a snapshot may have fewer rows than its parent."""
    if before is None:
        return True
    return (rows.total_records or 0) < (before.total_records or 0) or rows.position_deletes > before.position_deletes


def _build_refs(metadata: TableMetadata, index_of: dict[int | None, int]) -> list[Ref]:
    """The branches and tags whose snapshots exist, with main first."""
    refs = [
        Ref(
            name=name,
            type="tag" if ref.type.lower() == "tag" else "branch",
            snapshot_index=index_of[ref.snapshot_id],
            min_snapshots_to_keep=ref.min_snapshots_to_keep,
            max_snapshot_age_ms=ref.max_snapshot_age_ms,
            max_ref_age_ms=ref.max_ref_age_ms,
        )
        for name, ref in metadata.refs.items()
        if ref.snapshot_id in index_of
    ]
    refs.sort(key=lambda ref: ref.name != MAIN_BRANCH)
    return refs


def _delete_files_of(summary: Summary, format_version: int) -> DeleteFiles:
    """Whether the table has delete files at this snapshot, and whether the commit may have merged older ones.

    To merge them is to move their deletes into a new delete file, which hides how long ago the rows were deleted. If
    the summary has no usable totals, any commit but an append is assumed to have merged some.
    """
    total = summary.get("total-delete-files")
    if total is None or not _counts(summary, "total-data-files"):  # some writers record every total as zero
        return DeleteFiles.KEPT if summary.get("operation") == "append" else DeleteFiles.MERGED
    if total in ("0", 0):
        return DeleteFiles.NONE
    is_merge = _counts(summary, "added-delete-files") and _counts(summary, "removed-delete-files")
    if format_version >= 3:  # an earlier deletion vector may have taken over the rows of a removed file
        is_merge |= _counts(summary, "removed-position-delete-files")
    return DeleteFiles.MERGED if is_merge else DeleteFiles.KEPT


def _counts(summary: Summary, key: str) -> bool:
    """Whether the summary has a value other than zero under this key."""
    return summary.get(key, 0) not in ("0", 0)


def _rewrite_summary_of(operation: Operation, summary: Summary) -> RewriteSummary:
    """Reads how many files or manifests a `replace` snapshot removed and added, its removed bytes, and its job."""
    removed_key, added_key = "removed-delete-files", "added-delete-files"
    if operation == Operation.COMPACTION:
        removed_key, added_key = "deleted-data-files", "added-data-files"
    elif operation == Operation.MANIFEST_REWRITE:
        removed_key, added_key = "manifests-replaced", "manifests-created"
    removed_count = _capped_count(summary, removed_key)
    added_count = _capped_count(summary, added_key)
    removed_bytes = _capped_count(summary, "removed-files-size")
    if removed_count and added_count is None:  # writers leave out a counter that is zero
        added_count = 0
    job = summary.get("app-id") or summary.get("spark.app.id")
    return RewriteSummary(removed_count, added_count, removed_bytes, str(job)[:_MAX_ID_LENGTH] if job else None)


def _capped_count(summary: Summary, key: str) -> int | None:
    """A count from a summary, capped so that it can be stored as a 64-bit number."""
    count = count_in(summary, key)
    return None if count is None else min(count, 2**62)


def _adds_no_rows(summary: Summary, total_before: int | None) -> bool:
    """Whether the summary shows that the commit added no rows. `total_before` is `_total_of` the parent's summary.

    Writers leave out a counter that is zero, so a missing counter proves nothing unless the summary has totals.
    """
    if count_in(summary, "added-records"):
        return False
    if count_in(summary, "added-data-files"):  # the files are empty if an append leaves the total as it was
        total = count_in(summary, "total-records")
        return summary.get("operation") == "append" and bool(total) and total == total_before
    if summary.get("operation") == "delete":
        return True
    total = _total_of(summary)
    if total == 0 and summary.get("operation") == "append" and "changed-partition-count" not in summary:
        return False  # some writers count nothing, and record every total as zero
    return total is not None and (total_before is None or total <= total_before)


def _total_of(summary: Summary) -> int | None:
    """The table's total of records at this snapshot, or of data files if the summary has no total of records."""
    return count_in(summary, "total-records" if "total-records" in summary else "total-data-files")


@lru_cache(maxsize=64)  # one writer leaves the same keys in every snapshot
def _notable_keys(all_keys: tuple[str, ...]) -> tuple[str, ...]:
    """A summary's keys, sorted, without the plain counters and the per-partition summaries."""
    keys = set(all_keys) - _PLAIN_KEYS
    return tuple(sorted(key[:_MAX_ID_LENGTH] for key in keys if not key.startswith("partitions.")))


def _find_irregular_log_entries(
    metadata: TableMetadata, tree: SnapshotTree, index_of: dict[int | None, int]
) -> list[SnapshotLogEntry]:
    """The entries of the snapshot log that are not plain commits to main, such as rollbacks and fast-forwards.

    In a plain commit, a snapshot on main becomes current at its own commit time, in place of its parent.
    """
    on_main = set(tree.main_indexes())
    irregular = []
    from_index = None
    for entry in metadata.snapshot_log:
        to_index = index_of.get(entry.snapshot_id)
        snapshot = tree.snapshots[to_index] if to_index is not None and to_index in on_main else None
        is_plain = snapshot and snapshot.timestamp_ms == entry.timestamp_ms and from_index in (snapshot.parent, None)
        if not is_plain and to_index != from_index:
            irregular.append(SnapshotLogEntry(in_millis(entry.timestamp_ms), from_index, to_index))
        from_index = to_index
    return irregular


def operation_of(summary: Summary) -> Operation:
    """What a snapshot did. For a `replace`, the summary's counters show what was rewritten."""
    operation = summary.get("operation")
    if operation == "append":
        return Operation.APPEND
    if operation != "replace":
        return Operation.OTHER_WRITE
    if count_in(summary, "deleted-data-files") or count_in(summary, "added-data-files"):
        return Operation.COMPACTION
    if count_in(summary, "added-delete-files"):
        return Operation.DELETE_REWRITE
    if count_in(summary, "removed-delete-files"):
        return Operation.DELETE_REMOVAL
    if "manifests-replaced" in summary or "manifests-created" in summary:
        return Operation.MANIFEST_REWRITE
    return Operation.COMPACTION  # a writer that gives no detail


def _streaming_writer_of(summary: Summary) -> StreamingWriter | None:
    """The streaming job, such as a Flink sink, that committed this snapshot. None for any other writer."""
    writer = recognise_writer(summary)
    if not writer.is_streaming:
        return None
    return StreamingWriter(writer.engine, str(writer.series)[:_MAX_ID_LENGTH], str(writer.job or "")[:_MAX_ID_LENGTH])


def _find_unpublished(wap_ids: dict[int, str], metadata: TableMetadata) -> set[int]:
    """The ids of the write-audit-publish snapshots that have not reached main. `wap_ids` is by snapshot id."""
    staged = dict(wap_ids)
    if not staged:
        return set()
    for ref in metadata.refs.values():
        # A tagged snapshot may have been on main, with the snapshots that linked it there now expired. Its ref keeps it
        # from expiring anyway.
        staged.pop(ref.snapshot_id, None)
    published_wap_ids = set()
    for snapshot in metadata.main_ancestry():
        staged.pop(snapshot.snapshot_id, None)  # published by a fast-forward
        summary = snapshot.read_summary()
        if source_id := count_in(summary, "source-snapshot-id"):  # published by a cherry-pick
            staged.pop(source_id, None)
        if "published-wap-id" in summary:
            published_wap_ids.add(str(summary["published-wap-id"]))
    return {snapshot_id for snapshot_id, wap_id in staged.items() if wap_id not in published_wap_ids}
