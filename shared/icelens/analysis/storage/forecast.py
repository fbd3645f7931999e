"""Forecasts a range of stored bytes, or says why the history cannot tell.

Storage rarely follows a line: loads make steps, and expiries make a sawtooth. So the forecast finds the narrowest
straight band that holds all of the last month's figures, and extends it. The range covers every slope that fits about
as well, as when a load has been seen only once. It also covers the growth of the last days, if that is new.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from math import ceil, floor, inf, log, log10, sqrt
from statistics import median
from typing import NamedTuple

HORIZON_DAYS = 180  # how far ahead the forecast looks
MONTH_DAYS = 32  # a monthly load or expiry shows in any figures that span this many days
_LONGER_SPANS_DAYS = (63, 94)  # two and three months
_RECENT_SPANS_DAYS = (2, 7, 14)
_WEEK_DAYS = 7
_FOUR_WEEKS_DAYS = 28
_MIN_FIGURES = 10  # in the last month
_NOISE_FACTOR = 7  # with this, about 19 ranges in 20 hold the true figure of a series that grows at random
_LEAST_NOISE_SHARE = 0.002  # of the stored bytes
_SAME_HABIT_FACTOR = 1.25  # a change can be this many times as large as the last one, and be the same habit
_WIDEST_RANGE = 2.5  # times the stored bytes. A wider range would tell nobody anything

_Series = Mapping[int, int]  # the stored bytes, by the number of the day


class ByteRange(NamedTuple):
    """The stored bytes that are expected on a future day, in round figures."""

    low: int
    middle: int
    high: int


class _Band(NamedTuple):
    """The straight bands that hold some figures. Their slopes are in bytes a day."""

    figures: _Series
    height: float  # of the narrowest
    least_slope: float
    most_slope: float


def forecast_bytes(stored: _Series) -> ByteRange | str:
    """Forecast the bytes `HORIZON_DAYS` after the last day in `stored`, or return a sentence on why that cannot be."""
    if not stored or max(stored) - min(stored) + 1 < MONTH_DAYS:
        return f"A forecast needs {MONTH_DAYS} days of figures, so that it has seen any monthly load or expiry."
    if not stored[max(stored)]:
        return "Nothing is stored."
    stored = _since_lasting_clean_up(stored)
    month = _last_days(stored, MONTH_DAYS)
    if len(month) < _MIN_FIGURES:
        return "Storage was measured on too few days of the last month."

    noise = _measure_noise(month)
    band = _fit_habit(stored, noise)
    slopes = [band.least_slope, band.most_slope, *_new_slopes(band, noise)]
    then = max(stored) + HORIZON_DAYS
    low = max(0, min(size + min(slopes) * (then - day) for day, size in month.items()) - noise)
    high = max(0, max(size + max(slopes) * (then - day) for day, size in month.items()) + noise)
    if high - low > _WIDEST_RANGE * max(low, median(month.values())):
        return (
            "The history cannot tell which of the last month's changes will repeat. That is usual for some weeks "
            "after a large load, or after expiry has started or stopped."
        )
    return ByteRange(_rounded(low, floor), _rounded((low + high) / 2, round), _rounded(high, ceil))


def _last_days(stored: _Series, day_count: int) -> _Series:
    last_day = max(stored)
    return {day: size for day, size in stored.items() if day > last_day - day_count}


def _since_lasting_clean_up(stored: _Series) -> _Series:
    """Leave out the days before a clean-up that has kept storage under half of its former size for four weeks."""
    recent_peak = max(_last_days(stored, _FOUR_WEEKS_DAYS).values())
    former_days = [day for day, size in stored.items() if size > 2 * recent_peak]
    return _last_days(stored, max(stored) - max(former_days)) if former_days else stored


def _measure_noise(stored: _Series) -> float:
    """How far a figure may be off by chance. Days are compared a week apart, so that a weekly habit is no noise."""
    weekly = _changes(stored, _WEEK_DAYS)
    # A change of habit spreads the weekly changes, but hardly moves one day's from the next day's.
    spread = min(_spread(list(weekly.values())), sqrt(_WEEK_DAYS / 2) * _spread(list(_changes(weekly, 1).values())))
    spread = min(spread, _spread_of_weekly_lows(stored))
    return max(_NOISE_FACTOR * spread, _LEAST_NOISE_SHARE * max(stored.values()))


def _spread_of_weekly_lows(stored: _Series) -> float:
    """How unevenly the lowest figures of the last four weeks have grown, or infinity if a week has none.

    A weekly expiry takes back most of each week's chance growth, and this is what is left of it.
    """
    lows: dict[int, int] = {}
    for day, size in _last_days(stored, _FOUR_WEEKS_DAYS).items():
        weeks_ago = (max(stored) - day) // _WEEK_DAYS
        lows[weeks_ago] = min(size, lows.get(weeks_ago, size))
    if len(lows) < _FOUR_WEEKS_DAYS // _WEEK_DAYS:
        return inf
    changes = _changes(lows, 1).values()
    return max(changes) - min(changes)


def _changes(figures: _Series, day_count: int) -> _Series:
    """How much each day's figure differs from that of `day_count` days before."""
    return {day: size - figures[day - day_count] for day, size in figures.items() if day - day_count in figures}


