from typing import Literal

SchemaChangeKind = Literal["added", "dropped", "renamed", "retyped"]

SCHEMA_CHANGE_KIND_VALUES: set[SchemaChangeKind] = {
    "added",
    "dropped",
    "renamed",
    "retyped",
}


def check_schema_change_kind(value: str) -> SchemaChangeKind:
    if value in SCHEMA_CHANGE_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {SCHEMA_CHANGE_KIND_VALUES!r}")
