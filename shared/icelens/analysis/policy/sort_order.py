"""Parses the property `icelens.sort_order`, which names the order for a table's compactions.

Its value is a list of columns, such as `region, ts DESC`, or a z-order, such as `zorder(a, b)`. Iceberg has no place
of its own to record a z-order.
"""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from icelens.iceberg.schema import Column

_MAX_LENGTH = 2000
_NAME = r"""(?:`[^`]+`|"[^"]+"|[^\s`",.()]+)"""  # in backticks, in double quotes, or bare
# One column with its direction, up to the next comma or the end.
_TERM = re.compile(
    rf"\s*(?P<path>{_NAME}(?:\.{_NAME})*)(?P<direction>(?:\s+(?:asc|desc))?(?:\s+nulls\s+(?:first|last))?)\s*(?:,|\Z)",
    re.IGNORECASE,
)
_ZORDER = re.compile(r"z-?order\s*\((.*)\)", re.IGNORECASE | re.DOTALL)
# The types that Spark can z-order by.
_ZORDER_TYPES = ("int", "long", "float", "double", "string", "uuid", "binary", "boolean", "date", "timestamptz")


class SortOrderField(NamedTuple):
    """One column of a sort order."""

    path: tuple[str, ...]  # the column's name, after those of the structs that it is nested in
    direction: str  # empty, or such as DESC NULLS LAST


class SortOrder(NamedTuple):
    """The parsed value of `icelens.sort_order`."""

    fields: tuple[SortOrderField, ...]
    is_zorder: bool


def parse_sort_order(text: str) -> SortOrder:
    """Parse the property's text, without looking at any schema. Raises ValueError if it is malformed."""
    zorder = _ZORDER.fullmatch(text)
    terms = zorder[1] if zorder else text
    fields: list[SortOrderField] = []
    at = 0
    while at < len(terms) or not fields:
        term = _TERM.match(terms, at) if len(terms) <= _MAX_LENGTH else None
        if not term or (zorder and term["direction"]):
            raise ValueError("expected columns such as `region, ts DESC`, or `zorder(a, b)`")
        path = tuple(name.strip('`"') for name in re.findall(_NAME, term["path"]))
        fields.append(SortOrderField(path, " ".join(term["direction"].upper().split())))
        at = term.end()
    return SortOrder(tuple(fields), bool(zorder))


def match_to_schema(order: SortOrder, columns: Sequence[Column], partitioned_by: Collection[Column]) -> SortOrder:
    """Return the order with the schema's own spelling of each column. Raises ValueError if Spark could not sort by it.

    `partitioned_by` has the columns of identity partitions, which are constant within a partition.
    """
    fields = []
    matched = []
    for field in order.fields:
        column = _find_column(field.path, columns)
        if column.type in ("struct", "list", "map"):
            raise ValueError(f"the column {'.'.join(column.path)} is a {column.type}, which cannot be sorted")
        if order.is_zorder and (column.type not in _ZORDER_TYPES or len(column.path) > 1):
            raise ValueError(f"Spark cannot z-order by {'.'.join(column.path)}, because of its type or its nesting")
        fields.append(SortOrderField(column.path, field.direction))
        matched.append(column)
    if order.is_zorder and all(column in partitioned_by for column in matched):
        raise ValueError("every column in it is a partition column, so a z-order would change nothing")
    return SortOrder(tuple(fields), order.is_zorder)


def _find_column(path: tuple[str, ...], columns: Sequence[Column]) -> Column:
    """Find a column by name, ignoring case but preferring an exact match. Raises ValueError if there is none."""
    name = ".".join(path)
    matches = [column for column in columns if ".".join(column.path).lower() == name.lower()]
    if not matches:
        raise ValueError(f"the table has no column {name}")
    return next((column for column in matches if column.path == path), matches[0])
