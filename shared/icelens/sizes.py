"""Sizes in bytes, as people type them, and what they cost."""

import re

from pydantic import ByteSize, TypeAdapter

_SIZE = re.compile(r"([0-9]{1,19}(?:\.[0-9]{1,19})?|\.[0-9]{1,19})\s*(b|[kmgtp]i?b)?", re.IGNORECASE)
_MAX_BYTES = 2**63 - 1


def parse_size(text: str) -> int:
    """Parse a size such as `500GB` or `2 TiB` into bytes.

    A bare `G` is refused, as it means GiB to Spark and GB to others. So is a comma, which some use as a decimal point.
    """
    match = _SIZE.fullmatch(text.strip())
    if match is None or (match[2] is None and float(match[1]) % 1):
        raise ValueError("expected a whole number of bytes, or a size such as 500GB or 2 TiB")
    if match[2] is None:
        return min(int(match[1].partition(".")[0] or 0), _MAX_BYTES)
    return min(int(TypeAdapter(ByteSize).validate_python(match[1] + match[2])), _MAX_BYTES)


def usd_per_month(size_bytes: int, usd_per_gib_month: float) -> float:
    """What it costs to store so many bytes for a month."""
    return round(size_bytes / 2**30 * usd_per_gib_month, 12)
