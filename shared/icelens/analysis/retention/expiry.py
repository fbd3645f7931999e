"""A table's retention, its policy and its protected snapshots, joined into the expiry that may run."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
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
from icelens.analysis.retention.period import RetentionPeriod
from icelens.analysis.retention.protection import ProtectedSnapshots, Readers
from icelens.analysis.surroundings.reachable_files import ReachableFiles
from icelens.clock import DAY_MS, LAST_MS
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.retention import ExpiryOutcome, Retention, expire
from icelens.iceberg.snapshots import SnapshotTree

LATE_RUN_MS = 7 * DAY_MS  # what no statement can fix, such as a branch's own retention, must be safe for so long
GRACE_MS = 2 * DAY_MS  # so that a table that is expired daily stays healthy between the runs
_READER_LAG_MS = DAY_MS


class ExpiryMethod(NamedTuple):
    """How an engine expires snapshots."""

    age_property: Property[int] = MAX_SNAPSHOT_AGE
    takes_a_cutoff: bool = True  # or else it goes by the table's properties alone
    # An engine that takes an age, and not a time, is given one this much longer, and may run only this much later.
    margin_ms: int = 0
    latest_run_ms: int = LATE_RUN_MS  # how long after it was printed its statement must still be safe
    removes_schemas: bool = False
    deletes_orphans: bool = False
    cleans_up_incrementally: bool = False  # it deletes a file only when it expires the commit that removed it

    @property
    def takes_a_timestamp(self) -> bool:
        return self.takes_a_cutoff and not self.margin_ms


@dataclass
class ExpiryRules:
    """Snapshots are given as indexes in the table's tree."""

    _metadata: MetadataMeasure
    _properties: TableProperties
    _now_ms: int
    _method: ExpiryMethod
    period: RetentionPeriod
    _accounts: ReachableFiles | None
    _to_erase: set[int]

    def __post_init__(self) -> None:
        self._tree = self._metadata.tree

    @cached_property
    def protection(self) -> ProtectedSnapshots:
        # An engine that takes no cutoff goes by commit times, and would never expire a weekly table in time.
        lag_ms = min(_READER_LAG_MS, self.period.age_ms) if self._method.takes_a_cutoff else 0
        readers = Readers(lag_ms, self._is_affordable, self._to_erase)
        return ProtectedSnapshots(
            self._tree, self._now_ms, self._properties[WRITER_STATE], None if self.passes_the_head else readers
        )

    @cached_property
    def passes_the_head(self) -> bool:
        """Whether deleted rows are due in an abandoned snapshot that is newer than main's head, as after a rollback.

        No cutoff that spares the head's readers reaches it, however long the table stays idle.
        """
        tree = self._tree
        if tree.current is None or not self._to_erase:
            return False
        moment_ms = self._now_ms - self.period.age_ms - self._method.margin_ms
        left_ms = tree.superseded_times()
        abandoned = self._to_erase - expire(tree, self._retention(self._now_ms, moment_ms)).retained
        head_ms = tree.snapshots[tree.current].timestamp_ms
        return any(
            tree.snapshots[each].timestamp_ms >= head_ms and left_ms.get(each, 0) < moment_ms for each in abandoned
        )

    @cached_property
    def safe_cutoff_ms(self) -> int:
        """The latest cutoff that keeps all that must stay. It is 0, which expires nothing, if that is not known."""
        if not self.period.is_known or self._properties.is_unknown(POLICY_SNAPSHOT_AGE):
            return 0
        return max(0, self._keeping_protected(self._keeping_current(self._now_ms - self.period.age_ms)))

    @cached_property
    def cutoff_ms(self) -> int:
        """The cutoff of the engine's statement, if it runs at once."""
        if self._method.takes_a_cutoff or not self.safe_cutoff_ms:
            return max(0, self.safe_cutoff_ms - self._method.margin_ms)
        return max(0, self._now_ms - max(self.period.age_ms, self._properties[self._method.age_property]))

    @cached_property
    def outcome(self) -> ExpiryOutcome:
        """What the statement does if it runs alone and at once."""
        return self.after_rewrites(0, self.cutoff_ms)

    @cached_property
    def worst_outcome(self) -> ExpiryOutcome:
        """What the statement does if it runs as late as it may, after commits that use up the least count."""
        delay_ms = self._method.latest_run_ms
        cutoff_ms = self.cutoff_ms if self._method.takes_a_timestamp else self.cutoff_ms + delay_ms
        retention = Retention(self._now_ms + delay_ms, cutoff_ms, 1, self._properties[MAX_REF_AGE])
        return expire(self.tree_after_rewrites(1), retention)

    @cached_property
    def unprotected_outcome(self) -> ExpiryOutcome:
        """What the statement would do if no snapshot were kept for a writer or a reader."""
        if not (self._method.takes_a_cutoff and self.cutoff_ms):
            return self.outcome
        cutoff_ms = self._keeping_current(self._now_ms - self.period.age_ms) - self._method.margin_ms
        return self.outcome if cutoff_ms == self.cutoff_ms else self.after_rewrites(0, cutoff_ms)

    def expired_by(self, outcome: ExpiryOutcome) -> set[int]:
        return set(range(len(self._tree.snapshots))) - outcome.retained

    @property
    def expired_count(self) -> int:
        return len(self._tree.snapshots) - len(self.outcome.retained)

    @property
    def surviving_ref_count(self) -> int:
        """How many refs, main among them, outlive the expiry however late it runs."""
        return len(self._tree.refs) - len(self.worst_outcome.expired_refs)

    def after_rewrites(self, commit_count: int, cutoff_ms: int, delay_ms: int = 0) -> ExpiryOutcome:
        """An expiry with this cutoff, after so many more commits, and with the refs' own ages so much later."""
        return expire(self.tree_after_rewrites(commit_count), self._retention(self._now_ms + delay_ms, cutoff_ms))

    def tree_after_rewrites(self, commit_count: int) -> SnapshotTree:
        standing_branch = self.protection.reused_branch
        return self._tree.with_rewrites(commit_count, self._now_ms, standing_branch.name if standing_branch else None)

    @cached_property
    def past_own_retention_count(self) -> int | None:
        """How many snapshots Iceberg's plain rules would expire, whatever the policy and whoever needs them."""
        if not self.period.is_known:
            return None
        return len(self.expired_by(self.after_rewrites(0, self._now_ms - self.period.own_age_ms)))

    def snapshots_not_overdue(self, age_ms: int, overdue_ms: int) -> set[int]:
        """All but the snapshots that an expiry with this age could already have taken some time ago."""
        then_ms = self._now_ms - overdue_ms
        retained = expire(self._tree, self._retention(then_ms, self._cutoff_for(then_ms - age_ms))).retained
        return retained | self.protection.needed

    def count_overdue(self, age_ms: int, overdue_ms: int) -> int:
        return len(self._tree.snapshots) - len(self.snapshots_not_overdue(age_ms, overdue_ms))

    def due_ms(self, cadence_ms: int) -> int | None:
        """When the oldest of the expired snapshots will have been expirable for a cadence. None if it has been."""
        commits = self._tree.snapshots
        passed_ms = min(commits[index].timestamp_ms for index in self.expired_by(self.outcome)) + self._method.margin_ms
        if self._method.takes_a_cutoff:
            is_due = self.count_overdue(self.period.age_ms, cadence_ms) > 0
            # The cutoff could pass it only once all that is as old had been replaced.
            ends_ms = [
                end_ms for index, end_ms in self._current_until.items() if commits[index].timestamp_ms <= passed_ms
            ]
            due_ms = max([passed_ms, *ends_ms]) + self.period.age_ms + cadence_ms + 1
        else:
            is_due = bool(self.expired_by(self.after_rewrites(0, self.cutoff_ms - cadence_ms, -cadence_ms)))
            due_ms = self._now_ms + passed_ms - self.cutoff_ms + cadence_ms + 1
        if is_due:
            return None
        # A branch's or a tag's own retention can put the snapshot's end elsewhere, but never after today.
        latest_ms = self._now_ms + cadence_ms
        return due_ms if self._now_ms < due_ms < latest_ms else latest_ms

    def retained_without(self, ref_names: Collection[str], cutoff_ms: int) -> set[int]:
        return expire(self._tree.without_refs(ref_names), self._retention(self._now_ms, cutoff_ms)).retained

    def retained_by_own_age(self, without: Collection[str] = ()) -> set[int]:
        return self.retained_without(without, self._cutoff_for(self._now_ms - self.period.own_age_ms))

    @cached_property
    def never_expiring_refs(self) -> set[str]:
        """The names of the tags and branches that no expiry will ever drop."""
        if self._properties[MAX_REF_AGE] is not None:
            return set()
        return {ref.name for ref in self._tree.refs if ref.max_ref_age_ms is None and ref.name != MAIN_BRANCH}

    def changes_ms(self) -> list[int | None]:
        """When the clock may next change what the expiry does, if it runs at once or as late as the guards foresee."""
        delays_ms = {0, self._method.latest_run_ms, LATE_RUN_MS}
        moments_ms = [self.protection.changes_ms, *(self.next_change_ms(-delay_ms) for delay_ms in delays_ms)]
        if self._method.deletes_orphans and (before_sinks_ms := self.protection.streaming_cutoff_ms):
            moments_ms.append(before_sinks_ms + self.period.age_ms - self._method.latest_run_ms)
        return moments_ms

    def next_change_ms(self, overdue_ms: int) -> int | None:
        """When a snapshot or a ref may next come to be so long past its retention. It may be too early."""
        tree = self._tree
        then_ms = self._now_ms - overdue_ms
        starts_ms = {commit.timestamp_ms for index, commit in enumerate(tree.snapshots) if index != tree.current}
        starts_ms |= {start_ms + self._method.margin_ms for start_ms in starts_ms}
        starts_ms |= {end_ms for index, end_ms in self._current_until.items() if index != tree.current}
        ordered_ms = sorted(starts_ms)

        ends_ms = []
        for age_ms in {self.period.own_age_ms, self.period.age_ms, *(ref.max_snapshot_age_ms for ref in tree.refs)}:
            if age_ms is not None and (position := bisect_left(ordered_ms, then_ms - age_ms)) < len(ordered_ms):
                ends_ms.append(ordered_ms[position] + age_ms)
        for ref in tree.refs:
            age_ms = self._properties[MAX_REF_AGE] if ref.max_ref_age_ms is None else ref.max_ref_age_ms
            if age_ms is not None:
                ends_ms.append(tree.snapshots[ref.snapshot_index].timestamp_ms + age_ms)
        return min((end_ms + overdue_ms for end_ms in ends_ms if end_ms >= then_ms), default=None)

    @cached_property
    def unused_schema_bytes(self) -> int:
        """The size of the old schemas that the expiry would remove."""
        if not self._method.removes_schemas:
            return 0
        used = {self._tree.snapshots[index].schema_id for index in self.outcome.retained}
        return sum(size for schema_id, size in self._metadata.old_schema_bytes.items() if schema_id not in used)

    @property
    def metadata_bytes_after(self) -> int:
        """An estimate of the size of metadata.json after the expiry."""
        metadata = self._metadata
        expired_share = self.expired_count / max(1, len(self._tree.snapshots))
        return metadata.size_bytes - self.unused_schema_bytes - round(expired_share * metadata.history_bytes)

    @cached_property
    def _current_until(self) -> dict[int, int]:
        """When each snapshot's age starts: as it stopped being main's head. Without protection, at its commit."""
        if self._tree.current is None or not self._properties[WRITER_STATE]:
            return {}
        ends_ms = self._tree.superseded_times()
        for index, next_write_ms in self._next_writes_ms():
            ends_ms[index] = max(ends_ms.get(index, 0), next_write_ms)
        return ends_ms | {self._tree.current: 0 if self.passes_the_head else LAST_MS}

    def _next_writes_ms(self) -> Iterator[tuple[int, int]]:
        """Each of main's writes, and when the next came. A streaming reader stays at one while only rewrites follow."""
        next_write_ms = None
        for index in self._tree.main_indexes():
            commit = self._tree.snapshots[index]
            if index in self._to_erase and index != self._tree.current:
                return  # a deadline beats the readers
            if not commit.operation.is_replace:
                if next_write_ms is not None:
                    yield index, next_write_ms
                next_write_ms = commit.written_ms

    @cached_property
    def abandoned(self) -> set[int]:
        """The snapshots that are on no branch, such as those from before a CREATE OR REPLACE or a rollback."""
        left = set(range(len(self._tree.snapshots)))
        for ref in self._tree.refs:
            if ref.type == "branch":
                left -= set(takewhile(left.__contains__, self._tree.ancestors(ref.snapshot_index)))
        return left

    def _with_abandoned_ancestors(self, cutoff_ms: int) -> set[int]:
        """The abandoned snapshots that a cutoff keeps, and their abandoned ancestors, which added their files."""
        found: set[int] = set()
        for index in self.abandoned:
            if self._tree.snapshots[index].timestamp_ms < cutoff_ms:
                continue
            for ancestor in self._tree.ancestors(index):
                if ancestor in found or ancestor not in self.abandoned:
                    break
                found.add(ancestor)
        return found

    def _cutoff_for(self, moment_ms: int) -> int:
        return self._keeping_protected(self._keeping_current(moment_ms)) - self._method.margin_ms

    def _keeping_current(self, moment_ms: int) -> int:
        """The latest cutoff that keeps every state of the table since a moment, for time travel and running queries."""
        current_since = [index for index, end_ms in self._current_until.items() if end_ms >= moment_ms]
        return self._keeping(current_since, moment_ms)

    def _keeping_protected(self, cutoff_ms: int) -> int:
        cutoff_ms = self._keeping(self.protection.needed, cutoff_ms)
        if self.period.min_kept_count > self._properties[MIN_SNAPSHOTS]:  # an engine that reads only that keeps fewer
            cutoff_ms = self._keeping(self._tree.main_indexes()[: self.period.min_kept_count], cutoff_ms)
        if (
            self._method.cleans_up_incrementally and self._method.takes_a_cutoff
        ):  # it deletes all that an abandoned snapshot added
            kept = self._with_abandoned_ancestors(cutoff_ms - self._method.margin_ms)
            cutoff_ms = self._keeping(kept, cutoff_ms)
        return cutoff_ms

    def _keeping(self, indexes: Collection[int], cutoff_ms: int) -> int:
        return min([cutoff_ms, *(self._tree.snapshots[index].timestamp_ms for index in indexes)])

    def _is_affordable(self, line: list[int]) -> bool:
        """Whether keeping these commits of main adds no more bytes than are live. Unknown bytes do not forbid it."""
        cutoff_ms = self._keeping_current(self._now_ms - self.period.own_age_ms)
        kept_anyway = [index for index in line if self._tree.snapshots[index].timestamp_ms >= cutoff_ms]
        if self._accounts is None or len(kept_anyway) == len(line):
            return True
        added_bytes = (
            self._accounts.reachable_from(line).content_bytes - self._accounts.reachable_from(kept_anyway).content_bytes
        )
        return added_bytes <= self._accounts.live.content_bytes

    def _retention(self, now_ms: int, cutoff_ms: int) -> Retention:
        return Retention(now_ms, cutoff_ms, self.period.min_kept_count, self._properties[MAX_REF_AGE])
