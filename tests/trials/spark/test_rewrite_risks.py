"""A rewrite that would change rows is withheld, and the reason's remedy makes it safe."""

import json

from tests.trials.support.engine import ENGINE


def imported(t, folder, columns, *expressions):
    # Spark's default has no statistics. Iceberg 1.0 cannot read it.
    t.spark.conf.set(
        "spark.sql.parquet.outputTimestampType", "INT96" if ENGINE.has_iceberg("1.3") else "TIMESTAMP_MICROS"
    )
    t.spark.range(0, 60, 1, 6).selectExpr(*expressions).write.parquet(str(folder / "files"))
    return t.create(columns).import_files(folder / "files")


def test_imported_files_that_spell_a_column_with_capitals(t, tmp_path):
    imported(t, tmp_path, "id bigint, userid bigint, ts timestamp", "id", "id userId", "timestamp_seconds(id) ts")
    assert "spelled userid." in t.why_not("rewrite_data_files")
    mapping = json.loads(t.java().properties()["schema.name-mapping.default"])
    mapping[1]["names"].append("userId")
    assert "rewrite_data_files" in t.set({"schema.name-mapping.default": json.dumps(mapping)}).follow()
    assert tuple(t.sql(f"SELECT sum(userid), count(ts) FROM {t}")[0]) == (sum(range(60)), 60)
