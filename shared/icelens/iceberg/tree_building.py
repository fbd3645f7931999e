"""Builds a table's snapshot tree from its metadata, and tells from each snapshot's summary what it did."""

from icelens.iceberg.metadata import MAIN_BRANCH, Summary, TableMetadata, count_in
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
from icelens.iceberg.writers import recognise_writer

_MAX_ID_LENGTH = 300

# The spec's summary fields that tell nothing beyond the manifests. Commits do not record that they have these.
_FILE_KINDS = ("data-files", "delete-files", "position-delete-files", "dvs", "records", "files-size")
_PLAIN_KEYS = {
    *(f"{change}-{kind}" for change in ("added", "deleted", "removed", "total") for kind in _FILE_KINDS),
    *(f"{change}-position-deletes" for change in ("added", "removed", "total")),
    *("total-equality-deletes", "deleted-duplicate-files", "changed-partition-count", "operation"),
}


def build_tree(metadata: TableMetadata) -> SnapshotTree:
    index_of: dict[int | None, int] = {snapshot_id: index for index, snapshot_id in enumerate(metadata.snapshots)}
    wap_ids: dict[int, str] = {}
    totals: dict[int | None, int | None] = {}
    sinks: dict[StreamingWriter, int] = {}
    key_sets: dict[tuple[str, ...], int] = {}
    commits = []
    for snapshot in metadata.snapshots.values():
        summary = snapshot.read_summary()
        parent = index_of.get(snapshot.parent_snapshot_id, EXPIRED_PARENT)
        if snapshot.parent_snapshot_id is None:
            parent = NO_PARENT
        commit = Snapshot(
            snapshot.snapshot_id, snapshot.timestamp_ms, parent, snapshot.schema_id, operation_of(summary)
        )
        totals[snapshot.snapshot_id] = _total_of(summary)
        commit.adds_no_rows = _adds_no_rows(summary, totals.get(snapshot.parent_snapshot_id))
        commit.sequence_number = snapshot.sequence_number or 0
        if commit.sequence_number:  # format version 1 has no delete files
            commit.delete_files = _delete_files_of(summary, metadata.format_version)
        if commit.operation.is_replace:
            commit.rewrite_summary = _replaced_by(commit.operation, summary)
        elif commit.operation == Operation.APPEND:
            commit.is_mislabelled = _counts_any(summary, ("deleted-data-files", "added-delete-files"))
        if "wap.id" in summary:
            wap_ids[snapshot.snapshot_id] = str(summary["wap.id"])
        if sink := _sink_of(summary):
            commit.streaming_writer = sinks.setdefault(sink, len(sinks))
        if keys := _telling_keys(summary):
            commit.key_set = key_sets.setdefault(keys, len(key_sets))
        commits.append(commit)
    for snapshot_id in _unpublished(wap_ids, metadata):
        commits[index_of[snapshot_id]].is_unpublished = True
        commits[index_of[snapshot_id]].wap_id = wap_ids[snapshot_id][:_MAX_ID_LENGTH]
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
    current = index_of[metadata.current_snapshot.snapshot_id] if metadata.current_snapshot else None
    tree = SnapshotTree(commits, current, refs, list(sinks), list(key_sets))
    tree.irregular_log_entries = _find_moves(metadata, tree, index_of)
    tree.last_sequence_number = max([metadata.last_sequence_number, *(each.sequence_number for each in commits)])
    if line := tree.main_indexes():
        tree.expired_parent_id = metadata.snapshots[commits[line[-1]].snapshot_id].parent_snapshot_id
    return tree


def _delete_files_of(summary: Summary, format_version: int) -> DeleteFiles:
    total = summary.get("total-delete-files")
    if total is None or not _counts_any(summary, ("total-data-files",)):  # some writers record every total as zero
        return DeleteFiles.KEPT if summary.get("operation") == "append" else DeleteFiles.MERGED
    if total in ("0", 0):
        return DeleteFiles.NONE
    is_merge = _counts_any(summary, ("added-delete-files",)) and _counts_any(summary, ("removed-delete-files",))
    if format_version >= 3:  # an earlier vector may have taken over the rows of such a file
        is_merge |= _counts_any(summary, ("removed-position-delete-files",))
    return DeleteFiles.MERGED if is_merge else DeleteFiles.KEPT


