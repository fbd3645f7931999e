from typing import Literal

QueueSort = Literal[
    "bytes_freed", "delete_files_removed", "files_removed", "manifests_removed", "priority", "usd_per_month"
]

QUEUE_SORT_VALUES: set[QueueSort] = {
    "bytes_freed",
    "delete_files_removed",
    "files_removed",
    "manifests_removed",
    "priority",
    "usd_per_month",
}


def check_queue_sort(value: str) -> QueueSort:
    if value in QUEUE_SORT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {QUEUE_SORT_VALUES!r}")
