"""Compiles an Avro schema into a program for the C scanner, which keeps a few fields and skips the rest.

A program is a list of instructions, each an `Opcode` and its argument, that the scanner runs once for each record. It
keeps a field in one of two ways: as a number in a *slot* of the record's row, or by appending its value to the record's
*key*, a byte string. The key holds a manifest entry's partition values, or a manifest's path.
"""

import json
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from icelens.iceberg import limits
from icelens.iceberg.avro.scanner import Opcode, Statistic
from icelens.iceberg.damage import REPAIR_ADVICE, damaged_file

Code = list[tuple[Opcode, int]]  # a piece of a program: each opcode with its argument


@dataclass(frozen=True)
class WantedField:
    """A field of an Avro record that the scanner is to keep."""

    field_id: int
    names: tuple[str, ...]  # matched only where the schema gives the field no id
    # How to keep it. KEY_BYTES adds a value of any type to the key. None is for a nested record.
    op: Opcode | None = None
    slot: int = 0  # where to keep it: a position in the row, or for MARK and BOUNDS_ARRAY, which `Statistic` it is
    fields: Sequence["WantedField"] = ()  # the fields to keep of a nested record
    required: bool = False  # whether a schema without this field is an error


class Program(NamedTuple):
    """A compiled program, and a description of the values that it puts in each record's key."""

    code: bytes  # 32-bit words: each opcode, followed by its argument
    key_types: tuple[str, ...]  # the Avro type of each value in the key, or its logical type where it has one
    key_names: tuple[str, ...]  # the field name of each value in the key


class _AvroType(NamedTuple):
    """An Avro type with its named types expanded. A map appears as an array of key and value records."""

    kind: str  # such as "record", "union" or "long"
    children: Sequence["_AvroType"] = ()  # a record's fields, a union's branches or an array's item
    size: int = -1  # the bytes of a fixed type, and otherwise -1
    logical: str = ""  # the logical type, if any; a decimal is "decimal:<scale>"
    field_name: str = ""  # this and the id are set where the type is that of a record's field
    field_id: int | None = None


# The code that skips a value of each primitive type.
_SKIP: Mapping[str, Code] = {
    "null": [],
    "boolean": [(Opcode.SKIP_FIXED, 1)],
    "int": [(Opcode.SKIP_VARINT, 0)],
    "long": [(Opcode.SKIP_VARINT, 0)],
    "enum": [(Opcode.SKIP_VARINT, 0)],
    "float": [(Opcode.SKIP_FIXED, 4)],
    "double": [(Opcode.SKIP_FIXED, 8)],
    "bytes": [(Opcode.SKIP_BYTES, 0)],
    "string": [(Opcode.SKIP_BYTES, 0)],
}
# The opcode that appends a value of each type to the key.
_KEY = {
    "null": Opcode.KEY_NULL,
    "boolean": Opcode.KEY_BOOL,
    "int": Opcode.KEY_INT,
    "long": Opcode.KEY_INT,
    "float": Opcode.KEY_FLOAT,
    "double": Opcode.KEY_DOUBLE,
    "bytes": Opcode.KEY_BYTES,
    "string": Opcode.KEY_BYTES,
    "fixed": Opcode.KEY_BYTES,
}
# The Avro types that each opcode can keep in a slot.
_TAKES = {
    Opcode.TAKE_INT: ("int", "long"),
    Opcode.TAKE_HASH: ("string", "bytes"),
    Opcode.TAKE_PATH: ("string", "bytes"),
    Opcode.TAKE_PLAIN_PATH: ("string", "bytes"),
    Opcode.TAKE_FORMAT: ("string", "bytes"),
}


