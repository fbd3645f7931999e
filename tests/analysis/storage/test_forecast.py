import pytest

from icelens.analysis.storage.forecast import forecast_bytes
from tests.support.storage_series import SHAPES, forecast_error


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("day_count", "most_error"), [(15, 0.2), (30, 0.15), (120, 0.1)])
def test_steps_and_spikes_do_not_throw_it(shape, day_count, most_error):
    assert max(forecast_error(shape, day_count, seed) for seed in range(50)) < most_error


def test_missing_days_a_last_days_spike_and_a_shrinking_lake():
    assert forecast_bytes({day: 1000 + day for day in range(0, 42, 3)}) == 1039 + 180
    assert forecast_bytes(dict.fromkeys(range(20), 1000) | {19: 9000}) == 1000
    assert forecast_bytes({day: 1000 - 40 * day for day in range(20)}) == 0
    assert forecast_bytes(dict.fromkeys(range(13), 1000)) is None
