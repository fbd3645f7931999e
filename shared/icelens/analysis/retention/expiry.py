"""Chooses the cutoff of a table's `expire_snapshots`, and predicts what the statement will remove.

An expiry removes the snapshots that were committed before its *cutoff*. The cutoff starts at now less the retention,
and moves back until it keeps both of these:

- Every snapshot that was current at some time within the retention. With a retention of five days, a snapshot that was
  committed a month ago and superseded yesterday stays, so that time travel to three days ago still works.
- The protected snapshots, which streaming jobs, unpublished writes and rollbacks need. `protection.py` finds them.

A scheduler may run the statement days later, and after rewrites, so the predictions cover those cases too.

The retention can be set by `icepack.max_snapshot_age_days`, a property that IceLens shares with the tool Icepack. The
table's *own* retention is the one without it. An *erasure deadline* (`icelens.erase_within_days`) says how soon deleted
rows must be gone from storage.
"""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.policy.properties import (
    MAX_REF_AGE,
    MAX_SNAPSHOT_AGE,
    MIN_SNAPSHOTS,
    POLICY_SNAPSHOT_AGE,
    WRITER_STATE,
    Property,
    TableProperties,
)
from icelens.analysis.retention.abandoned import find_abandoned, with_abandoned_ancestors
from icelens.analysis.retention.ages import find_release_times, find_superseded_times
from icelens.analysis.retention.period import RetentionPeriod
from icelens.analysis.retention.protection import ProtectedSnapshots, ReaderAllowance
from icelens.analysis.surroundings.reachable_files import ReachableFiles
from icelens.clock import DAY_MS, LAST_MS
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.retention import ExpiryOutcome, Retention, expire
from icelens.iceberg.snapshots import EXPIRED_PARENT, Ref, SnapshotTree

# How long after it was printed a statement may still be run. It must be safe then too, although a branch's own
# retention, for one, counts back from the time of the run.
LATE_RUN_MS = 7 * DAY_MS
# How long a snapshot may be expirable before health counts it, so that a daily expiry keeps a table healthy.
GRACE_MS = 2 * DAY_MS
_READER_LAG_MS = DAY_MS  # how far behind a streaming reader is assumed to be


class ExpiryMethod(NamedTuple):
    """How an engine expires snapshots. With the defaults, its statement takes the cutoff as a timestamp."""

    age_property: Property[int] = MAX_SNAPSHOT_AGE  # the table property from which the engine reads the retention
    takes_a_cutoff: bool = True  # false if the statement goes by the table's properties alone
    # Set if the statement takes the cutoff as an age, as Trino's does, so that the cutoff moves with the clock. The age
    # is made this much longer than needed, which keeps the statement safe if it runs up to this much later.
    margin_ms: int = 0
    latest_run_ms: int = LATE_RUN_MS  # how long after it was printed the statement must still be safe
    removes_schemas: bool = False  # the statement also removes unused schemas from metadata.json
    deletes_orphans: bool = False  # the same statement also deletes orphan files
    # It picks the files to delete by what each expired snapshot changed, and not by what is still reachable.
    cleans_up_incrementally: bool = False

    @property
    def takes_a_timestamp(self) -> bool:
        """Whether the cutoff is a fixed time, which stays the same however late the statement runs."""
        return self.takes_a_cutoff and not self.margin_ms


