"""Lengths of time, as people type them on the command line."""

import re
from datetime import timedelta

import typer

from icelens.models.idle import MAX_IDLE_DAYS

_DURATION = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,9})?)\s*([a-z]*)")
_UNIT_DAYS = {
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 1 / 24),
    **dict.fromkeys(("", "d", "day", "days"), 1),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), 7),
    **dict.fromkeys(("mo", "mos", "month", "months"), 30),
    **dict.fromkeys(("y", "yr", "yrs", "year", "years"), 365),
}


def parse_duration(text: str) -> timedelta:
    """Parse a time such as `180d` or `6 months`. A bare number is in days.

    A bare `m` is refused, as it means minutes to some and months to others.
    """
    match = _DURATION.fullmatch(text.strip().lower())
    if match is None or match[2] not in _UNIT_DAYS:
        raise typer.BadParameter(f"{text!r} is not a length of time such as 180d, 26w, 6mo, 1y or 12h")
    days = float(match[1]) * _UNIT_DAYS[match[2]]
    if days > MAX_IDLE_DAYS:
        raise typer.BadParameter(f"{text!r} is too long: the most is {MAX_IDLE_DAYS}d")
    return timedelta(days=days)


def describe_duration(length: timedelta) -> str:
    """A length of time in days, or in hours if it is no whole number of days."""
    unit, count = "day", length / timedelta(days=1)
    if not count.is_integer():
        unit, count = "hour", length / timedelta(hours=1)
    return f"{count:,g} {unit}{'' if count == 1 else 's'}"
