from typing import Literal

IdlenessBytesSource = Literal["live", "stored"]

IDLENESS_BYTES_SOURCE_VALUES: set[IdlenessBytesSource] = {
    "live",
    "stored",
}


def check_idleness_bytes_source(value: str) -> IdlenessBytesSource:
    if value in IDLENESS_BYTES_SOURCE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {IDLENESS_BYTES_SOURCE_VALUES!r}")
