"""Opens the cached records of earlier releases, which serve until a cycle or a storage job replaces them."""

from typing import Any, TypeVar

import msgspec
from msgspec import inspect

T = TypeVar("T")


def convert_older_record(record: Any, shape: type[T]) -> T:
    """Gives each field that the record lacks an empty value, so that no field need be optional for its sake."""
    return msgspec.convert(_completed(record, inspect.type_info(shape)), shape, strict=False)


def _completed(value: Any, shape: inspect.Type) -> Any:
    if isinstance(shape, inspect.UnionType):
        return value and _completed(value, shape.types[0]) if shape.includes_none else value or 0
    if isinstance(shape, inspect.StructType | inspect.DataclassType) and not isinstance(value, list):
        record = value or {}
        wanted = [field for field in shape.fields if field.required or record.get(field.encode_name) is not None]
        return {field.encode_name: _completed(record.get(field.encode_name), field.type) for field in wanted}
    empty = {inspect.IntType: 0, inspect.BoolType: False, inspect.ListType: [], inspect.DictType: {}}
    return empty.get(type(shape)) if value is None else value
