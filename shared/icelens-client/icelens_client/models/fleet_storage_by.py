from typing import Literal

FleetStorageBy = Literal["database", "owner"]

FLEET_STORAGE_BY_VALUES: set[FleetStorageBy] = {
    "database",
    "owner",
}


def check_fleet_storage_by(value: str) -> FleetStorageBy:
    if value in FLEET_STORAGE_BY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FLEET_STORAGE_BY_VALUES!r}")
