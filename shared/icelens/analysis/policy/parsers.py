"""Parses the values of table properties.

Each parser takes a property's text. It raises ValueError with a clause for the user if it cannot parse it.
"""

import re
from functools import partial

from icelens.clock import DAY_MS
from icelens.names import EngineName

_MAX_INT = 2**31 - 1
_MAX_LONG = 2**63 - 1
_MAX_FILE_SIZE = 2**60
MAX_TEXT_LENGTH = 200


def boolean(text: str) -> bool:
    if text.lower() in ("true", "yes", "on", "1"):
        return True
    if text.lower() in ("false", "no", "off", "0"):
        return False
    raise ValueError("expected true or false")


def java_boolean(text: str) -> bool:
    """Parse a switch that Iceberg itself reads, and for which `yes` or `1` would silently mean false."""
    if text.lower() not in ("true", "false"):
        raise ValueError("expected true or false, as Iceberg reads any other value as false")
    return text.lower() == "true"


def whole_number(text: str) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,19}(\.0)?", text):
        raise ValueError("expected a whole number, with no unit or separator")
    return _at_most(_MAX_LONG, int(text.removesuffix(".0")))


def _at_most(limit: int, value: int) -> int:
    if value > limit:
        raise ValueError(f"expected at most {limit}")
    return value


def count(text: str) -> int:
    """Parse a count of 1 or more, and cap it at Java's largest int."""
    if whole_number(text) < 1:
        raise ValueError("expected 1 or more")
    return min(whole_number(text), _MAX_INT)


def java_count(text: str) -> int:
    """Parse a count that Iceberg itself reads. One that overflows a Java int is refused, and not capped."""
    _at_most(_MAX_INT, whole_number(text))
    return count(text)


def file_size(text: str) -> int:
    if whole_number(text) < 2:
        raise ValueError("expected a size in bytes, 2 or more")
    return min(whole_number(text), _MAX_FILE_SIZE)


def number(text: str) -> float:
    if not re.fullmatch(r"\+?([0-9]{1,12}(\.[0-9]*)?|\.[0-9]+)", text):
        raise ValueError("expected a number that is not negative, with no unit")
    return float(text)


def in_ms(unit_ms: int, text: str) -> int:
    """Parse a number of days, hours or another unit, and convert it to milliseconds."""
    return round(number(text) * unit_ms)


days_in_ms = partial(in_ms, DAY_MS)


def deadline_in_ms(text: str) -> int:
    if not days_in_ms(text):
        raise ValueError("expected a number of days above 0")
    return days_in_ms(text)


def ratio(text: str) -> float:
    if not 0 < number(text) <= 1:
        raise ValueError("expected a number above 0 and at most 1")
    return float(text)


def seconds_in_ms(text: str) -> int:
    return min(1000 * whole_number(text), _MAX_LONG)


def short_text(text: str) -> str:
    return text[:MAX_TEXT_LENGTH]


def engine(text: str) -> EngineName:
    if text.lower() not in list(EngineName):
        raise ValueError(f"expected one of {', '.join(EngineName)}")
    return EngineName(text.lower())


def granularity(text: str) -> str:
    if text.lower() not in ("file", "partition"):
        raise ValueError("expected file or partition")
    return text.lower()
