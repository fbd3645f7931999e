import pytest

from tests.support import spark_tables
from tests.support.lake import files, spread

SECONDS = 1 / 86_400


def write(table, count, seconds_apart, file_count=1, partition_count=1, keys=lambda n: {}):
    for n in reversed(range(count)):
        figures = {
            "added-data-files": file_count,
            "added-files-size": 1000 * file_count,
            "changed-partition-count": partition_count,
        }
        new = [file for _ in range(file_count // partition_count) for file in spread(partition_count, 1000)]
        table.append(new, n * seconds_apart * SECONDS, figures | keys(n))
    return table


@pytest.mark.parametrize(
    ("keys", "engine", "job", "run_count"),
    [
        (lambda n: {"flink.job-id": f"j{n // 3}", "flink.operator-id": "o"}, "flink", "j0", 2),
        (lambda n: {"kafka.connect.offsets.control.group": n}, "kafka-connect", "control.group", 1),
        (lambda n: {"spark.sql.streaming.queryId": "q", "spark.app.id": "a"}, "spark", "q", 1),
        (lambda n: {"spark.app.id": f"app-{n}"}, "spark", "app-0", 6),
        (lambda n: {"trino_query_id": f"q{n}", "engine-name": "spark"}, "trino", "q0", 6),
        (lambda n: {"engine-name": "hunter2", "secret": "hunter2"}, "unknown", None, 1),
    ],
)
def test_the_runs_of_one_job_are_one_writer(table, keys, engine, job, run_count):
    [writer] = write(table, 6, 1800, 4, keys=keys).rewrite([], files(1)).status().writers
    assert writer.engine == engine
    assert writer.job == job
    assert writer.run_count == run_count
    assert writer.commit_count == 6
    assert writer.commits_per_hour == 2
    assert writer.files_per_commit == 4
    assert writer.mean_file_size_bytes == 1000
    assert "hunter2" not in repr(table.facts())


def test_sparks_own_commits():
    assert {writer.engine for writer in spark_tables.report("skewed").status.writers} == {"spark"}


def test_commits_every_few_seconds(table):
    text = write(table, 30, 10, keys=lambda n: {"flink.job-id": "a1"}).remedy("small_files").text
    assert "Flink job a1" in text
    assert "every 10 seconds" in text
    assert "execution.checkpointing.interval" in text


def test_many_files_in_each_partition_are_blamed_on_the_distribution_mode_only_where_that_is_none(table):
    assert write(table, 3, 3600, 40, 4).remedy("small_files").sql is None
    assert (
        table.set({"write.distribution-mode": "none"})
        .remedy("small_files")
        .sql.endswith("('write.distribution-mode' = 'hash')")
    )


def test_a_spec_that_is_too_fine(table):
    assert "too fine for the data" in write(table, 6, 3600, 20, 20).remedy("small_files").text


def test_manifest_merging_that_is_off(table):
    assert table.with_manifests(150).remedy("manifests").sql is None
    assert "merge.enabled' = 'true'" in table.set({"commit.manifest-merge.enabled": "false"}).remedy("manifests").sql
