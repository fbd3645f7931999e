from typing import Literal

TaskSeverityType0 = Literal["critical", "warning"]

TASK_SEVERITY_TYPE_0_VALUES: set[TaskSeverityType0] = {
    "critical",
    "warning",
}


def check_task_severity_type_0(value: str) -> TaskSeverityType0:
    if value in TASK_SEVERITY_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {TASK_SEVERITY_TYPE_0_VALUES!r}")
