from typing import Literal

ErasureHolderKind = Literal["branch", "deletes", "orphans", "sink", "snapshots", "tag"]

ERASURE_HOLDER_KIND_VALUES: set[ErasureHolderKind] = {
    "branch",
    "deletes",
    "orphans",
    "sink",
    "snapshots",
    "tag",
}


def check_erasure_holder_kind(value: str) -> ErasureHolderKind:
    if value in ERASURE_HOLDER_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {ERASURE_HOLDER_KIND_VALUES!r}")
