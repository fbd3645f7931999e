from typing import Literal

OutsideFolderKind = Literal["dropped_table", "other_format", "unknown"]

OUTSIDE_FOLDER_KIND_VALUES: set[OutsideFolderKind] = {
    "dropped_table",
    "other_format",
    "unknown",
}


def check_outside_folder_kind(value: str) -> OutsideFolderKind:
    if value in OUTSIDE_FOLDER_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {OUTSIDE_FOLDER_KIND_VALUES!r}")
