from typing import Literal

CountTablesOrder = Literal["asc", "desc"]

COUNT_TABLES_ORDER_VALUES: set[CountTablesOrder] = {
    "asc",
    "desc",
}


def check_count_tables_order(value: str) -> CountTablesOrder:
    if value in COUNT_TABLES_ORDER_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {COUNT_TABLES_ORDER_VALUES!r}")
