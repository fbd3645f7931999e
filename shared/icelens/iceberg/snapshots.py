"""A table's history: what each snapshot did, who wrote it, its parent, and the branches and tags."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from icelens.clock import LAST_MS
from icelens.iceberg.writers import BATCH_WRITER_KEYS

NO_PARENT = -1
EXPIRED_PARENT = -2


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


class StreamingWriter(Struct, frozen=True, array_like=True):
    """A streaming writer that keeps its progress in the summaries of its own snapshots."""

    engine: str
    identity: str
    job: str = ""  # a Flink job gets a new one at each restore, while its operators keep their identity


class RewriteSummary(Struct, array_like=True, gc=False):
    """What a rewrite's summary says of the kind of file that it rewrote."""

    removed_count: int | None
    added_count: int | None
    removed_bytes: int | None  # of data and delete files together
    job: str | None


class Snapshot(Struct, array_like=True, omit_defaults=True, gc=False):
    """A snapshot, reduced to its place in the history. Stored facts go by position, so a new field goes last."""

    snapshot_id: int
    timestamp_ms: int  # as recorded, which is how engines read it
    parent: int  # an index in the tree's commits, or negative
    schema_id: int | None = None
    operation: Operation = Operation.APPEND
    streaming_writer: int | None = None  # an index in the tree's sinks
    is_unpublished: bool = False  # a write that was staged for an audit
    key_set: int | None = None  # an index in the tree's key sets
    adds_no_rows: bool = False  # as a purge, or a checkpoint of a job whose source is dry
    rewrite_summary: RewriteSummary | None = None
    sequence_number: int = 0
    delete_files: DeleteFiles = DeleteFiles.NONE
    is_mislabelled: bool = False  # an append that removed data files, or added delete files
    wap_id: str | None = None  # of a write that is unpublished

    @property
    def may_delete_rows(self) -> bool:
        return self.operation == Operation.OTHER_WRITE or self.is_mislabelled

    @property
    def written_ms(self) -> int:
        return in_millis(self.timestamp_ms)


class SnapshotLogEntry(Struct, array_like=True, gc=False):
    """A change of main's head that the parents and times of main's commits do not show, such as a rollback."""

    at_ms: int
    from_index: int | None  # an index in the tree's commits, unless that snapshot is gone
    to_index: int | None


class Ref(Struct, rename={"snapshot_index": "head"}):
    name: str
    type: Literal["branch", "tag"]
    snapshot_index: int  # an index in the tree's commits
    min_snapshots_to_keep: int | None = None
    max_snapshot_age_ms: int | None = None
    max_ref_age_ms: int | None = None


