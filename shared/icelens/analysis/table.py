"""A table at one point in time: the one input of the health checks, the maintenance actions and the safety guards.

It joins the table's facts (the figures read from its metadata and manifests) with the settings, the clock, and its
surroundings (what is known from elsewhere). The surroundings include:

- its neighbours: the other tables whose files its maintenance could delete
- its last storage accounting, which works out which files each snapshot keeps
- its last audit: a listing of its folders, which finds orphan files and missing files

*Erasure* means removing deleted rows from storage, which `icelens.erase_within_days` can set a deadline for. The
*policy file* sets properties for tables by name pattern.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, wraps
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

from icelens.analysis.facts import Facts, ManifestStats
from icelens.analysis.facts.backlog import Backlog
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.history.commit_cadence import CommitCadence
from icelens.analysis.history.compactions import find_compaction_late_ms
from icelens.analysis.history.deletions import AGE_UNKNOWN, NONE_DELETED, DeletedSince
from icelens.analysis.history.row_history import RowHistory, find_row_history
from icelens.analysis.history.volume import Loads
from icelens.analysis.planning.batches import QuietTimeRule
from icelens.analysis.planning.compaction import CompactionMeasure
from icelens.analysis.planning.planner import Plans
from icelens.analysis.planning.recent_writes import WriteTimes
from icelens.analysis.planning.spec_change import PartitionColumn, has_hours_or_days
from icelens.analysis.policy.mutes import is_muted
from icelens.analysis.policy.properties import (
    CADENCE_HOURS,
    ERASE_WITHIN,
    MAX_REWRITE_BYTES,
    MUTE,
    OWNER,
    QUIET_TIME,
    SORT_ORDER,
    TABLE_OWNER,
    WATCH_VOLUME,
    TableProperties,
)
from icelens.analysis.policy.rules import MergedProperties
from icelens.analysis.policy.sort_order import SortOrder, match_to_schema
from icelens.analysis.retention.deleted_rows import DeletedRows
from icelens.analysis.retention.expiry import ExpiryRules
from icelens.analysis.retention.period import RetentionPeriod, find_retention_period
from icelens.analysis.retention.way_back import find_ways_back_to_keep
from icelens.analysis.surroundings import Surroundings, footprint_of
from icelens.analysis.surroundings.incomplete_search import IncompleteSearch
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import Managed
from icelens.analysis.surroundings.neighbours import Footprint, Overlaps, find_overlaps
from icelens.analysis.surroundings.reachable_files import ReachableFiles
from icelens.clock import DAY_MS, HOUR_MS, to_millis
from icelens.iceberg import releases
from icelens.iceberg.snapshots import Operation
from icelens.iceberg.storage.orphans import Audit
from icelens.names import TableName
from icelens.settings import Options
from icelens.text import printable

if TYPE_CHECKING:
    from icelens.analysis.engines.engine import Engine

_AUDIT_LIFETIME_MS = 8 * DAY_MS  # for how long an audit counts as recent
_MAX_EARLY_START_MS = 4 * HOUR_MS  # how much sooner than the maintenance cadence an action may be due again
_CLOCK_SKEW_MS = HOUR_MS  # a write that is dated further ahead comes from a wrong clock, and delays no rewrite


T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True)
class Table:
    """Everything known about one table at one time. Derived values are computed on first use."""

    facts: Facts
    surroundings: Surroundings
    settings: Options
    now: datetime
    merged_properties: MergedProperties  # the table's own properties merged with the policy file's, as text
    properties: TableProperties  # the same properties, parsed
    engine: "Engine"  # the engine that statements are written for
    own_engine: "Engine"  # the engine that maintains the table, whichever one the caller asks for
    max_bytes: int | None = None  # the caller's limit on the bytes that the statements may rewrite
    ignores_files_since_compaction: bool = False  # makes `backlog` leave out files newer than the last compaction

    @property
    def metadata(self) -> MetadataMeasure:
        """What was read from the table's metadata.json."""
        return self.facts.metadata

    @property
    def counts(self) -> ManifestStats:
        """What was counted in the current snapshot's manifests."""
        return self.facts.counts

    @cached_property
    def plans(self) -> Plans:
        """The files that each rewrite would select. Other plans apply while deleted rows are due for erasure."""
        plans = self.facts.plans
        return plans.when_erasing if self.must_apply_deletes and plans.when_erasing else plans

    @property
    def compaction(self) -> CompactionMeasure:
        """The compaction plan that the configured Iceberg release can run.

        A release without the option `delete-ratio-threshold` cannot single out the files with a large share of deleted
        rows. It reaches them only by selecting every file with deletes.
        """
        lacks_delete_ratio = self.settings.has_iceberg(releases.DELETE_RATIO) is False
        if lacks_delete_ratio and self.plans.compaction_of_all_deletes:
            return self.plans.compaction_of_all_deletes
        return self.plans.compaction

    @property
    def needs_a_sort(self) -> bool:
        """Whether sorting some partition would let readers open fewer files, and the engine can sort it."""
        return self.engine.sorts_across_files and self.plans.sort.worthwhile.gain > 0

    def checked_sort_order(self) -> SortOrder | None:
        """Return `icelens.sort_order` matched to the schema, or None if unset. Raise ValueError if it does not fit."""
        order = self.properties[SORT_ORDER]
        fields = self.metadata.partition_columns
        identity_columns = [field.source for field in fields if field.source and field.transform == "identity"]
        return order and match_to_schema(order, self.metadata.columns, identity_columns)

    @cached_property
    def now_ms(self) -> int:
        return to_millis(self.now)

    @property
    def owner(self) -> str | None:
        """The table's owner: the property `icelens.owner`, or else `owner`."""
        owner = self.properties[OWNER] or self.properties[TABLE_OWNER]
        return printable(owner) if owner else None

    @property
    def is_enrolled(self) -> bool:
        """Whether the user has opted the table in to statements that delete files, such as a snapshot expiry."""
        return self.settings.enrols(self.surroundings.name.database, self.properties.maintenance_enabled)

    def is_muted(self, code: str) -> bool:
        """Whether `icelens.mute` has this code, with no end or one that is still to come."""
        return is_muted(self.properties[MUTE], code, self.now_ms)

    @property
    def untuned(self) -> "Table":
        """The table as status and health see it: with its own engine, and without tuning.

        *Tuning* is the `icepack.*` properties that say how to maintain the table, such as a target file size. IceLens
        shares them with Icepack, another maintenance tool.
        """
        if self.engine is self.own_engine and not self.properties.has_tuning:
            return self  # not cached, because a reference cycle would keep the table in memory after its last use
        return self._untuned_copy

    @cached_property
    def _untuned_copy(self) -> "Table":
        return replace(self, engine=self.own_engine, properties=self.properties.without_tuning())

    @property
    def location_check(self) -> LocationCheck | None:
        """The last search of the table's location for newer metadata files and other formats' logs.

        None if there was none, or if the table's UUID or folders have changed since.
        """
        check = self.surroundings.location_check
        return check if check and check.placement == self.metadata.placement else None

    @cached_property
    def commit_cadence(self) -> CommitCadence:
        """How regularly the table gets new rows: the stored record, brought up to date with today's snapshots."""
        cadence = self.surroundings.commit_cadence
        uuid = self.metadata.placement.comparable_uuid
        if cadence is None or cadence.table_uuid != uuid:
            cadence = CommitCadence(uuid, first_seen_ms=self.now_ms)
        return cadence.with_commits_of(self.metadata.tree, self.now_ms)

    @cached_property
    def loads(self) -> Loads | None:
        """The rows that the table got in each hour of the last weeks. None unless it asks for that to be watched."""
        if not self.properties[WATCH_VOLUME]:
            return None
        return (self.surroundings.loads or Loads()).with_commits_of(self.metadata.tree, self.now_ms)

    @cached_property
    def row_history(self) -> RowHistory:
        """The table's losses of rows that have not come back, from its snapshots and from the stored counts."""
        rows = self.facts.rows_as_read_at(to_millis(self.surroundings.collected_at))
        return find_row_history(rows, self.surroundings.row_memory)

    @cached_property
    def managed(self) -> Managed | None:
        """The maintenance that AWS does for the table. In a table bucket, S3 Tables is assumed even if not asked."""
        if self.surroundings.managed is None and self.metadata.placement.is_in_a_table_bucket:
            return Managed("s3tables", error="IceLens has not asked the service")
        return self.surroundings.managed

    @cached_property
    def _period(self) -> RetentionPeriod:
        return find_retention_period(self.properties, self.managed, self.engine.expiry.age_property)

    @cached_property
    def expiry(self) -> ExpiryRules:
        """The rules for which snapshots the engine may expire, and which must stay."""
        method = self.engine.expiry
        # Only an old schema still describes a dropped column, and its deletes cannot be read without it.
        needs_old_schemas = self.counts.files.has_deletes_on_dropped_column
        if needs_old_schemas or self.settings.has_iceberg(releases.SCHEMA_REMOVAL) is False:
            method = method._replace(removes_schemas=False)
        mutes = self.properties[MUTE]
        tree = self.metadata.tree
        ways_back = find_ways_back_to_keep(self.row_history, tree, mutes, self.now_ms, self.snapshots_to_erase)
        return ExpiryRules(
            self.metadata,
            self.properties,
            self.now_ms,
            method,
            self._period,
            self.reachable_files,
            self.snapshots_to_erase,
            ways_back,
        )

    @cached_property
    def deleted_rows(self) -> DeletedRows:
        """For each snapshot, the earliest time at which a row that is still in its files can have been deleted."""
        # The stored deletion times have no table UUID. The commit cadence that is stored with them has one.
        cadence = self.surroundings.commit_cadence
        is_same_table = cadence is not None and cadence.table_uuid == self.metadata.placement.comparable_uuid
        return DeletedRows(self.facts, self.reachable_files, self.surroundings.deletions if is_same_table else None)

    @cached_property
    def erasure_takes_ms(self) -> int:
        """How long erasing deleted rows can take: from when their rewrite is due until an expiry deletes the old files.

        The rewrite and the expiry may each wait one maintenance cadence, and the retention lies between them.
        """
        return self._period.age_ms + self.engine.expiry.margin_ms + 2 * self.cadence_ms

    def erasure_due_ms(self, since: DeletedSince) -> int | None:
        """Return when erasure must start, for rows deleted at `since` to be gone within `icelens.erase_within_days`.

        That is halfway to the deadline, or sooner if erasure takes longer than the other half. Rows of unknown age are
        due at once. The result is None if there is no deadline, or no deleted row.
        """
        deadline_ms = self.properties[ERASE_WITHIN]
        if deadline_ms is None or since == NONE_DELETED:
            return None
        if since == AGE_UNKNOWN:
            return 0
        wait_ms = min(deadline_ms // 2, deadline_ms - self.erasure_takes_ms)
        return since.at_ms + max(0, wait_ms)

    @cached_property
    def snapshots_to_erase(self) -> set[int]:
        """The snapshots whose files have deleted rows that are due for erasure, as indexes in the snapshot tree."""
        if self.properties[ERASE_WITHIN] is None:
            return set()
        due_times_ms = {index: self.erasure_due_ms(since) for index, since in self.deleted_rows.by_snapshot.items()}
        return {index for index, due_ms in due_times_ms.items() if due_ms is not None and due_ms <= self.now_ms}

    @property
    def must_apply_deletes(self) -> bool:
        """Whether the current snapshot has deleted rows that are due for erasure, which only a rewrite removes."""
        return self.metadata.tree.current in self.snapshots_to_erase

    @cached_property
    def footprint(self) -> Footprint:
        """The folders in which the table has files, for comparing with other tables' folders."""
        return footprint_of(self.surroundings.name, self.facts, self.surroundings.storage)

    @cached_property
    def overlaps(self) -> Overlaps | None:
        """The other tables that share folders or files with this one. None if no other table was looked at."""
        neighbours = self.surroundings.neighbours
        if neighbours is None:
            return None
        return find_overlaps(self.footprint, neighbours)

    @cached_property
    def reachable_files(self) -> ReachableFiles | None:
        """Which files each snapshot keeps, from the last storage accounting. None if there is no usable one."""
        reachability = self.surroundings.storage.reachability
        if reachability is None:
            return None
        if reachability.placement != self.metadata.placement:  # such as that of an earlier table under this name
            return None
        files = ReachableFiles(reachability, self.metadata.tree)
        return files if files.is_usable else None

    @property
    def expiry_frees_no_data(self) -> bool:
        """Whether the expiry is known to delete no data file and no delete file, however late it runs."""
        if self.reachable_files is None:
            return False
        return not self.reachable_files.freed(self.expiry.worst_outcome.retained).content_count

    @property
    def audit(self) -> Audit | None:
        """The last listing of the table's folders. None if there was none, or the UUID or folders have changed."""
        audit = self.surroundings.storage.audit
        return audit if audit and audit.placement == self.metadata.placement else None

    @property
    def audit_expires_ms(self) -> int | None:
        """When the last audit becomes too old to show that the location has only this table's files."""
        if self.audit is None or self.audit.is_partial:
            return None
        return to_millis(self.audit.started_at) + _AUDIT_LIFETIME_MS

    @property
    def has_a_recent_audit(self) -> bool:
        return (self.audit_expires_ms or 0) >= self.now_ms

    @property
    def incomplete_search(self) -> IncompleteSearch | None:
        """Why the search for neighbours may have missed a table. None if it was complete, or was not made."""
        return self.surroundings.neighbours.incomplete_search if self.surroundings.neighbours else None

    def orphan_cutoff_ms(self, as_of_ms: int) -> int:
        """Return the time before which a file must have been written, for the engine to delete it as an orphan.

        A paused streaming writer moves it back, because its uncommitted files look like orphans.
        """
        cutoff_ms = as_of_ms - self.engine.min_orphan_age_ms
        if (streaming_cutoff_ms := self.expiry.protection.streaming_cutoff_ms) is not None:
            cutoff_ms = min(cutoff_ms, streaming_cutoff_ms - self.engine.expiry.margin_ms)
        return cutoff_ms

    def has_changed_since(self, moment: datetime) -> bool:
        """Whether the table's metadata was updated, or its current snapshot committed, after this moment."""
        return max(self.metadata.updated_ms, self.metadata.tree.current_written_ms or 0) > to_millis(moment)

    @property
    def cadence_hours(self) -> float:
        """The maintenance cadence: how often an action should run. The table's property overrides the setting."""
        own_hours = self.properties[CADENCE_HOURS]
        return self.settings.maintenance_cadence_hours if own_hours is None else own_hours

    @property
    def cadence_ms(self) -> int:
        """The maintenance cadence in milliseconds, capped at a billion hours."""
        return round(min(self.cadence_hours, 1e9) * HOUR_MS)

    @property
    def min_run_interval_ms(self) -> int:
        """How long after its last run an action is due again.

        This is a little under the cadence, because a nightly job starts less than a day after its own last commit. It
        is shorter by a sixth, or by four hours if that is less.
        """
        return self.cadence_ms - min(self.cadence_ms // 6, _MAX_EARLY_START_MS)

    @property
    def own_name(self) -> TableName:
        """The table's name as its catalog and the engines know it, without IceLens's label for the catalog."""
        return self.surroundings.catalog.own(self.surroundings.name)

    @property
    def primary_alias(self) -> TableName | None:
        """The table's name in another catalog, if that catalog shows the same table and sorts before this one.

        The table's work is queued, and its storage counted, under that name alone.
        """
        aliases = self.surroundings.neighbours.aliases if self.surroundings.neighbours else ()
        first = min((alias for alias in aliases if alias.is_listed), default=None)
        return first.name if first and first.catalog_key < self.surroundings.catalog.key else None

    @property
    def max_rewrite_bytes(self) -> int:
        """The most bytes that one recommendation may rewrite. The caller's limit overrides the table's property."""
        return self.properties[MAX_REWRITE_BYTES] if self.max_bytes is None else self.max_bytes

    @cached_property
    def backlog(self) -> Backlog:
        """The maintenance backlog that health issues count: the small files, deletes and so on that rewrites clear.

        The facts have three versions of it, and this picks one:

        - If the table is compacted regularly, only what the last compaction left counts. Today's 2,000 small files
          are no issue while a nightly compaction is on time.
        - If some partitions are still being written, only the idle ones count, because a rewrite of the others must
          wait. The hour that a stream is appending to is no issue, and last week's hours are.
        - Otherwise everything counts.
        """
        leftover = self.counts.leftover_backlog
        if leftover and (self.ignores_files_since_compaction or self.regular_compaction_late_ms):
            return leftover
        idle = self.counts.idle_backlog
        if idle and self._is_within_quiet_time(idle.writes._replace(upserted_ms=0)):
            return idle.backlog
        return self.counts.backlog

    @property
    def dangling_delete_count(self) -> int:
        """How many position delete files delete no live row, leaving out partitions whose rows are being changed."""
        idle = self.counts.idle_backlog
        if idle and self._is_within_quiet_time(WriteTimes(changed_ms=idle.writes.changed_ms)):
            return idle.dangling_count
        return self.plans.position_deletes.today.dangling_count

    def _is_within_quiet_time(self, writes: WriteTimes) -> bool:
        """Whether the newest of these writes is less than `icelens.quiet_minutes` old."""
        return bool(self.quiet_at_ms(writes, self.properties[QUIET_TIME]))

    def quiet_at_ms(self, writes: WriteTimes, quiet_ms: int) -> int | None:
        """Return when `quiet_ms` will have passed since the newest of these writes, or None if it already has."""
        written_ms = max(each if each <= self.now_ms + _CLOCK_SKEW_MS else 0 for each in writes)
        return written_ms + quiet_ms if quiet_ms and written_ms + quiet_ms > self.now_ms else None

    @property
    def quiet_ms(self) -> int:
        """The quiet time: how long a partition must have had no writes before it is rewritten."""
        return min(self.properties[QUIET_TIME], self.cadence_ms)

    def quiet_time_rule(self, fields: Sequence[PartitionColumn] = (), by_upserts: bool = False) -> QuietTimeRule:
        """Return a function that takes a partition's last writes, and says until when its rewrite must wait.

        That function returns None if the rewrite need not wait. Position deletes, and writes that replaced data files,
        always delay the rewrite. Appends delay it only if one of the partition `fields` is by hour or by day, and
        upserts only if `by_upserts` is true.
        """
        by_appends = has_hours_or_days(fields)

        def waits_until_ms(writes: WriteTimes) -> int | None:
            appended_ms = writes.appended_ms if by_appends else 0
            upserted_ms = writes.upserted_ms if by_upserts else 0
            return self.quiet_at_ms(WriteTimes(appended_ms, upserted_ms, writes.changed_ms), self.quiet_ms)

        return waits_until_ms

    def quiet_time_changes_ms(self, writes: WriteTimes) -> list[int]:
        """Return every time at which these writes may start or stop delaying a rewrite, or a health issue."""
        offsets_ms = (-_CLOCK_SKEW_MS, self.quiet_ms, self.properties[QUIET_TIME])
        return [written_ms + offset_ms for written_ms in writes if written_ms for offset_ms in offsets_ms]

    def due_again_ms(self, operation: Operation) -> int | None:
        """Return when the cadence lets a rewrite run again, counted from its last snapshot on main. None means now."""
        last = self.metadata.tree.newest_on_main(operation)
        if last is None or not self.cadence_ms:
            return None
        due_ms = last.written_ms + self.min_run_interval_ms
        return due_ms if due_ms > self.now_ms else None

    @cached_property
    def regular_compaction_late_ms(self) -> int | None:
        """When the next compaction will be late, if the table is compacted regularly. None if it is not."""
        return find_compaction_late_ms(self.metadata.tree, self.now_ms, self._period.own_age_ms)


def once_per_table(compute: Callable[[Table, *Arguments], T]) -> Callable[[Table, *Arguments], T]:
    """Cache a function's result on the `Table` that it is called with, under the function's name and other arguments.

    This is `cached_property` for functions in modules that this one cannot import.
    """

    @wraps(compute)
    def cached(table: Table, *arguments: *Arguments) -> T:
        results: dict[str, T] = vars(table)
        key = f"{compute.__name__}{arguments}"
        if key not in results:
            results[key] = compute(table, *arguments)
        return results[key]

    return cached