def _counts_any(summary: Summary, keys: tuple[str, ...]) -> bool:
    return any(summary.get(key, 0) not in ("0", 0) for key in keys)


def _replaced_by(operation: Operation, summary: Summary) -> RewriteSummary:
    keys = ("removed-delete-files", "added-delete-files")
    if operation == Operation.COMPACTION:
        keys = ("deleted-data-files", "added-data-files")
    elif operation == Operation.MANIFEST_REWRITE:
        keys = ("manifests-replaced", "manifests-created")
    removed_count, added_count, removed_bytes = (
        None if (count := count_in(summary, key)) is None else min(count, 2**62)
        for key in (*keys, "removed-files-size")
    )
    if removed_count and added_count is None:  # writers leave out a counter that is zero
        added_count = 0
    job = summary.get("app-id") or summary.get("spark.app.id")
    return RewriteSummary(removed_count, added_count, removed_bytes, str(job)[:_MAX_ID_LENGTH] if job else None)


def _adds_no_rows(summary: Summary, total_before: int | None) -> bool:
    """Writers leave out a counter that is zero, so a summary tells only if it has totals."""
    if count_in(summary, "added-records"):
        return False
    if count_in(summary, "added-data-files"):  # they are empty if an append leaves the total as it was
        total = count_in(summary, "total-records")
        return summary.get("operation") == "append" and bool(total) and total == total_before
    if summary.get("operation") == "delete":
        return True
    total = _total_of(summary)
    if total == 0 and summary.get("operation") == "append" and "changed-partition-count" not in summary:
        return False  # some writers count nothing, and record every total as zero
    return total is not None and (total_before is None or total <= total_before)


def _total_of(summary: Summary) -> int | None:
    return count_in(summary, "total-records" if "total-records" in summary else "total-data-files")


def _telling_keys(summary: Summary) -> tuple[str, ...]:
    keys = summary.keys() - _PLAIN_KEYS
    return tuple(sorted(key[:_MAX_ID_LENGTH] for key in keys if not key.startswith("partitions.")))


def _find_moves(metadata: TableMetadata, tree: SnapshotTree, index_of: dict[int | None, int]) -> list[SnapshotLogEntry]:
    on_main = set(tree.main_indexes())
    moves = []
    left = None
    for change in metadata.snapshot_log:
        reached = index_of.get(change.snapshot_id)
        commit = tree.snapshots[reached] if reached is not None and reached in on_main else None
        is_plain = commit and commit.timestamp_ms == change.timestamp_ms and left in (commit.parent, None)
        if not is_plain and reached != left:
            moves.append(SnapshotLogEntry(in_millis(change.timestamp_ms), left, reached))
        left = reached
    return moves


def operation_of(summary: Summary) -> Operation:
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


def _sink_of(summary: Summary) -> StreamingWriter | None:
    writer = recognise_writer(summary)
    if not writer.is_streaming:
        return None
    return StreamingWriter(writer.engine, str(writer.series)[:_MAX_ID_LENGTH], str(writer.job or "")[:_MAX_ID_LENGTH])


def _unpublished(wap_ids: dict[int, str], metadata: TableMetadata) -> set[int]:
    """Of the snapshots that were staged under these ids, those that have not reached main."""
    staged = dict(wap_ids)
    if not staged:
        return set()
    for ref in metadata.refs.values():
        staged.pop(ref.snapshot_id, None)  # a tag can outlive its snapshot's link to main, and keeps it anyway
    published_wap_ids = set()
    for snapshot in metadata.main_ancestry():
        staged.pop(snapshot.snapshot_id, None)  # published by a fast-forward
        summary = snapshot.read_summary()
        if source_id := count_in(summary, "source-snapshot-id"):
            staged.pop(source_id, None)
        if "published-wap-id" in summary:
            published_wap_ids.add(str(summary["published-wap-id"]))
    return {snapshot_id for snapshot_id, wap_id in staged.items() if wap_id not in published_wap_ids}
