"""A table at one moment, as the checks, the actions and the guards see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, wraps
from typing import TYPE_CHECKING, TypeVar

from icelens.analysis.facts import Facts, ManifestStats
from icelens.analysis.facts.backlog import Backlog
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.history.commit_cadence import CommitCadence
from icelens.analysis.history.deletions import AGE_UNKNOWN, NONE_DELETED, DeletedSince
from icelens.analysis.planning.batches import QuietTimeRule
from icelens.analysis.planning.compaction import CompactionMeasure
from icelens.analysis.planning.planner import Plans
from icelens.analysis.planning.recent_writes import WriteTimes
from icelens.analysis.planning.spec_change import PartitionColumn, has_hours_or_days
from icelens.analysis.policy.properties import (
    CADENCE_HOURS,
    ERASE_WITHIN,
    MAX_REWRITE_BYTES,
    OWNER,
    QUIET_TIME,
    SORT_ORDER,
    TABLE_OWNER,
    TableProperties,
)
from icelens.analysis.policy.rules import MergedProperties
from icelens.analysis.policy.sort_order import SortOrder, match_to_schema
from icelens.analysis.retention.deleted_rows import DeletedRows
from icelens.analysis.retention.expiry import ExpiryRules
from icelens.analysis.retention.period import RetentionPeriod, find_retention_period
from icelens.analysis.surroundings import Surroundings, footprint_of
from icelens.analysis.surroundings.incomplete_search import IncompleteSearch
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import Managed
from icelens.analysis.surroundings.neighbours import Footprint, Overlaps, find_overlaps
from icelens.analysis.surroundings.reachable_files import ReachableFiles
from icelens.clock import DAY_MS, HOUR_MS, to_millis
from icelens.iceberg import releases
from icelens.iceberg.snapshots import EXPIRED_PARENT, Operation
from icelens.iceberg.storage.orphans import Audit
from icelens.names import TableName
from icelens.settings import Options
from icelens.text import printable

if TYPE_CHECKING:
    from icelens.analysis.engines.engine import Engine

_REGULAR_COMPACTION_GAP_MS = 36 * HOUR_MS  # daily, with room for a late run
_AUDIT_LIFETIME_MS = 8 * DAY_MS
_MOST_EARLY_MS = 4 * HOUR_MS
_CLOCK_SKEW_MS = HOUR_MS  # a write that is dated further ahead comes from a wrong clock, and holds nothing back


T = TypeVar("T")


@dataclass(frozen=True)
class Table:
    facts: Facts
    surroundings: Surroundings
    settings: Options
    now: datetime
    joined_properties: MergedProperties  # its own, and those of the policy file
    properties: TableProperties  # the same, parsed
    engine: "Engine"  # that the statements are for
    own_engine: "Engine"  # that maintains the table, whichever the caller asks for
    max_bytes: int | None = None  # that the caller lets the statements rewrite
    ignores_files_since_compaction: bool = False  # those written since the newest compaction

    @property
    def metadata(self) -> MetadataMeasure:
        return self.facts.metadata

    @property
    def counts(self) -> ManifestStats:
        return self.facts.counts

    @cached_property
    def plans(self) -> Plans:
        plans = self.facts.plans
        return plans.when_erasing if self.must_apply_deletes and plans.when_erasing else plans

    @property
    def compaction(self) -> CompactionMeasure:
        """A release with no delete ratio can take the same files only along with all others that have deletes."""
        lacks_the_ratio = self.settings.has_iceberg(releases.DELETE_RATIO) is False
        return (lacks_the_ratio and self.plans.compaction_of_all_deletes) or self.plans.compaction

    @property
    def needs_a_sort(self) -> bool:
        return self.engine.sorts_across_files and self.plans.sort.worthwhile.gain > 0

    def checked_sort_order(self) -> SortOrder | None:
        """Raises ValueError if `icelens.sort_order` does not fit the schema."""
        order = self.properties[SORT_ORDER]
        fields = self.metadata.partition_columns
        identity_columns = [field.source for field in fields if field.source and field.transform == "identity"]
        return order and match_to_schema(order, self.metadata.columns, identity_columns)

    @cached_property
    def now_ms(self) -> int:
        return to_millis(self.now)

    @property
    def owner(self) -> str | None:
        return printable(self.properties[OWNER] or self.properties[TABLE_OWNER] or "") or None

    @property
    def is_enrolled(self) -> bool:
        return self.settings.enrols(self.surroundings.name.database, self.properties.maintenance_enabled)

    @property
    def untuned(self) -> "Table":
        """The table as status and health see it: with its own engine, and with no `icepack.*` tuning."""
        if self.engine is self.own_engine and not self.properties.has_tuning:
            return self  # not cached, because a table that refers to itself outlives its last use
        return self._without_the_policy

    @cached_property
    def _without_the_policy(self) -> "Table":
        return replace(self, engine=self.own_engine, properties=self.properties.without_tuning())

    @property
    def location_check(self) -> LocationCheck | None:
        check = self.surroundings.location_check
        return check if check and check.placement == self.metadata.placement else None

    @cached_property
    def commit_cadence(self) -> CommitCadence:
        rhythm = self.surroundings.commit_cadence
        uuid = self.metadata.placement.comparable_uuid
        if rhythm is None or rhythm.table_uuid != uuid:
            rhythm = CommitCadence(uuid, first_seen_ms=self.now_ms)
        return rhythm.with_commits_of(self.metadata.tree, self.now_ms)

    @cached_property
    def managed(self) -> Managed | None:
        if self.surroundings.managed is None and self.metadata.placement.is_in_a_table_bucket:
            return Managed("s3tables", error="it has not been asked")
        return self.surroundings.managed

    @cached_property
    def _period(self) -> RetentionPeriod:
        return find_retention_period(self.properties, self.managed, self.engine.expiry.age_property)

    @cached_property
    def expiry(self) -> ExpiryRules:
        method = self.engine.expiry
        # Only an old schema still describes a dropped column, and its deletes cannot be read without it.
        needs_old_schemas = self.counts.files.has_deletes_on_dropped_column
        if needs_old_schemas or self.settings.has_iceberg(releases.SCHEMA_REMOVAL) is False:
            method = method._replace(removes_schemas=False)
        return ExpiryRules(
            self.metadata,
            self.properties,
            self.now_ms,
            method,
            self._period,
            self.reachable_files,
            self.snapshots_to_erase,
        )

    @cached_property
    def deleted_rows(self) -> DeletedRows:
        rhythm = self.surroundings.commit_cadence
        is_same_table = rhythm is not None and rhythm.table_uuid == self.metadata.placement.comparable_uuid
        return DeletedRows(self.facts, self.reachable_files, self.surroundings.deletions if is_same_table else None)

    @cached_property
    def erasure_takes_ms(self) -> int:
        """From when a rewrite is due until an expiry has deleted the old files."""
        return self._period.age_ms + self.engine.expiry.margin_ms + 2 * self.cadence_ms

    def erasure_due_ms(self, since: DeletedSince) -> int | None:
        """When the work that erases rows deleted since then must begin. None if there is no deadline or no row."""
        deadline_ms = self.properties[ERASE_WITHIN]
        if deadline_ms is None or since == NONE_DELETED:
            return None
        if since == AGE_UNKNOWN:
            return 0
        return since.at_ms + max(0, min(deadline_ms // 2, deadline_ms - self.erasure_takes_ms))

    @cached_property
    def snapshots_to_erase(self) -> set[int]:
        """Those with deleted rows whose erasure is due, as indexes in the tree."""
        if self.properties[ERASE_WITHIN] is None:
            return set()
        dues_ms = {index: self.erasure_due_ms(since) for index, since in self.deleted_rows.by_snapshot.items()}
        return {index for index, due_ms in dues_ms.items() if due_ms is not None and due_ms <= self.now_ms}

    @property
    def must_apply_deletes(self) -> bool:
        return self.metadata.tree.current in self.snapshots_to_erase

    @cached_property
    def footprint(self) -> Footprint:
        return footprint_of(self.surroundings.name, self.facts, self.surroundings.storage)

    @cached_property
    def overlaps(self) -> Overlaps | None:
        neighbours = self.surroundings.neighbours
        if neighbours is None:
            return None
        return find_overlaps(self.footprint, neighbours)

    @cached_property
    def reachable_files(self) -> ReachableFiles | None:
        found = self.surroundings.storage.reachability
        if found is None or found.placement != self.metadata.placement:  # as of an earlier table under this name
            return None
        accounts = ReachableFiles(found, self.metadata.tree)
        return accounts if accounts.is_usable else None

    @property
    def expiry_frees_no_data(self) -> bool:
        """Whether it is known to delete no data or delete file, however late it runs."""
        return (
            self.reachable_files is not None
            and not self.reachable_files.freed(self.expiry.worst_outcome.retained).content_count
        )

    @property
    def audit(self) -> Audit | None:
        audit = self.surroundings.storage.audit
        return audit if audit and audit.placement == self.metadata.placement else None

    @property
    def audit_expires_ms(self) -> int | None:
        """When the last audit becomes too old to show that the location holds nothing foreign."""
        if self.audit is None or self.audit.is_partial:
            return None
        return to_millis(self.audit.started_at) + _AUDIT_LIFETIME_MS

    @property
    def has_a_recent_audit(self) -> bool:
        return (self.audit_expires_ms or 0) >= self.now_ms

    @property
    def incomplete_search(self) -> IncompleteSearch | None:
        """What kept the search for its neighbours from being complete."""
        return self.surroundings.neighbours.incomplete_search if self.surroundings.neighbours else None

    def orphan_cutoff_ms(self, as_of_ms: int) -> int:
        """The time before which a file must have been written, for the engine to delete it as an orphan."""
        cutoff_ms = as_of_ms - self.engine.min_orphan_age_ms
        if (before_sinks_ms := self.expiry.protection.streaming_cutoff_ms) is not None:
            cutoff_ms = min(cutoff_ms, before_sinks_ms - self.engine.expiry.margin_ms)
        return cutoff_ms

    def has_changed_since(self, moment: datetime) -> bool:
        return max(self.metadata.updated_ms, self.metadata.tree.current_written_ms or 0) > to_millis(moment)

    @property
    def cadence_hours(self) -> float:
        own_hours = self.properties[CADENCE_HOURS]
        return self.settings.maintenance_cadence_hours if own_hours is None else own_hours

    @property
    def cadence_ms(self) -> int:
        return round(min(self.cadence_hours, 1e9) * HOUR_MS)

    @property
    def min_run_interval_ms(self) -> int:
        """A little under the cadence, because a nightly job starts less than a day after its own last commit."""
        return self.cadence_ms - min(self.cadence_ms // 6, _MOST_EARLY_MS)

    @property
    def own_name(self) -> TableName:
        """As its catalog and the engines know it."""
        return self.surroundings.catalog.own(self.surroundings.name)

    @property
    def primary_alias(self) -> TableName | None:
        """The name under which it is queued and billed, if another catalog shows the same table and comes first."""
        views = self.surroundings.neighbours.aliases if self.surroundings.neighbours else ()
        first = min((view for view in views if view.is_listed), default=None)
        return first.name if first and first.catalog_key < self.surroundings.catalog.key else None

    @property
    def max_rewrite_bytes(self) -> int:
        return self.properties[MAX_REWRITE_BYTES] if self.max_bytes is None else self.max_bytes

    @cached_property
    def backlog(self) -> Backlog:
        """What builds up between the runs of a regular compaction is no decay, and nor is what must wait."""
        older = self.counts.leftover_backlog
        if older and (self.ignores_files_since_compaction or self.regular_compaction_late_ms):
            return older
        at_rest = self.counts.idle_backlog
        is_waiting = at_rest and self.quiet_at_ms(at_rest.writes._replace(upserted_ms=0), self.properties[QUIET_TIME])
        return at_rest.backlog if at_rest and is_waiting else self.counts.backlog

    @property
    def dangling_delete_count(self) -> int:
        at_rest = self.counts.idle_backlog
        if at_rest and self.quiet_at_ms(WriteTimes(changed_ms=at_rest.writes.changed_ms), self.properties[QUIET_TIME]):
            return at_rest.dangling_count
        return self.plans.position_deletes.today.dangling_count

    def quiet_at_ms(self, writes: WriteTimes, quiet_ms: int) -> int | None:
        """When so long will have passed since these writes. None if it has."""
        written_ms = max(each if each <= self.now_ms + _CLOCK_SKEW_MS else 0 for each in writes)
        return written_ms + quiet_ms if quiet_ms and written_ms + quiet_ms > self.now_ms else None

    @property
    def quiet_ms(self) -> int:
        """How long a partition must have rested before it is rewritten."""
        return min(self.properties[QUIET_TIME], self.cadence_ms)

    def quiet_time_rule(self, fields: Sequence[PartitionColumn] = (), by_upserts: bool = False) -> QuietTimeRule:
        """Which writes hold a partition back. Appends do where one of the fields is of hours or days.

        A change of rows by position or by rewriting files always does.
        """
        by_appends = has_hours_or_days(fields)
        return lambda writes: self.quiet_at_ms(
            WriteTimes(writes.appended_ms * by_appends, writes.upserted_ms * by_upserts, writes.changed_ms),
            self.quiet_ms,
        )

    def quiet_time_changes_ms(self, writes: WriteTimes) -> list[int]:
        """Every time at which these writes may begin or cease to hold something back."""
        offsets_ms = (-_CLOCK_SKEW_MS, self.quiet_ms, self.properties[QUIET_TIME])
        return [written_ms + offset_ms for written_ms in writes if written_ms for offset_ms in offsets_ms]

    def due_again_ms(self, operation: Operation) -> int | None:
        """When the cadence lets an action run again, going by its own trace on main. None if it does now."""
        last = self.metadata.tree.newest_on_main(operation)
        if last is None or not self.cadence_ms:
            return None
        due_ms = last.written_ms + self.min_run_interval_ms
        return due_ms if due_ms > self.now_ms else None

    @cached_property
    def regular_compaction_late_ms(self) -> int | None:
        """When the next compaction is late, if the last two each came within about a day, with writes between."""
        runs: list[int] = []  # when each ended, newest first
        was_written_since = True
        oldest = None
        for oldest in self.metadata.tree.main_history():
            if oldest.written_ms < (runs[0] if runs else self.now_ms) - _REGULAR_COMPACTION_GAP_MS:
                return None
            if not oldest.operation.is_replace:
                was_written_since = True
            elif oldest.operation == Operation.COMPACTION and was_written_since:
                runs.append(oldest.written_ms)
                was_written_since = False
                if len(runs) == 2:
                    return runs[0] + _REGULAR_COMPACTION_GAP_MS
        # A retention this short erases the compaction before, and only regular expiry keeps a history this short.
        if (
            runs
            and oldest
            and oldest.parent == EXPIRED_PARENT
            and self.expiry.period.own_age_ms < _REGULAR_COMPACTION_GAP_MS
        ):
            return runs[0] + _REGULAR_COMPACTION_GAP_MS
        return None


def once_per_table(decide: Callable[[Table], T]) -> Callable[[Table], T]:
    """Like `cached_property`, for what the layers above the table decide about it."""

    @wraps(decide)
    def cached(table: Table) -> T:
        decided: dict[str, T] = vars(table)
        if decide.__name__ not in decided:
            decided[decide.__name__] = decide(table)
        return decided[decide.__name__]

    return cached
