"""Iceberg's inclusive projection: turns a filter on columns into one on partition values, as Java does.

Every partition that could hold a matching row passes the result. For example, with `day(ts)`, `ts > '2026-03-31 18:00'`
becomes a test that the day is 2026-03-31 or later.
"""

from datetime import timedelta

import mmh3

from icelens.clock import EPOCH
from icelens.iceberg.filters.evaluation import to_bytes
from icelens.iceberg.filters.expressions import Expression, Junction, Op, Predicate, Value, join
from icelens.iceberg.metadata import PartitionSpec
from icelens.iceberg.partition_values import number_of
from icelens.iceberg.transforms import parse_transform

_TIME_UNITS = ("year", "month", "day", "hour")
_HOUR_MICROS = 3600 * 10**6
_DAYS = range(-719_162, 2_932_897)  # the days since 1970 that lie in the years 1 to 9999


def project(expression: Expression, spec: PartitionSpec) -> Expression:
    """Projects a filter onto a spec. The result's predicates name partition fields by their index in the spec."""
    if isinstance(expression, bool):
        return expression
    if isinstance(expression, Junction):
        return join(expression.needs_all, [project(part, spec) for part in expression.parts])
    fields = [(index, field) for index, field in enumerate(spec.fields) if field.source_id == expression.field]
    return join(True, [_project(expression._replace(field=index), field.transform) for index, field in fields])


def _project(predicate: Predicate, transform: str) -> Expression:
    """Projects one predicate through one transform. The result is True if the transform cannot rule anything out."""
    if transform == "identity":
        return predicate
    parsed = parse_transform(transform)
    name = parsed.function
    width = parsed.width or 0
    is_time_transform = name in _TIME_UNITS and predicate.type.startswith(("date", "timestamp"))
    is_truncation = name == "truncate" and predicate.type.startswith(("int", "long", "decimal", "string", "binary"))
    if not (is_time_transform or (width and (name == "bucket" or is_truncation))):
        return True
    if predicate.op in (Op.IS_NULL, Op.NOT_NULL):
        return predicate if is_truncation else predicate._replace(type="int")
    if is_time_transform:
        return _project_time(predicate, name)
    if is_truncation:
        return _project_truncation(predicate, width)
    if predicate.op is not Op.IN:  # buckets keep no order
        return True
    buckets = {_bucket_hash(each, predicate.type) % width for each in predicate.values}
    return predicate._replace(type="int", values=tuple(buckets))


def _inclusive(predicate: Predicate) -> Predicate | None:
    """The same test with its ends included, such as `<= 4` for `< 5`, or None if it has no such form.

    A transform gives nearby values the same result, so only an inclusive test stays true after it. For example, a row
    with `ts < '2026-03-31 18:00'` can be in the partition of that very day.
    """
    if predicate.op in (Op.LT, Op.GT):
        [value] = predicate.values
        if isinstance(value, int):
            value += -1 if predicate.op is Op.LT else 1
        return predicate._replace(op=Op.LT_EQ if predicate.op is Op.LT else Op.GT_EQ, values=(value,))
    return predicate if predicate.op in (Op.LT_EQ, Op.GT_EQ, Op.IN, Op.STARTS_WITH) else None


def _project_truncation(predicate: Predicate, width: int) -> Expression:
    """Projects a predicate through `truncate[width]`."""
    if predicate.op is Op.NOT_STARTS_WITH and len(str(predicate.values[0])) <= width:
        return predicate
    inclusive = _inclusive(predicate)
    if inclusive is None:
        return True
    values = {each[:width] if isinstance(each, str | bytes) else each - each % width for each in inclusive.values}
    return inclusive._replace(values=tuple(values))


def _project_time(predicate: Predicate, unit: str) -> Expression:
    """Projects a predicate through the `year`, `month`, `day` or `hour` transform."""
    inclusive = _inclusive(predicate)
    if inclusive is None:
        return True
    numbers = {_apply_time_transform(int(value), predicate.type, unit) for value in inclusive.values}
    # Old releases put times before 1970 one partition too late, so Java looks in that one too.
    if (predicate.type, unit) != ("date", "day") and inclusive.op is not Op.GT_EQ:
        later = {number + 1 if number < 0 else number for number in numbers}
        numbers = numbers | later if inclusive.op is Op.IN else later
    return inclusive._replace(type="int", values=tuple(numbers))


def _apply_time_transform(value: int, column_type: str, unit: str) -> int:
    """The partition value of a date or timestamp: the years, months, days or hours since 1970."""
    micros = value // 1000 if column_type.endswith("_ns") else value
    hours = 24 * value if column_type == "date" else micros // _HOUR_MICROS
    if unit == "hour":
        return hours
    return number_of(EPOCH + timedelta(days=min(max(hours // 24, _DAYS[0]), _DAYS[-1])), unit)


def _bucket_hash(value: Value, column_type: str) -> int:
    """The bucket transform's hash of a value. The bucket is this hash modulo the number of buckets."""
    if column_type.endswith("_ns"):
        value = int(value) // 1000
    return mmh3.hash(to_bytes(value, column_type)) & 0x7FFFFFFF
