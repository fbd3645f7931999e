"""Finds the column that a name in a filter stands for."""

from collections.abc import Mapping
from difflib import get_close_matches

from sqlglot import exp

from icelens.errors import InvalidFilter
from icelens.iceberg.schema import Column


class ColumnResolver:
    """Looks up a table's columns by the names that a filter uses for them."""

    def __init__(self, by_id: Mapping[int, Column]) -> None:
        self.by_id = by_id
        self._by_path = {column.path: field_id for field_id, column in by_id.items()}
        self._by_lower_name: dict[str, list[int]] = {}
        for field_id, column in by_id.items():
            self._by_lower_name.setdefault(column.name.lower(), []).append(field_id)

    def find(self, reference: exp.Expr) -> int:
        """The field id of the column that a reference names. Raises InvalidFilter if there is none, or more than one.

        Engines ignore case, and a query may put its table's name or alias in front. So this drops leading names until
        the rest matches: `o.id` finds `id`. It never drops the name of a struct column, so if `geo` is a struct with no
        field `id`, then `geo.id` is an error.
        """
        path = _path_of(reference)
        for start in range(len(path)):
            if path[start:] in self._by_path:
                return self._by_path[path[start:]]
            matches = self._by_lower_name.get(".".join(path[start:]).lower(), [])
            if len(matches) > 1:
                names = " or ".join(self.by_id[each].name for each in matches)
                raise InvalidFilter(f"{'.'.join(path)} could be {names}; write the one you mean in its exact case")
            if matches:
                return matches[0]
            if any(self.by_id[each].type == "struct" for each in self._by_lower_name.get(path[start].lower(), [])):
                break
        raise self._no_such_column(path)

    def is_never_null(self, column: Column) -> bool:
        """Whether the column is required, and so is every struct that it lies in."""
        paths = (column.path[:end] for end in range(1, len(column.path) + 1))
        return all(self.by_id[self._by_path[path]].is_required for path in paths if path in self._by_path)

    def _no_such_column(self, path: tuple[str, ...]) -> InvalidFilter:
        """The error for an unknown name, with the most similar column as a hint."""
        name = ".".join(path)[:200]
        error = InvalidFilter(f"the table has no column {name}")
        for near in get_close_matches(name.lower(), self._by_lower_name, n=1):
            error.add_hint(f"did you mean {self.by_id[self._by_lower_name[near][0]].name}?")
        return error


def _path_of(reference: exp.Expr) -> tuple[str, ...]:
    """The names in a dotted reference, such as ("t", "geo", "zone")."""
    if isinstance(reference, exp.Column):
        return tuple(part.name for part in reference.parts)
    return (*_path_of(reference.this), reference.expression.name)
