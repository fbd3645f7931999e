"""Parses a WHERE clause, as people paste it from Spark, Trino or Athena, into an expression on a table's columns.

A part that Iceberg cannot use to skip files, such as `year(ts) = 2026`, counts as true and is reported with a reason.
"""

import re
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from sqlglot import Dialect, TokenType, exp
from sqlglot.errors import ParseError, SqlglotError

from icelens.errors import InvalidFilter
from icelens.iceberg import limits
from icelens.iceberg.filters.binding import bind
from icelens.iceberg.filters.constants import Constant, Instant, NotConstant, as_instant, evaluate
from icelens.iceberg.filters.expressions import Expression, Op, Predicate, join
from icelens.iceberg.filters.names import ColumnResolver

SPARK = "spark"
TRINO = "trino"

# The most syntax nodes that the parser may make. It tries some function calls in two ways, so nested calls could
# otherwise take exponential time.
_MOST_NODES = 20_000
_MOST_QUOTED = 120  # characters of the filter that a message quotes
# How each kind of token changes the depth of nesting.
_NESTING = {TokenType.L_PAREN: 1, TokenType.L_BRACKET: 1, TokenType.R_PAREN: -1, TokenType.R_BRACKET: -1}
_COMPARISONS = {exp.EQ: Op.IN, exp.NEQ: Op.NOT_IN, exp.LT: Op.LT, exp.LTE: Op.LT_EQ, exp.GT: Op.GT, exp.GTE: Op.GT_EQ}
# The operator to use when the two sides are swapped.
_MIRRORED = {Op.LT: Op.GT, Op.GT: Op.LT, Op.LT_EQ: Op.GT_EQ, Op.GT_EQ: Op.LT_EQ}
_NEEDS_A_BARE_COLUMN = (
    "Iceberg skips files only where a bare column is compared with a constant. If you can, write the test that way, "
    "with no function or arithmetic on the column"
)


class UnusedPart(NamedTuple):
    """A part of a filter that cannot skip files, and so counts as true."""

    sql: str
    reason: str  # why not, and what to write instead; it has no final full stop


class Filter(NamedTuple):
    """A parsed filter: the expression that can skip files, and the parts that were left out of it."""

    expression: Expression
    unused_parts: list[UnusedPart]
    assumes_utc: bool  # whether a time with no zone was compared with a timestamptz column


class _CannotSkip(Exception):
    """Raised for a part of a filter that Iceberg cannot use to skip files. The message is the `UnusedPart`'s reason."""


def check_length(text: str) -> None:
    """Raises InvalidFilter if the filter is longer than the limit."""
    if len(text) > limits.FILTER_CHARACTERS:
        raise InvalidFilter(f"the filter is past the limit of {limits.FILTER_CHARACTERS:,} characters; shorten it")


def parse_filter(text: str, columns: ColumnResolver, now: datetime, dialect: str | None = None) -> Filter:
    """Parses a filter, with or without its WHERE. Raises InvalidFilter if it is not valid for this table.

    The dialects differ: Spark reads "a" as text, and Trino as a name. If no dialect is given, the first that can read
    the filter is used. The other is tried too if it might understand more, or read a backslash differently.
    """
    check_length(text)
    text = re.sub(r"\Awhere\b", "", text.strip().strip("\ufeff").rstrip("; \t\r\n"), flags=re.IGNORECASE).strip()
    if not text:
        raise InvalidFilter("the filter is empty; give a condition, such as id = 5")
    readings = []
    errors = []
    for each in _dialects_to_try(text, dialect):
        try:
            readings.append(_FilterParser(columns, now, each).read(text))
        except InvalidFilter as error:
            errors.append(error)
        # Each dialect has functions of its own, so the other may be able to use a part that this one could not.
        may_know_more = readings and readings[0].unused_parts and '"' not in text
        if readings and "\\" not in text and not may_know_more:
            break
    if not readings:
        raise errors[0]
    if "\\" in text and readings[0].expression != readings[-1].expression:
        raise InvalidFilter(
            "Spark and Trino read the filter's backslash differently; say which engine it is written for, with "
            "--engine spark or --engine trino (in the API, the engine parameter)"
        )
    return min(readings, key=lambda reading: len(reading.unused_parts))


def _dialects_to_try(text: str, dialect: str | None) -> list[str]:
    """The given dialect, or else both, with the likelier first. Only Spark quotes names with backticks."""
    if dialect:
        return [dialect]
    return [SPARK, TRINO] if "`" in text else [TRINO, SPARK]


