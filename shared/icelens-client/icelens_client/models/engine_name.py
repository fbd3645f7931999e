from typing import Literal

EngineName = Literal["athena", "spark", "trino"]

ENGINE_NAME_VALUES: set[EngineName] = {
    "athena",
    "spark",
    "trino",
}


def check_engine_name(value: str) -> EngineName:
    if value in ENGINE_NAME_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {ENGINE_NAME_VALUES!r}")
