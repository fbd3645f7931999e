"""Planning against PyIceberg's, on seeded random tables and filters."""

import random
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import pytest
from pyiceberg import expressions, transforms, types
from pyiceberg.catalog.memory import InMemoryCatalog
from pyiceberg.conversions import to_bytes
from pyiceberg.expressions.visitors import ResidualEvaluator
from pyiceberg.manifest import DataFile, DataFileContent, FileFormat
from pyiceberg.schema import Schema
from pyiceberg.typedef import Record

from icelens.clock import EPOCH, Deadline
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.queries import explain_filter
from icelens.settings import Options

TIMES = [transforms.YearTransform(), transforms.MonthTransform(), transforms.DayTransform()]
ANY = [transforms.IdentityTransform(), transforms.BucketTransform(3)]
# Each column's type, its value for a small number, and the transforms that it takes.
COLUMNS = {
    "n": (types.IntegerType(), lambda k: 7 * k, [*ANY, transforms.TruncateTransform(50)]),
    "id": (types.LongType(), lambda k: k << 33, [*ANY, transforms.TruncateTransform(1 << 30)]),
    "s": (
        types.StringType(),
        lambda k: "aé😀z"[k // 16 % 4] + "bé"[k // 4 % 2] + "c" * (k % 4),
        [*ANY, transforms.TruncateTransform(2)],
    ),
    "price": (types.DecimalType(9, 2), lambda k: Decimal(32 * k).scaleb(-2), [*ANY, transforms.TruncateTransform(300)]),
    "x": (types.DoubleType(), lambda k: k / 4, ANY[:1]),
    "day": (types.DateType(), lambda k: 20 * k, [*ANY, *TIMES]),
    "ts": (types.TimestamptzType(), lambda k: k * 18 * 3600 * 10**6, [*ANY, *TIMES, transforms.HourTransform()]),
}
SCHEMA = Schema(*(types.NestedField(n, name, kind) for n, (name, (kind, _, _)) in enumerate(COLUMNS.items(), 1)))
COMPARISONS = {
    "=": expressions.EqualTo,
    "<>": expressions.NotEqualTo,
    "<": expressions.LessThan,
    "<=": expressions.LessThanOrEqual,
    ">": expressions.GreaterThan,
    ">=": expressions.GreaterThanOrEqual,
}


def random_file(rng, table, sources):
    """A partition's source column has one value, and keeps its statistics, as PyIceberg's and Java's planning differ
    without them on null partitions and before 1970."""
    statistics = {name: {} for name in ("value_counts", "null_value_counts", "lower_bounds", "upper_bounds")}
    firsts = {}
    for field in SCHEMA.fields:
        start = rng.randint(-30, 25)
        count = 0 if rng.random() < 0.1 else 1 if field.name in sources else rng.randint(1, 3)
        values = [COLUMNS[field.name][1](start + rng.randint(0, 6)) for _ in range(count)]
        firsts[field.field_id] = values[0] if values else None
        if field.name not in sources and rng.random() < 0.1:
            continue
        null_count = rng.randint(0, 1) if values and field.name not in sources else int(not values)
        statistics["value_counts"][field.field_id] = count + null_count
        statistics["null_value_counts"][field.field_id] = null_count
        if values:
            statistics["lower_bounds"][field.field_id] = to_bytes(field.field_type, min(values))
            statistics["upper_bounds"][field.field_id] = to_bytes(field.field_type, max(values))
    fields = table.spec().fields
    partition = [each.transform.transform(SCHEMA.find_type(each.source_id))(firsts[each.source_id]) for each in fields]
    file = DataFile.from_args(
        content=DataFileContent.DATA,
        file_path=f"{table.location()}/data/{rng.random()}.parquet",
        file_format=FileFormat.PARQUET,
        partition=Record(*partition),
        record_count=4,
        file_size_in_bytes=rng.getrandbits(40),
        **statistics,
    )
    file.spec_id = table.spec().spec_id
    return file


def random_table(rng, folder):
    catalog = InMemoryCatalog("test", warehouse=str(folder))
    catalog.create_namespace("db")
    table = catalog.create_table("db.t", SCHEMA, properties={"format-version": rng.choice("12")})
    sources = rng.sample(list(COLUMNS), 3)
    for source in sources:
        if rng.random() < 0.8:
            table.update_spec().add_field(source, rng.choice(COLUMNS[source][2])).commit()
        for _ in range(3):
            with table.transaction() as transaction, transaction.update_snapshot().fast_append() as append:
                for _ in range(rng.randint(1, 6)):
                    append.append_data_file(random_file(rng, table, sources))
    return table, sources


def random_literal(rng, name):
    """As SQL, and as PyIceberg takes it."""
    value = COLUMNS[name][1](rng.randint(-31, 32))
    if name == "day":
        return f"DATE '{date(1970, 1, 1) + timedelta(value)}'", value
    if name == "ts":
        return f"TIMESTAMP '{EPOCH + timedelta(microseconds=value)}'", value
    return f"'{value}'" if name == "s" else str(value), value


def random_filter(rng, names, depth=0, is_negated=False):
    kind = rng.choice([*COMPARISONS, "=", "IN", "NULL", "LIKE", *["AND", "OR", "NOT"] * 3 * (depth < 3)])
    name = rng.choice(names)
    if kind in ("AND", "OR"):
        (left_sql, left), (right_sql, right) = (random_filter(rng, names, depth + 1, is_negated) for _ in range(2))
        return f"({left_sql} {kind} {right_sql})", left & right if kind == "AND" else left | right
    if kind == "NOT":
        sql, inner = random_filter(rng, names, depth + 1, not is_negated)
        return f"NOT ({sql})", ~inner
    if kind == "NULL" or (kind == "LIKE" and is_negated):  # unlike Java, PyIceberg skips no file for NOT LIKE
        return f"{name} IS NULL", expressions.IsNull(name)
    if kind == "LIKE":
        prefix = random_literal(rng, "s")[1][: rng.randint(1, 2)]
        return f"s LIKE '{prefix}%'", expressions.StartsWith("s", prefix)
    texts, values = zip(*(random_literal(rng, name) for _ in range(6)), strict=True)
    if kind == "IN":
        return f"{name} IN ({', '.join(texts)})", expressions.In(name, values)
    return f"{name} {kind} {texts[0]}", COMPARISONS[kind](name, values[0])


def explain(table, where):
    return explain_filter(
        open_path(table.metadata_location, FileReader(allow_local=True)), None, Deadline(), where, None, Options()
    )


@pytest.mark.parametrize("seed", range(12))
def test_it_reads_the_files_that_pyiceberg_plans(tmp_path, seed, monkeypatch):
    # PyIceberg works out what is left of the filter after it has chosen the files, and fails there on a null partition.
    monkeypatch.setattr(ResidualEvaluator, "residual_for", lambda *_: expressions.AlwaysTrue())
    rng = random.Random(seed)
    table, sources = random_table(rng, tmp_path)
    counts = set()
    for _ in range(40):
        sql, expression = random_filter(rng, [*COLUMNS, *sources, *sources])
        sizes = [task.file.file_size_in_bytes for task in table.scan(row_filter=expression).plan_files()]
        found = explain(table, sql)
        assert found.read.data_bytes == sum(sizes), f"{sql} on {table.specs()}"
        assert found.read.data_file_count == len(sizes) <= found.after_partitions.data_file_count
        counts.add(len(sizes))
    assert len(counts) > 5


def test_it_opens_no_manifest_that_the_summaries_rule_out(tmp_path):
    catalog = InMemoryCatalog("test", warehouse=str(tmp_path))
    catalog.create_namespace("db")
    table = catalog.create_table("db.t", SCHEMA)
    table.update_spec().add_identity("n").commit()
    rng = random.Random(1)
    files = [random_file(rng, table, ["n"]) for _ in range(4)]
    for file in files:
        with table.transaction() as transaction, transaction.update_snapshot().fast_append() as append:
            append.append_data_file(file)
    for manifest in table.current_snapshot().manifests(table.io)[1:]:
        Path(manifest.manifest_path.removeprefix("file://")).unlink()
    found = explain(table, f"n = {files[-1].partition[0]}")
    assert found.opened_manifest_count == 1
    assert found.read.data_bytes == files[-1].file_size_in_bytes
    assert found.total.model_dump() == {
        "data_file_count": 4,
        "data_bytes": sum(file.file_size_in_bytes for file in files),
        "exact": True,
    }
