"""A filter as people paste it means the same as its plain form, or gets a message."""

import re
from datetime import UTC, datetime

import pytest

from icelens.errors import InvalidFilter
from icelens.iceberg.filters.names import ColumnResolver
from icelens.iceberg.filters.sql import parse_filter
from icelens.iceberg.schema import Column

TYPES = {
    "id": "long",
    "n": "int",
    "ts": "timestamptz",
    "day": "date",
    "price": "decimal(9, 2)",
    "x": "double",
    "s": "string",
    "Odd Name": "string",
    "ok": "boolean",
    "u": "uuid",
    "raw": "binary",
    "geo": "struct",
    "geo.zone": "int",
    "tags": "list",
}
COLUMNS = ColumnResolver({n: Column(tuple(name.split(".")), kind) for n, (name, kind) in enumerate(TYPES.items(), 1)})
NOW = datetime(2026, 3, 31, 18, tzinfo=UTC)
AN_ID = "f79c3e09-677c-4bbd-a479-3f349cb785e7"


def parse(text, dialect=None):
    return parse_filter(text, COLUMNS, NOW, dialect)


@pytest.mark.parametrize(
    ("plain", "pasted"),
    [
        ("id = 5", ["WHERE id = 5;", "where\n  1=1\n  and ID == 5 -- note", '"id" = 5', "`id` = 5L", "5 = t.id"]),
        ("id = 5", ["id IN (5, 5.5, NULL)", "id = '5'", "id = BIGINT '5'", "id <=> 5", "id = 2 + 3", "NOT (id) <> 5"]),
        ("id = 5", ["\ufeffid\u00a0= 5\r\n", "db.t.id = CAST('5' AS bigint)"]),
        ("id <= 5", ["id < 5.5", "NOT id > 5", "5 >= id"]),
        ("id < 1 OR id > 2", ["id NOT BETWEEN 1 AND 2", "NOT (id >= 1 AND id <= 2)"]),
        ("id IS NULL OR id != 5", ["id IS DISTINCT FROM 5", "NOT id <=> 5"]),
        ("TRUE", ["n < 9999999999", "n != 1.5", "n > -1e99"]),
        ("FALSE", ["n = 9999999999", "id = NULL", "id NOT IN (1, NULL)", "1 = 0"]),
        ("s = 'eu'", ['s = "eu"', "s LIKE 'eu'", "s = VARCHAR 'eu'"]),
        ("`Odd Name` = 'it\\'s'", ["\"odd name\" = 'it''s'"]),
        ("starts_with(s, 'a_')", ["startswith(s, 'a_')", "s LIKE 'a!_%' ESCAPE '!'", "`s` LIKE 'a\\_%'"]),
        ("NOT s LIKE 'a%'", ["s NOT LIKE 'a%%'"]),
        ("ok", ["ok = TRUE", "ok IS TRUE", "ok = 'true'"]),
        ("isnan(x)", ["is_nan(x)"]),
        ("price = 1.5", ["price = DECIMAL '1.50'", "price = 1.5BD", "price = 15e-1"]),
        ("geo.zone = -1", ['t."geo"."zone" = -1', "a.b.c.geo.zone = -1"]),
        (f"u = '{AN_ID}'", [f"u = UUID '{AN_ID.upper()}'"]),
        ("raw = X'AB'", ["raw = x'ab'"]),
        (
            "day > '2026-03-24'",
            ["day > DATE '2026-03-24'", "day > current_date - INTERVAL '7' DAY", "day > date('2026-3-24')"],
        ),
        ("day > '2026-03-24'", ["day > date_sub(current_date(), 7)", "day > date_add('day', -7, current_date)"]),
        ("day > '2026-03-24'", ["day >= TIMESTAMP '2026-03-24 00:00:01'", "day > to_date('2026-03-24 23:00:00')"]),
        ("day = '2026-03-01'", ["day = date_trunc('month', current_date)", "day = trunc(current_date(), 'MONTH')"]),
        ("day = '2026-02-28'", ["day = current_date - INTERVAL 1 MONTH"]),
        ("ts < '2026-03-31T17:00:00Z'", ["ts < TIMESTAMP '2026-03-31 17:00 UTC'", "ts < now() - INTERVAL '1' HOUR"]),
        (
            "ts < '2026-03-31T17:00:00Z'",
            ["ts < TIMESTAMP '2026-03-31 19:00:00.000 Europe/Berlin'", "ts < '2026-03-31 12:00:00-05:00'"],
        ),
        ("ts < '2026-03-31'", ["ts < from_iso8601_timestamp('2026-03-31T00:00:00Z')", "ts < current_date"]),
    ],
)
def test_other_spellings_mean_the_same(plain, pasted):
    for text in pasted:
        assert parse(text).expression == parse(plain).expression, text
        assert not parse(text).unused_parts, text


