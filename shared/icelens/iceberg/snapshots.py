"""A table's history: what each snapshot did, who wrote it, its parent, and the branches and tags."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from icelens.clock import LAST_MS
from icelens.iceberg.metadata import MAIN_BRANCH, Summary, TableMetadata, count_in
from icelens.iceberg.writers import BATCH_WRITER_KEYS, recognise_writer

NO_PARENT = -1
EXPIRED_PARENT = -2
_MAX_ID_LENGTH = 300

# The spec's summary fields that tell nothing beyond the manifests. Commits do not record that they have these.
_FILE_KINDS = ("data-files", "delete-files", "position-delete-files", "dvs", "records", "files-size")
_PLAIN_KEYS = {
    *(f"{change}-{kind}" for change in ("added", "deleted", "removed", "total") for kind in _FILE_KINDS),
    *(f"{change}-position-deletes" for change in ("added", "removed", "total")),
    *("total-equality-deletes", "deleted-duplicate-files", "changed-partition-count", "operation"),
}


class Operation(IntEnum):
    """The spec's operations, with `replace` split by what it rewrote."""

    APPEND = 0
    OTHER_WRITE = 1
    COMPACTION = 2
    DELETE_REWRITE = 3
    MANIFEST_REWRITE = 4
    DELETE_REMOVAL = 5

    @property
    def is_replace(self) -> bool:
        return self >= Operation.COMPACTION


class DeleteFiles(IntEnum):
    """What a summary tells of its snapshot's delete files."""

    NONE = 0
    KEPT = 1  # the commit replaced none
    MERGED = 2  # it may have put older deletes into a new file, where they lose their age


class Sink(Struct, frozen=True, array_like=True):
    """A streaming writer that keeps its progress in the summaries of its own snapshots."""

    engine: str
    identity: str
    job: str = ""  # a Flink job gets a new one at each restore, while its operators keep their identity


class Replaced(Struct, array_like=True, gc=False):
    """What a rewrite's summary says of the kind of file that it rewrote."""

    removed_count: int | None
    added_count: int | None
    removed_bytes: int | None  # of data and delete files together
    job: str | None


class Commit(Struct, array_like=True, omit_defaults=True, gc=False):
    """A snapshot, reduced to its place in the history. Stored facts go by position, so a new field goes last."""

    snapshot_id: int
    timestamp_ms: int  # as recorded, which is how engines read it
    parent: int  # an index in the tree's commits, or negative
    schema_id: int | None = None
    operation: Operation = Operation.APPEND
    sink: int | None = None  # an index in the tree's sinks
    is_unpublished: bool = False  # a write that was staged for an audit
    key_set: int | None = None  # an index in the tree's key sets
    adds_no_rows: bool = False  # as a purge, or a checkpoint of a job whose source is dry
    replaced: Replaced | None = None
    sequence_number: int = 0
    delete_files: DeleteFiles = DeleteFiles.NONE
    is_mislabelled: bool = False  # an append that removed data files, or added delete files
    wap_id: str | None = None  # of a write that is unpublished

    @property
    def may_delete_rows(self) -> bool:
        return self.operation == Operation.OTHER_WRITE or self.is_mislabelled

    @property
    def written_ms(self) -> int:
        return _in_millis(self.timestamp_ms)


class Move(Struct, array_like=True, gc=False):
    """A change of main's head that the parents and times of main's commits do not show, such as a rollback."""

    at_ms: int
    left: int | None  # an index in the tree's commits, unless that snapshot is gone
    reached: int | None


class Ref(Struct):
    name: str
    type: Literal["branch", "tag"]
    head: int  # an index in the tree's commits
    min_snapshots_to_keep: int | None = None
    max_snapshot_age_ms: int | None = None
    max_ref_age_ms: int | None = None


