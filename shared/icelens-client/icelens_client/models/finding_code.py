from typing import Literal

FindingCode = Literal["cut_bounds", "deletes", "no_bounds", "overlap", "partitions_missed", "unused_part"]

FINDING_CODE_VALUES: set[FindingCode] = {
    "cut_bounds",
    "deletes",
    "no_bounds",
    "overlap",
    "partitions_missed",
    "unused_part",
}


def check_finding_code(value: str) -> FindingCode:
    if value in FINDING_CODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {FINDING_CODE_VALUES!r}")
