"""Parses a table's schemas into flat lists of columns.

Types stay text, and a schema that cannot be understood has no columns, so that a new type never makes a table
unreadable.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

# The types whose values Iceberg stores as whole numbers.
INTEGER_TYPES = ("int", "long", "date", "time", "timestamp", "timestamptz", "timestamp_ns", "timestamptz_ns")
_COMPARABLE_TYPES = (*INTEGER_TYPES, "float", "double", "string", "binary", "boolean", "uuid")


class _NestedType(msgspec.Struct, rename="kebab"):
    """A struct, list or map type, as in metadata.json. A schema is itself a struct."""

    type: str = ""
    fields: list["_FieldJson"] = []
    identifier_field_ids: list[int] | None = None
    element_id: int = -1
    element: "str | _NestedType" = ""
    key_id: int = -1
    key: "str | _NestedType" = ""
    value_id: int = -1
    value: "str | _NestedType" = ""

    def repeated_fields(self) -> list["_FieldJson"]:
        """A list's element, or a map's key and value, as fields. Empty for a struct."""
        if self.type == "list":
            return [_FieldJson(self.element_id, "element", self.element)]
        if self.type == "map":
            return [_FieldJson(self.key_id, "key", self.key), _FieldJson(self.value_id, "value", self.value)]
        return []


class _FieldJson(msgspec.Struct):
    """One field of a struct, as in metadata.json."""

    id: int = -1
    name: str = ""
    type: str | _NestedType = ""
    required: bool | None = False


class _SchemaIdJson(msgspec.Struct, rename="kebab"):
    """Only the id of a schema, so that the schemas which are not needed are never parsed in full."""

    schema_id: int = 0


class Column(NamedTuple):
    """A column of a table, or a field nested inside one."""

    path: tuple[str, ...]  # more than one name for a field of a struct
    type: str  # as in metadata.json, such as "decimal(9, 2)"; or "struct", "list" or "map"
    is_required: bool = False

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def is_primitive(self) -> bool:
        return self.type not in ("struct", "list", "map")

    @property
    def is_comparable(self) -> bool:
        """Whether IceLens knows the order of this type's values, and so can compare its bounds."""
        return self.type in _COMPARABLE_TYPES or self.type.startswith(("decimal", "fixed"))


class Schemas(NamedTuple):
    """A table's schemas: the current one parsed into columns, and all of them as JSON."""

    columns: dict[int, Column]  # of the current schema, by field id
    current: msgspec.Raw  # the current schema, as JSON
    old: dict[int, msgspec.Raw]  # every other schema, as JSON, by schema id
    identifier_ids: Sequence[int] = ()  # the current schema's identifier field ids
    current_id: int = 0  # the current schema's id

    @property
    def oldest(self) -> msgspec.Raw:
        """The oldest schema that the table still has."""
        return self.old.get(min([self.current_id, *self.old]), self.current)

    def find_column(self, field_id: int) -> Column | None:
        """Finds a column by its field id. A dropped column comes from the newest schema that has it."""
        if field_id in self.columns:
            return self.columns[field_id]
        for schema_id in sorted(self.old, reverse=True):
            if column := read_schemas([self.old[schema_id]], None).columns.get(field_id):
                return column
        return None


def read_schemas(schemas: Sequence[msgspec.Raw], current_id: int | None, with_repeated: bool = False) -> Schemas:
    """Parses the schema whose id is `current_id`, or the one with the highest id if that is None.

    With `with_repeated`, the elements of lists and the keys and values of maps are columns too.
    """
    try:
        by_id = {msgspec.json.decode(schema, type=_SchemaIdJson).schema_id: schema for schema in schemas}
        current_id = max(by_id) if current_id is None else current_id
        current = by_id.pop(current_id)
        struct = msgspec.json.decode(current, type=_NestedType)
        columns = dict(_columns(struct, (), with_repeated))
    except (KeyError, RecursionError, ValueError, msgspec.DecodeError):
        return Schemas({}, msgspec.Raw(), {})
    return Schemas(columns, current, by_id, struct.identifier_field_ids or (), current_id)


def _columns(struct: _NestedType, parent: tuple[str, ...], with_repeated: bool) -> Iterator[tuple[int, Column]]:
    """Yields the field id and column of every field in a nested type, depth first."""
    fields = struct.fields
    if with_repeated and not fields:
        fields = struct.repeated_fields()
    for field in fields:
        path = (*parent, field.name)
        if isinstance(field.type, str):
            yield field.id, Column(path, field.type, bool(field.required))
        else:
            yield field.id, Column(path, field.type.type)
            yield from _columns(field.type, path, with_repeated)
