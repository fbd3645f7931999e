"""Reads a filter as people paste it from Spark, Trino or Athena."""

import re
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from sqlglot import Dialect, TokenType, exp
from sqlglot.errors import ParseError, SqlglotError

from icelens.errors import InvalidFilter
from icelens.iceberg import limits
from icelens.iceberg.filters.binding import bind
from icelens.iceberg.filters.constants import Constant, Moment, NotConstant, as_moment, evaluate
from icelens.iceberg.filters.expressions import Expression, Op, Predicate, join
from icelens.iceberg.filters.names import ColumnResolver

SPARK = "spark"
TRINO = "trino"

_MOST_NODES = 20_000  # the parser tries some calls in two ways, which nesting would make exponential
_MOST_QUOTED = 120
_NESTING = {TokenType.L_PAREN: 1, TokenType.L_BRACKET: 1, TokenType.R_PAREN: -1, TokenType.R_BRACKET: -1}
_COMPARISONS = {exp.EQ: Op.IN, exp.NEQ: Op.NOT_IN, exp.LT: Op.LT, exp.LTE: Op.LT_EQ, exp.GT: Op.GT, exp.GTE: Op.GT_EQ}
_MIRRORED = {Op.LT: Op.GT, Op.GT: Op.LT, Op.LT_EQ: Op.GT_EQ, Op.GT_EQ: Op.LT_EQ}
_ON_THE_BARE_COLUMN = "Iceberg skips files only where a bare column is compared with a constant"


class UnusedPart(NamedTuple):
    """A part of a filter that counts as true."""

    sql: str
    reason: str


class Filter(NamedTuple):
    expression: Expression
    unused_parts: list[UnusedPart]
    assumes_utc: bool


class _CannotSkip(Exception):
    pass


def check_length(text: str) -> None:
    if len(text) > limits.FILTER_CHARACTERS:
        raise InvalidFilter(f"the filter is past the limit of {limits.FILTER_CHARACTERS:,} characters")


def parse_filter(text: str, columns: ColumnResolver, now: datetime, dialect: str | None = None) -> Filter:
    """With no dialect it takes the one that fits. Spark reads "a" as text, and Trino as a name."""
    check_length(text)
    text = re.sub(r"\Awhere\b", "", text.strip().strip("\ufeff").rstrip("; \t\r\n"), flags=re.IGNORECASE).strip()
    if not text:
        raise InvalidFilter("the filter is empty")
    readings = []
    errors = []
    for each in [dialect] if dialect else [SPARK, TRINO] if "`" in text else [TRINO, SPARK]:
        try:
            readings.append(_Reader(columns, now, each).read(text))
        except InvalidFilter as error:
            errors.append(error)
        may_know_more = readings and readings[0].unused_parts and '"' not in text  # each has functions of its own
        if readings and "\\" not in text and not may_know_more:
            break
    if not readings:
        raise errors[0]
    if "\\" in text and readings[0].expression != readings[-1].expression:
        raise InvalidFilter("Spark and Trino read the filter's backslash differently. Name the engine")
    return min(readings, key=lambda reading: len(reading.unused_parts))


