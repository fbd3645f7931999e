"""Evaluates the parts of a filter that name no column, such as `current_date - INTERVAL '7' DAY`.

An engine does the same before it plans a scan.
"""

import re
from calendar import monthrange
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlglot import exp

from icelens.clock import EPOCH

DAY_NS = 86_400 * 10**9

_NUMBER = re.compile(r"[+-]?([0-9]{1,80}\.?[0-9]{0,80}|\.[0-9]{1,80})(e[+-]?[0-9]{1,3})?", re.IGNORECASE)
_TIME = re.compile(
    r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)"
    r"([T ](?P<hour>\d\d?)(:(?P<minute>\d\d?)(:(?P<second>\d\d?)(\.(?P<fraction>\d{1,12}))?)?)?)?"
    r" ?(?P<zone>[+-]\d\d(:?\d\d)?|[A-Za-z][\w/+-]{0,40})?",
    re.ASCII,
)
_SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 7 * 86_400}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_TO_DATE = (exp.Date, exp.TsOrDsToDate, exp.FromISO8601Date)
_TO_TIMESTAMP = (exp.Timestamp, exp.FromISO8601Timestamp)


class Instant(NamedTuple):
    """A date or a timestamp. A date is its midnight in UTC."""

    nanos: int  # since 1970, in UTC
    has_zone: bool = False  # False if no time zone was given, so that UTC was assumed
    offset_ns: int = 0  # how far its time zone is ahead of UTC

    @property
    def midnight(self) -> "Instant":
        """The date in this instant's own time zone, as midnight UTC of that date."""
        return Instant((self.nanos + self.offset_ns) // DAY_NS * DAY_NS)


# A number is a Fraction, unless it is NaN or infinite.
Constant = Fraction | float | str | bytes | bool | Instant | None


class NotConstant(Exception):
    """Raised for an expression that IceLens cannot evaluate, although an engine might."""


def evaluate(node: exp.Expr, now: datetime) -> Constant:
    """The value of an expression that names no column.

    Raises NotConstant for a function or operator that IceLens does not know, and ValueError for a value that does not
    fit its type, such as `DATE 'soon'`.
    """

    def value_of(child: exp.Expr) -> Constant:
        return evaluate(child, now)

    has_one_argument = len(list(node.iter_expressions())) == 1
    match node:
        case exp.Null():
            return None
        case exp.Boolean():
            return bool(node.this)
        case exp.Literal():
            return node.name if node.is_string else as_number(node.name)
        case exp.HexString():
            return bytes.fromhex(node.name)
        case exp.Paren():
            return value_of(node.this)
        case exp.Neg():
            return -as_number(value_of(node.this))
        case exp.CurrentDate():
            return _instant_of(now).midnight
        case exp.CurrentTimestamp():
            return _instant_of(now)
        case exp.Cast():
            return _cast(value_of(node.this), node.to)
        case _ if isinstance(node, _TO_DATE) and has_one_argument:
            return as_instant(value_of(node.this)).midnight
        case _ if isinstance(node, _TO_TIMESTAMP) and has_one_argument:
            return as_instant(value_of(node.this))
        case exp.DateAdd() | exp.TsOrDsAdd():
            instant = as_instant(value_of(node.this))
            start = instant.midnight if isinstance(node, exp.TsOrDsAdd) else instant
            return _shift(start, as_number(value_of(node.expression)), node.text("unit"))
        case exp.DateTrunc() | exp.TimestampTrunc():
            return _truncate(as_instant(value_of(node.this)), node.text("unit").lower())
        case exp.Add() | exp.Sub():
            sign = 1 if isinstance(node, exp.Add) else -1
            left = value_of(node.this)
            right = node.expression
            if isinstance(right, exp.Interval) and isinstance(right.unit, exp.Var) and right.name.isdecimal():
                return _shift(as_instant(left), sign * as_number(right.name), right.text("unit"))
            if isinstance(left, Instant):
                return _shift(left, sign * as_number(value_of(right)), "day")
            return as_number(left) + sign * as_number(value_of(right))
        case exp.Mul():
            return as_number(value_of(node.this)) * as_number(value_of(node.expression))
    raise NotConstant


def as_number(constant: Constant) -> Fraction | float:
    """A constant as a number, parsing it if it is text. Raises ValueError if it is not a number."""
    if isinstance(constant, Fraction | float):
        return constant
    text = constant.strip() if isinstance(constant, str) else ""
    if _NUMBER.fullmatch(text):
        return Fraction(Decimal(text))
    if text.lower().lstrip("+-") in ("nan", "inf", "infinity"):
        return float(text)
    raise ValueError("expected a number")


def as_instant(constant: Constant) -> Instant:
    """A constant as an `Instant`, parsing it if it is text. Raises ValueError if it is not a date or a timestamp."""
    if isinstance(constant, Instant):
        return constant
    parts = _TIME.fullmatch(constant.strip()) if isinstance(constant, str) else None
    if parts is None:
        raise ValueError("expected a date or a time, such as '2026-03-31 18:00:00'")
    year, month, day, *clock = (int(parts[name] or 0) for name in ("year", "month", "day", "hour", "minute", "second"))
    instant = datetime(year, month, day, clock[0], clock[1], clock[2], tzinfo=UTC)
    zone = parts["zone"] or "Z"
    if zone[0] in "+-":
        instant = instant.replace(tzinfo=datetime.fromisoformat(f"2000-01-01T00:00{zone}").tzinfo)
    elif zone.upper() not in ("Z", "UTC", "GMT"):
        try:
            instant = instant.replace(tzinfo=ZoneInfo(zone))
        except (KeyError, OSError):
            raise ValueError(f"{zone} is not a time zone; use a name such as Europe/Berlin, or +02:00") from None
    whole = _instant_of(instant)
    fraction_ns = int((parts["fraction"] or "").ljust(9, "0")[:9])
    return whole._replace(nanos=whole.nanos + fraction_ns, has_zone=parts["zone"] is not None)


def _instant_of(time: datetime) -> Instant:
    microsecond = timedelta(microseconds=1)
    micros = (time - EPOCH) // microsecond
    offset_micros = (time.utcoffset() or timedelta()) // microsecond
    return Instant(1000 * micros, has_zone=True, offset_ns=1000 * offset_micros)


def _cast(constant: Constant, to: exp.DataType) -> Constant:
    """Evaluates a CAST. Raises NotConstant if it would have to round a number, or write a value as text."""
    if constant is None:
        return None
    if to.is_type("date"):
        return as_instant(constant).midnight
    if to.is_type("time", "uuid", *exp.DataType.TEXT_TYPES) and isinstance(constant, str):
        return constant
    if to.is_type(*exp.DataType.TEMPORAL_TYPES):
        return as_instant(constant)
    if to.is_type(*exp.DataType.NUMERIC_TYPES):
        number = as_number(constant)
        scale = to.expressions[1].name if len(to.expressions) > 1 else "0"
        rounds = to.is_type(*exp.DataType.INTEGER_TYPES) or (to.is_type("decimal") and to.expressions)
        # A cast to a fixed scale is evaluated only if the number needs no rounding, and the scale is under 100.
        if not rounds or (len(scale) < 3 and number * 10 ** int(scale) % 1 == 0):
            return number
    raise NotConstant  # engines differ in how they round, and in how they write values as text


def _date_of(instant: Instant) -> date:
    """The date of an instant in its own time zone."""
    return (EPOCH + timedelta(days=instant.midnight.nanos // DAY_NS)).date()


def _truncate(instant: Instant, unit: str) -> Instant:
    """Evaluates `date_trunc`: the start of the unit that an instant is in. Weeks start on Monday."""
    if unit in ("second", "minute", "hour"):
        return instant._replace(nanos=instant.nanos - (instant.nanos + instant.offset_ns) % (_SECONDS_IN[unit] * 10**9))
    day = _date_of(instant)
    if unit in _MONTHS_IN:
        first_month = day.month - (day.month - 1) % _MONTHS_IN[unit]
        days_back = (day - date(day.year, first_month, 1)).days
    elif unit in ("day", "week"):
        days_back = day.weekday() if unit == "week" else 0
    else:
        raise NotConstant
    return _shift(instant.midnight, Fraction(-days_back), "day")


def _shift(instant: Instant, count: Fraction | float, unit: str) -> Instant:
    """Adds `count` units to an instant. A day that the new month does not have becomes that month's last."""
    unit = unit.lower().removesuffix("s")
    if unit in _SECONDS_IN:
        return instant._replace(nanos=instant.nanos + int(count * _SECONDS_IN[unit] * 10**9))
    if unit not in _MONTHS_IN:
        raise NotConstant
    day = _date_of(instant)
    year, month = divmod(12 * day.year + day.month - 1 + int(count) * _MONTHS_IN[unit], 12)
    later = date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
    return _shift(instant, Fraction((later - day).days), "day")
