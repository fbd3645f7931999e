"""Explains why a rewrite, or part of one, has to wait, and works out when that may change.

A rewrite takes a *batch* of partitions. It leaves out those that exceed the *budget*, the most bytes that one
recommendation may rewrite. It also leaves out those that are still being written: a partition must have been quiet,
with no writes, for `icelens.quiet_minutes`. The *cadence* is the least time between two runs of an action.
"""

from collections.abc import Iterator

from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.policy.properties import CADENCE_HOURS, MAX_REWRITE_BYTES, QUIET_TIME, TABLE_DELETE_THRESHOLD
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS, to_the_minute
from icelens.text import byte_size, counted, duration


def wait_change_times_ms(table: Table) -> Iterator[int]:
    """Every time at which a partition may start or stop waiting for its writer, so that the advice may change."""
    # Health issues leave out the partitions that are being written, so the times of those writes count too.
    idle_backlog = table.counts.idle_backlog
    write_times = {idle_backlog.writes} if idle_backlog else set()
    for candidates in (table.engine.compaction_candidates(table), table.plans.sort, table.plans.delete_rewrite):
        if candidates.ranges or table.counts.files.position_delete_file_count:
            write_times.add(candidates.writes)
            write_times.update(partitions.writes for partitions in candidates.ranges)
    for writes in write_times:
        yield from table.quiet_time_changes_ms(writes)


def describe_obstacles(table: Table, batch: RewriteBatch, budget: int) -> str:
    """Says why some partitions cannot be rewritten for now: each exceeds the budget, or is still being written.

    The text is empty if there are none.
    """
    sentences = []
    if batch.needed_bytes:
        sentences.append(describe_shortfall(table, batch.needed_bytes, budget))
    if batch.quiet_at_ms:
        setting = table.properties.with_source(QUIET_TIME.key)
        if table.quiet_ms < table.properties[QUIET_TIME]:  # the wait is never longer than the cadence
            setting = _cadence_setting(table)
        sentences.append(
            f"A partition that is being written waits until it has had no writes for "
            f"{duration(table.quiet_ms / HOUR_MS)}, as set by {setting}. That is {to_the_minute(batch.quiet_at_ms)} at "
            f"the earliest. If the writes never pause for so long, set the table property {QUIET_TIME.key} to 0, "
            "and run the statements only while the writer is paused between its batches."
        )
    return " ".join(sentences)


def describe_shortfall(table: Table, needed_bytes: int, budget: int) -> str:
    """Says that `budget` is too little for the smallest rewrite, of `needed_bytes`, and which setting to raise."""
    setting = "--max-bytes (max_bytes in the API)"
    if table.max_bytes is None:
        setting = table.properties.with_source(MAX_REWRITE_BYTES.key)
    return (
        f"The smallest remaining rewrite takes {byte_size(needed_bytes)}, but only {byte_size(budget)} is left of "
        f"the budget, the most that one run may rewrite. Raise {setting}."
    )


def describe_remaining(batch: RewriteBatch) -> str:
    """Says how much work a batch leaves for later recommendations."""
    remaining = batch.remaining
    return f"This run leaves {counted(remaining.file_count, 'file')} ({byte_size(remaining.size_bytes)}) for later."


def describe_delete_threshold(table: Table) -> str:
    """Says that the table has too few delete files for a rewrite to be advised."""
    count = counted(table.counts.files.delete_file_count, "delete file")
    setting = table.properties.with_source(TABLE_DELETE_THRESHOLD.key)
    threshold = table.properties[TABLE_DELETE_THRESHOLD]
    return f"The table has {count}, and IceLens's setting {setting} allows {threshold:,}, so no rewrite is needed yet."


def describe_cadence_wait(table: Table, subject: str, due_ms: int) -> str:
    """Says that some work, which `subject` names, would help but must wait for the maintenance cadence."""
    return (
        f"{subject} would help, but is not due until {to_the_minute(due_ms)}, because {_cadence_setting(table)} "
        f"sets a cadence of {table.cadence_hours:g} hours between runs. Get the recommendation again then."
    )


def _cadence_setting(table: Table) -> str:
    """The name of the setting that gives this table its maintenance cadence."""
    if table.properties[CADENCE_HOURS] is None:
        return "ICELENS_MAINTENANCE_CADENCE_HOURS"
    return table.properties.with_source(CADENCE_HOURS.key)