class _Reader:
    def __init__(self, columns: ColumnResolver, now: datetime, dialect: str) -> None:
        self._columns = columns
        self._now = now
        self._dialect = Dialect.get_or_raise(dialect)
        self._unused_parts: list[UnusedPart] = []
        self._assumes_utc = False
        self._has_double_quotes = False

    def read(self, text: str) -> Filter:
        self._has_double_quotes = '"' in text
        too_deep = InvalidFilter(f"the filter is nested past the limit of {limits.FILTER_DEPTH} levels")
        try:
            tokens = self._dialect.tokenize(text)
            if max(accumulate(_NESTING.get(each.token_type, 0) for each in tokens), default=0) > limits.FILTER_DEPTH:
                raise too_deep
            [node, *others] = self._dialect.parser(max_nodes=_MOST_NODES).parse(tokens, text)
            if others or not isinstance(node, exp.Condition):
                raise InvalidFilter("the filter must be one condition, as it stands after WHERE")
            expression = self._condition(node, is_negated=False)
        except RecursionError:
            raise too_deep from None
        except SqlglotError as error:
            raise InvalidFilter(f"the filter is not valid SQL: {_describe(error)}") from None
        return Filter(expression, self._unused_parts, self._assumes_utc)

    def _condition(self, node: exp.Expr, is_negated: bool) -> Expression:
        if isinstance(node, exp.Paren):
            return self._condition(node.this, is_negated)
        if isinstance(node, exp.Not):
            return self._condition(node.this, not is_negated)
        if isinstance(node, exp.And | exp.Or):
            parts = [self._condition(part, is_negated) for part in node.flatten(unnest=False)]
            return join(isinstance(node, exp.And) != is_negated, parts)
        try:
            return self._test(node, is_negated)
        except _CannotSkip as obstacle:
            reason = str(obstacle)
        except NotConstant:
            reason = "IceLens cannot work out the value. An engine may, so give it as a literal to see what that skips"
        except (ArithmeticError, ValueError) as error:
            named = [self._columns.by_id[self._columns.find(each)] for each in _references(node)]
            types = "".join(f"{column.name} is of type {column.type}: " for column in named[:1])
            raise InvalidFilter(f"in {self._quote(node)}, {types}{error}") from None
        self._unused_parts.append(UnusedPart(f"{'NOT ' * is_negated}{self._quote(node)}", reason))
        return True

    def _test(self, node: exp.Expr, is_negated: bool) -> Expression:
        field_ids = [self._columns.find(reference) for reference in _references(node)]
        if not field_ids:
            return self._without_columns(node, is_negated)
        if len(set(field_ids)) > 1 or node.find(exp.Query):
            raise _CannotSkip(_ON_THE_BARE_COLUMN)
        escape = "\\" if self._dialect == SPARK else None
        if isinstance(node, exp.Escape):
            escape = node.expression.name
            node = node.this
        is_negated = is_negated != bool(node.args.get("negate"))

        def test(op: Op, subject: exp.Expr, *values: exp.Expr) -> Expression:
            return self._predicate(op.negated if is_negated else op, subject, *values)

        match node:
            case exp.Column() | exp.Dot():
                return test(Op.IN, node, exp.true())
            case exp.Is() | exp.NullSafeEQ():
                return self._null_safe_equality(node, is_negated)
            case exp.NullSafeNEQ():
                return self._null_safe_equality(node, not is_negated)
            case exp.In() if node.expressions:
                return test(Op.IN, node.this, *node.expressions)
            case exp.Between() if not node.args.get("symmetric"):
                ends = [test(Op.GT_EQ, node.this, node.args["low"]), test(Op.LT_EQ, node.this, node.args["high"])]
                return join(not is_negated, ends)
            case exp.IsNan():
                return test(Op.IS_NAN, node.this)
            case exp.StartsWith():
                return test(Op.STARTS_WITH, node.this, node.expression)
            case exp.Like():
                op, text = _read_pattern(self._constant(node.expression), escape)
                return test(op, node.this, exp.Literal.string(text))
            case exp.Binary() if type(node) in _COMPARISONS:
                op = _COMPARISONS[type(node)]
                if _references(node.left):
                    return test(op, node.left, node.right)
                return test(_MIRRORED.get(op, op), node.right, node.left)
        raise _CannotSkip(_ON_THE_BARE_COLUMN)

    def _without_columns(self, node: exp.Expr, is_negated: bool) -> bool:
        if self._has_double_quotes and any(each.is_string for each in node.find_all(exp.Literal)):
            raise InvalidFilter(f"{self._quote(node)} names no column. Spark quotes names with backticks")
        if isinstance(node, exp.EQ | exp.NEQ):  # query builders start with 1 = 1
            are_equal = self._constant(node.left) == self._constant(node.right)
            return (are_equal == isinstance(node, exp.EQ)) != is_negated
        constant = self._constant(node)
        if not isinstance(constant, bool):
            raise InvalidFilter(f"{self._quote(node)} is not a condition")
        return constant != is_negated

    def _null_safe_equality(self, node: exp.Binary, is_negated: bool) -> Expression:
        subject, value = (node.left, node.right) if _references(node.left) else (node.right, node.left)
        if self._constant(value) is None:
            return self._predicate(Op.NOT_NULL if is_negated else Op.IS_NULL, subject)
        if not is_negated:
            return self._predicate(Op.IN, subject, value)
        return join(False, [self._predicate(Op.IS_NULL, subject), self._predicate(Op.NOT_IN, subject, value)])

    def _predicate(self, op: Op, subject: exp.Expr, *values: exp.Expr) -> Expression:
        subject = subject.unnest()
        if _references(subject) != [subject]:
            raise _CannotSkip(_ON_THE_BARE_COLUMN)
        field_id = self._columns.find(subject)
        column = self._columns.by_id[field_id]
        if op in (Op.IS_NULL, Op.NOT_NULL):
            return op is Op.NOT_NULL if self._columns.is_never_null(column) else Predicate(op, field_id, column.type)
        if not column.is_comparable:
            raise _CannotSkip(f"Iceberg compares no bounds for a {column.type}")
        if op in (Op.IS_NAN, Op.NOT_NAN):
            if column.type not in ("float", "double"):
                raise ValueError("only a float or a double can be NaN")
            return Predicate(op, field_id, column.type)
        if op in (Op.STARTS_WITH, Op.NOT_STARTS_WITH) and column.type != "string":
            raise ValueError("only a string has a prefix")
        constants = [self._constant(value) for value in values]
        if any(each != each for each in constants):
            raise _CannotSkip("Bounds leave NaN out. Test for it with isnan or is_nan")
        if column.type.startswith("timestamptz"):
            self._assumes_utc |= any(
                not as_moment(each).has_zone for each in constants if isinstance(each, str | Moment)
            )
        return bind(op, field_id, column.type, constants)

    def _constant(self, node: exp.Expr) -> Constant:
        if _references(node):
            raise _CannotSkip(_ON_THE_BARE_COLUMN)
        return evaluate(node, self._now)

    def _quote(self, node: exp.Expr) -> str:
        text = node.sql(comments=False)
        return text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}..."