def compile_program(schema: bytes, wanted: Sequence[WantedField]) -> Program:
    """Compiles a file's Avro schema, given as JSON, into a program that keeps the wanted fields."""
    limits.enforce(len(schema), limits.AVRO_SCHEMA_BYTES, "bytes in an Avro schema", REPAIR_ADVICE)
    key_parts: list[_AvroType] = []
    try:
        code = _compile_root(_TypeResolver().resolve(json.loads(schema), depth=0), wanted, key_parts)
        words = array("i", [word for pair in (*code, (Opcode.END, 0)) for word in pair])
    except (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError):
        raise damaged_file("the Avro schema is malformed") from None
    return Program(words.tobytes(), tuple(map(_type_name, key_parts)), tuple(part.field_name for part in key_parts))


class _TypeResolver:
    """Turns a schema's JSON into an `_AvroType`, expanding named types.

    Depth and size are counted after expansion, so that a hostile schema can neither loop nor grow exponentially.
    """

    def __init__(self) -> None:
        self._named: dict[str, Any] = {}
        self._node_count = 0

    def resolve(self, schema: Any, depth: int) -> _AvroType:
        self._node_count += 1
        limits.enforce(self._node_count, limits.AVRO_SCHEMA_NODES, "types in an Avro schema", REPAIR_ADVICE)
        limits.enforce(depth, limits.AVRO_SCHEMA_DEPTH, "levels in an Avro schema", REPAIR_ADVICE)
        depth += 1
        if isinstance(schema, list):
            return _AvroType("union", [self.resolve(branch, depth) for branch in schema])
        if isinstance(schema, str):
            if schema in _SKIP:
                return _AvroType(schema)
            return self.resolve(self._named[schema.rpartition(".")[2]], depth)
        kind = schema["type"]
        if kind in ("record", "fixed", "enum"):
            self._named[schema.get("name", "").rpartition(".")[2]] = schema
        if kind == "record":
            return _AvroType(kind, [self._field(field, depth) for field in schema["fields"]])
        if kind == "array":
            return _AvroType(kind, [self.resolve(schema["items"], depth)])
        if kind == "map":
            return _AvroType(
                "array", [_AvroType("record", [_AvroType("string"), self.resolve(schema["values"], depth)])]
            )
        logical = str(schema.get("logicalType", ""))
        if logical == "decimal":
            logical = f"decimal:{int(schema.get('scale', 0))}"
        if kind == "fixed":
            if schema["size"] < 0:
                raise ValueError("negative size")
            return _AvroType(kind, size=schema["size"], logical=logical)
        resolved = self.resolve(kind, depth)
        return resolved._replace(logical=logical or resolved.logical)

    def _field(self, field: Any, depth: int) -> _AvroType:
        field_id = field.get("field-id")
        return self.resolve(field["type"], depth)._replace(
            field_name=str(field["name"]), field_id=None if field_id is None else int(field_id)
        )


def _compile_root(avro: _AvroType, wanted: Sequence[WantedField], key_parts: list[_AvroType]) -> Code:
    """The code for a file's top-level record. Apache Paimon's writer wraps that record in a union with null."""
    if avro.kind != "union":
        return _compile_record(avro, wanted, key_parts)
    if sum(branch.kind != "null" for branch in avro.children) != 1:
        raise ValueError("not one record")
    branches = [[] if each.kind == "null" else _compile_record(each, wanted, key_parts) for each in avro.children]
    return _union_code(branches)


def _compile_record(record: _AvroType, wanted: Sequence[WantedField], key_parts: list[_AvroType]) -> Code:
    """The code that keeps a record's wanted fields and skips the others. Adds the key's types to `key_parts`."""
    if record.kind != "record":
        raise ValueError("not a record")
    unmatched = list(wanted)
    code: Code = []
    for field in record.children:
        match = next((want for want in unmatched if _matches(field, want)), None)
        if match:
            unmatched.remove(match)
        code += _compile_keep(field, match, key_parts) if match else _compile_skip(field)
    for want in unmatched:
        if want.required:
            raise damaged_file(f"the Avro schema has no field {want.names[0]} (id {want.field_id})")
    return code


def _matches(field: _AvroType, want: WantedField) -> bool:
    """Whether a field is the wanted one: by its id, or by its name if it has no id."""
    return field.field_name in want.names if field.field_id is None else field.field_id == want.field_id


