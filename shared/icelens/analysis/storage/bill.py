"""Forecasts the whole bill: the bytes that the tables store, together with those outside them.

A table that is dropped without a purge only moves its bytes outside, so the sum does not take that for shrinking.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from icelens.analysis.storage.forecast import HORIZON_DAYS, forecast_bytes
from icelens.models.runs import Forecast, UsageDay
from icelens.sizes import usd_per_month

_OLDEST_LAST_FIGURE = timedelta(days=2)


def forecast_bill(days: Sequence[UsageDay], today: date, usd_per_gib_month: float) -> Forecast | str:
    """Forecast from daily usage, oldest first, or return a sentence on why that cannot be."""
    billed = _billed_bytes(days)
    last_day = max(billed, default=today)
    if today - last_day > _OLDEST_LAST_FIGURE and billed[last_day]:
        return f"Storage was last measured on {last_day}, which is too long ago to forecast from."
    expected = forecast_bytes({day.toordinal(): size_bytes for day, size_bytes in billed.items()})
    if isinstance(expected, str):
        return expected
    return Forecast(
        date=last_day + timedelta(days=HORIZON_DAYS),
        stored_bytes=expected.middle,
        usd_per_month=usd_per_month(expected.middle, usd_per_gib_month),
        low_bytes=expected.low,
        low_usd_per_month=usd_per_month(expected.low, usd_per_gib_month),
        high_bytes=expected.high,
        high_usd_per_month=usd_per_month(expected.high, usd_per_gib_month),
    )


def _billed_bytes(days: Sequence[UsageDay]) -> dict[date, int]:
    """The stored and outside bytes of each day on which the stored bytes were measured.

    Outside bytes were there before they were first measured, so the earlier days get them too, and show no step. The
    exception is what the tables lost on that day, which a drop has moved outside. A later gap repeats the last figure.
    """
    billed: dict[date, int] = {}
    outside_bytes = None
    for day in days:
        if day.stored_bytes is None:
            continue
        if outside_bytes is None and day.outside_bytes is not None and billed:
            moved_bytes = max(0, billed[max(billed)] - day.stored_bytes)
            unseen_bytes = max(0, day.outside_bytes - moved_bytes)
            billed = {earlier: size_bytes + unseen_bytes for earlier, size_bytes in billed.items()}
        if day.outside_bytes is not None:
            outside_bytes = day.outside_bytes
        billed[day.date] = day.stored_bytes + (outside_bytes or 0)
    return billed
