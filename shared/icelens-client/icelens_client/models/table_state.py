from typing import Literal

TableState = Literal["critical", "failing", "healthy", "stale", "warning"]

TABLE_STATE_VALUES: set[TableState] = {
    "critical",
    "failing",
    "healthy",
    "stale",
    "warning",
}


def check_table_state(value: str) -> TableState:
    if value in TABLE_STATE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {TABLE_STATE_VALUES!r}")
