"""The expression tree of a filter that is bound to a table's columns.

It has no NOT node, because negations are pushed down into the predicates.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

# A date, time, timestamp or decimal is a whole number of its type's smallest unit.
Value = int | float | str | bytes


class Op(Enum):
    """The operator of a predicate. Each is listed directly before or after its negation, which `negated` relies on."""

    IS_NULL = auto()
    NOT_NULL = auto()
    IS_NAN = auto()
    NOT_NAN = auto()
    LT = auto()
    GT_EQ = auto()
    GT = auto()
    LT_EQ = auto()
    IN = auto()  # `=` is IN with one value
    NOT_IN = auto()
    STARTS_WITH = auto()
    NOT_STARTS_WITH = auto()

    @property
    def negated(self) -> "Op":
        """The opposite operator, such as GT_EQ for LT."""
        return Op(self.value + 1 if self.value % 2 else self.value - 1)


class Predicate(NamedTuple):
    """A test of one column or partition field against constants."""

    op: Op
    field: int  # a column's field id or, after projection, the index of a partition field in its spec
    type: str  # the Iceberg type of that column or field
    values: tuple[Value, ...] = ()


class Junction(NamedTuple):
    """An AND or an OR of two or more expressions."""

    needs_all: bool  # True for AND, and False for OR
    parts: tuple["Expression", ...]


Expression = Predicate | Junction | bool


def join(needs_all: bool, parts: Iterable[Expression]) -> Expression:
    """The AND (if `needs_all`) or the OR of some expressions, with any True and False among them simplified away."""
    kept = [part for part in parts if part is not needs_all]  # True adds nothing to an AND, nor False to an OR
    if any(isinstance(part, bool) for part in kept):  # False decides an AND, and True an OR
        return not needs_all
    if len(kept) < 2:
        return kept[0] if kept else needs_all
    return Junction(needs_all, tuple(kept))


def predicates_of(expression: Expression) -> Iterator[Predicate]:
    """Yields every predicate in an expression."""
    if isinstance(expression, Predicate):
        yield expression
    elif isinstance(expression, Junction):
        for part in expression.parts:
            yield from predicates_of(part)


def by_field(expression: Expression) -> dict[int, list[Predicate]]:
    """Groups an expression's predicates by the field that they test."""
    found: dict[int, list[Predicate]] = {}
    for predicate in predicates_of(expression):
        found.setdefault(predicate.field, []).append(predicate)
    return found