class _FilterParser:
    """Parses one filter in one dialect. Negations are pushed down to the predicates, through `is_negated`."""

    def __init__(self, columns: ColumnResolver, now: datetime, dialect: str) -> None:
        self._columns = columns
        self._now = now
        self._dialect = Dialect.get_or_raise(dialect)
        self._unused_parts: list[UnusedPart] = []
        self._assumes_utc = False
        self._has_double_quotes = False

    def read(self, text: str) -> Filter:
        """Parses the text of a filter. Raises InvalidFilter if it is not valid in this dialect."""
        self._has_double_quotes = '"' in text
        too_deep = InvalidFilter(f"the filter is nested past the limit of {limits.FILTER_DEPTH} levels; simplify it")
        try:
            tokens = self._dialect.tokenize(text)
            depths = accumulate(_NESTING.get(each.token_type, 0) for each in tokens)
            if max(depths, default=0) > limits.FILTER_DEPTH:
                raise too_deep
            [node, *others] = self._dialect.parser(max_nodes=_MOST_NODES).parse(tokens, text)
            if others or not isinstance(node, exp.Condition):
                raise InvalidFilter(
                    "the filter must be one condition, which can use AND and OR; give only the part after WHERE"
                )
            expression = self._condition(node, is_negated=False)
        except RecursionError:
            raise too_deep from None
        except SqlglotError as error:
            raise InvalidFilter(f"the filter is not valid SQL: {_describe(error)}") from None
        return Filter(expression, self._unused_parts, self._assumes_utc)

    def _condition(self, node: exp.Expr, is_negated: bool) -> Expression:
        """Converts AND, OR, NOT and parentheses. A test that cannot skip files is recorded, and becomes True."""
        if isinstance(node, exp.Paren):
            return self._condition(node.this, is_negated)
        if isinstance(node, exp.Not):
            return self._condition(node.this, not is_negated)
        if isinstance(node, exp.And | exp.Or):
            parts = [self._condition(part, is_negated) for part in node.flatten(unnest=False)]
            needs_all = isinstance(node, exp.Or if is_negated else exp.And)  # NOT swaps AND and OR
            return join(needs_all, parts)
        try:
            return self._test(node, is_negated)
        except _CannotSkip as obstacle:
            reason = str(obstacle)
        except NotConstant:
            reason = (
                "IceLens cannot compute this value, although an engine may. Replace it with a literal to see which "
                "files are skipped"
            )
        except (ArithmeticError, ValueError) as error:
            named = [self._columns.by_id[self._columns.find(each)] for each in _references(node)]
            type_note = f"{named[0].name} is of type {named[0].type}: " if named else ""
            raise InvalidFilter(f"in {self._quote(node)}, {type_note}{error}") from None
        negation = "NOT " if is_negated else ""
        self._unused_parts.append(UnusedPart(f"{negation}{self._quote(node)}", reason))
        return True

    def _test(self, node: exp.Expr, is_negated: bool) -> Expression:
        """Converts a single test, such as a comparison, IN, BETWEEN or LIKE."""
        field_ids = [self._columns.find(reference) for reference in _references(node)]
        if not field_ids:
            return self._without_columns(node, is_negated)
        if len(set(field_ids)) > 1 or node.find(exp.Query):
            raise _CannotSkip(_NEEDS_A_BARE_COLUMN)
        escape = "\\" if self._dialect == SPARK else None
        if isinstance(node, exp.Escape):
            escape = node.expression.name
            node = node.this
        if node.args.get("negate"):  # as in NOT LIKE
            is_negated = not is_negated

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
        raise _CannotSkip(_NEEDS_A_BARE_COLUMN)

    def _without_columns(self, node: exp.Expr, is_negated: bool) -> bool:
        """Evaluates a test that names no column, such as `1 = 1`."""
        if self._has_double_quotes and any(each.is_string for each in node.find_all(exp.Literal)):
            raise InvalidFilter(
                f"{self._quote(node)} names no column, as Spark reads double quotes as text; put a column's name in "
                "backticks"
            )
        if isinstance(node, exp.EQ | exp.NEQ):  # query builders start with 1 = 1
            are_equal = self._constant(node.left) == self._constant(node.right)
            is_true = are_equal if isinstance(node, exp.EQ) else not are_equal
            return not is_true if is_negated else is_true
        constant = self._constant(node)
        if not isinstance(constant, bool):
            raise InvalidFilter(f"{self._quote(node)} is not a condition; compare a column with it, as in id = 5")
        return not constant if is_negated else constant

    def _null_safe_equality(self, node: exp.Binary, is_negated: bool) -> Expression:
        """Converts IS, `<=>` and IS NOT DISTINCT FROM, in which null equals null."""
        subject, value = (node.left, node.right) if _references(node.left) else (node.right, node.left)
        if self._constant(value) is None:
            return self._predicate(Op.NOT_NULL if is_negated else Op.IS_NULL, subject)
        if not is_negated:
            return self._predicate(Op.IN, subject, value)
        return join(False, [self._predicate(Op.IS_NULL, subject), self._predicate(Op.NOT_IN, subject, value)])

    def _predicate(self, op: Op, subject: exp.Expr, *values: exp.Expr) -> Expression:
        """Binds an operator to a bare column and its constant operands."""
        subject = subject.unnest()
        if _references(subject) != [subject]:
            raise _CannotSkip(_NEEDS_A_BARE_COLUMN)
        field_id = self._columns.find(subject)
        column = self._columns.by_id[field_id]
        if op in (Op.IS_NULL, Op.NOT_NULL):
            if self._columns.is_never_null(column):
                return op is Op.NOT_NULL
            return Predicate(op, field_id, column.type)
        if not column.is_comparable:
            raise _CannotSkip(f"Iceberg compares no bounds for the type {column.type}. Filter on another column too")
        if op in (Op.IS_NAN, Op.NOT_NAN):
            if column.type not in ("float", "double"):
                raise ValueError("only a float or a double column can be tested for NaN")
            return Predicate(op, field_id, column.type)
        if op in (Op.STARTS_WITH, Op.NOT_STARTS_WITH) and column.type != "string":
            raise ValueError("only a string column can be tested for a prefix")
        constants = [self._constant(value) for value in values]
        if any(each != each for each in constants):  # only NaN differs from itself
            raise _CannotSkip("A file's bounds leave out NaN. Test for it with isnan in Spark, or is_nan in Trino")
        if column.type.startswith("timestamptz"):
            self._assumes_utc |= any(
                not as_instant(each).has_zone for each in constants if isinstance(each, str | Instant)
            )
        return bind(op, field_id, column.type, constants)

    def _constant(self, node: exp.Expr) -> Constant:
        """Evaluates an operand, which must name no column."""
        if _references(node):
            raise _CannotSkip(_NEEDS_A_BARE_COLUMN)
        return evaluate(node, self._now)

    def _quote(self, node: exp.Expr) -> str:
        """A part of the filter as SQL, shortened for a message."""
        text = node.sql(comments=False)
        return text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}..."


