"""Picks out a table's *tasks*: the remedies that need a person, because no scheduler will carry them out.

A remedy is no task if the queue has its work, or will have once the cadence, a writer or an outage has passed. Nor is
one whose issue is muted. A table is *enrolled* if its owner allows SQL that deletes its files.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from icelens.analysis.advice.decisions import Decision, Decisions, skip_by_policy
from icelens.analysis.health import erasure_overdue, reclaimable_storage
from icelens.analysis.policy.properties import DELETE_ORPHANS, ENABLED, ERASE_WITHIN
from icelens.analysis.safety.orphan_deletion import (
    deletable_orphan_bytes,
    deletes_orphans,
    find_orphan_deletion_problems,
)
from icelens.analysis.safety.verdicts import is_withheld_until_a_person_acts
from icelens.analysis.storage.erasure import find_deadline_problems
from icelens.analysis.storage.refs import pinned_files
from icelens.analysis.table import Table
from icelens.iceberg.snapshots import EXPIRED_PARENT
from icelens.models.health import HealthIssue
from icelens.models.maintenance import REWRITES, Action, Remedy, StoragePart, StorageRemedy, Task, TaskKind

_PART_FREED_BY: dict[Action, StoragePart] = {
    Action.EXPIRE_SNAPSHOTS: "old_snapshots",
    Action.REMOVE_ORPHAN_FILES: "orphans",
}
# Muting one of these codes also silences the work while it raises no issue.
_CODES_OF_GAINS: dict[StoragePart | Action, tuple[str, ...]] = {
    Action.REWRITE_DATA_FILES: ("small_files", "large_files", "delete_files", "unclustered"),
    "old_snapshots": ("reclaimable_storage", "expirable_snapshots"),
    "orphans": ("reclaimable_storage",),
    "old_metadata": ("reclaimable_storage",),
    "refs": ("pinned_storage",),
}


class _Obstacle(NamedTuple):
    """Why a piece of work is left to a person."""

    kind: TaskKind
    note: str = ""  # what the remedy's own text does not say


_NOT_ENROLLED = _Obstacle(
    "not_enrolled",
    "The table is not enrolled, so no scheduler expires its snapshots. If no other catalog, service or format uses its "
    f"files, enrol it: set {ENABLED.key} to true.",
)


def find_tasks(
    table: Table,
    issues: list[HealthIssue],
    remedies: list[Remedy],
    storage_remedies: list[StorageRemedy],
    decisions: Decisions,
) -> list[Task]:
    """The table's tasks: those of its issues, the worst first, and then those that raise no issue."""
    finder = _TaskFinder(table, decisions, storage_remedies)
    tasks = [finder.for_issue(issue, remedy) for issue, remedy in zip(issues, remedies, strict=True) if not issue.muted]
    tasks += finder.for_deadline()
    # Where maintenance is off, that was somebody's choice, and only an issue is a reason to question it.
    if not skip_by_policy(table):
        tasks += [finder.for_held_back_compaction(), finder.for_unenrolled_expiry(), *finder.for_storage()]
    return [task for task in tasks if task]


