"""What keeps some of a rewrite out of today's statements, and until when."""

from collections.abc import Iterator

from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.policy.properties import MAX_REWRITE_BYTES, QUIET_TIME
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS, to_the_minute
from icelens.text import byte_size, counted, duration


def wait_change_times_ms(table: Table) -> Iterator[int]:
    at_rest = table.counts.idle_backlog
    writes = {at_rest.writes} if at_rest else set()
    for division in (table.engine.divide(table), table.plans.sort, table.plans.delete_rewrite):
        if division.ranges or table.counts.files.position_delete_file_count:
            writes |= {division.writes, *(part.writes for part in division.ranges)}
    for each in writes:
        yield from table.quiet_time_changes_ms(each)


def describe_obstacles(table: Table, chosen: RewriteBatch, budget: int) -> str:
    """What keeps some partitions out of any slice for now. It is empty if nothing does."""
    sentences = []
    if chosen.needed_bytes:
        sentences.append(describe_shortfall(table, chosen.needed_bytes, budget))
    if chosen.quiet_at_ms:
        sentences.append(
            f"A partition that is being written waits until it has rested for {duration(table.quiet_ms / HOUR_MS)}, "
            f"which is {to_the_minute(chosen.quiet_at_ms)} at the earliest. If it never rests, run the statements "
            f"between the writer's batches, with {QUIET_TIME.key} set to 0."
        )
    return " ".join(sentences)


def describe_shortfall(table: Table, needed_bytes: int, budget: int) -> str:
    setting = MAX_REWRITE_BYTES.key if table.max_bytes is None else "max_bytes"
    return (
        f"The smallest rewrite that is left takes {byte_size(needed_bytes)}, "
        f"and the budget leaves {byte_size(budget)}. Raise {setting}."
    )


def describe_remaining(chosen: RewriteBatch) -> str:
    remaining = chosen.remaining
    return f"It leaves {counted(remaining.file_count, 'file')} ({byte_size(remaining.size_bytes)}) for later."
