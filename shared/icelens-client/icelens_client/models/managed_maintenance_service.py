from typing import Literal

ManagedMaintenanceService = Literal["glue", "s3tables"]

MANAGED_MAINTENANCE_SERVICE_VALUES: set[ManagedMaintenanceService] = {
    "glue",
    "s3tables",
}


def check_managed_maintenance_service(value: str) -> ManagedMaintenanceService:
    if value in MANAGED_MAINTENANCE_SERVICE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {MANAGED_MAINTENANCE_SERVICE_VALUES!r}")
