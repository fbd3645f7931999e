"""A table's schemas. Types stay text, and a schema that cannot be understood has no columns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

WHOLE_TYPES = ("int", "long", "date", "time", "timestamp", "timestamptz", "timestamp_ns", "timestamptz_ns")
_COMPARABLE_TYPES = (*WHOLE_TYPES, "float", "double", "string", "binary", "boolean", "uuid")


class _NestedType(msgspec.Struct, rename="kebab"):
    type: str = ""
    fields: list["_Field"] = []
    identifier_field_ids: list[int] | None = None
    element_id: int = -1
    element: "str | _NestedType" = ""
    key_id: int = -1
    key: "str | _NestedType" = ""
    value_id: int = -1
    value: "str | _NestedType" = ""

    def repeated_fields(self) -> list["_Field"]:
        if self.type == "list":
            return [_Field(self.element_id, "element", self.element)]
        if self.type == "map":
            return [_Field(self.key_id, "key", self.key), _Field(self.value_id, "value", self.value)]
        return []


class _Field(msgspec.Struct):
    id: int = -1
    name: str = ""
    type: str | _NestedType = ""
    required: bool | None = False


class _Identified(msgspec.Struct, rename="kebab"):
    schema_id: int = 0


class Column(NamedTuple):
    path: tuple[str, ...]  # more than one name for a field of a struct
    type: str
    is_required: bool = False

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def is_primitive(self) -> bool:
        return self.type not in ("struct", "list", "map")

    @property
    def is_comparable(self) -> bool:
        """Whether its bounds have an order."""
        return self.type in _COMPARABLE_TYPES or self.type.startswith(("decimal", "fixed"))


class Schemas(NamedTuple):
    columns: dict[int, Column]  # of the current schema, by field id
    current: msgspec.Raw  # as JSON
    old: dict[int, msgspec.Raw]  # likewise, by schema id
    identifier_ids: Sequence[int] = ()  # of the current schema
    current_id: int = 0

    @property
    def oldest(self) -> msgspec.Raw:
        """The oldest schema that the table still has."""
        return self.old.get(min([self.current_id, *self.old]), self.current)

    def find_column(self, field_id: int) -> Column | None:
        """One that has been dropped is as the newest schema with it had it."""
        if field_id in self.columns:
            return self.columns[field_id]
        for schema_id in sorted(self.old, reverse=True):
            if column := read_schemas([self.old[schema_id]], None).columns.get(field_id):
                return column
        return None


def read_schemas(schemas: Sequence[msgspec.Raw], current_id: int | None, with_repeated: bool = False) -> Schemas:
    """`with_repeated` adds what lists and maps hold to the columns."""
    try:
        by_id = {msgspec.json.decode(schema, type=_Identified).schema_id: schema for schema in schemas}
        current_id = max(by_id) if current_id is None else current_id
        current = by_id.pop(current_id)
        struct = msgspec.json.decode(current, type=_NestedType)
        columns = dict(_columns(struct, (), with_repeated))
    except (KeyError, RecursionError, ValueError, msgspec.DecodeError):
        return Schemas({}, msgspec.Raw(), {})
    return Schemas(columns, current, by_id, struct.identifier_field_ids or (), current_id)


def _columns(struct: _NestedType, parent: tuple[str, ...], with_repeated: bool) -> Iterator[tuple[int, Column]]:
    for field in (struct.fields or struct.repeated_fields()) if with_repeated else struct.fields:
        path = (*parent, field.name)
        if isinstance(field.type, str):
            yield field.id, Column(path, field.type, bool(field.required))
        else:
            yield field.id, Column(path, field.type.type)
            yield from _columns(field.type, path, with_repeated)
