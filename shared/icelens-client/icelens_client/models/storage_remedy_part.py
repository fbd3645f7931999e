from typing import Literal

StorageRemedyPart = Literal["old_metadata", "old_snapshots", "orphans", "refs"]

STORAGE_REMEDY_PART_VALUES: set[StorageRemedyPart] = {
    "old_metadata",
    "old_snapshots",
    "orphans",
    "refs",
}


def check_storage_remedy_part(value: str) -> StorageRemedyPart:
    if value in STORAGE_REMEDY_PART_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STORAGE_REMEDY_PART_VALUES!r}")
