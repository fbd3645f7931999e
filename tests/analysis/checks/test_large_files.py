import pytest

from tests.support.lake import FULL, files


@pytest.mark.parametrize(("large", "on_target", "severity"), [(9, 0, None), (10, 90, "warning"), (10, 91, None)])
def test_thresholds(table, large, on_target, severity):
    assert table.append(files(large, 2 * FULL) + files(on_target, FULL)).issues().get("large_files") == severity
