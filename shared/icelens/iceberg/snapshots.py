"""A table's snapshot history in compact form: what each snapshot did, who wrote it, and the branches and tags.

tree_building.py builds it from metadata.json. It is stored with the table's facts, which are the figures that IceLens
keeps about a table. Snapshots refer to each other by their index in `SnapshotTree.snapshots`, not by id. A *rewrite* is
a snapshot whose operation is `replace`, and a *write* is any other.
"""

from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import pairwise, takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from icelens.clock import LAST_MS
from icelens.iceberg.row_summary import RowSummary
from icelens.iceberg.writers import BATCH_WRITER_KEYS, Committer

NO_PARENT = -1  # the `parent` of a table's first snapshot, and of the first after a REPLACE TABLE
EXPIRED_PARENT = -2  # the `parent` of a snapshot whose parent the table no longer has


class Operation(IntEnum):
    """What a snapshot did: the spec's operations, with `replace` split by what it rewrote."""

    APPEND = 0
    OTHER_WRITE = 1  # an overwrite, a delete, or an operation that is missing or unknown
    COMPACTION = 2  # rewrote data files
    DELETE_REWRITE = 3  # rewrote delete files
    MANIFEST_REWRITE = 4
    DELETE_REMOVAL = 5  # only removed delete files

    @property
    def is_replace(self) -> bool:
        return self >= Operation.COMPACTION


class DeleteFiles(IntEnum):
    """What a snapshot's summary shows about the table's delete files at that snapshot."""

    NONE = 0  # the table has none
    KEPT = 1  # the table may have some, and the commit replaced none
    # The commit may have merged older deletes into a new delete file or deletion vector. That hides when the rows were
    # deleted, which a deadline for erasing them needs to know.
    MERGED = 2


class StreamingWriter(Struct, frozen=True, array_like=True):
    """A streaming job, such as a Flink sink, that keeps its progress in the summaries of its own snapshots."""

    engine: str
    identity: str  # a Flink operator id, a Spark query id, or Kafka Connect's topic and consumer group
    job: str = ""  # the job's id; a Flink job gets a new one at each restore, while its operators keep their identity


class RewriteSummary(Struct, array_like=True, gc=False):
    """The counts in a rewrite's summary. Each is None where the summary does not give it.

    The two file counts are of the kind that was rewritten: data files, delete files or manifests.
    """

    removed_count: int | None
    added_count: int | None
    removed_bytes: int | None  # of data and delete files together
    job: str | None  # the id of the application that committed the rewrite


class Snapshot(Struct, array_like=True, omit_defaults=True, gc=False):
    """One snapshot, reduced to its place in the history and to what its summary shows.

    It is stored as an array of its fields, so a new field must go last.
    """

    snapshot_id: int
    timestamp_ms: int  # exactly as recorded, which is how engines read it; see `written_ms`
    parent: int  # the parent's index, or NO_PARENT or EXPIRED_PARENT
    schema_id: int | None = None
    operation: Operation = Operation.APPEND
    streaming_writer: int | None = None  # an index in `SnapshotTree.streaming_writers`
    is_unpublished: bool = False  # staged by write-audit-publish, and not yet published to main
    key_set: int | None = None  # which keys its summary has, as an index in `SnapshotTree.key_sets`
    adds_no_rows: bool = False  # such as a plain delete, or a checkpoint of a streaming job that had no input
    rewrite_summary: RewriteSummary | None = None  # set only for a rewrite
    sequence_number: int = 0
    delete_files: DeleteFiles = DeleteFiles.NONE
    is_mislabelled: bool = False  # calls itself an append, but removed data files or added delete files
    wap_id: str | None = None  # set only while the snapshot is unpublished
    rows: RowSummary | None = None  # None if the summary counts no rows
    # An index in `SnapshotTree.committers`. Set only if the commit may have lowered the rows.
    committer: int | None = None

    @property
    def may_delete_rows(self) -> bool:
        """Whether the commit may have removed rows. A true append and a rewrite never do."""
        return self.operation == Operation.OTHER_WRITE or self.is_mislabelled

    @property
    def written_ms(self) -> int:
        """The commit time in milliseconds, even if the writer recorded it in a finer unit."""
        return in_millis(self.timestamp_ms)