def _references(node: exp.Expr) -> list[exp.Expr]:
    """The columns that are named, but not those of a subquery, or a lambda's variables."""

    def is_reference(each: exp.Expr) -> bool:
        return isinstance(each, exp.Column) or (
            isinstance(each, exp.Dot) and isinstance(each.expression, exp.Identifier) and is_reference(each.this)
        )

    found = node.walk(prune=lambda each: is_reference(each) or isinstance(each, exp.Query | exp.Lambda))
    return list(filter(is_reference, found))


def _read_pattern(pattern: Constant, escape: str | None) -> tuple[Op, str]:
    if not isinstance(pattern, str):
        raise ValueError("expected a pattern in single quotes")
    pieces = re.findall(f"{re.escape(escape)}.|." if escape else ".", pattern, re.DOTALL)
    is_prefix = pieces[-1:] == ["%"]
    while pieces[-1:] == ["%"]:
        pieces.pop()
    if "%" in pieces or "_" in pieces:
        raise _CannotSkip("Iceberg skips files only by a prefix, as in 'abc%'. An underscore is a wildcard too")
    return Op.STARTS_WITH if is_prefix else Op.IN, "".join(piece[-1] for piece in pieces)


def _describe(error: SqlglotError) -> str:
    if not isinstance(error, ParseError):
        return "a quote or a comment is not closed"
    if not error.errors or "AST nodes" in str(error):
        return "its calls are nested too deeply"
    place = error.errors[0]
    return f"it goes wrong at {place['highlight']!r}, in line {place['line']}, column {place['col']}"
