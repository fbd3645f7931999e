"""Counts the rows that a table gets each day, and works out the range to expect, for the check `unusual_volume`.

IceLens stores the counts in its own database, because expiring a snapshot removes the evidence from the table.
"""

from collections import Counter
from itertools import pairwise
from math import sqrt
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from icelens.clock import HOUR_MS
from icelens.iceberg.snapshots import SnapshotTree

_KEPT_DAYS = 35
_LEAST_EARLIER_DAYS = 7  # with the oldest day, which may be partial, and the day that is judged, that is nine
_LEAST_LOADS = 4
_LEAST_FACTOR = 1.5  # a day may always differ by this factor from the smallest and the largest before it
_LEAST_ROWS = 20  # and by this many rows
_VARIATION_POWER = 4  # a table whose loads usually differ by a factor of 2 from one to the next is allowed 2 ** 4
_WEEK = 7
_SHORTEST_MONTH = 28


class Loads(Struct):
    """The rows that were loaded into a table in the five weeks up to its last load."""

    rows_by_hour: dict[int, int] = {}  # by hours since 1970. An hour with no rows is left out

    def with_commits_of(self, tree: SnapshotTree, now_ms: int) -> "Loads":
        """Return these loads, counted anew for the hours whose commits the tree still has.

        So a load that was rolled back and run again counts once.
        """
        counted: Counter[int] = Counter()
        oldest_hour = now_ms // HOUR_MS + 1
        for index in tree.lineage():
            snapshot = tree.snapshots[index]
            if snapshot.written_ms <= now_ms + HOUR_MS:  # a later time comes from a wrong clock
                oldest_hour = snapshot.written_ms // HOUR_MS
                counted[oldest_hour] += snapshot.rows.loaded_records if snapshot.rows else 0
        # The oldest hour may have had commits that have expired, so the larger of its two counts is kept.
        counted |= Counter({hour: rows for hour, rows in self.rows_by_hour.items() if hour <= oldest_hour})
        first_hour = max(counted, default=0) - 24 * _KEPT_DAYS
        return Loads({hour: rows for hour, rows in counted.items() if hour >= first_hour})


class LoadedDay(NamedTuple):
    """One day's rows, and the range that the days before it lead one to expect."""

    start_ms: int
    row_count: int
    least_expected: int
    most_expected: int

    @property
    def is_unusual(self) -> bool:
        return not self.least_expected <= self.row_count <= self.most_expected


class DailyLoads:
    """A table's loads by day. A day starts at an hour when the writer rests, so that no run is split between two."""

    def __init__(self, loads: Loads) -> None:
        hours = loads.rows_by_hour
        self._start_hour = _quiet_hour(Counter(hour % 24 for hour in hours))
        self._rows_by_day: Counter[int] = Counter()
        last_busy_hour = 0
        for hour, rows in hours.items():
            day, hour_of_day = divmod(hour - self._start_hour, 24)
            self._rows_by_day[day] += rows
            last_busy_hour = max(last_busy_hour, hour_of_day)
        # When the newest day can be judged: a whole hour after the latest hour in which the writer has ever loaded.
        self.newest_day_ends_ms = (
            self._start_ms(max(self._rows_by_day, default=0)) + min(24, last_busy_hour + 2) * HOUR_MS
        )

    def last_finished_day(self, now_ms: int) -> LoadedDay | None:
        """The newest day that had rows and is over. None if there are too few days before it to know what to expect."""
        days = sorted(self._rows_by_day)
        if now_ms < self.newest_day_ends_ms:
            days = days[:-1]
        if not days:
            return None
        earlier = [self._rows_by_day[day] for day in range(days[0] + 1, days[-1])]
        if len(earlier) < _LEAST_EARLIER_DAYS or sum(map(bool, earlier)) < _LEAST_LOADS:
            return None
        return LoadedDay(self._start_ms(days[-1]), self._rows_by_day[days[-1]], *_expected_range(earlier))

    def _start_ms(self, day: int) -> int:
        return (24 * day + self._start_hour) * HOUR_MS


def _quiet_hour(load_counts: Counter[int]) -> int:
    """The hour at which a day starts: midnight UTC, unless the writer is over twice as busy near it as near another."""
    activity = [0.0] * 24
    for hour, count in load_counts.items():
        for start in range(24):
            distance = (hour + 0.5 - start) % 24  # to the middle of the busy hour
            activity[start] += count / min(distance, 24 - distance)
    least = min(activity)
    if activity[0] <= 2 * least:
        return 0
    return next(hour for hour in range(24) if activity[hour] <= 1.1 * least)


def _expected_range(days: list[int]) -> tuple[int, int]:
    """The fewest and the most rows to expect on the day after these, which are oldest first and have 0 for no load."""
    loads = [rows for rows in days if rows]
    usual_variation = median(max(pair) / min(pair) for pair in pairwise(loads))
    # The fewer days there are, the less their extremes say.
    factor = max(_LEAST_FACTOR, usual_variation**_VARIATION_POWER) * sqrt((_KEPT_DAYS - 1) / len(days))
    smallest, largest = _usual_extremes(days)
    least = min(smallest / factor, smallest - _LEAST_ROWS)
    if not days[-_WEEK]:  # the writer does not always run on this day of the week
        least = 0
    most = max(largest * factor, largest + _LEAST_ROWS) + _count_late_rows(days)
    return max(0, round(least)), round(most)


def _usual_extremes(days: list[int]) -> tuple[int, int]:
    """The smallest and the largest load that set a precedent.

    One that stands far from all others does not, unless it lies a week or about a month back, and so may recur today.
    """
    smallest, *_, largest = loads = sorted(rows for rows in days if rows)
    may_recur = [rows for rows in (days[-_WEEK], *days[: 1 - _SHORTEST_MONTH]) if rows]
    if smallest * _LEAST_FACTOR <= loads[1]:
        smallest = min([loads[1], *may_recur])
    if largest >= loads[-2] * _LEAST_FACTOR:
        largest = max([loads[-2], *may_recur])
    return smallest, largest


def _count_late_rows(days: list[int]) -> int:
    """The rows that the last days lacked, if each had half of those of a week before or fewer. They may still come."""
    late_count = 0
    for day in range(len(days) - 1, _WEEK - 1, -1):
        if 2 * days[day] > days[day - _WEEK]:
            break
        late_count += days[day - _WEEK] - days[day]
    return late_count