class SnapshotLogEntry(Struct, array_like=True, gc=False):
    """A change of main's current snapshot that was not a plain commit, such as a rollback or a fast-forward.

    Only these entries of the snapshot log are kept, as the others follow from the parents and times of main's
    snapshots.
    """

    at_ms: int
    from_index: int | None  # the snapshot that was current before, or None if it is gone or there was none
    to_index: int | None  # the snapshot that became current, or None if it is gone


class Ref(Struct, rename={"snapshot_index": "head"}):
    """A branch or a tag, with its own retention settings. `rename` lets stored records of earlier releases open."""

    name: str
    type: Literal["branch", "tag"]
    snapshot_index: int  # the snapshot that it points to
    min_snapshots_to_keep: int | None = None
    max_snapshot_age_ms: int | None = None
    max_ref_age_ms: int | None = None


class SnapshotTree(
    Struct, rename={"snapshots": "commits", "streaming_writers": "sinks", "irregular_log_entries": "moves"}
):
    """All the snapshots that a table still has, linked to their parents, with its branches and tags.

    `rename` keeps the fields' earlier names as their keys, so that stored records of earlier releases open.
    """

    snapshots: list[Snapshot]
    current: int | None  # the index of main's current snapshot, or None if it has none
    refs: list[Ref]  # main first
    streaming_writers: list[StreamingWriter]
    # Each distinct set of summary keys, without the spec's plain counters, such as `added-records`.
    key_sets: list[tuple[str, ...]] = []
    irregular_log_entries: list[SnapshotLogEntry] = []  # main's rollbacks, fast-forwards and the like
    last_sequence_number: int = 0  # the highest of any snapshot that the table ever had
    expired_parent_id: int | None = None  # the snapshot id, not the index, of the parent of main's oldest snapshot
    committers: list[Committer] = []

    @property
    def current_written_ms(self) -> int | None:
        return None if self.current is None else self.snapshots[self.current].written_ms

    @property
    def oldest_written_ms(self) -> int | None:
        return min((snapshot.written_ms for snapshot in self.snapshots), default=None)

    def ancestors(self, index: int) -> Iterator[int]:
        """Yields this index, and then the indexes of the snapshot's ancestors, newest first."""
        for _ in self.snapshots:  # bounded, because damaged metadata can make the parents form a loop
            yield index
            index = self.snapshots[index].parent
            if index < 0:
                return

    def branch_ancestries(self) -> Iterator[tuple[Ref, list[int]]]:
        """Yields each branch with its snapshots' indexes, newest first, up to where it meets an earlier branch."""
        visited: set[int] = set()
        for ref in self.refs:
            if ref.type == "branch":
                ancestry = list(takewhile(lambda index: index not in visited, self.ancestors(ref.snapshot_index)))
                visited.update(ancestry)
                yield ref, ancestry

    def main_indexes(self) -> list[int]:
        """The indexes of main's current snapshot and its ancestors, newest first."""
        return [] if self.current is None else list(self.ancestors(self.current))

    def lineage(self) -> list[int]:
        """Like `main_indexes`, but it goes on past each REPLACE TABLE, with the snapshot that was current before it."""
        arrivals = {entry.to_index: entry.from_index for entry in reversed(self.irregular_log_entries)}
        index = self.current
        if index is None:  # a REPLACE TABLE that loads nothing removes main
            if not self.irregular_log_entries:
                return self._lineage_by_time(LAST_MS)
            index = self.irregular_log_entries[-1].to_index
        lineage: list[int] = []
        while index is not None:
            lineage += self.ancestors(index)
            first = self.snapshots[lineage[-1]]
            if first.parent != NO_PARENT or len(lineage) >= len(self.snapshots):
                break
            index = arrivals.get(lineage[-1])
            if index is None or self.snapshots[index].written_ms > first.written_ms:
                return lineage + self._lineage_by_time(first.written_ms)
        return lineage

    def _lineage_by_time(self, before_ms: int) -> list[int]:
        """Main's likely snapshots from before a REPLACE TABLE, newest first, where that cleared the snapshot log."""
        on_branches: set[int] = set()
        for ref in self.refs:
            if ref.type == "branch" and ref.snapshot_index != self.current:
                on_branches.update(
                    takewhile(lambda index: index not in on_branches, self.ancestors(ref.snapshot_index))
                )
        lineage: list[int] = []
        for index in sorted(range(len(self.snapshots)), key=lambda index: -self.snapshots[index].written_ms):
            snapshot = self.snapshots[index]
            if snapshot.written_ms < before_ms and not snapshot.is_unpublished and index not in on_branches:
                lineage += self.ancestors(index)
                first = self.snapshots[lineage[-1]]
                if first.parent != NO_PARENT:
                    break
                before_ms = first.written_ms
        return lineage

    def fast_forwards(self) -> tuple[dict[int, int], set[int]]:
        """Finds where main took several commits at once, from a branch or from a transaction.

        Returns when main arrived at each such snapshot, and the snapshots that it passed over. Both are by snapshot id.
        """
        arrivals_ms: dict[int, int] = {}
        passed_over: set[int] = set()
        if not self.irregular_log_entries:
            return arrivals_ms, passed_over
        lineage = self.lineage()
        ids = [self.snapshots[index].snapshot_id for index in lineage]
        depths: dict[int | None, int] = {index: depth for depth, index in enumerate(lineage)}
        passed_until = 0  # the depth from which main came at the newer entries
        for entry in reversed(self.irregular_log_entries):
            to_depth = depths.get(entry.to_index)
            from_depth = depths.get(entry.from_index)
            if to_depth is not None and from_depth is not None and passed_until <= to_depth < from_depth:
                arrivals_ms[ids[to_depth]] = entry.at_ms
                passed_over.update(ids[to_depth + 1 : from_depth])
                passed_until = from_depth
        return arrivals_ms, passed_over

    def summary_keys_of(self, snapshot: Snapshot) -> tuple[str, ...]:
        """The keys in a snapshot's summary, without the spec's plain counters."""
        return () if snapshot.key_set is None else self.key_sets[snapshot.key_set]

    def has_known_writer(self, snapshot: Snapshot) -> bool:
        """Whether the snapshot comes from a streaming writer, or from Spark, Trino or Dremio.

        Those engines write new files under new names, as opposed to registering files that already exist, and record in
        the summary what they did.
        """
        if snapshot.streaming_writer is not None:
            return True
        return any(key in BATCH_WRITER_KEYS for key in self.summary_keys_of(snapshot))

    def adds_equality_deletes(self, snapshot: Snapshot) -> bool:
        return any(key.startswith("added-equality-delete") for key in self.summary_keys_of(snapshot))

    def since_the_last_write(self) -> list[int]:
        """The indexes of main's last write and of the rewrites that have followed it, newest first.

        Rewrites change no rows, so all these snapshots have the same rows as the current one, which comes first.
        """
        if self.current is None:
            return []
        indexes = []
        for index in self.ancestors(self.current):
            indexes.append(index)
            if not self.snapshots[index].operation.is_replace:
                break
        return indexes

    def summary_keys_of_last_write(self) -> tuple[str, ...]:
        """The summary keys of main's newest snapshot that is not a rewrite."""
        last_write = next((snapshot for snapshot in self.main_history() if not snapshot.operation.is_replace), None)
        return self.summary_keys_of(last_write) if last_write else ()

    def superseded_times(self) -> dict[int, int]:
        """When each snapshot that was once main's current one last stopped being current, by its index."""
        times = {parent: self.snapshots[child].written_ms for child, parent in pairwise(self.main_indexes())}
        for entry in self.irregular_log_entries:
            if entry.from_index is not None:
                times[entry.from_index] = max(entry.at_ms, times.get(entry.from_index, 0))
        return self._superseded_times_across_replace() | times

    def _superseded_times_across_replace(self) -> dict[int, int]:
        """Like `superseded_times`, but inferred from commit times. Empty unless the table has had a REPLACE TABLE.

        A REPLACE TABLE starts a new ancestry, and older releases of Iceberg also clear the snapshot log. Then neither
        shows when the earlier snapshots stopped being current.
        """
        last_start_ms = max((each.written_ms for each in self.snapshots if each.parent == NO_PARENT), default=None)
        if last_start_ms is None or last_start_ms == self.oldest_written_ms:
            return {}
        published = [index for index, snapshot in enumerate(self.snapshots) if not snapshot.is_unpublished]
        published.sort(key=lambda index: self.snapshots[index].written_ms)
        return {
            before: self.snapshots[after].written_ms
            for before, after in pairwise(published)
            if self.snapshots[after].parent in (NO_PARENT, before) and before != self.current
        }

    def main_history(self) -> Iterator[Snapshot]:
        """Yields main's current snapshot and its ancestors, newest first."""
        if self.current is not None:
            for index in self.ancestors(self.current):
                yield self.snapshots[index]

    def snapshots_that_added_rows(self) -> list[Snapshot]:
        """The snapshots that added rows to main.

        A REPLACE TABLE starts a new ancestry, so published snapshots from before main's first one count too.
        """
        snapshots = list(self.main_history())
        if snapshots and snapshots[-1].parent == NO_PARENT:
            started_ms = snapshots[-1].written_ms
            snapshots += [each for each in self.snapshots if each.written_ms < started_ms and not each.is_unpublished]
        return [snapshot for snapshot in snapshots if not (snapshot.operation.is_replace or snapshot.adds_no_rows)]

    def newest_on_main(self, operation: Operation) -> Snapshot | None:
        return next((snapshot for snapshot in self.main_history() if snapshot.operation == operation), None)

    def branches_ahead_of_main(self) -> list[Ref]:
        """The branches that main could be fast-forwarded to."""
        branches = [ref for ref in self.refs if ref.type == "branch" and ref.snapshot_index != self.current]
        if self.current is None or not branches:
            return []
        children: dict[int, list[int]] = {}
        for index, snapshot in enumerate(self.snapshots):
            children.setdefault(snapshot.parent, []).append(index)
        descendants = [self.current]
        for index in descendants:  # the list grows as it is walked
            descendants += children.pop(index, [])
        ahead = set(descendants)
        return [branch for branch in branches if branch.snapshot_index in ahead]

    def without_refs(self, names: Collection[str]) -> "SnapshotTree":
        """A copy of the tree without these branches and tags."""
        return replace(self, refs=[ref for ref in self.refs if ref.name not in names])

    def with_rewrites(self, count: int, now_ms: int, following_branch: str | None = None) -> "SnapshotTree":
        """The tree as it would be after `count` more compactions of main, committed at `now_ms`.

        `following_branch` names a branch that would then be fast-forwarded to main.
        """
        if self.current is None or not (count or following_branch):
            return self
        snapshots = list(self.snapshots)
        current = self.current
        for _ in range(count):
            snapshots.append(Snapshot(0, now_ms, parent=current, operation=Operation.COMPACTION))
            current = len(snapshots) - 1
        main, *others = self.refs
        main = Ref(main.name, main.type, current, main.min_snapshots_to_keep, main.max_snapshot_age_ms)
        others = [replace(ref, snapshot_index=current) if ref.name == following_branch else ref for ref in others]
        return replace(self, snapshots=snapshots, current=current, refs=[main, *others])


def in_millis(timestamp: int) -> int:
    """A timestamp in milliseconds. Some writers record microseconds or nanoseconds, against the spec."""
    while timestamp > LAST_MS:
        timestamp //= 1000
    return timestamp
