"""Forecasts stored bytes from their growth on ordinary days, ignoring one-off loads and clean-ups."""

from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean, median

HORIZON_DAYS = 180  # how far ahead the forecast looks
_MIN_DAYS = 14  # with fewer days of figures there is no forecast
_RECENT_DAYS = 90  # only this many of the newest days are used
_DAYS_IN_A_WEEK = 7
_MIN_SAMPLES = 3  # the fewest values whose median ignores one outlier


def forecast_bytes(stored: Mapping[int, int]) -> int | None:
    """Forecast the stored bytes `HORIZON_DAYS` after the last day in `stored`, which maps day numbers to bytes.

    The result is None if there are fewer than 14 days, or if nothing was stored on the last.
    """
    if len(stored) < _MIN_DAYS or not stored[max(stored)]:
        return None
    days = sorted(stored)[-_RECENT_DAYS:]
    growth = _daily_growth(stored, days)
    # The last day alone may be a spike, so the start is the median of the last three days, each grown to the last.
    start_bytes = median(stored[day] + growth * (days[-1] - day) for day in days[-_MIN_SAMPLES:])
    return max(0, round(start_bytes + growth * HORIZON_DAYS))


def _daily_growth(stored: Mapping[int, int], days: list[int]) -> float:
    """Return the usual growth in bytes a day: the mean of each weekday's median change.

    A weekday's median includes a weekly load or clean-up, and leaves out what happened only once.
    """
    changes = {later: (stored[later] - stored[earlier]) / (later - earlier) for earlier, later in pairwise(days)}
    typical_change = median(changes.values())
    weekday_medians = []
    for weekday in range(_DAYS_IN_A_WEEK):
        samples = [change for day, change in changes.items() if day % _DAYS_IN_A_WEEK == weekday]
        # A weekday with too few samples to ignore one odd day is padded with the typical change.
        padding = [typical_change] * (_MIN_SAMPLES - len(samples))
        weekday_medians.append(median(samples + padding))
    return fmean(weekday_medians)