class _TaskFinder:
    """Makes one table's tasks. Each gain goes to the first task that has it, so that the tasks' gains add up."""

    def __init__(self, table: Table, decisions: Decisions, storage_remedies: list[StorageRemedy]) -> None:
        self._table = table
        self._decisions = decisions
        self._storage_remedies = {remedy.part: remedy for remedy in storage_remedies}
        self._counted: set[StoragePart | Action] = set()

    def for_issue(self, issue: HealthIssue, remedy: Remedy) -> Task | None:
        obstacles = {action: each for action in remedy.actions if (each := self._obstacle_to(action))}
        is_routine = bool(remedy.actions)
        if issue.code == "erasure_overdue" and erasure_overdue.needs_more_than_maintenance(self._table):
            is_routine = False
        if is_routine and not obstacles:
            return None

        if (old_metadata := self._storage_remedies.get("old_metadata")) and old_metadata.issue_code == issue.code:
            self._counted.add("old_metadata")
        default_kind: TaskKind = "blocked" if issue.code == "maintenance_blocked" else "remedy"
        notes = [each.note for each in obstacles.values() if each.note not in remedy.text]
        return Task(
            kind=next((each.kind for each in obstacles.values()), default_kind),
            code=issue.code,
            severity=issue.severity,
            problem=issue.message,
            reason=" ".join([remedy.text, *notes]),
            bytes_freed=self._count_bytes(issue, list(obstacles)),
            files_removed=sum(self._count_files(action) for action in obstacles if action in REWRITES),
        )

    def for_deadline(self) -> Iterator[Task]:
        """Yields a task for each setting that keeps maintenance from meeting an erasure deadline."""
        if self._table.is_muted("erasure_overdue"):
            return
        for problem in find_deadline_problems(self._table):
            yield Task(
                kind="remedy" if self._table.is_enrolled else "not_enrolled",
                problem=f"The deadline in {ERASE_WITHIN.key} cannot be met.",
                reason=f"{problem.message[0].upper()}{problem.message[1:]}.",
            )

    def for_held_back_compaction(self) -> Task | None:
        """A compaction that a writer or the budget holds back for good.

        It may never raise an issue, because health leaves out the partitions that are being written.
        """
        action = Action.REWRITE_DATA_FILES
        decision = self._decisions[action]
        if not (decision.waits_for_writer_or_budget and self._is_open(action)) or _wait_will_end(self._table, decision):
            return None
        return Task(
            kind="blocked",
            problem="A compaction is due, and cannot run.",
            reason=decision.plan.summary,
            files_removed=self._count_files(action),
        )

    def for_unenrolled_expiry(self) -> Task | None:
        if not (self._decisions[Action.EXPIRE_SNAPSHOTS].awaits_enrolment and self._is_open("old_snapshots")):
            return None
        self._counted.add("old_snapshots")
        size_bytes = self._size_of("old_snapshots")
        return Task(kind="not_enrolled", problem="An expiry is due.", reason=_NOT_ENROLLED.note, bytes_freed=size_bytes)

    def for_storage(self) -> list[Task | None]:
        """A task for each large part of the storage that no scheduler frees."""
        return [self._for_part(remedy) for part, remedy in self._storage_remedies.items() if self._is_open(part)]

    def _is_open(self, gain: StoragePart | Action) -> bool:
        """Whether no task has this gain yet, and nobody has muted the issue that it would raise."""
        return gain not in self._counted and not any(map(self._table.is_muted, _CODES_OF_GAINS[gain]))

    def _for_part(self, remedy: StorageRemedy) -> Task | None:
        least_bytes = reclaimable_storage.CHECK.thresholds_of(self._table).reclaimable_storage_warning_bytes
        if remedy.bytes < least_bytes or (size_bytes := self._size_of(remedy.part) or 0) < least_bytes:
            return None
        action = next((action for action, part in _PART_FREED_BY.items() if part == remedy.part), None)
        obstacle = self._obstacle_to(action) if action else _Obstacle("remedy")
        if obstacle is None:
            return None
        if remedy.part == "old_metadata":  # the property stops their growth, and frees none of them
            return Task(kind=obstacle.kind, problem="Old metadata files are piling up.", reason=remedy.text)
        reason = remedy.text if obstacle.note in remedy.text else f"{remedy.text} {obstacle.note}"
        return Task(kind=obstacle.kind, problem="Storage can be freed.", reason=reason, bytes_freed=size_bytes)

    def _obstacle_to(self, action: Action) -> _Obstacle | None:
        """Why no scheduler will run an action that would help. None if one will, now or after a wait."""
        table = self._table
        decision = self._decisions[action]
        if table.managed and table.managed.does(action):
            return None  # if the service fails at it, that is an issue of its own
        if skip := skip_by_policy(table):
            return _Obstacle("maintenance_off", skip.text)
        if action is Action.REMOVE_ORPHAN_FILES:
            return self._obstacle_to_orphan_deletion()
        if is_withheld_until_a_person_acts(action, table):
            return _Obstacle("blocked")
        if action is Action.EXPIRE_SNAPSHOTS and not table.is_enrolled:
            return _NOT_ENROLLED
        if action is Action.EXPIRE_SNAPSHOTS and decision.is_withheld and table.surroundings.storage.error:
            return _Obstacle("blocked")  # it may be waiting for an accounting, which fails
        if decision.waits_for_writer_or_budget:
            return None if _wait_will_end(table, decision) else _Obstacle("blocked")
        if decision.runs or decision.due_ms or decision.is_withheld:
            return None
        return _Obstacle("blocked")  # it would achieve too little, as after two compactions that did not help

    def _obstacle_to_orphan_deletion(self) -> _Obstacle | None:
        table = self._table
        expiry = self._decisions[Action.EXPIRE_SNAPSHOTS]
        # Files that an expiry has left behind since the audit will be among the next one's orphans.
        is_audit_current = table.audit and table.has_a_recent_audit and not table.audit.undeleted_bytes
        if is_audit_current and not deletable_orphan_bytes(table):  # as when a hidden file holds back an erasure
            return _Obstacle("blocked", "The last audit found no file that orphan removal would delete.")
        if table.engine.expiry.deletes_orphans and table.is_enrolled and (expiry.runs or expiry.due_ms):
            return None
        if problems := find_orphan_deletion_problems(table):
            return _Obstacle("remedy", f"{DELETE_ORPHANS.key} has no effect: {problems[0].message}.")
        if not deletes_orphans(table):
            return _Obstacle("remedy", f"No scheduler deletes them, as the table does not set {DELETE_ORPHANS.key}.")
        if table.surroundings.storage.audit_error or is_withheld_until_a_person_acts(Action.REMOVE_ORPHAN_FILES, table):
            return _Obstacle("blocked", self._decisions[Action.REMOVE_ORPHAN_FILES].plan.reason or "")
        return None

    def _count_bytes(self, issue: HealthIssue, actions: list[Action]) -> int | None:
        """The storage that a person would free by ending the issue, if that is what it is about."""
        if isinstance(blocked_bytes := issue.evidence.get("blocked_bytes"), int):
            return blocked_bytes  # these are not reclaimable, so no storage remedy has them
        parts = [_PART_FREED_BY[action] for action in actions if action in _PART_FREED_BY]
        if issue.code == "pinned_storage":
            parts.append("refs")
        sizes = [self._size_of(part) for part in parts if part not in self._counted]
        self._counted.update(parts)
        return sum(filter(None, sizes)) or None

    def _size_of(self, part: StoragePart) -> int | None:
        files = self._table.reachable_files
        if files is None or part not in self._storage_remedies:
            return None
        if part == "refs":  # a tag or a branch that has an end date is kept on purpose
            return pinned_files(self._table, files, self._table.expiry.never_expiring_refs).total_bytes
        return self._storage_remedies[part].bytes

    def _count_files(self, action: Action) -> int:
        """How many fewer files and manifests the table would have after a rewrite."""
        if action in self._counted:
            return 0
        self._counted.add(action)
        effect = self._decisions[action].proposal.effect
        data_file_count = effect.files_removed
        if action is Action.REWRITE_DATA_FILES:  # the effect is only that of the part that could run now
            whole = self._table.compaction
            data_file_count = max(data_file_count, whole.input_file_count - whole.output_file_count)
        return data_file_count + effect.delete_files_removed + effect.manifests_removed


def _wait_will_end(table: Table, decision: Decision) -> bool:
    """Whether a rewrite that is held back by a writer or by the budget will get its turn with nobody's help."""
    batch = decision.proposal.batch
    if batch.needed_bytes:
        return batch.needed_bytes <= table.max_rewrite_bytes  # another action has the budget this time
    return batch.quiet_at_ms is not None and not _never_pauses(table)


def _never_pauses(table: Table) -> bool:
    """Whether main has been written for a whole cadence, or all of its retention, with no pause of the quiet time."""
    history = list(table.metadata.tree.main_history())
    for newer, older in pairwise(history):
        if newer.written_ms - older.written_ms >= table.quiet_ms:
            return False
        span_ms = history[0].written_ms - older.written_ms
        if span_ms >= table.cadence_ms or (older.parent == EXPIRED_PARENT and span_ms >= table.expiry.period.age_ms):
            return True
    return False
