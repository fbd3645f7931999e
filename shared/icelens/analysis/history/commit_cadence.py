"""Learns how regularly a table gets new rows, so that the health check `stale_data` can tell if its writer stopped.

IceLens stores the result in its own database, because expiring a snapshot removes the evidence from the table.
"""

from msgspec import Struct
from msgspec.structs import replace

from icelens.clock import DAY_MS, HOUR_MS
from icelens.iceberg.snapshots import SnapshotTree

_WEEK_MS = 7 * DAY_MS
# A writer is regular once it has made this many commits over this long. Anything shorter may be a one-off load.
_MIN_COMMITS = 5
_MIN_SPAN_MS = 2 * DAY_MS
_ABANDONED_MS = 30 * DAY_MS  # a table with no new rows for this long when IceLens first saw it has no regular writer
_WEEKEND_PAUSE_MS = 3 * DAY_MS  # from Friday's run to Monday's
_SLACK_MS = 3 * HOUR_MS  # added to every silence that is allowed
# Saturday 11:00 UTC, as an offset into a week. At that hour it is the same day nearly everywhere. Weeks since 1970
# start on a Thursday.
_SATURDAY_MS = 2 * DAY_MS + 11 * HOUR_MS
# A pause is forgotten once both this much time and this many commits have followed it.
_FORGET_AFTER_MS = 28 * DAY_MS
_FORGET_AFTER_COMMITS = 20
_MAX_PAUSES = 8


class Pause(Struct, array_like=True, frozen=True, gc=False):
    """The time between two consecutive commits that added rows."""

    length_ms: int
    ended_ms: int
    commit_number: int  # which commit ended the pause, counting from 1


class CommitCadence(Struct):
    """A running summary of the commits that added rows to main, and of the longest pauses between them."""

    table_uuid: str | None
    first_seen_ms: int  # when IceLens first saw the table
    first_ms: int | None = None  # the time of the first commit that was counted
    last_ms: int | None = None  # the time of the last one
    commit_count: int = 0
    # The longest recent pause, then the longest since that one, and so on. When the first is forgotten, the second is
    # the longest.
    pauses: list[Pause] = []

    def with_commits_of(self, tree: SnapshotTree, now_ms: int) -> "CommitCadence":
        """Return this summary, updated with the tree's commits that are newer than `last_ms`."""
        after_ms = self.last_ms or -1
        before_ms = now_ms + DAY_MS  # a later commit time comes from a wrong clock
        all_times = (snapshot.written_ms for snapshot in tree.snapshots_that_added_rows())
        times = sorted(written_ms for written_ms in all_times if after_ms < written_ms < before_ms)
        if not times:
            return self
        pauses = list(self.pauses)
        previous_ms = self.last_ms or times[0]
        for commit_number, written_ms in enumerate(times, self.commit_count + 1):
            _add_pause(pauses, Pause(written_ms - previous_ms, written_ms, commit_number))
            previous_ms = written_ms
        commit_count = self.commit_count + len(times)
        first_ms = self.first_ms or times[0]
        return replace(self, first_ms=first_ms, last_ms=times[-1], commit_count=commit_count, pauses=pauses)

    @property
    def longest_pause_ms(self) -> int:
        """The longest recent time between two commits that added rows, or 0 if there was none."""
        return self.pauses[0].length_ms if self.pauses else 0

    @property
    def longest_normal_silence_ms(self) -> int | None:
        """How long the table can go without new rows before its writer seems to have stopped.

        This is twice the longest recent pause, plus three hours. None if the table has no regular writer.
        """
        if self.first_ms is None or self.last_ms is None or self.first_seen_ms - self.last_ms >= _ABANDONED_MS:
            return None
        pause_ms = self.longest_pause_ms
        if self.commit_count < _MIN_COMMITS or self.last_ms - self.first_ms < max(_MIN_SPAN_MS, 2 * pause_ms):
            return None
        # Until a weekend has been seen, the writer may be one that pauses on weekends.
        first_saturday_ms = self.first_ms + (_SATURDAY_MS - self.first_ms) % _WEEK_MS
        has_seen_a_weekend = self.last_ms >= min(first_saturday_ms + DAY_MS, self.first_ms + _WEEK_MS)
        if not has_seen_a_weekend:
            pause_ms = max(pause_ms, _WEEKEND_PAUSE_MS)
        return 2 * pause_ms + _SLACK_MS


def _add_pause(pauses: list[Pause], new: Pause) -> None:
    """Append the newest pause, and drop the pauses that are no longer than it or are old enough to forget."""
    while pauses and pauses[-1].length_ms <= new.length_ms:
        pauses.pop()
    while pauses and _is_forgotten(pauses[0], new):
        pauses.pop(0)
    if len(pauses) == _MAX_PAUSES:
        # The list is full, so the new pause replaces the last one and takes its greater length. Overstating a pause can
        # delay an alarm, but cannot raise a false one.
        new = replace(new, length_ms=pauses.pop().length_ms)
    pauses.append(new)


def _is_forgotten(pause: Pause, newest: Pause) -> bool:
    """Whether a pause is too long ago to tell how the writer behaves now."""
    elapsed_ms = newest.ended_ms - pause.ended_ms
    commit_count = newest.commit_number - pause.commit_number
    # A pause among the first commits is forgotten sooner. It may lie between a test load and the job's real start.
    if pause.commit_number <= _MIN_COMMITS:
        return elapsed_ms > _WEEK_MS and commit_count >= 2 * _MIN_COMMITS
    return elapsed_ms > _FORGET_AFTER_MS and commit_count >= _FORGET_AFTER_COMMITS
