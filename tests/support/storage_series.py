"""Made-up histories of stored bytes, each with the true figure for the day that is forecast."""

import random
from datetime import date, timedelta
from typing import NamedTuple

from icelens.analysis.storage.forecast import HORIZON_DAYS, forecast_bytes

GIB = 2**30
TIB = 2**40
WARM_UP_DAYS = 40  # a habit is under way when the figures start


class Day(NamedTuple):
    age: int  # days before the last figure, and negative after it
    date: date
    luck: float  # from 0.5 to 1.5
    event_age: int  # of the history's one event


def _expired_when(is_expired):
    return lambda size, day: 384 * GIB + day.luck * GIB if is_expired(day) else size + 58 * GIB * day.luck


# Each gives a day's bytes from those of the day before.
SHAPES = {
    "Steady growth": lambda size, day: size + 3 * GIB * day.luck,
    "Growth on working days": lambda size, day: size + 10 * GIB * day.luck * (day.date.weekday() < 5),
    "Growth, and then a daily expiry for 31 days": _expired_when(lambda day: day.age < 31),
    "A weekly expiry": _expired_when(lambda day: day.date.weekday() == 0),
    "A monthly expiry": lambda size, day: 384 * GIB if day.date.day == 1 else size + (55 + 5 * day.luck) * GIB,
    "A monthly load": lambda size, day: size + TIB * (day.date.day == 1),
    "A daily expiry that has stopped": _expired_when(lambda day: day.age > day.event_age % 30),
    "One load of a TiB": lambda size, day: size + 3 * GIB * day.luck + TIB * (day.age == day.event_age),
    "One clean-up of half the lake": lambda size, day: size / (1 + (day.age == day.event_age)) + 3 * GIB * day.luck,
}


def history(shape, day_count, seed):
    """The figures by day, and the true figure `HORIZON_DAYS` after the last."""
    rng = random.Random(seed)
    today = date(2026, 1, 1) + timedelta(rng.randrange(365))
    event_age = rng.randrange(day_count - 1)
    size = TIB
    stored = {}
    for age in range(day_count + WARM_UP_DAYS, -HORIZON_DAYS - 1, -1):
        size = SHAPES[shape](size, Day(age, today - timedelta(age), rng.uniform(0.5, 1.5), event_age))
        if 0 <= age < day_count:
            stored[today.toordinal() - age] = round(size)
    return stored, size


class Score(NamedTuple):
    """What became of some forecasts. A width is a share of the true figure."""

    refused_count: int
    missed_count: int
    widths: list[float]


def score(shape, day_count, seed_count):
    missed_count = 0
    widths = []
    for seed in range(seed_count):
        stored, truth = history(shape, day_count, seed)
        forecast = forecast_bytes(stored)
        if not isinstance(forecast, str):
            missed_count += not forecast.low <= truth <= forecast.high
            widths.append((forecast.high - forecast.low) / truth)
    return Score(seed_count - len(widths), missed_count, widths)
