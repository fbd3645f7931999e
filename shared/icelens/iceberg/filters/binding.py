"""Fits a filter's constants to the type of the column that they are compared with."""

import math
import struct
from collections.abc import Iterable
from fractions import Fraction
from uuid import UUID

from icelens.iceberg.filters.constants import DAY_NS, Constant, as_moment, as_number
from icelens.iceberg.filters.expressions import Expression, Op, Predicate, Value

_LARGEST_FLOAT = 3.4028234663852886e38


def bind(op: Op, field_id: int, column_type: str, constants: Iterable[Constant]) -> Expression:
    """Raises ValueError where a constant is not of the column's type."""
    constants = list(constants)
    if None in constants and op is not Op.IN:  # SQL's answer is then null, which no row passes
        return False
    values = [_convert(constant, column_type) for constant in constants if constant is not None]
    if op in (Op.IN, Op.NOT_IN):
        possible = {_plain(value) for value in values if _can_hold(column_type, value)}
        return Predicate(op, field_id, column_type, tuple(possible)) if possible else op is Op.NOT_IN

    [value] = values
    if isinstance(value, Fraction) and value.denominator != 1:
        op = Op.LT_EQ if op in (Op.LT, Op.LT_EQ) else Op.GT
        value = Fraction(math.floor(value))
    if isinstance(value, Fraction) and not _can_hold(column_type, value):
        return (op in (Op.LT, Op.LT_EQ)) == (value > 0)
    return Predicate(op, field_id, column_type, (_plain(value),))


def _convert(constant: Constant, column_type: str) -> Fraction | float | str | bytes:
    """For a type that counts in units, the constant may lie between two of them."""
    if column_type in ("float", "double"):
        number = float(as_number(constant))
        is_narrowed = column_type == "float" and abs(number) <= _LARGEST_FLOAT
        return float(struct.unpack("f", struct.pack("f", number))[0]) if is_narrowed else number
    if column_type in ("int", "long"):
        return Fraction(as_number(constant))
    if column_type.startswith("decimal"):
        scale = column_type.rstrip(")").rpartition(",")[2].strip()[:2]
        return Fraction(as_number(constant)) * Fraction(10) ** int(scale)
    if column_type == "date":
        return Fraction(as_moment(constant).nanos, DAY_NS)
    if column_type.startswith("timestamp"):
        return Fraction(as_moment(constant).nanos, 1 if column_type.endswith("_ns") else 1000)
    if column_type == "time" and isinstance(constant, str):
        return Fraction(as_moment(f"1970-01-01 {constant.strip()}").nanos, 1000)
    if column_type == "boolean" and str(constant).lower() in ("true", "false"):
        return bytes([str(constant).lower() == "true"])
    if column_type == "uuid" and isinstance(constant, str):
        return UUID(constant.strip()).bytes
    if column_type == "string" and isinstance(constant, str):
        return constant.encode().decode()  # which refuses half a character
    if column_type.startswith(("binary", "fixed")) and isinstance(constant, bytes):
        return constant
    raise ValueError("expected text in single quotes" if column_type == "string" else "expected a value of that type")


def _can_hold(column_type: str, value: Fraction | Value) -> bool:
    if not isinstance(value, Fraction):
        return True
    bits = 31 if column_type in ("int", "date") else 127 if column_type.startswith("decimal") else 63
    return value.denominator == 1 and -(2**bits) <= value.numerator < 2**bits


def _plain(value: Fraction | Value) -> Value:
    return int(value) if isinstance(value, Fraction) else value