class SnapshotTree(Struct):
    commits: list[Commit]
    current: int | None
    refs: list[Ref]  # main first
    sinks: list[Sink]
    key_sets: list[tuple[str, ...]] = []  # each distinct set of summary keys, without the plain counters
    moves: list[Move] = []
    last_sequence_number: int = 0  # of any snapshot that the table ever had
    expired_parent_id: int | None = None  # of main's oldest commit

    @property
    def current_written_ms(self) -> int | None:
        return None if self.current is None else self.commits[self.current].written_ms

    @property
    def oldest_written_ms(self) -> int | None:
        return min((commit.written_ms for commit in self.commits), default=None)

    def ancestors(self, index: int) -> Iterator[int]:
        """The commit itself and those before it, newest first."""
        for _ in self.commits:  # bounded, because damaged metadata can hold a loop
            yield index
            index = self.commits[index].parent
            if index < 0:
                return

    def main_line(self) -> list[int]:
        """The indexes of main's commits, newest first."""
        return [] if self.current is None else list(self.ancestors(self.current))

    def keys_of(self, commit: Commit) -> tuple[str, ...]:
        return () if commit.key_set is None else self.key_sets[commit.key_set]

    def has_known_writer(self, commit: Commit) -> bool:
        """Whether an engine wrote the commit's files itself, under new names, and marks what it does."""
        return commit.sink is not None or any(key in BATCH_WRITER_KEYS for key in self.keys_of(commit))

    def adds_equality_deletes(self, commit: Commit) -> bool:
        return any(key.startswith("added-equality-delete") for key in self.keys_of(commit))

    def since_the_last_write(self) -> list[int]:
        """The indexes of main's last write and of the rewrites that have followed it, newest first."""
        indexes = []
        for index in self.ancestors(self.current) if self.current is not None else ():
            indexes.append(index)
            if not self.commits[index].operation.is_replace:
                break
        return indexes

    def keys_of_the_last_write(self) -> tuple[str, ...]:
        last_write = next((commit for commit in self.main_history() if not commit.operation.is_replace), None)
        return self.keys_of(last_write) if last_write else ()

    def replaced_times(self) -> dict[int, int]:
        """When each commit that was once main's head last stopped being that, by its index."""
        times = {parent: self.commits[child].written_ms for child, parent in pairwise(self.main_line())}
        for move in self.moves:
            if move.left is not None:
                times[move.left] = max(move.at_ms, times.get(move.left, 0))
        return self._replaced_with_the_table() | times

    def _replaced_with_the_table(self) -> dict[int, int]:
        """A REPLACE starts a new ancestry, and older releases of Iceberg also clear the snapshot log."""
        last_start_ms = max((each.written_ms for each in self.commits if each.parent == NO_PARENT), default=None)
        if last_start_ms is None or last_start_ms == self.oldest_written_ms:
            return {}
        published = [index for index, commit in enumerate(self.commits) if not commit.is_unpublished]
        published.sort(key=lambda index: self.commits[index].written_ms)
        return {
            before: self.commits[after].written_ms
            for before, after in pairwise(published)
            if self.commits[after].parent in (NO_PARENT, before) and before != self.current
        }

    def main_history(self) -> Iterator[Commit]:
        """Newest first."""
        if self.current is not None:
            for index in self.ancestors(self.current):
                yield self.commits[index]

    def data_commits(self) -> list[Commit]:
        """Those that brought rows to main. A REPLACE starts a new ancestry, so those from before one count too."""
        commits = list(self.main_history())
        if commits and commits[-1].parent == NO_PARENT:
            started_ms = commits[-1].written_ms
            commits += [each for each in self.commits if each.written_ms < started_ms and not each.is_unpublished]
        return [commit for commit in commits if not (commit.operation.is_replace or commit.adds_no_rows)]

    def newest_on_main(self, operation: Operation) -> Commit | None:
        return next((commit for commit in self.main_history() if commit.operation == operation), None)

    def branches_ahead_of_main(self) -> list[Ref]:
        """The branches that main could be fast-forwarded to."""
        branches = [ref for ref in self.refs if ref.type == "branch" and ref.head != self.current]
        if self.current is None or not branches:
            return []
        children: dict[int, list[int]] = {}
        for index, commit in enumerate(self.commits):
            children.setdefault(commit.parent, []).append(index)
        descendants = [self.current]
        for index in descendants:
            descendants += children.pop(index, [])
        ahead = set(descendants)
        return [branch for branch in branches if branch.head in ahead]

    def without_refs(self, names: Collection[str]) -> "SnapshotTree":
        return replace(self, refs=[ref for ref in self.refs if ref.name not in names])

    def with_rewrites(self, count: int, now_ms: int, following_branch: str | None = None) -> "SnapshotTree":
        """The tree as it would be after so many rewrites of main, to which one branch may be fast-forwarded."""
        if self.current is None or not (count or following_branch):
            return self
        commits = list(self.commits)
        head = self.current
        for _ in range(count):
            commits.append(Commit(0, now_ms, parent=head, operation=Operation.COMPACTION))
            head = len(commits) - 1
        main, *others = self.refs
        main = Ref(main.name, main.type, head, main.min_snapshots_to_keep, main.max_snapshot_age_ms)
        others = [replace(ref, head=head) if ref.name == following_branch else ref for ref in others]
        return replace(self, commits=commits, current=head, refs=[main, *others])


