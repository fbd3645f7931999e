from typing import Literal

HealthIssueSource = Literal["accounting", "audit", "metadata", "neighbours", "service"]

HEALTH_ISSUE_SOURCE_VALUES: set[HealthIssueSource] = {
    "accounting",
    "audit",
    "metadata",
    "neighbours",
    "service",
}


def check_health_issue_source(value: str) -> HealthIssueSource:
    if value in HEALTH_ISSUE_SOURCE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {HEALTH_ISSUE_SOURCE_VALUES!r}")