def _spread(values: Sequence[int]) -> float:
    """The median distance of some values from their median."""
    if not values:
        return 0
    middle = median(values)
    return median(abs(value - middle) for value in values)


def _fit_habit(stored: _Series, noise: float) -> _Band:
    """Fit the last month. Earlier months narrow the slopes down, as long as they had the same habit."""
    band = _fit_band(_last_days(stored, MONTH_DAYS), noise)
    for day_count in _LONGER_SPANS_DAYS:
        longer = _fit_band(_last_days(stored, day_count), noise)
        has_same_slope = longer.least_slope <= band.most_slope and band.least_slope <= longer.most_slope
        if not has_same_slope or longer.height > _SAME_HABIT_FACTOR * band.height + noise:
            break
        band = longer._replace(height=band.height)
    return band


def _fit_band(stored: _Series, noise: float) -> _Band:
    """Find the bands that hold every figure, and are at most `noise` taller than they must be.

    A band of slope `s` and height `h` holds two figures that are `n` days apart if they differ by `s * n`, give or take
    `h`. So only the smallest and the largest difference for each `n` matter.
    """
    differences: dict[int, list[int]] = {}
    for earlier, later in combinations(sorted(stored), 2):
        differences.setdefault(later - earlier, []).append(stored[later] - stored[earlier])
    smallest = [(days, min(found)) for days, found in differences.items()]
    largest = [(days, max(found)) for days, found in differences.items()]
    height = max(
        (large * small_days - small * large_days) / (large_days + small_days)
        for large_days, large in largest
        for small_days, small in smallest
    )
    # A step that was seen once may never repeat, so a band with the growth of ordinary days must hold it too.
    daily_changes = differences[min(differences)]
    usual_change = median(daily_changes)
    height = max(height, *(abs(change - usual_change) for change in daily_changes))
    least_slope = max((large - height - noise) / days for days, large in largest)
    most_slope = min((small + height + noise) / days for days, small in smallest)
    return _Band(stored, height, least_slope, most_slope)


def _new_slopes(band: _Band, noise: float) -> Iterator[float]:
    """The steepest slopes that the last few days and weeks suggest, where nothing like them was seen a month ago."""
    last_day = max(band.figures)
    for day_count in _RECENT_SPANS_DAYS:
        changes = _changes(band.figures, day_count)
        if last_day not in changes:
            continue
        precedents = [change for day, change in changes.items() if day <= last_day - _FOUR_WEEKS_DAYS]
        known = [band.least_slope * day_count, band.most_slope * day_count, *precedents]
        margin = (_SAME_HABIT_FACTOR - 1) * (max(known) - min(known)) + noise / 3
        if not min(known) - margin <= changes[last_day] <= max(known) + margin:
            yield _SAME_HABIT_FACTOR * changes[last_day] / day_count


def _rounded(size_bytes: float, to_whole: Callable[[float], int]) -> int:
    """Round to two digits in the unit that people will read it in, such as 380 GiB or 1.2 TiB."""
    if size_bytes < 1:
        return 0
    unit = 1024.0 ** floor(log(size_bytes, 1024))
    step = unit * 10.0 ** (floor(log10(size_bytes / unit)) - 1)
    return round(to_whole(size_bytes / step) * step)
