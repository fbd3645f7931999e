"""Made-up series of stored bytes, each with the growth that a forecast should find."""

import random

from icelens.analysis.storage.forecast import HORIZON_DAYS, forecast_bytes

START = 10**12
GROWTH = 3 * 10**9


def _step(size):
    return lambda day, event: size * (day >= event)


# What each adds on a day, given the day of its one event; and whether that lasts.
SHAPES = {
    "Steady growth": (lambda day, event: 0, True),
    "One load that doubles the lake": (_step(START), True),
    "One clean-up of half the lake": (_step(-START // 2), True),
    "A spike of one day that doubles it": (lambda day, event: START * (day == event), False),
    "A load, and a clean-up of half of it three days later": (
        lambda day, event: START * (day >= event) - START // 2 * (day >= event + 3),
        True,
    ),
    "A clean-up every week": (lambda day, event: 10 * GROWTH * ((day + event) % 7 - 3), False),
    "Growth that all comes once a week": (lambda day, event: -GROWTH * ((day + event) % 7 - 3), False),
}


def forecast_error(shape, day_count, seed):
    """As a share of the true figure. Each day's growth varies by half."""
    rng = random.Random(seed)
    added, lasts = SHAPES[shape]
    event = rng.randrange(1, day_count - 5)
    stored = {}
    level = START
    for day in range(day_count):
        level += GROWTH * rng.uniform(0.5, 1.5)
        stored[day] = round(level + added(day, event))
    truth = level + GROWTH * HORIZON_DAYS + (added(day_count, event) if lasts else 0)
    return abs(forecast_bytes(stored) - truth) / truth
