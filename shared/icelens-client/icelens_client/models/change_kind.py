from typing import Literal

ChangeKind = Literal["dropped", "failing", "health", "new", "recovered", "recreated", "returned", "schema", "stalled"]

CHANGE_KIND_VALUES: set[ChangeKind] = {
    "dropped",
    "failing",
    "health",
    "new",
    "recovered",
    "recreated",
    "returned",
    "schema",
    "stalled",
}


def check_change_kind(value: str) -> ChangeKind:
    if value in CHANGE_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {CHANGE_KIND_VALUES!r}")