def _compile_keep(avro: _AvroType, want: WantedField, key_parts: list[_AvroType]) -> Code:
    """The code that keeps one wanted field.

    A field of column statistics is skipped instead if its Avro type is not the one that Iceberg's spec gives it.
    """
    if avro.kind == "union":
        return _union_code([_compile_keep(branch, want, key_parts) for branch in avro.children])
    if avro.kind == "null":
        return []
    if want.op is None:
        return _compile_record(avro, want.fields, key_parts)
    if want.op is Opcode.KEY_BYTES and avro.kind == "array":
        item = _compile_keep(avro.children[0], want, key_parts)
        return _array_code(item) if item else _compile_skip(avro)
    if want.op is Opcode.KEY_BYTES:
        parts = avro.children if avro.kind == "record" else [avro]
        key_parts += parts
        return [pair for part in parts for pair in _compile_key(part)]
    if want.op is Opcode.BOUNDS_ARRAY:
        is_id_to_bytes = avro.kind == "array" and _compile_skip(avro.children[0]) == _SKIP["int"] + _SKIP["bytes"]
        return [(want.op, want.slot)] if is_id_to_bytes else _compile_skip(avro)
    if want.op is Opcode.MARK:
        skip = _compile_skip(avro)
        varints_per_item = 1 if want.slot == Statistic.EQUALITY_IDS else 2  # an id, or an id and a count
        is_as_specified = skip == [(Opcode.VARINT_ARRAY, varints_per_item)]
        return [(Opcode.MARK, want.slot), *skip] if is_as_specified else skip
    if avro.kind not in _TAKES[want.op]:
        raise damaged_file(f"the Avro schema gives {want.names[0]} the type {avro.kind}")
    return [(want.op, want.slot)]


def _compile_key(avro: _AvroType) -> Code:
    """The code that appends one value to the record's key."""
    if avro.kind == "union":
        return _union_code([_compile_key(branch) for branch in avro.children])
    is_decimal = avro.logical.startswith("decimal") and avro.kind in ("fixed", "bytes")
    return [(Opcode.KEY_DECIMAL if is_decimal else _KEY[avro.kind], avro.size)]


def _type_name(avro: _AvroType) -> str:
    """The name of a type, or of its logical type. For a union, that of its first branch that is not null."""
    value = next((branch for branch in avro.children if branch.kind != "null"), avro)
    return value.logical or value.kind


def _compile_skip(avro: _AvroType) -> Code:
    """The code that steps over one value of this type."""
    if avro.kind == "union":
        return _union_code([_compile_skip(branch) for branch in avro.children])
    if avro.kind == "record":
        return [pair for field in avro.children for pair in _compile_skip(field)]
    if avro.kind == "fixed":
        return [(Opcode.SKIP_FIXED, avro.size)] if avro.size else []
    if avro.kind == "array":
        item = _compile_skip(avro.children[0])
        if all(op is Opcode.SKIP_VARINT for op, _ in item):
            return [(Opcode.VARINT_ARRAY, len(item))]
        return _array_code(item)
    return _SKIP[avro.kind]


def _array_code(item: Code) -> Code:
    """The code that runs `item` for each item of an array. ARRAY's argument is the number of words to jump past it."""
    return [(Opcode.ARRAY, 2 * len(item) + 2), *item, (Opcode.END, 0)]


def _union_code(branches: Sequence[Code]) -> Code:
    """The code that runs one of a union's branches.

    It is a table with a jump to each branch, and then the branches, each ending in a jump past the others. Jumps count
    words, of which an instruction has two.
    """
    total = sum(len(branch) + 1 for branch in branches)
    table: Code = []
    bodies: Code = []
    for index, branch in enumerate(branches):
        table.append((Opcode.JUMP, 2 * (len(branches) - index - 1 + len(bodies))))
        bodies += branch
        bodies.append((Opcode.JUMP, 2 * (total - len(bodies) - 1)))
    return [(Opcode.UNION, len(branches)), *table, *bodies]
