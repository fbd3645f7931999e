from typing import Literal

ListHealthChangesKindType0 = Literal[
    "all", "dropped", "failing", "health", "new", "recovered", "recreated", "returned", "schema", "stalled"
]

LIST_HEALTH_CHANGES_KIND_TYPE_0_VALUES: set[ListHealthChangesKindType0] = {
    "all",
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


def check_list_health_changes_kind_type_0(value: str) -> ListHealthChangesKindType0:
    if value in LIST_HEALTH_CHANGES_KIND_TYPE_0_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {LIST_HEALTH_CHANGES_KIND_TYPE_0_VALUES!r}")
