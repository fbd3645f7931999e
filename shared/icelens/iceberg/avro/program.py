"""Turns an Avro schema into a program for the scanner: pairs of an operation and its argument."""

import json
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from icelens.errors import UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.avro.scanner import Opcode, Statistic

Code = list[tuple[Opcode, int]]


@dataclass(frozen=True)
class WantedField:
    """A field to keep: in a slot, as a part of the key (KEY_BYTES), or for its own `fields`."""

    field_id: int
    names: tuple[str, ...]
    op: Opcode | None = None
    slot: int = 0
    fields: Sequence["WantedField"] = ()
    required: bool = False


class Program(NamedTuple):
    code: bytes
    key_types: tuple[str, ...]  # the type of each part of the key, logical where there is one
    key_names: tuple[str, ...]


class _Type(NamedTuple):
    kind: str
    children: Sequence["_Type"] = ()
    size: int = -1
    logical: str = ""
    field_name: str = ""
    field_id: int | None = None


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
_TAKES = {
    Opcode.TAKE_INT: ("int", "long"),
    Opcode.TAKE_HASH: ("string", "bytes"),
    Opcode.TAKE_PATH: ("string", "bytes"),
    Opcode.TAKE_PLAIN_PATH: ("string", "bytes"),
    Opcode.TAKE_FORMAT: ("string", "bytes"),
}


def compile_program(schema: bytes, wanted: Sequence[WantedField]) -> Program:
    limits.enforce(len(schema), limits.AVRO_SCHEMA_BYTES, "bytes in an Avro schema")
    key_parts: list[_Type] = []
    try:
        code = _top(_Resolver().resolve(json.loads(schema), depth=0), wanted, key_parts)
        words = array("i", [word for pair in (*code, (Opcode.END, 0)) for word in pair])
    except (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError):
        raise UnreadableTable("the Avro schema is malformed") from None
    return Program(words.tobytes(), tuple(map(_type_name, key_parts)), tuple(part.field_name for part in key_parts))


class _Resolver:
    """Expands named types. Depth and size are counted after expansion, so no schema can loop or explode."""

    def __init__(self) -> None:
        self._named: dict[str, Any] = {}
        self._node_count = 0

    def resolve(self, schema: Any, depth: int) -> _Type:
        self._node_count += 1
        limits.enforce(self._node_count, limits.AVRO_SCHEMA_NODES, "types in an Avro schema")
        limits.enforce(depth, limits.AVRO_SCHEMA_DEPTH, "levels in an Avro schema")
        depth += 1
        if isinstance(schema, list):
            return _Type("union", [self.resolve(branch, depth) for branch in schema])
        if isinstance(schema, str):
            if schema in _SKIP:
                return _Type(schema)
            return self.resolve(self._named[schema.rpartition(".")[2]], depth)
        kind = schema["type"]
        if kind in ("record", "fixed", "enum"):
            self._named[schema.get("name", "").rpartition(".")[2]] = schema
        if kind == "record":
            return _Type(kind, [self._field(field, depth) for field in schema["fields"]])
        if kind == "array":
            return _Type(kind, [self.resolve(schema["items"], depth)])
        if kind == "map":
            return _Type("array", [_Type("record", [_Type("string"), self.resolve(schema["values"], depth)])])
        logical = str(schema.get("logicalType", ""))
        if logical == "decimal":
            logical = f"decimal:{int(schema.get('scale', 0))}"
        if kind == "fixed":
            if schema["size"] < 0:
                raise ValueError("negative size")
            return _Type(kind, size=schema["size"], logical=logical)
        resolved = self.resolve(kind, depth)
        return resolved._replace(logical=logical or resolved.logical)

    def _field(self, field: Any, depth: int) -> _Type:
        field_id = field.get("field-id")
        return self.resolve(field["type"], depth)._replace(
            field_name=str(field["name"]), field_id=None if field_id is None else int(field_id)
        )


def _top(avro: _Type, wanted: Sequence[WantedField], key_parts: list[_Type]) -> Code:
    """Paimon wraps the record in a union with null."""
    if avro.kind != "union":
        return _record(avro, wanted, key_parts)
    if sum(branch.kind != "null" for branch in avro.children) != 1:
        raise ValueError("not one record")
    return _union([[] if each.kind == "null" else _record(each, wanted, key_parts) for each in avro.children])


