"""Finds the columns that were added, dropped, renamed or retyped between two of a table's schemas."""

import re
from collections.abc import Collection, Hashable, Iterator, Mapping
from itertools import islice
from typing import TypeVar

from msgspec import Raw

from icelens.clock import from_millis
from icelens.iceberg.schema import Column, Schemas, read_schemas
from icelens.iceberg.snapshots import EXPIRED_PARENT, SnapshotTree
from icelens.models.history import SchemaChange, SchemaChangeKind
from icelens.text import listed, printable

Key = TypeVar("Key", bound=Hashable)

_MAX_NAME_LENGTH = 200
_DECIMAL = re.compile(r"decimal\((\d{1,3}),(\d{1,3})\)")
# The spec's type promotions, apart from that of a decimal's precision.
_PROMOTIONS = {("int", "long"), ("float", "double"), ("date", "timestamp"), ("date", "timestamp_ns")}


def columns_of(schema: Raw) -> dict[int, Column]:
    """A schema's columns by field id, with the elements of lists and the keys and values of maps."""
    return read_schemas([schema], None, with_repeated=True).columns


def by_name(columns: Mapping[int, Column]) -> dict[tuple[str, ...], Column]:
    """Columns by their names, for comparing two tables, whose field ids have nothing to do with each other."""
    return {column.path: column for column in columns.values()}


def compare_columns(
    before: Mapping[Key, Column], after: Mapping[Key, Column], newest: Mapping[Key, Column] = {}
) -> list[SchemaChange]:
    """The changes between two sets of columns. Each column is named as in `newest`, if it is there.

    A struct that is added, dropped or renamed is one change, and not one for each of its fields.
    """
    changes = []

    def add(kind: SchemaChangeKind, key: Key, old: str | None, new: str | None) -> None:
        column = newest.get(key) or after.get(key) or before[key]
        changes.append(
            SchemaChange(kind=kind, column=_shown(column.name), before=old and _shown(old), after=new and _shown(new))
        )

    for key in _outermost(before, lacking_in=after):
        add(SchemaChangeKind.DROPPED, key, before[key].type, None)
    for key, column in after.items():
        if (old := before.get(key)) is None:
            continue
        if old.path[-1] != column.path[-1]:
            add(SchemaChangeKind.RENAMED, key, old.name, column.name)
        if old.type.replace(" ", "") != column.type.replace(" ", ""):
            add(SchemaChangeKind.RETYPED, key, old.type, column.type)
    for key in _outermost(after, lacking_in=before):
        add(SchemaChangeKind.ADDED, key, None, after[key].type)
    return changes


def _outermost(columns: Mapping[Key, Column], lacking_in: Mapping[Key, Column]) -> list[Key]:
    """The keys of the columns that the other set lacks, without those that lie inside another such column."""
    paths = {column.path: key for key, column in columns.items() if key not in lacking_in}
    return [key for path, key in paths.items() if path[:-1] not in paths]


def _shown(text: str) -> str:
    return printable(text[:_MAX_NAME_LENGTH])


def can_break_queries(change: SchemaChange) -> bool:
    """Whether a change is anything but a new column or a wider type."""
    if change.kind is not SchemaChangeKind.RETYPED:
        return change.kind is not SchemaChangeKind.ADDED
    before, after = (str(each).replace(" ", "") for each in (change.before, change.after))
    if (old := _DECIMAL.fullmatch(before)) and (new := _DECIMAL.fullmatch(after)):
        return old[2] != new[2] or int(new[1]) < int(old[1])
    return before != "unknown" and (before, after) not in _PROMOTIONS


def describe_changes(changes: Collection[SchemaChange]) -> str:
    """A sentence on a few of the changes, with those that can break queries first."""
    phrases = [change.phrase for change in sorted(changes, key=can_break_queries, reverse=True)]
    return f"Column {listed(phrases, 5)}."


def find_restorable_schema_ids(schemas: Schemas, schema_ids: Collection[int | None]) -> list[int | None]:
    """Returns those of the ids with whose snapshots the current schema still works.

    It does not if a column has been dropped or retyped, or a required one added. An id of None, as old writers leave
    it, stands for the oldest schema.
    """
    restorable: list[int | None] = []
    current = None
    for schema_id in schema_ids:
        schema = schemas.oldest if schema_id is None else schemas.old.get(schema_id)
        if schema_id == schemas.current_id or schema is schemas.current:
            restorable.append(schema_id)
        elif schema is not None:
            current = current or columns_of(schemas.current)
            if _still_fits(columns_of(schema), current):
                restorable.append(schema_id)
    return restorable


def _still_fits(old: Mapping[int, Column], current: Mapping[int, Column]) -> bool:
    kinds = {change.kind for change in compare_columns(old, current)}
    needs_new_values = any(current[field_id].is_required for field_id in _outermost(current, lacking_in=old))
    return not (needs_new_values or kinds & {SchemaChangeKind.DROPPED, SchemaChangeKind.RETYPED})


def list_schema_changes(schemas: Schemas, tree: SnapshotTree, limit: int) -> list[SchemaChange]:
    """The newest changes between the schemas that the table still has, newest first."""
    return list(islice(_changes_newest_first(schemas, tree), limit)) if schemas.old else []


def _changes_newest_first(schemas: Schemas, tree: SnapshotTree) -> Iterator[SchemaChange]:
    all_schemas = schemas.old | {schemas.current_id: schemas.current}
    *earlier, (_, first_written_ms) = _schemas_in_order(schemas, tree)
    after = columns_of(schemas.current)
    newest = dict(after)
    for schema_id, written_ms in reversed(earlier):
        before = columns_of(all_schemas[schema_id])
        first_written_at = None if first_written_ms is None else from_millis(first_written_ms)
        for change in compare_columns(before, after, newest):
            yield change.model_copy(update={"first_written_at": first_written_at})
        newest = before | newest
        after = before
        first_written_ms = written_ms


def _schemas_in_order(schemas: Schemas, tree: SnapshotTree) -> list[tuple[int, int | None]]:
    """The ids of the schemas in the order in which they were current, each with the time of main's next commit.

    Metadata does not record that order. Ids rise, but a table that returns to an earlier schema uses its id again,
    which only the snapshots and the current id show.
    """
    unused = sorted([*schemas.old, schemas.current_id], reverse=True)
    known_ids = set(unused)
    order: list[tuple[int, int | None]] = []

    def move_to(schema_id: int, written_ms: int | None) -> None:
        while unused and unused[-1] <= schema_id:
            order.append((unused.pop(), written_ms))
        if order[-1][0] != schema_id:
            order.append((schema_id, written_ms))

    for index in reversed(tree.lineage()):
        snapshot = tree.snapshots[index]
        if snapshot.schema_id is not None and snapshot.schema_id in known_ids:
            # If older snapshots have expired, one of them may have been the first with this schema.
            move_to(snapshot.schema_id, None if snapshot.parent == EXPIRED_PARENT else snapshot.written_ms)
    if unused:
        move_to(unused[0], None)
    move_to(schemas.current_id, None)
    return order
