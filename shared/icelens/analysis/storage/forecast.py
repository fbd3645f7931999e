"""Forecasts stored bytes from their growth on ordinary days."""

from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean, median

LEAST_DAYS = 14
HORIZON_DAYS = 180
_RECENT_DAYS = 90
_WEEK = 7


def forecast_bytes(stored: Mapping[int, int]) -> int | None:
    """`stored` has the bytes by the day's number. The result is for `HORIZON_DAYS` after the last of them."""
    if len(stored) < LEAST_DAYS or not stored[max(stored)]:
        return None
    days = sorted(stored)[-_RECENT_DAYS:]
    growth = _daily_growth(stored, days)
    # The last day alone may be a spike.
    level = median(stored[day] + growth * (days[-1] - day) for day in days[-3:])
    return max(0, round(level + growth * HORIZON_DAYS))


def _daily_growth(stored: Mapping[int, int], days: list[int]) -> float:
    """Each weekday's median change takes in a weekly load or clean-up, and leaves out what happened once."""
    changes = {later: (stored[later] - stored[earlier]) / (later - earlier) for earlier, later in pairwise(days)}
    typical = median(changes.values())
    by_weekday = ([change for day, change in changes.items() if day % _WEEK == weekday] for weekday in range(_WEEK))
    # The typical change casts the deciding vote where a weekday has come too seldom to outvote one odd day.
    return fmean(median([*some, *[typical] * (3 - len(some))]) for some in by_weekday)