@dataclass
class ExpiryRules:
    """The cutoff and the predicted outcomes of one table's expiry, by one engine, at one moment.

    A snapshot is identified by its index in `SnapshotTree.snapshots`.
    """

    _metadata: MetadataMeasure
    _properties: TableProperties
    _now_ms: int
    _method: ExpiryMethod
    period: RetentionPeriod  # how long the table keeps its snapshots
    _reachable_files: ReachableFiles | None  # which files each snapshot keeps, if that has been worked out
    _to_erase: set[int]  # the snapshots with deleted rows that `icelens.erase_within_days` needs erased now
    _ways_back: dict[int, int]  # the snapshots from before a loss of rows, each with until when it must stay

    def __post_init__(self) -> None:
        self._tree = self._metadata.tree

    @cached_property
    def protection(self) -> ProtectedSnapshots:
        """The snapshots that writers and readers still need, whatever their age."""
        # An engine that takes no cutoff goes by commit times. If a lagging reader were allowed for there, a table that
        # is written weekly would never be expired in time.
        lag_ms = min(_READER_LAG_MS, self.period.age_ms) if self._method.takes_a_cutoff else 0
        readers = None if self.cutoff_passes_current else ReaderAllowance(lag_ms, self._is_affordable, self._to_erase)
        return ProtectedSnapshots(self._tree, self._now_ms, self._properties[WRITER_STATE], readers, self._ways_back)

    @cached_property
    def cutoff_passes_current(self) -> bool:
        """Whether erasing deleted rows in time needs a cutoff that is later than the current snapshot's commit.

        That happens when the rows to erase are in a snapshot that main has left, as after a rollback. That snapshot is
        newer than the current one. The usual cutoff never passes the current snapshot, for the sake of its readers, so
        it would not reach the rows while the table stays idle.
        """
        tree = self._tree
        if tree.current is None or not self._to_erase:
            return False
        plain_cutoff_ms = self._now_ms - self.period.age_ms - self._method.margin_ms
        superseded_ms = tree.superseded_times()
        erasable = self._to_erase - expire(tree, self._retention(self._now_ms, plain_cutoff_ms)).retained
        current_ms = tree.snapshots[tree.current].timestamp_ms
        return any(
            tree.snapshots[index].timestamp_ms >= current_ms and superseded_ms.get(index, 0) < plain_cutoff_ms
            for index in erasable
        )

    @cached_property
    def safe_cutoff_ms(self) -> int:
        """The latest cutoff that keeps all that must stay.

        It is 0, which expires nothing, if the retention is unknown.
        """
        if not self.period.is_known or self._properties.is_unknown(POLICY_SNAPSHOT_AGE):
            return 0
        cutoff_ms = self._cutoff_for_time_travel(self._now_ms - self.period.age_ms)
        return max(0, self._lowered_for_protection(cutoff_ms))

    @cached_property
    def cutoff_ms(self) -> int:
        """The cutoff that the engine's statement will use, if it runs at once."""
        if self._method.takes_a_cutoff or not self.safe_cutoff_ms:
            return max(0, self.safe_cutoff_ms - self._method.margin_ms)
        return max(0, self._now_ms - max(self.period.age_ms, self._properties[self._method.age_property]))

    @cached_property
    def outcome(self) -> ExpiryOutcome:
        """What the statement does if it runs at once, with no rewrite before it."""
        return self.after_rewrites(0, self.cutoff_ms)

    @cached_property
    def worst_outcome(self) -> ExpiryOutcome:
        """The most that the statement can expire.

        That is when it runs as late as it may, after so many new commits that they alone satisfy
        `min-snapshots-to-keep`. Predicting with one new commit and a minimum of 1 has the same effect.
        """
        delay_ms = self._method.latest_run_ms
        cutoff_ms = self.cutoff_ms if self._method.takes_a_timestamp else self.cutoff_ms + delay_ms
        retention = Retention(self._now_ms + delay_ms, cutoff_ms, 1, self._properties[MAX_REF_AGE])
        return expire(self.tree_after_rewrites(1), retention)

    @cached_property
    def unprotected_outcome(self) -> ExpiryOutcome:
        """What the statement would do if no snapshot were kept for a writer or a reader."""
        if not (self._method.takes_a_cutoff and self.cutoff_ms):
            return self.outcome
        cutoff_ms = self._cutoff_for_time_travel(self._now_ms - self.period.age_ms) - self._method.margin_ms
        return self.outcome if cutoff_ms == self.cutoff_ms else self.after_rewrites(0, cutoff_ms)

    def expired_by(self, outcome: ExpiryOutcome) -> set[int]:
        """The table's snapshots that an outcome does not retain."""
        return set(range(len(self._tree.snapshots))) - outcome.retained

    @property
    def expired_count(self) -> int:
        """How many snapshots the statement expires if it runs at once."""
        return len(self._tree.snapshots) - len(self.outcome.retained)

    @property
    def surviving_ref_count(self) -> int:
        """How many refs, main among them, outlive the expiry however late it runs."""
        return len(self._tree.refs) - len(self.worst_outcome.expired_refs)

    def after_rewrites(self, commit_count: int, cutoff_ms: int, delay_ms: int = 0) -> ExpiryOutcome:
        """Predict an expiry with this cutoff that follows `commit_count` rewrites and runs `delay_ms` from now.

        The delay affects only the retention that branches and tags have of their own, as the cutoff is fixed.
        """
        return expire(self.tree_after_rewrites(commit_count), self._retention(self._now_ms + delay_ms, cutoff_ms))

    def tree_after_rewrites(self, commit_count: int) -> SnapshotTree:
        """The table's history after `commit_count` more rewrites of main.

        If main is regularly loaded through a branch, that branch is fast-forwarded to main after them.
        """
        branch = self.protection.reused_branch
        return self._tree.with_rewrites(commit_count, self._now_ms, branch.name if branch else None)

    @cached_property
    def past_own_retention_count(self) -> int | None:
        """How many snapshots Iceberg's own rules would expire.

        This ignores `icepack.max_snapshot_age_days`, and whether any job still needs the snapshots. It is None if one
        of the table's retention properties cannot be understood.
        """
        if not self.period.is_known:
            return None
        return len(self.expired_by(self.after_rewrites(0, self._now_ms - self.period.own_age_ms)))

    def snapshots_not_overdue(self, age_ms: int, overdue_ms: int) -> set[int]:
        """All snapshots but the overdue ones.

        A snapshot is *overdue* if an expiry with a retention of `age_ms` could already have removed it `overdue_ms`
        ago.
        """
        then_ms = self._now_ms - overdue_ms
        retained = expire(self._tree, self._retention(then_ms, self._cutoff_for(then_ms - age_ms))).retained
        just_released = {index for index, at_ms in self._released_ms.items() if at_ms > then_ms}
        return retained | self.protection.needed | just_released

    def count_overdue(self, age_ms: int, overdue_ms: int) -> int:
        """How many snapshots a retention of `age_ms` could already have expired `overdue_ms` ago."""
        return len(self._tree.snapshots) - len(self.snapshots_not_overdue(age_ms, overdue_ms))

    def due_ms(self, cadence_ms: int) -> int | None:
        """When the next expiry should run, or None for now. Call it only if some snapshot can be expired.

        An expiry is due once its oldest snapshot has been expirable for `cadence_ms`, the time between two runs.
        """
        snapshots = self._tree.snapshots
        expired = self.expired_by(self.outcome)
        needed_cutoff_ms = min(snapshots[index].timestamp_ms for index in expired) + self._method.margin_ms
        if self._method.takes_a_cutoff:
            is_due = self.count_overdue(self.period.age_ms, cadence_ms) > 0
            # The cutoff could pass that snapshot only once every snapshot that is as old had been superseded.
            superseded_ms = [
                until_ms
                for index, until_ms in self._current_until.items()
                if snapshots[index].timestamp_ms <= needed_cutoff_ms
            ]
            due_ms = max([needed_cutoff_ms, *superseded_ms]) + self.period.age_ms + cadence_ms + 1
        else:
            a_cadence_ago = self.after_rewrites(0, self.cutoff_ms - cadence_ms, delay_ms=-cadence_ms)
            then_ms = self._now_ms - cadence_ms
            is_due = any(self._released_ms.get(index, 0) <= then_ms for index in self.expired_by(a_cadence_ago))
            due_ms = self._now_ms + needed_cutoff_ms - self.cutoff_ms + cadence_ms + 1
        if is_due:
            return None
        due_ms = max(due_ms, min(self._released_ms.get(index, 0) for index in expired) + cadence_ms)
        # A branch's or a tag's own retention can make the snapshot expirable at another time, but it is so by now.
        latest_ms = self._now_ms + cadence_ms
        return due_ms if self._now_ms < due_ms < latest_ms else latest_ms

    @property
    def last_run_not_before_ms(self) -> int:
        """A time at or after which the table's last expiry ran, or 0 if the metadata does not show one.

        An expiry leaves no snapshot of its own. But the parent of main's oldest snapshot was current until that one was
        committed, and so was kept for the retention from then. That is not so where ages count from the commits.
        """
        if not (self._method.takes_a_cutoff and self._current_until):
            return 0
        oldest = self._tree.snapshots[self._tree.main_indexes()[-1]]
        return oldest.timestamp_ms + self.period.age_ms if oldest.parent == EXPIRED_PARENT else 0

    def retained_without(self, ref_names: Collection[str], cutoff_ms: int) -> set[int]:
        """The snapshots that an expiry with this cutoff would keep if these branches and tags were dropped first."""
        return expire(self._tree.without_refs(ref_names), self._retention(self._now_ms, cutoff_ms)).retained

    @cached_property
    def own_cutoff_ms(self) -> int:
        """The cutoff that the table's own retention gives, ignoring `icepack.*`."""
        return self._cutoff_for(self._now_ms - self.period.own_age_ms)

    @cached_property
    def never_expiring_refs(self) -> list[Ref]:
        """The tags and branches that no expiry will ever drop."""
        if self._properties[MAX_REF_AGE] is not None:
            return []
        return [ref for ref in self._tree.refs if ref.max_ref_age_ms is None and ref.name != MAIN_BRANCH]

    def changes_ms(self) -> list[int | None]:
        """The next times at which the clock alone may change a prediction, for a statement run now or late."""
        delays_ms = {0, self._method.latest_run_ms, LATE_RUN_MS}
        times_ms = [self.protection.changes_ms, *(self.next_change_ms(-delay_ms) for delay_ms in delays_ms)]
        if self._method.deletes_orphans and (streaming_cutoff_ms := self.protection.streaming_cutoff_ms):
            # From then on, a late run could take a paused streaming writer's uncommitted files for orphans.
            times_ms.append(streaming_cutoff_ms + self.period.age_ms - self._method.latest_run_ms)
        return times_ms

    def next_change_ms(self, overdue_ms: int) -> int | None:
        """The next time at which one more snapshot or ref may have been past its retention for `overdue_ms`.

        The answer may be too early. A negative `overdue_ms` looks ahead, for a statement that runs that much later.
        """
        tree = self._tree
        then_ms = self._now_ms - overdue_ms
        # Every time from which some rule counts a snapshot's age.
        starts_ms = {snapshot.timestamp_ms for index, snapshot in enumerate(tree.snapshots) if index != tree.current}
        starts_ms |= {start_ms + self._method.margin_ms for start_ms in starts_ms}
        starts_ms |= {until_ms for index, until_ms in self._current_until.items() if index != tree.current}
        ordered_ms = sorted(starts_ms)

        ends_ms = []
        for age_ms in {self.period.own_age_ms, self.period.age_ms, *(ref.max_snapshot_age_ms for ref in tree.refs)}:
            if age_ms is not None and (position := bisect_left(ordered_ms, then_ms - age_ms)) < len(ordered_ms):
                ends_ms.append(ordered_ms[position] + age_ms)
        for ref in tree.refs:
            age_ms = self._properties[MAX_REF_AGE] if ref.max_ref_age_ms is None else ref.max_ref_age_ms
            if age_ms is not None:
                ends_ms.append(tree.snapshots[ref.snapshot_index].timestamp_ms + age_ms)
        if overdue_ms > 0:
            ends_ms += self._released_ms.values()
        return min((end_ms + overdue_ms for end_ms in ends_ms if end_ms >= then_ms), default=None)

    @cached_property
    def unused_schema_bytes(self) -> int:
        """The size of the old schemas that the expiry would remove."""
        return self.schema_bytes_unused_by(self.outcome.retained)

    def schema_bytes_unused_by(self, indexes: Collection[int]) -> int:
        """The size of the old schemas that an expiry would remove if it retained these snapshots."""
        if not self._method.removes_schemas:
            return 0
        used = {self._tree.snapshots[index].schema_id for index in indexes}
        return sum(size for schema_id, size in self._metadata.old_schema_bytes.items() if schema_id not in used)

    @property
    def metadata_bytes_after(self) -> int:
        """An estimate of the size of metadata.json after the expiry."""
        metadata = self._metadata
        expired_share = self.expired_count / max(1, len(self._tree.snapshots))
        return metadata.size_bytes - self.unused_schema_bytes - round(expired_share * metadata.history_bytes)

    @cached_property
    def _current_until(self) -> dict[int, int]:
        """When each snapshot's age starts, by its index.

        With `icelens.writer_state_days=0` the result is empty, so ages count from the commits.
        """
        if self._tree.current is None or not self._properties[WRITER_STATE]:
            return {}
        until_ms = find_superseded_times(self._tree, self._to_erase)
        return until_ms | {self._tree.current: 0 if self.cutoff_passes_current else LAST_MS}

    @cached_property
    def _released_ms(self) -> dict[int, int]:
        current_until = self._current_until if self._method.takes_a_cutoff else {}
        return find_release_times(self._tree, self.period, current_until, self._now_ms)

    @cached_property
    def abandoned(self) -> set[int]:
        """The snapshots that are on no branch, such as those from before a CREATE OR REPLACE or a rollback."""
        return find_abandoned(self._tree)

    def _cutoff_for(self, since_ms: int) -> int:
        """The statement's cutoff for a retention that reaches back to `since_ms`."""
        return self._lowered_for_protection(self._cutoff_for_time_travel(since_ms)) - self._method.margin_ms

    def _cutoff_for_time_travel(self, since_ms: int) -> int:
        """The latest cutoff that keeps every state of the table since a moment, for time travel and running queries."""
        current_since = [index for index, until_ms in self._current_until.items() if until_ms >= since_ms]
        return self._lowered_to_keep(current_since, since_ms)

    def _lowered_for_protection(self, cutoff_ms: int) -> int:
        """Move a cutoff back to keep the protected snapshots, and those that the engine would wrongly lose."""
        cutoff_ms = self._lowered_to_keep(self.protection.needed, cutoff_ms)
        if self.period.min_kept_count > self._properties[MIN_SNAPSHOTS]:
            # The minimum comes from Athena's property or from AWS. An engine that reads Iceberg's would keep fewer.
            cutoff_ms = self._lowered_to_keep(self._tree.main_indexes()[: self.period.min_kept_count], cutoff_ms)
        if self._method.cleans_up_incrementally and self._method.takes_a_cutoff:
            # Such an engine deletes every file that an abandoned snapshot added, even if a kept descendant has it.
            kept = with_abandoned_ancestors(self._tree, self.abandoned, cutoff_ms - self._method.margin_ms)
            cutoff_ms = self._lowered_to_keep(kept, cutoff_ms)
        return cutoff_ms

    def _lowered_to_keep(self, indexes: Collection[int], cutoff_ms: int) -> int:
        """Move a cutoff back, if need be, so that it keeps these snapshots."""
        return min([cutoff_ms, *(self._tree.snapshots[index].timestamp_ms for index in indexes)])

    def _is_affordable(self, indexes: list[int]) -> bool:
        """Whether these snapshots of main are cheap enough to keep for a streaming reader. True if sizes are unknown.

        They are if the extra bytes that they keep on disk are no more than the size of the current snapshot.
        """
        cutoff_ms = self._cutoff_for_time_travel(self._now_ms - self.period.own_age_ms)
        kept_anyway = [index for index in indexes if self._tree.snapshots[index].timestamp_ms >= cutoff_ms]
        files = self._reachable_files
        if files is None or len(kept_anyway) == len(indexes):
            return True
        added_bytes = files.reachable_from(indexes).content_bytes - files.reachable_from(kept_anyway).content_bytes
        return added_bytes <= files.live.content_bytes

    def _retention(self, now_ms: int, cutoff_ms: int) -> Retention:
        return Retention(now_ms, cutoff_ms, self.period.min_kept_count, self._properties[MAX_REF_AGE])
