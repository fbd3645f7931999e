from typing import Literal

MetricsByType0 = Literal["database", "owner", "table"]

METRICS_BY_TYPE_0_VALUES: set[MetricsByType0] = {
    "database",
    "owner",
    "table",
}


def check_metrics_by_type_0(value: str) -> MetricsByType0:
    if value in METRICS_BY_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {METRICS_BY_TYPE_0_VALUES!r}")
