"""Reads the `write.metadata.metrics.*` properties, which say what statistics writers keep for each column."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from icelens.iceberg.metadata import TableMetadata, count_in
from icelens.iceberg.schema import Column

_COLUMN_PREFIX = "write.metadata.metrics.column."
_DEFAULT_KEY = "write.metadata.metrics.default"
_INFERRED_KEY = "write.metadata.metrics.max-inferred-column-defaults"
_DEFAULT_INFERRED_COUNT = 100  # unless a default mode is set, only this many columns get statistics
_DEFAULT_LENGTH = 16  # Iceberg's default mode is truncate(16)
_LONGER_LENGTH = 64  # the length that IceLens suggests where bounds are cut too short


class BoundsMode(NamedTuple):
    """How much of a column's lower and upper bounds the table's writers keep."""

    key: str  # the name of the property that sets this column's own metrics mode
    is_set: bool  # whether the table sets that property
    length: int | None  # the characters that are kept: 0 for no bounds, and None for all

    @property
    def longer(self) -> str:
        """The metrics mode to suggest in order to keep more of the bounds."""
        return "full" if self.length is None or self.length >= _LONGER_LENGTH else f"truncate({_LONGER_LENGTH})"


def bounds_mode(metadata: TableMetadata, field_id: int) -> BoundsMode:
    """The mode of a column in the current schema, from its own property or else from the table's default."""
    key = _COLUMN_PREFIX + metadata.schemas.columns[field_id].name
    if key in metadata.properties:
        return BoundsMode(key, True, _length_of(metadata.properties[key]))
    length = _length_of(metadata.properties.get(_DEFAULT_KEY, ""))
    is_sort_column = any(field.source_id == field_id for field in metadata.sort_fields)
    # Java keeps bounds for a sort column even where the default is to keep none.
    return BoundsMode(key, False, _DEFAULT_LENGTH if length == 0 and is_sort_column else length)


def find_counted_ids(properties: Mapping[str, str], columns: Mapping[int, Column]) -> list[int]:
    """The field ids of the columns for which every release of Iceberg records a value count, given these properties."""
    inferred_count = count_in(dict(properties), _INFERRED_KEY)
    if inferred_count is None:
        inferred_count = _DEFAULT_INFERRED_COUNT
    counted_ids = []
    for position, (field_id, column) in enumerate(columns.items()):
        mode = properties.get(_COLUMN_PREFIX + column.name, properties.get(_DEFAULT_KEY))
        if mode is not None:
            is_counted = mode.lower() != "none"
        else:
            # Releases differ in which nested columns of a wide table get the default.
            is_counted = len(columns) <= inferred_count or (position < inferred_count and len(column.path) == 1)
        if is_counted and column.is_comparable:
            counted_ids.append(field_id)
    return counted_ids


def _length_of(mode: str) -> int | None:
    """The characters of a bound that a metrics mode keeps: 0 for no bounds, and None for all.

    As in Java, a mode that is not valid means the default.
    """
    mode = mode.lower()
    if mode == "full":
        return None
    if mode in ("none", "counts"):
        return 0
    truncated = re.fullmatch(r"truncate\(([1-9][0-9]{0,8})\)", mode)
    return int(truncated[1]) if truncated else _DEFAULT_LENGTH