class SnapshotTree(
    Struct, rename={"snapshots": "commits", "streaming_writers": "sinks", "irregular_log_entries": "moves"}
):
    snapshots: list[Snapshot]
    current: int | None
    refs: list[Ref]  # main first
    streaming_writers: list[StreamingWriter]
    key_sets: list[tuple[str, ...]] = []  # each distinct set of summary keys, without the plain counters
    irregular_log_entries: list[SnapshotLogEntry] = []
    last_sequence_number: int = 0  # of any snapshot that the table ever had
    expired_parent_id: int | None = None  # of main's oldest commit

    @property
    def current_written_ms(self) -> int | None:
        return None if self.current is None else self.snapshots[self.current].written_ms

    @property
    def oldest_written_ms(self) -> int | None:
        return min((commit.written_ms for commit in self.snapshots), default=None)

    def ancestors(self, index: int) -> Iterator[int]:
        """The commit itself and those before it, newest first."""
        for _ in self.snapshots:  # bounded, because damaged metadata can hold a loop
            yield index
            index = self.snapshots[index].parent
            if index < 0:
                return

    def main_indexes(self) -> list[int]:
        """The indexes of main's commits, newest first."""
        return [] if self.current is None else list(self.ancestors(self.current))

    def summary_keys_of(self, commit: Snapshot) -> tuple[str, ...]:
        return () if commit.key_set is None else self.key_sets[commit.key_set]

    def has_known_writer(self, commit: Snapshot) -> bool:
        """Whether an engine wrote the commit's files itself, under new names, and marks what it does."""
        return commit.streaming_writer is not None or any(
            key in BATCH_WRITER_KEYS for key in self.summary_keys_of(commit)
        )

    def adds_equality_deletes(self, commit: Snapshot) -> bool:
        return any(key.startswith("added-equality-delete") for key in self.summary_keys_of(commit))

    def since_the_last_write(self) -> list[int]:
        """The indexes of main's last write and of the rewrites that have followed it, newest first."""
        indexes = []
        for index in self.ancestors(self.current) if self.current is not None else ():
            indexes.append(index)
            if not self.snapshots[index].operation.is_replace:
                break
        return indexes

    def summary_keys_of_last_write(self) -> tuple[str, ...]:
        last_write = next((commit for commit in self.main_history() if not commit.operation.is_replace), None)
        return self.summary_keys_of(last_write) if last_write else ()

    def superseded_times(self) -> dict[int, int]:
        """When each commit that was once main's head last stopped being that, by its index."""
        times = {parent: self.snapshots[child].written_ms for child, parent in pairwise(self.main_indexes())}
        for move in self.irregular_log_entries:
            if move.from_index is not None:
                times[move.from_index] = max(move.at_ms, times.get(move.from_index, 0))
        return self._replaced_with_the_table() | times

    def _replaced_with_the_table(self) -> dict[int, int]:
        """A REPLACE starts a new ancestry, and older releases of Iceberg also clear the snapshot log."""
        last_start_ms = max((each.written_ms for each in self.snapshots if each.parent == NO_PARENT), default=None)
        if last_start_ms is None or last_start_ms == self.oldest_written_ms:
            return {}
        published = [index for index, commit in enumerate(self.snapshots) if not commit.is_unpublished]
        published.sort(key=lambda index: self.snapshots[index].written_ms)
        return {
            before: self.snapshots[after].written_ms
            for before, after in pairwise(published)
            if self.snapshots[after].parent in (NO_PARENT, before) and before != self.current
        }

    def main_history(self) -> Iterator[Snapshot]:
        """Newest first."""
        if self.current is not None:
            for index in self.ancestors(self.current):
                yield self.snapshots[index]

    def snapshots_that_added_rows(self) -> list[Snapshot]:
        """Those that brought rows to main. A REPLACE starts a new ancestry, so those from before one count too."""
        commits = list(self.main_history())
        if commits and commits[-1].parent == NO_PARENT:
            started_ms = commits[-1].written_ms
            commits += [each for each in self.snapshots if each.written_ms < started_ms and not each.is_unpublished]
        return [commit for commit in commits if not (commit.operation.is_replace or commit.adds_no_rows)]

    def newest_on_main(self, operation: Operation) -> Snapshot | None:
        return next((commit for commit in self.main_history() if commit.operation == operation), None)

    def branches_ahead_of_main(self) -> list[Ref]:
        """The branches that main could be fast-forwarded to."""
        branches = [ref for ref in self.refs if ref.type == "branch" and ref.snapshot_index != self.current]
        if self.current is None or not branches:
            return []
        children: dict[int, list[int]] = {}
        for index, commit in enumerate(self.snapshots):
            children.setdefault(commit.parent, []).append(index)
        descendants = [self.current]
        for index in descendants:
            descendants += children.pop(index, [])
        ahead = set(descendants)
        return [branch for branch in branches if branch.snapshot_index in ahead]

    def without_refs(self, names: Collection[str]) -> "SnapshotTree":
        return replace(self, refs=[ref for ref in self.refs if ref.name not in names])

    def with_rewrites(self, count: int, now_ms: int, following_branch: str | None = None) -> "SnapshotTree":
        """The tree as it would be after so many rewrites of main, to which one branch may be fast-forwarded."""
        if self.current is None or not (count or following_branch):
            return self
        commits = list(self.snapshots)
        head = self.current
        for _ in range(count):
            commits.append(Snapshot(0, now_ms, parent=head, operation=Operation.COMPACTION))
            head = len(commits) - 1
        main, *others = self.refs
        main = Ref(main.name, main.type, head, main.min_snapshots_to_keep, main.max_snapshot_age_ms)
        others = [replace(ref, snapshot_index=head) if ref.name == following_branch else ref for ref in others]
        return replace(self, snapshots=commits, current=head, refs=[main, *others])


def in_millis(timestamp: int) -> int:
    """Some writers record microseconds or nanoseconds where the spec asks for milliseconds."""
    while timestamp > LAST_MS:
        timestamp //= 1000
    return timestamp