def build_tree(metadata: TableMetadata) -> SnapshotTree:
    index_of: dict[int | None, int] = {snapshot_id: index for index, snapshot_id in enumerate(metadata.snapshots)}
    wap_ids: dict[int, str] = {}
    totals: dict[int | None, int | None] = {}
    sinks: dict[Sink, int] = {}
    key_sets: dict[tuple[str, ...], int] = {}
    commits = []
    for snapshot in metadata.snapshots.values():
        summary = snapshot.read_summary()
        parent = index_of.get(snapshot.parent_snapshot_id, EXPIRED_PARENT)
        if snapshot.parent_snapshot_id is None:
            parent = NO_PARENT
        commit = Commit(snapshot.snapshot_id, snapshot.timestamp_ms, parent, snapshot.schema_id, operation_of(summary))
        totals[snapshot.snapshot_id] = _total_of(summary)
        commit.adds_no_rows = _adds_no_rows(summary, totals.get(snapshot.parent_snapshot_id))
        commit.sequence_number = snapshot.sequence_number or 0
        if commit.sequence_number:  # format version 1 has no delete files
            commit.delete_files = _delete_files_of(summary, metadata.format_version)
        if commit.operation.is_replace:
            commit.replaced = _replaced_by(commit.operation, summary)
        elif commit.operation == Operation.APPEND:
            commit.is_mislabelled = _counts_any(summary, ("deleted-data-files", "added-delete-files"))
        if "wap.id" in summary:
            wap_ids[snapshot.snapshot_id] = str(summary["wap.id"])
        if sink := _sink_of(summary):
            commit.sink = sinks.setdefault(sink, len(sinks))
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
            head=index_of[ref.snapshot_id],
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
    tree.moves = _find_moves(metadata, tree, index_of)
    tree.last_sequence_number = max([metadata.last_sequence_number, *(each.sequence_number for each in commits)])
    if line := tree.main_line():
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


def _replaced_by(operation: Operation, summary: Summary) -> Replaced:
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
    return Replaced(removed_count, added_count, removed_bytes, str(job)[:_MAX_ID_LENGTH] if job else None)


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


def _find_moves(metadata: TableMetadata, tree: SnapshotTree, index_of: dict[int | None, int]) -> list[Move]:
    on_main = set(tree.main_line())
    moves = []
    left = None
    for change in metadata.snapshot_log:
        reached = index_of.get(change.snapshot_id)
        commit = tree.commits[reached] if reached is not None and reached in on_main else None
        is_plain = commit and commit.timestamp_ms == change.timestamp_ms and left in (commit.parent, None)
        if not is_plain and reached != left:
            moves.append(Move(_in_millis(change.timestamp_ms), left, reached))
        left = reached
    return moves


def _in_millis(timestamp: int) -> int:
    """Some writers record microseconds or nanoseconds where the spec asks for milliseconds."""
    while timestamp > LAST_MS:
        timestamp //= 1000
    return timestamp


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


def _sink_of(summary: Summary) -> Sink | None:
    writer = recognise_writer(summary)
    if not writer.is_streaming:
        return None
    return Sink(writer.engine, str(writer.series)[:_MAX_ID_LENGTH], str(writer.job or "")[:_MAX_ID_LENGTH])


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
