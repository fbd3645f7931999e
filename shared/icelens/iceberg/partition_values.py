"""Decodes the partition keys that the C scanner writes, and formats them as partition names.

A *partition key* holds one packed value for each field of the spec. A packed value is a one-byte tag, a 32-bit length
and that many bytes. The tags are `n` for null, `t` for a boolean, `i` for an integer, `d` for a float or double, and
`b` for any other bytes.
"""

import struct
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal
from uuid import UUID

from icelens.clock import EPOCH
from icelens.iceberg.metadata import PartitionField

_PREFIX = struct.Struct("<ci")  # a tag and a length
_MAX_VALUE_LENGTH = 200  # characters of one value in a partition's name
VALUE_PREFIX_SIZE = _PREFIX.size
NULL_VALUE = _PREFIX.pack(b"n", 0)


def split_key(key: bytes) -> list[bytes]:
    """Splits a partition key into its packed values, each with its tag and length."""
    values = []
    at = 0
    while at < len(key):
        end = at + _PREFIX.size + _PREFIX.unpack_from(key, at)[1]
        values.append(key[at:end])
        at = end
    return values


def bytes_of(value: bytes) -> bytes | None:
    """A packed value in the binary form of a column bound, or None for null. Numbers are always eight bytes wide."""
    return None if value == NULL_VALUE else value[_PREFIX.size :]


def integer_value(value: bytes) -> int | None:
    """The number in a packed value, or None if it is not an integer."""
    return int.from_bytes(value[_PREFIX.size :], "little", signed=True) if value.startswith(b"i") else None


def start_of(number: int, transform: str) -> datetime:
    """When the partition with this value of the `year`, `month`, `day` or `hour` transform starts.

    Raises ValueError or OverflowError outside the years 1 to 9999.
    """
    if transform == "year":
        return EPOCH.replace(year=1970 + number)
    if transform == "month":
        return EPOCH.replace(year=1970 + number // 12, month=number % 12 + 1)
    return EPOCH + (timedelta(hours=number) if transform == "hour" else timedelta(days=number))


def number_of(moment: datetime, transform: str) -> int:
    """Applies the `year`, `month` or `day` transform to a time."""
    if transform == "year":
        return moment.year - 1970
    if transform == "month":
        return 12 * (moment.year - 1970) + moment.month - 1
    return (moment - EPOCH).days


def partition_name(fields: Sequence[PartitionField], types: Sequence[str], key: bytes) -> str:
    """A partition's name, such as `day=2026-03-31/region=eu`. `types` has the Avro type of each field."""
    parts = [
        f"{field.name}={_value_text(value, field.transform, avro_type)[:_MAX_VALUE_LENGTH]}"
        for field, avro_type, value in zip(fields, types, split_key(key), strict=False)
        if field.transform != "void"
    ]
    return "/".join(parts) or "(whole table)"


def _value_text(value: bytes, transform: str, avro_type: str) -> str:
    """Formats one packed value for a partition's name."""
    tag = value[:1]
    body = value[_PREFIX.size :]
    if tag == b"n":
        return "null"
    if tag == b"t":
        return "true" if any(body) else "false"
    if tag == b"d":
        return repr(struct.unpack("<d", body)[0])
    if (number := integer_value(value)) is not None:
        with suppress(OverflowError):  # a date past year 9999 stays a number
            return _time_text(number, transform, avro_type)
        return str(number)
    if avro_type.startswith("decimal:") and len(body) <= 16:
        with suppress(ArithmeticError, ValueError):
            return str(Decimal(f"{int.from_bytes(body, 'big', signed=True)}e{-int(avro_type.partition(':')[2])}"))
    if avro_type == "uuid" and len(body) == 16:
        return str(UUID(bytes=body))
    return body.decode(errors="replace") if avro_type in ("string", "uuid") else body.hex()


def _time_text(number: int, transform: str, avro_type: str) -> str:
    """Formats an integer as a date or a time if its transform or type says that it is one, and else as a number."""
    if transform == "year":
        return str(1970 + number)
    if transform == "month":
        return f"{1970 + number // 12}-{number % 12 + 1:02}"
    if transform == "hour":
        return f"{EPOCH + timedelta(hours=number):%Y-%m-%d-%H}"
    if transform == "day" or avro_type == "date":
        return (EPOCH + timedelta(days=number)).date().isoformat()
    if avro_type == "time-micros":
        return (EPOCH + timedelta(microseconds=number)).time().isoformat()
    if avro_type == "timestamp-micros":
        return (EPOCH + timedelta(microseconds=number)).replace(tzinfo=None).isoformat()
    if avro_type == "timestamp-nanos":
        return f"{EPOCH + timedelta(seconds=number // 10**9):%Y-%m-%dT%H:%M:%S}.{number % 10**9:09}"
    return str(number)
