from typing import Literal

TaskKind = Literal["blocked", "maintenance_off", "not_enrolled", "remedy"]

TASK_KIND_VALUES: set[TaskKind] = {
    "blocked",
    "maintenance_off",
    "not_enrolled",
    "remedy",
}


def check_task_kind(value: str) -> TaskKind:
    if value in TASK_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {TASK_KIND_VALUES!r}")
