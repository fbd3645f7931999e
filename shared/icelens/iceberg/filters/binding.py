"""Binds a comparison to a column: converts its constants to the column's type, and makes a `Predicate`."""

import math
import struct
from collections.abc import Iterable
from fractions import Fraction
from uuid import UUID

from icelens.iceberg.filters.constants import DAY_NS, Constant, as_instant, as_number
from icelens.iceberg.filters.expressions import Expression, Op, Predicate, Value

_LARGEST_FLOAT = 3.4028234663852886e38  # the largest 32-bit float


def bind(op: Op, field_id: int, column_type: str, constants: Iterable[Constant]) -> Expression:
    """Makes the predicate that compares a column with constants, or True or False if the result is already certain.

    For example, on an int column `n < 5.5` becomes `n <= 5`, and `n = 1.5` becomes False. Raises ValueError if a
    constant is not of the column's type.
    """
    constants = list(constants)
    if None in constants and op is not Op.IN:  # SQL's answer is then null, which no row passes
        return False
    values = [_convert(constant, column_type) for constant in constants if constant is not None]
    if op in (Op.IN, Op.NOT_IN):
        possible = {_as_value(value) for value in values if _can_hold(column_type, value)}
        if not possible:  # no row is in an empty list
            return op is Op.NOT_IN
        return Predicate(op, field_id, column_type, tuple(possible))

    [value] = values
    if isinstance(value, Fraction) and value.denominator != 1:
        op = Op.LT_EQ if op in (Op.LT, Op.LT_EQ) else Op.GT
        value = Fraction(math.floor(value))
    if isinstance(value, Fraction) and not _can_hold(column_type, value):
        # The constant is beyond the type's range, so every row is below it, or every row is above it.
        wants_less = op in (Op.LT, Op.LT_EQ)
        return wants_less if value > 0 else not wants_less
    return Predicate(op, field_id, column_type, (_as_value(value),))


def _convert(constant: Constant, column_type: str) -> Fraction | float | str | bytes:
    """Converts a constant to the column's type.

    Integers, decimals, dates and times become a count of the type's smallest unit. That is a Fraction, because the
    constant may lie between two units.
    """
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
        return Fraction(as_instant(constant).nanos, DAY_NS)
    if column_type.startswith("timestamp"):
        return Fraction(as_instant(constant).nanos, 1 if column_type.endswith("_ns") else 1000)
    if column_type == "time" and isinstance(constant, str):
        return Fraction(as_instant(f"1970-01-01 {constant.strip()}").nanos, 1000)
    if column_type == "boolean" and str(constant).lower() in ("true", "false"):
        return bytes([str(constant).lower() == "true"])
    if column_type == "uuid" and isinstance(constant, str):
        return UUID(constant.strip()).bytes
    if column_type == "string" and isinstance(constant, str):
        return constant.encode().decode()  # raises for an unpaired surrogate
    if column_type.startswith(("binary", "fixed")) and isinstance(constant, bytes):
        return constant
    raise ValueError("expected text in single quotes" if column_type == "string" else "expected a value of that type")


def _can_hold(column_type: str, value: Fraction | Value) -> bool:
    """Whether a column of this type can have exactly this value."""
    if not isinstance(value, Fraction):
        return True
    if column_type in ("int", "date"):
        bits = 31
    elif column_type.startswith("decimal"):
        bits = 127
    else:
        bits = 63
    return value.denominator == 1 and -(2**bits) <= value.numerator < 2**bits


def _as_value(value: Fraction | Value) -> Value:
    """Turns a whole Fraction into an int, and leaves any other value as it is."""
    return int(value) if isinstance(value, Fraction) else value
