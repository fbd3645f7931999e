"""What `explain` says against Java's planning, and what the advised sort does to it."""

import pytest

from tests.trials.support.spark_table import MERGE_ON_READ

FANOUT = {"write.distribution-mode": "none", "write.spark.fanout.enabled": "true"}
COLUMNS = "id int, ts timestamp, s string, price decimal(9, 2), x double, raw binary"
VALUES = [
    "int(id) id",
    "if(id % 11 = 0, null, timestamp_seconds((id - 60) * 7200)) ts",
    "if(id % 13 = 0, null, concat('é', lpad(id, 3, '0'))) s",
    "cast((id - 64) * 2 / 100 as decimal(9, 2)) price",
    "if(id % 40 < 12, double('nan'), double(int(id / 40))) x",
    "unhex(lpad(hex(id), 4, '0')) raw",
]
FILTERS = [
    "ts < TIMESTAMP '1969-12-30 00:00:00+00:00'",
    "ts = TIMESTAMP '1969-12-31 22:00:00+00:00'",
    "ts IS NULL OR id IN (3, 77)",
    "s LIKE 'é01%' OR s > 'é11'",
    "s NOT LIKE 'é0%' OR id IS NULL",
    "s < 'é020' OR s IN ('é050', 'é100')",
    "price = -1.28 OR price IN (0.00, 1.28)",
    "price > 0.50",
    "x > 1.5",
    "x < 0.5",
    "raw = X'0021'",
]


def planned(t, where):
    converter = t.spark._jvm.org.apache.spark.sql.execution.datasources.SparkExpressionConverter
    resolved = converter.collectResolvedSparkExpression(t.spark._jsparkSession, t.id, where)
    tasks = list(t.java().newScan().filter(converter.convertToIcebergExpression(resolved)).planFiles().iterator())
    return {
        "data_file_count": len(tasks),
        "data_bytes": sum(task.file().fileSizeInBytes() for task in tasks),
        "delete_file_count": len({str(delete.location()) for task in tasks for delete in task.deletes()}),
    }


@pytest.mark.parametrize(
    ("partitions", "metrics"),
    [("days(ts), truncate(3, s)", "none"), ("bucket(3, price), x", "none"), ("bucket(2, raw)", "truncate(3)")],
)
def test_explain_reads_what_java_plans(t, partitions, metrics):
    properties = FANOUT | MERGE_ON_READ | {"write.metadata.metrics.default": metrics}
    t.create(COLUMNS, f"PARTITIONED BY ({partitions})", properties)
    for start in range(0, 130, 26):
        t.append(start, start + 26, *VALUES)
    t.sql(f"DELETE FROM {t} WHERE id % 17 = 1")
    for where in FILTERS:
        assert t.icelens("explain", "--where", where)["read"] == planned(t, where), where


def test_sorts_go_slice_by_slice_beside_a_merge_and_spare_what_is_in_order(t):
    t.create(
        "id bigint, c bigint, p int, pad string",
        "PARTITIONED BY (p)",
        {"write.parquet.compression-codec": "uncompressed"},
    )
    t.order_by("c")
    for partition, value in enumerate(["pmod(hash(id), 9999)", "id", "pmod(hash(id), 9999)"]):
        for start in range(0, 18_000, 3000):
            t.append(start, start + 3000, "id", f"{value} c", f"{partition} p", "sha2(string(id), 256) pad")
    for start in range(6):
        t.append(start, start + 1, "id", "id c", "3 p", "'' pad")
    in_order = t.column("data_files WHERE partition.p = 1", "file_path")
    budget = sum(t.size_target(1).wait(1).column("data_files", "file_size_in_bytes")) // 2
    assert t.issues() == {"unclustered"}

    for statement_count in (2, 1):
        advice = t.icelens("recommend", f"--max-bytes={budget}")
        plan = advice["plan"]["rewrite_data_files"]
        results = t.run(advice["statements"])["rewrite_data_files"]
        assert len(results) >= statement_count
        assert sum(result.rewritten_bytes_count for result in results) == plan["input_bytes"] <= budget
    assert t.issues() == set()
    assert t.column("data_files WHERE partition.p = 1", "file_path") == in_order
    assert planned(t, "c = 5000")["data_file_count"] <= 5
    assert t.sql(f"SELECT count(*) FROM {t}")[0][0] == 54_006
