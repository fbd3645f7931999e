"""Takes apart the partition keys that the scanner writes, and names them as people know them."""

import struct
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal
from uuid import UUID

from icelens.clock import EPOCH
from icelens.iceberg.metadata import PartitionField

_PREFIX = struct.Struct("<ci")  # a tag and a length
_MAX_VALUE_LENGTH = 200
VALUE_PREFIX_SIZE = _PREFIX.size
NULL_VALUE = _PREFIX.pack(b"n", 0)


def split_key(key: bytes) -> list[bytes]:
    values = []
    at = 0
    while at < len(key):
        end = at + _PREFIX.size + _PREFIX.unpack_from(key, at)[1]
        values.append(key[at:end])
        at = end
    return values


def bytes_of(value: bytes) -> bytes | None:
    """One of `split_key`'s values in the form of a column bound. Numbers are always eight bytes wide."""
    return None if value == NULL_VALUE else value[_PREFIX.size :]


def integer_value(value: bytes) -> int | None:
    """The number in one of `split_key`'s values, if it is an integer."""
    return int.from_bytes(value[_PREFIX.size :], "little", signed=True) if value.startswith(b"i") else None


def start_of(number: int, transform: str) -> datetime:
    """The first moment of a year, month, day or hour. It raises outside the years 1 to 9999."""
    if transform == "year":
        return EPOCH.replace(year=1970 + number)
    if transform == "month":
        return EPOCH.replace(year=1970 + number // 12, month=number % 12 + 1)
    return EPOCH + (timedelta(hours=number) if transform == "hour" else timedelta(days=number))


def number_of(moment: datetime, transform: str) -> int:
    """The partition value of the year, month or day that holds a moment."""
    if transform == "year":
        return moment.year - 1970
    if transform == "month":
        return 12 * (moment.year - 1970) + moment.month - 1
    return (moment - EPOCH).days


def partition_name(fields: Sequence[PartitionField], types: Sequence[str], key: bytes) -> str:
    parts = [
        f"{field.name}={_value_text(value, field.transform, avro_type)[:_MAX_VALUE_LENGTH]}"
        for field, avro_type, value in zip(fields, types, split_key(key), strict=False)
        if field.transform != "void"
    ]
    return "/".join(parts) or "(whole table)"


def _value_text(value: bytes, transform: str, avro_type: str) -> str:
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
