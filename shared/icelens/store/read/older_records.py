"""Decodes records that an earlier release cached. They are used until collection replaces them."""

from typing import Any, TypeVar

import msgspec
from msgspec import inspect

T = TypeVar("T")


def convert_older_record(record: Any, shape: type[T]) -> T:
    """Converts a decoded record to `shape`, giving an empty value to each required field that it lacks.

    So a field that a release adds need not be optional just for the sake of old records.
    """
    return msgspec.convert(_fill_in(record, inspect.type_info(shape)), shape, strict=False)


def _fill_in(value: Any, shape: inspect.Type) -> Any:
    """Returns `value` with 0, False, [], {} or None for each required field that it lacks, at any depth."""
    if isinstance(shape, inspect.UnionType):
        if not shape.includes_none:  # a number, such as `int | float`
            return value or 0
        return _fill_in(value, shape.types[0]) if value else value
    if isinstance(shape, inspect.StructType | inspect.DataclassType) and not isinstance(value, list):
        record = value or {}
        wanted = [field for field in shape.fields if field.required or record.get(field.encode_name) is not None]
        return {field.encode_name: _fill_in(record.get(field.encode_name), field.type) for field in wanted}
    empty = {inspect.IntType: 0, inspect.BoolType: False, inspect.ListType: [], inspect.DictType: {}}
    return empty.get(type(shape)) if value is None else value
