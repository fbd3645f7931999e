"""Forecasts stored bytes from their growth on ordinary days."""

from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean, median

LEAST_DAYS = 14
HORIZON_DAYS = 180
_RECENT_DAYS = 90
_WEEK = 7
_LEAST_WEEKLY_CHANGES = 3 * _WEEK  # one step is in seven of them, which must stay under half
_EXTREME_DAYS = 2


def forecast_bytes(stored: Mapping[int, int]) -> int | None:
    """`stored` has the bytes by the day's number. The result is for `HORIZON_DAYS` after the last of them."""
    if len(stored) < LEAST_DAYS:
        return None
    days = sorted(stored)[-_RECENT_DAYS:]
    growth = _daily_growth(stored, days)
    # The last day alone may be a spike.
    level = median(stored[day] + growth * (days[-1] - day) for day in days[-3:])
    return max(0, round(level + growth * HORIZON_DAYS))


def _daily_growth(stored: Mapping[int, int], days: list[int]) -> float:
    """A change over a week takes in a weekly load or clean-up, and their median leaves out what happened once."""
    weekly = [stored[day] - stored[day - _WEEK] for day in days if day - _WEEK in stored]
    if len(weekly) >= _LEAST_WEEKLY_CHANGES:
        return median(weekly) / _WEEK
    daily = sorted((stored[later] - stored[earlier]) / (later - earlier) for earlier, later in pairwise(days))
    return fmean(daily[_EXTREME_DAYS:-_EXTREME_DAYS])
