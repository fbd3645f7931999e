"""How regularly a table gets data. The store remembers this, because expiry erases the evidence."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from icelens.clock import DAY_MS, HOUR_MS
from icelens.iceberg.snapshots import SnapshotTree

_WEEK_MS = 7 * DAY_MS
_LEAST_COMMITS = 5
_LEAST_SPAN_MS = 2 * DAY_MS  # anything shorter may be a one-off load
_LONG_QUIET_MS = 30 * DAY_MS
_WEEKEND_GAP_MS = 3 * DAY_MS
_SLACK_MS = 3 * HOUR_MS
# At 11:00 UTC it is the same day nearly everywhere. Weeks since 1970 start on a Thursday.
_SATURDAY_MS = 2 * DAY_MS + 11 * HOUR_MS
# A pause is forgotten once both this time and so many commits have followed it.
_MEMORY_MS = 28 * DAY_MS
_MEMORY_COMMITS = 20
_MOST_PAUSES = 8


class Pause(Struct, array_like=True, frozen=True, gc=False):
    length_ms: int
    ended_ms: int
    commit_number: int  # of the commit that ended it


class CommitCadence(Struct):
    """Of the commits that brought rows to main."""

    table_uuid: str | None
    first_seen_ms: int
    first_ms: int | None = None
    last_ms: int | None = None
    commit_count: int = 0
    pauses: list[Pause] = []  # each is longer than all that came after it

    def with_commits_of(self, tree: SnapshotTree, now_ms: int) -> "CommitCadence":
        after_ms = self.last_ms or -1
        latest_ms = now_ms + DAY_MS  # a later one is from a wrong clock
        writes = (commit.written_ms for commit in tree.snapshots_that_added_rows())
        times = sorted(written_ms for written_ms in writes if after_ms < written_ms < latest_ms)
        if not times:
            return self
        pauses = list(self.pauses)
        for number, (earlier, later) in enumerate(pairwise([self.last_ms or times[0], *times]), self.commit_count + 1):
            _add_pause(pauses, Pause(later - earlier, later, number))
        commit_count = self.commit_count + len(times)
        first_ms = self.first_ms or times[0]
        return replace(self, first_ms=first_ms, last_ms=times[-1], commit_count=commit_count, pauses=pauses)

    @property
    def longest_pause_ms(self) -> int:
        return self.pauses[0].length_ms if self.pauses else 0

    @property
    def longest_normal_silence_ms(self) -> int | None:
        """None unless the table has a regular writer."""
        if self.first_ms is None or self.last_ms is None or self.first_seen_ms - self.last_ms >= _LONG_QUIET_MS:
            return None
        pause_ms = self.longest_pause_ms
        if self.commit_count < _LEAST_COMMITS or self.last_ms - self.first_ms < max(_LEAST_SPAN_MS, 2 * pause_ms):
            return None
        first_saturday_ms = self.first_ms + (_SATURDAY_MS - self.first_ms) % _WEEK_MS
        if self.last_ms < min(first_saturday_ms + DAY_MS, self.first_ms + _WEEK_MS):  # it may rest on weekends
            pause_ms = max(pause_ms, _WEEKEND_GAP_MS)
        return 2 * pause_ms + _SLACK_MS


def _add_pause(pauses: list[Pause], new: Pause) -> None:
    while pauses and pauses[-1].length_ms <= new.length_ms:
        pauses.pop()
    while pauses and _is_forgotten(pauses[0], new):
        pauses.pop(0)
    if len(pauses) == _MOST_PAUSES:  # the new one is taken to be as long as the one before, which raises no alarm
        new = replace(new, length_ms=pauses.pop().length_ms)
    pauses.append(new)


def _is_forgotten(pause: Pause, newest: Pause) -> bool:
    since_ms = newest.ended_ms - pause.ended_ms
    commit_count = newest.commit_number - pause.commit_number
    if pause.commit_number <= _LEAST_COMMITS:  # as between a test load and the job's real start
        return since_ms > _WEEK_MS and commit_count >= 2 * _LEAST_COMMITS
    return since_ms > _MEMORY_MS and commit_count >= _MEMORY_COMMITS
