"""Types that record when a table's rows were deleted, to show that they are erased from storage in time.

IceLens stores these times in its own database, because expiring a snapshot removes the evidence from the table.
"""

from bisect import bisect_right
from typing import NamedTuple

from msgspec import Struct

from icelens.clock import LAST_MS


class DeletedSince(NamedTuple):
    """The earliest time at which any of the deleted rows in some set of files can have been deleted."""

    at_ms: int
    is_exact: bool  # whether a commit is known to have deleted rows at that time. If not, the time is a lower bound


AGE_UNKNOWN = DeletedSince(0, False)  # the rows may have been deleted at any time
NONE_DELETED = DeletedSince(LAST_MS, True)  # the files have no deleted rows


class DeletionStep(NamedTuple):
    """A deletion time that applies from this sequence number up to the next step's, in a list sorted by that number."""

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
    """The stored deletion times of a table, as they were when one snapshot was current.

    `rename` gives the keys under which some fields are stored.
    """

    current_snapshot_id: int  # the id of that snapshot
    current_sequence: int  # its sequence number
    current_written_ms: int  # its commit time
    last_sequence: int  # the highest sequence number of any snapshot, on any branch
    # The sequence number of the newest commit that may have merged older deletes into a new file, which hides their
    # age. A commit that expired before IceLens saw it counts as one.
    merged_sequence: int
    snapshots: list[DeletionStep]  # the earliest deletion time of the rows in each snapshot's files
    deleting_commits: list[DeletionStep]  # the commits on main that deleted rows, thinned to about one a day


def deleted_since_at(steps: list[DeletionStep], sequence_number: int) -> DeletedSince:
    """Return the time of the last step at or before a sequence number, or `AGE_UNKNOWN` if there is none."""
    position = bisect_right(steps, sequence_number, key=lambda step: step.sequence_number)
    return steps[position - 1].since if position else AGE_UNKNOWN
