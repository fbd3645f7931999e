"""Reads a table's name mapping, which gives field ids to the columns of imported files by their names."""

from collections.abc import Iterator

import msgspec

# Every engine that imports files sets this, as those files have no field ids.
NAME_MAPPING_KEY = "schema.name-mapping.default"


class _MappedField(msgspec.Struct, rename="kebab"):
    """One entry of a name mapping: a field id, the names that it may have in files, and its nested fields."""

    field_id: int | None = None
    names: list[str] = []
    fields: list["_MappedField"] | None = None


def find_ids_mapped_in_two_cases(mapping: str) -> set[int]:
    """The field ids that are mapped to two names which differ only by case, such as `userId` and `userid`.

    `mapping` is the JSON of the table property. If it is not valid, the result is empty.
    """
    try:
        return set(_ids_in_two_cases(msgspec.json.decode(mapping, type=list[_MappedField])))
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return set()


def _ids_in_two_cases(fields: list[_MappedField]) -> Iterator[int]:
    for field in fields:
        if field.field_id is not None and len(set(map(str.lower, field.names))) < len(set(field.names)):
            yield field.field_id
        yield from _ids_in_two_cases(field.fields or [])
