"""Works out the parts of a filter that name no column, as an engine does before it plans."""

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


class Moment(NamedTuple):
    nanos: int  # since 1970, in UTC
    has_zone: bool = False
    offset_ns: int = 0

    @property
    def midnight(self) -> "Moment":
        return Moment((self.nanos + self.offset_ns) // DAY_NS * DAY_NS)


Constant = Fraction | float | str | bytes | bool | Moment | None  # a float only where it is not finite


class NotConstant(Exception):
    """IceLens does not know how to work this out."""


def evaluate(node: exp.Expr, now: datetime) -> Constant:
    """Raises ValueError for a literal that is not of its own type."""

    def of(child: exp.Expr) -> Constant:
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
            return of(node.this)
        case exp.Neg():
            return -as_number(of(node.this))
        case exp.CurrentDate():
            return _moment_of(now).midnight
        case exp.CurrentTimestamp():
            return _moment_of(now)
        case exp.Cast():
            return _cast(of(node.this), node.to)
        case _ if isinstance(node, _TO_DATE) and has_one_argument:
            return as_moment(of(node.this)).midnight
        case _ if isinstance(node, _TO_TIMESTAMP) and has_one_argument:
            return as_moment(of(node.this))
        case exp.DateAdd() | exp.TsOrDsAdd():
            moment = as_moment(of(node.this))
            start = moment.midnight if isinstance(node, exp.TsOrDsAdd) else moment
            return _shift(start, as_number(of(node.expression)), node.text("unit"))
        case exp.DateTrunc() | exp.TimestampTrunc():
            return _truncate(as_moment(of(node.this)), node.text("unit").lower())
        case exp.Add() | exp.Sub():
            sign = 1 if isinstance(node, exp.Add) else -1
            left = of(node.this)
            right = node.expression
            if isinstance(right, exp.Interval) and isinstance(right.unit, exp.Var) and right.name.isdecimal():
                return _shift(as_moment(left), sign * as_number(right.name), right.text("unit"))
            if isinstance(left, Moment):
                return _shift(left, sign * as_number(of(right)), "day")
            return as_number(left) + sign * as_number(of(right))
        case exp.Mul():
            return as_number(of(node.this)) * as_number(of(node.expression))
    raise NotConstant


def as_number(constant: Constant) -> Fraction | float:
    if isinstance(constant, Fraction | float):
        return constant
    text = constant.strip() if isinstance(constant, str) else ""
    if _NUMBER.fullmatch(text):
        return Fraction(Decimal(text))
    if text.lower().lstrip("+-") in ("nan", "inf", "infinity"):
        return float(text)
    raise ValueError("expected a number")


def as_moment(constant: Constant) -> Moment:
    if isinstance(constant, Moment):
        return constant
    parts = _TIME.fullmatch(constant.strip()) if isinstance(constant, str) else None
    if parts is None:
        raise ValueError("expected a date or a time, such as '2026-03-31 18:00:00'")
    year, month, day, *clock = (int(parts[name] or 0) for name in ("year", "month", "day", "hour", "minute", "second"))
    moment = datetime(year, month, day, clock[0], clock[1], clock[2], tzinfo=UTC)
    zone = parts["zone"] or "Z"
    if zone[0] in "+-":
        moment = moment.replace(tzinfo=datetime.fromisoformat(f"2000-01-01T00:00{zone}").tzinfo)
    elif zone.upper() not in ("Z", "UTC", "GMT"):
        try:
            moment = moment.replace(tzinfo=ZoneInfo(zone))
        except (KeyError, OSError):
            raise ValueError(f"{zone} is not a time zone") from None
    whole = _moment_of(moment)
    fraction_ns = int((parts["fraction"] or "").ljust(9, "0")[:9])
    return whole._replace(nanos=whole.nanos + fraction_ns, has_zone=parts["zone"] is not None)


def _moment_of(time: datetime) -> Moment:
    microsecond = timedelta(microseconds=1)
    return Moment(
        1000 * ((time - EPOCH) // microsecond), True, 1000 * ((time.utcoffset() or timedelta()) // microsecond)
    )


def _cast(constant: Constant, to: exp.DataType) -> Constant:
    if constant is None:
        return None
    if to.is_type("date"):
        return as_moment(constant).midnight
    if to.is_type("time", "uuid", *exp.DataType.TEXT_TYPES) and isinstance(constant, str):
        return constant
    if to.is_type(*exp.DataType.TEMPORAL_TYPES):
        return as_moment(constant)
    if to.is_type(*exp.DataType.NUMERIC_TYPES):
        number = as_number(constant)
        scale = to.expressions[1].name if len(to.expressions) > 1 else "0"
        rounds = to.is_type(*exp.DataType.INTEGER_TYPES) or (to.is_type("decimal") and to.expressions)
        if not rounds or (len(scale) < 3 and number * 10 ** int(scale) % 1 == 0):
            return number
    raise NotConstant  # engines differ in how they round, and in how they write values as text


def _date_of(moment: Moment) -> date:
    return (EPOCH + timedelta(days=moment.midnight.nanos // DAY_NS)).date()


def _truncate(moment: Moment, unit: str) -> Moment:
    if unit in ("second", "minute", "hour"):
        return moment._replace(nanos=moment.nanos - (moment.nanos + moment.offset_ns) % (_SECONDS_IN[unit] * 10**9))
    day = _date_of(moment)
    if unit in _MONTHS_IN:
        days_back = (day - date(day.year, day.month - (day.month - 1) % _MONTHS_IN[unit], 1)).days
    elif unit in ("day", "week"):
        days_back = day.weekday() if unit == "week" else 0
    else:
        raise NotConstant
    return _shift(moment.midnight, Fraction(-days_back), "day")


def _shift(moment: Moment, count: Fraction | float, unit: str) -> Moment:
    unit = unit.lower().removesuffix("s")
    if unit in _SECONDS_IN:
        return moment._replace(nanos=moment.nanos + int(count * _SECONDS_IN[unit] * 10**9))
    if unit not in _MONTHS_IN:
        raise NotConstant
    day = _date_of(moment)
    year, month = divmod(12 * day.year + day.month - 1 + int(count) * _MONTHS_IN[unit], 12)
    later = date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
    return _shift(moment, Fraction((later - day).days), "day")
