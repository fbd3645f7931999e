"""When a table's rows were deleted. The store remembers this, because expiry erases the evidence."""

from bisect import bisect_right
from typing import NamedTuple

from msgspec import Struct

from icelens.clock import LAST_MS


class DeletedSince(NamedTuple):
    """No row of some files was deleted before this time."""

    at_ms: int
    is_exact: bool  # a commit of that time deleted some. Otherwise the time is only a bound


AGE_UNKNOWN = DeletedSince(0, False)
NONE_DELETED = DeletedSince(LAST_MS, True)


class DeletionStep(NamedTuple):
    sequence_number: int
    since: DeletedSince


class DeletionMemory(
    Struct,
    rename={
        "current_snapshot_id": "head_id",
        "current_sequence": "head_sequence",
        "current_written_ms": "head_ms",
        "deleting_commits": "commits",
    },
):
    """As of one head of main."""

    current_snapshot_id: int
    current_sequence: int
    current_written_ms: int
    last_sequence: int  # of any snapshot
    merged_sequence: int  # of the newest commit that merged deletes, or that nobody saw
    snapshots: list[DeletionStep]  # each holds for the snapshots from its number to the next step's
    deleting_commits: list[DeletionStep]  # about one a day of main's commits that deleted rows


def deleted_since_at(steps: list[DeletionStep], sequence_number: int) -> DeletedSince:
    position = bisect_right(steps, sequence_number, key=lambda step: step.sequence_number)
    return steps[position - 1].since if position else AGE_UNKNOWN
