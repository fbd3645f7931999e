"""When a table's rows were deleted. The store remembers this, because expiry erases the evidence."""

from bisect import bisect_right
from typing import NamedTuple

from msgspec import Struct

from icelens.clock import LAST_MS


class Since(NamedTuple):
    """No row of some files was deleted before this time."""

    at_ms: int
    is_known: bool  # a commit of that time deleted some. Otherwise the time is only a bound


LOST = Since(0, False)
NEVER = Since(LAST_MS, True)


class Step(NamedTuple):
    sequence_number: int
    since: Since


class DeletionMemory(Struct):
    """As of one head of main."""

    head_id: int
    head_sequence: int
    head_ms: int
    last_sequence: int  # of any snapshot
    merged_sequence: int  # of the newest commit that merged deletes, or that nobody saw
    snapshots: list[Step]  # each holds for the snapshots from its number to the next step's
    commits: list[Step]  # about one a day of main's commits that deleted rows


def look_up(steps: list[Step], sequence_number: int) -> Since:
    position = bisect_right(steps, sequence_number, key=lambda step: step.sequence_number)
    return steps[position - 1].since if position else LOST
