from typing import Literal

FleetStorageSort = Literal[
    "history_bytes", "live_bytes", "metadata_bytes", "orphan_bytes", "pinned_bytes", "reclaimable_bytes", "stored_bytes"
]

FLEET_STORAGE_SORT_VALUES: set[FleetStorageSort] = {
    "history_bytes",
    "live_bytes",
    "metadata_bytes",
    "orphan_bytes",
    "pinned_bytes",
    "reclaimable_bytes",
    "stored_bytes",
}


def check_fleet_storage_sort(value: str) -> FleetStorageSort:
    if value in FLEET_STORAGE_SORT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FLEET_STORAGE_SORT_VALUES!r}")