def _references(node: exp.Expr) -> list[exp.Expr]:
    """The column references in an expression, leaving out those of a subquery and a lambda's variables."""

    def is_reference(each: exp.Expr) -> bool:
        return isinstance(each, exp.Column) or (
            isinstance(each, exp.Dot) and isinstance(each.expression, exp.Identifier) and is_reference(each.this)
        )

    found = node.walk(prune=lambda each: is_reference(each) or isinstance(each, exp.Query | exp.Lambda))
    return list(filter(is_reference, found))


def _read_pattern(pattern: Constant, escape: str | None) -> tuple[Op, str]:
    """Turns a LIKE pattern into an operator and unescaped text: `abc%` gives STARTS_WITH, and `abc` gives IN."""
    if not isinstance(pattern, str):
        raise ValueError("expected a pattern in single quotes")
    # Each piece is one character, together with its escape if it has one.
    pieces = re.findall(f"{re.escape(escape)}.|." if escape else ".", pattern, re.DOTALL)
    is_prefix = pieces[-1:] == ["%"]
    while pieces[-1:] == ["%"]:
        pieces.pop()
    if "%" in pieces or "_" in pieces:
        raise _CannotSkip(
            "Iceberg skips files only for a pattern that is a plain prefix, as in 'abc%'. Use one if you can, and "
            "escape any underscore, which is a wildcard too"
        )
    return Op.STARTS_WITH if is_prefix else Op.IN, "".join(piece[-1] for piece in pieces)


def _describe(error: SqlglotError) -> str:
    """Says what the SQL parser found wrong, and what to do."""
    if not isinstance(error, ParseError):
        return "a quote or a comment is not closed; close it"
    if not error.errors or "AST nodes" in str(error):
        return "its function calls are nested too deeply; simplify them"
    place = error.errors[0]
    return f"check the syntax at {place['highlight']!r}, in line {place['line']}, column {place['col']}"
