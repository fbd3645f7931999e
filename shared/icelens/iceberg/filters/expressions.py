"""A filter that is bound to a table's columns. It has no NOT: that has been pushed into the predicates."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

# A date, time, timestamp or decimal is a whole number of its type's smallest unit.
Value = int | float | str | bytes


class Op(Enum):
    IS_NULL = auto()
    NOT_NULL = auto()
    IS_NAN = auto()
    NOT_NAN = auto()
    LT = auto()
    GT_EQ = auto()
    GT = auto()
    LT_EQ = auto()
    IN = auto()  # equality is this with one value
    NOT_IN = auto()
    STARTS_WITH = auto()
    NOT_STARTS_WITH = auto()

    @property
    def negated(self) -> "Op":
        """Each is listed next to its negation."""
        return Op(self.value + 1 if self.value % 2 else self.value - 1)


class Predicate(NamedTuple):
    op: Op
    field: int  # a column's id, or the place of a partition field in its spec
    type: str
    values: tuple[Value, ...] = ()


class Junction(NamedTuple):
    needs_all: bool  # AND, or else OR
    parts: tuple["Expression", ...]


Expression = Predicate | Junction | bool


def join(needs_all: bool, parts: Iterable[Expression]) -> Expression:
    kept = [part for part in parts if part is not needs_all]
    if any(isinstance(part, bool) for part in kept):
        return not needs_all
    if len(kept) < 2:
        return kept[0] if kept else needs_all
    return Junction(needs_all, tuple(kept))


def predicates_of(expression: Expression) -> Iterator[Predicate]:
    if isinstance(expression, Predicate):
        yield expression
    elif isinstance(expression, Junction):
        for part in expression.parts:
            yield from predicates_of(part)


def by_field(expression: Expression) -> dict[int, list[Predicate]]:
    found: dict[int, list[Predicate]] = {}
    for predicate in predicates_of(expression):
        found.setdefault(predicate.field, []).append(predicate)
    return found
