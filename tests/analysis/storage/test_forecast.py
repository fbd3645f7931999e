import pytest

from icelens.analysis.storage.forecast import ByteRange, forecast_bytes
from tests.support.storage_series import GIB, SHAPES, TIB, history, score


@pytest.mark.parametrize("shape", SHAPES)
def test_a_range_holds_the_true_figure_or_there_is_none(shape):
    assert score(shape, 32, 20).missed_count + score(shape, 75, 20).missed_count <= 4  # one in ten


@pytest.mark.parametrize(
    ("shape", "widest"),
    [
        ("Steady growth", 0.2),
        ("Growth, and then a daily expiry for 31 days", 0.4),
        ("A monthly load", 0.35),
    ],
)
def test_a_settled_habit_gets_a_narrow_range(shape, widest):
    found = score(shape, 75, 10)
    assert found.refused_count == 0
    assert max(found.widths) < widest


def test_a_lake_that_is_flat_since_its_first_expiry_stays_flat():
    stored = {day: 64 * GIB * (day + 1) for day in range(44)} | dict.fromkeys(range(44, 75), 384 * GIB)
    assert forecast_bytes(stored) == ByteRange(370 * GIB, 380 * GIB, 400 * GIB)


def test_a_monthly_expiry_gets_the_range_of_its_sawtooth():
    low, _, high = forecast_bytes({day: 400 * GIB + 60 * GIB * (day % 30) for day in range(100)})
    assert low <= 400 * GIB
    assert 2140 * GIB <= high < 2.7 * TIB


@pytest.mark.parametrize("seed", range(5))
def test_the_chance_growth_that_a_weekly_expiry_takes_back_is_no_trend(seed):
    low, _, high = forecast_bytes(history("A weekly expiry", 75, seed)[0])
    assert low <= 384 * GIB
    assert 730 * GIB < high < 1.3 * TIB


@pytest.mark.parametrize("days_since", [1, 2, 5])
def test_an_expiry_that_has_just_stopped_gets_no_figure(days_since):
    stored = {day: 384 * GIB + 64 * GIB * max(0, day - 60) for day in range(61 + days_since)}
    assert "cannot tell" in forecast_bytes(stored)


def test_missing_days_and_a_shrinking_lake():
    low, _, high = forecast_bytes({day: (1000 + day) * GIB for day in range(0, 42, 3)})
    assert low <= (1039 + 180) * GIB <= high < 1.4 * TIB
    assert forecast_bytes({day: 1000 - 10 * day for day in range(40)}) == ByteRange(0, 0, 0)


@pytest.mark.parametrize(
    ("stored", "reason"),
    [
        ({}, "needs 32 days"),
        (dict.fromkeys(range(31), 1000), "needs 32 days"),
        (dict.fromkeys([*range(40), 100], 1000), "too few days"),
        (dict.fromkeys(range(40), 1000) | {40: 0}, "Nothing is stored"),
    ],
)
def test_it_says_why_there_is_no_forecast(stored, reason):
    assert reason in forecast_bytes(stored)