@pytest.mark.parametrize(
    "part",
    [
        "year(ts) = 2026",
        "id = n",
        "id + 1 = 2",
        "s LIKE '%a'",
        "s ILIKE 'a%'",
        "id IN (SELECT k FROM other)",
        "ts > fiscal_start(2026)",
        "any_match(tags, t -> t > 1)",
        "cardinality_of(tags) = 2",
        "x = nan()",
    ],
)
def test_a_part_that_cannot_skip_files_counts_as_true_and_is_named(part):
    for text in (f"n = 1 AND {part}", f"n = 1 AND NOT ({part})"):
        assert parse(text).expression == parse("n = 1").expression
        assert part.lower() in parse(text).unused_parts[0].sql.lower()
    assert parse(f"n = 1 OR {part}").expression is True


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("prise = 1", "no column prise; did you mean price?"),
        ('"prise" = 1', "no column prise"),
        ('"prise" IS NULL', "no column prise"),
        ("upper(nope) = 'A'", "no column nope"),
        ("geo.id = 1", "no column geo.id"),
        ("id = 'five'", "id is of type long: expected a number"),
        ("s = 5", "s is of type string: expected text"),
        ("day = '31/03/2026'", "day is of type date: expected a date"),
        ("day = 2026-03-31", "day is of type date"),
        ("ts > '2026-02-30'", "day is out of range"),
        ("ts > '2026-02-03 10:00 Mars/Base'", "Mars/Base is not a time zone"),
        ("id LIKE '1%'", "only a string column"),
        ("id = 1e999999999", "expected a number"),
        ("id = ", "not valid SQL"),
        ("s = 'a", "not closed"),
        ("SELECT * FROM t WHERE id = 1", "one condition"),
        ("id = 1; DROP TABLE t", "one condition"),
        (" ; ", "empty"),
        ("s = 'a\\b'", "--engine"),
        ("id IN (" + "1," * 4000 + "1)", "limit of 8,000 characters"),
        ("(" * 21 + "ok" + ")" * 21, "limit of 20 levels"),
        ("NOT " * 1900 + "ok", "not valid SQL"),
        ("date(" * 20 + "ts" + ")" * 20 + " = day", "nested too deeply"),
    ],
)
def test_a_wrong_filter_gets_a_message(text, message):
    with pytest.raises(InvalidFilter, match=re.escape(message)):
        parse(text)


def test_filters_at_the_limits_are_read():
    assert len(parse(" OR ".join(f"n={n}" for n in range(880))).expression.parts) == 880
    assert parse("(ok AND " * 20 + "ok" + ")" * 20).expression


def test_the_engine_decides_how_a_backslash_is_read():
    assert parse("s = 'a\\b'", "trino").expression.values == ("a\\b",)
    assert parse("s = 'a\\\\b'", "spark").expression.values == ("a\\b",)


def test_it_says_when_it_takes_a_time_for_utc():
    assert parse("ts > '2026-01-01'").assumes_utc
    assert not parse("ts > '2026-01-01 00:00+02:00' AND day > '2026-01-01'").assumes_utc
