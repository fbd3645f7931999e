"""Checks a schema as Iceberg's Java library does. A type that IceLens does not know is taken to be valid."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec import UNSET, UnsetType

from icelens.iceberg.validation.shapes import Int, Shape, repeated

NESTED_TYPES = ("struct", "list", "map")
# The members that each nested type must have.
_MEMBERS = {
    "struct": ("fields",),
    "list": ("element_id", "element", "element_required"),
    "map": ("key_id", "key", "value_id", "value", "value_required"),
}


class _Type(Shape):
    """A type that is written as a JSON object: a struct, a list, a map, or one that IceLens does not know."""

    type: str
    fields: list["_StructField"] | UnsetType = UNSET
    identifier_field_ids: list[Int] | None = None
    element_id: Int | UnsetType = UNSET
    element: "str | _Type | UnsetType" = UNSET
    element_required: bool | UnsetType = UNSET
    key_id: Int | UnsetType = UNSET
    key: "str | _Type | UnsetType" = UNSET
    value_id: Int | UnsetType = UNSET
    value: "str | _Type | UnsetType" = UNSET
    value_required: bool | UnsetType = UNSET

    def children(self) -> list["_StructField"]:
        """A struct's fields, a list's element, or a map's key and value. Raises if the type lacks a member."""
        for member in _MEMBERS.get(self.type, ()):
            if getattr(self, member) is UNSET:
                raise msgspec.ValidationError(f"a {self.type} type has no `{member.replace('_', '-')}`")
        if self.type == "list":
            return [self._child("element", bool(self.element_required))]
        if self.type == "map":
            return [self._child("key", True), self._child("value", bool(self.value_required))]
        return self.fields if self.type == "struct" and self.fields is not UNSET else []

    def _child(self, name: str, is_required: bool) -> "_StructField":
        return _StructField(getattr(self, f"{name}_id"), name, getattr(self, name), is_required)


class _StructField(Shape):
    id: Int
    name: str
    type: str | _Type
    required: bool
    doc: str | None = None


class Field(NamedTuple):
    """A column, or a field at any depth inside one."""

    id: int
    name: str  # with its parents' names, joined by dots
    type: str  # in lower case and without parameters, such as "decimal" or "struct"
    is_required: bool  # it is required, and so are all its parents
    is_repeated: bool  # it lies inside a list or a map


class SchemaFields(NamedTuple):
    """All the fields of one schema."""

    fields: list[Field]
    by_id: dict[int, Field]
    identifier_ids: list[int]


def read_fields(schema: msgspec.Raw) -> SchemaFields:
    """Decodes a schema. Raises msgspec.ValidationError if a part of it is missing or has the wrong type."""
    try:
        struct = msgspec.json.decode(schema, type=_Type)
        if struct.type != "struct":
            raise msgspec.ValidationError("it is not a struct")
        fields = list(_fields_in(struct, "", is_required=True, is_repeated=False))
    except msgspec.ValidationError as error:
        raise msgspec.ValidationError(f"in a schema: {error}") from None
    return SchemaFields(fields, {field.id: field for field in fields}, struct.identifier_field_ids or [])


def _fields_in(parent: _Type, prefix: str, is_required: bool, is_repeated: bool) -> Iterator[Field]:
    """Yields the fields of a nested type, depth first. The two flags are those of the field that has this type."""
    is_repeated = is_repeated or parent.type != "struct"
    for child in parent.children():
        type_text = child.type if isinstance(child.type, str) else child.type.type
        type_name = type_text.lower().partition("(")[0].partition("[")[0]
        field = Field(child.id, prefix + child.name, type_name, is_required and child.required, is_repeated)
        yield field
        if not isinstance(child.type, str):
            yield from _fields_in(child.type, f"{field.name}.", field.is_required, is_repeated)


def find_schema_faults(schema: SchemaFields, title: str) -> Iterator[str]:
    """The repeated names and ids of a schema, and its unfit identifier fields. `title` says which schema it is."""
    if (name := repeated(field.name for field in schema.fields)) is not None:
        yield f"{title} has two columns named {name}"
    if (field_id := repeated(field.id for field in schema.fields)) is not None:
        yield f"{title} has two columns with the id {field_id}"
    for field_id in schema.identifier_ids:
        field = schema.by_id.get(field_id)
        if field is None:
            yield f"{title} has no column for its identifier field {field_id}"
        elif field.type in (*NESTED_TYPES, "float", "double"):
            yield f"{title} has the {field.type} column {field.name} as an identifier field"
        elif field.is_repeated or not field.is_required:
            yield f"{title} has {field.name} as an identifier field, which is optional or lies in a list or a map"