def _record(record: _Type, wanted: Sequence[WantedField], key_parts: list[_Type]) -> Code:
    if record.kind != "record":
        raise ValueError("not a record")
    unmatched = list(wanted)
    code: Code = []
    for field in record.children:
        match = next((want for want in unmatched if _matches(field, want)), None)
        if match:
            unmatched.remove(match)
        code += _keep(field, match, key_parts) if match else _skip(field)
    for want in unmatched:
        if want.required:
            raise UnreadableTable(f"the Avro schema has no field {want.names[0]} (id {want.field_id})")
    return code


def _matches(field: _Type, want: WantedField) -> bool:
    return field.field_name in want.names if field.field_id is None else field.field_id == want.field_id


def _keep(avro: _Type, want: WantedField, key_parts: list[_Type]) -> Code:
    if avro.kind == "union":
        return _union([_keep(branch, want, key_parts) for branch in avro.children])
    if avro.kind == "null":
        return []
    if want.op is None:
        return _record(avro, want.fields, key_parts)
    if want.op is Opcode.KEY_BYTES and avro.kind == "array":
        item = _keep(avro.children[0], want, key_parts)
        return _array(item) if item else _skip(avro)
    if want.op is Opcode.KEY_BYTES:
        parts = avro.children if avro.kind == "record" else [avro]
        key_parts += parts
        return [pair for part in parts for pair in _key(part)]
    if want.op is Opcode.BOUNDS_ARRAY:
        is_id_to_bytes = avro.kind == "array" and _skip(avro.children[0]) == _SKIP["int"] + _SKIP["bytes"]
        return [(want.op, want.slot)] if is_id_to_bytes else _skip(avro)
    if want.op is Opcode.MARK:
        skip = _skip(avro)
        is_as_specified = skip == [(Opcode.VARINT_ARRAY, 1 if want.slot == Statistic.EQUALITY_IDS else 2)]
        return [(Opcode.MARK, want.slot), *skip] if is_as_specified else skip
    if avro.kind not in _TAKES[want.op]:
        raise UnreadableTable(f"the Avro schema gives {want.names[0]} the type {avro.kind}")
    return [(want.op, want.slot)]


def _key(avro: _Type) -> Code:
    if avro.kind == "union":
        return _union([_key(branch) for branch in avro.children])
    is_decimal = avro.logical.startswith("decimal") and avro.kind in ("fixed", "bytes")
    return [(Opcode.KEY_DECIMAL if is_decimal else _KEY[avro.kind], avro.size)]


def _type_name(avro: _Type) -> str:
    value = next((branch for branch in avro.children if branch.kind != "null"), avro)
    return value.logical or value.kind


def _skip(avro: _Type) -> Code:
    if avro.kind == "union":
        return _union([_skip(branch) for branch in avro.children])
    if avro.kind == "record":
        return [pair for field in avro.children for pair in _skip(field)]
    if avro.kind == "fixed":
        return [(Opcode.SKIP_FIXED, avro.size)] if avro.size else []
    if avro.kind == "array":
        item = _skip(avro.children[0])
        if all(op is Opcode.SKIP_VARINT for op, _ in item):
            return [(Opcode.VARINT_ARRAY, len(item))]
        return _array(item)
    return _SKIP[avro.kind]


def _array(item: Code) -> Code:
    return [(Opcode.ARRAY, 2 * len(item) + 2), *item, (Opcode.END, 0)]


def _union(branches: Sequence[Code]) -> Code:
    """A table of jumps to the branches, each of which ends in a jump past the others."""
    total = sum(len(branch) + 1 for branch in branches)
    table: Code = []
    bodies: Code = []
    for index, branch in enumerate(branches):
        table.append((Opcode.JUMP, 2 * (len(branches) - index - 1 + len(bodies))))
        bodies += branch
        bodies.append((Opcode.JUMP, 2 * (total - len(bodies) - 1)))
    return [(Opcode.UNION, len(branches)), *table, *bodies]
