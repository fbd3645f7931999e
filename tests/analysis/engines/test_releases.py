"""Each statement must run on the engine release that the user has."""

import pytest
from pydantic import ValidationError

from icelens.names import TableName
from icelens.settings import Options
from tests.support.lake import FULL, MIB, File, Key, files, position_deletes, spread


def with_a_heavy_and_a_light_delete(table):
    heavy, light, _ = data = files(3, FULL)
    return table.always_partitioned().append(data).append([position_deletes(heavy, 20), position_deletes(light)])


def test_a_plain_compaction_runs_on_any_release_and_has_no_note(table):
    advice = table.append(files(30)).advice()
    assert "ratio" not in advice.statements[0].sql
    assert advice.caveats == []


def test_the_ratio_is_printed_where_it_alone_selects_a_file(table):
    advice = with_a_heavy_and_a_light_delete(table).advice()
    assert advice.plan.rewrite_data_files.options["delete-ratio-threshold"] == "0.1"
    assert advice.plan.rewrite_data_files.input_file_count == 1
    assert "ICELENS_ICEBERG_RELEASE" in advice.caveats[0]
    assert table.advice(iceberg_release="1.8.1").caveats == []


@pytest.mark.parametrize(("release", "removes_dangling"), [("1.0.0", False), ("1.7.1-amzn-0", True)])
def test_a_release_with_no_ratio_takes_every_file_with_a_delete(table, release, removes_dangling):
    plan = with_a_heavy_and_a_light_delete(table).advice(iceberg_release=release).plan.rewrite_data_files
    assert plan.reason is None
    assert "delete-ratio-threshold" not in plan.options
    assert (plan.options["delete-file-threshold"], plan.input_file_count) == ("1", 2)
    assert ("remove-dangling-deletes" in plan.options) == removes_dangling


def test_a_procedure_that_the_release_lacks_is_neither_advised_nor_asked_for(table):
    table.aged(0).append([position_deletes(gone) for gone in files(12)])
    assert list(table.issues()) == ["dangling_deletes"]
    assert table.issues(iceberg_release="1.0") == {}
    assert table.actions(iceberg_release="1.0") == []


@pytest.mark.parametrize(
    ("options", "is_advised"),
    [
        ({"iceberg_release": "1.9.1"}, False),
        ({"iceberg_release": "1.10"}, True),
        ({"engine": "trino"}, False),
        ({"engine": "trino", "trino_release": 480}, True),
    ],
)
def test_format_3(table, options, is_advised):
    assert bool(table.append(files(30)).save({"format-version": 3}).actions(**options)) == is_advised


@pytest.mark.parametrize("text", ["glue 5", "0.14", "1", "latest"])
def test_what_is_no_release_is_refused(text):
    with pytest.raises(ValidationError, match=r"such as 1\.7\.1"):
        Options(iceberg_release=text)


def test_athenas_write_path_is_replaced_before_spark_compacts(table):
    folder = f"{table.location}/it's"
    table.append(files(200)).set({"write.object-storage.enabled": "true", "write.object-storage.path": folder})
    assert table.actions() == []
    assert table.remedy("small_files").sql.endswith(f"('write.data.path' = '{table.location}/it\\u0027s')")
    assert "rewrite_data_files" in table.actions(iceberg_release="1.7.1")
    assert "rewrite_data_files" in table.set({"write.data.path": folder}).actions()


def test_trino_sets_the_size_only_where_it_matters_and_can(table):
    def verbs(release):
        texts = [each.sql for each in table.advice(engine="trino", trino_release=release).statements[:3]]
        return [text.split()[0] for text in texts if "delta_length" not in text]

    table.append(files(30))
    assert verbs(434)[0] == "ALTER"
    table.append(files(30, FULL // 4))
    assert verbs(434) == ["SET", "ALTER", "RESET"]
    assert verbs(482) == ["ALTER"]


def test_trino_applies_deletes_with_no_filter_before_it_compacts_in_batches(table):
    data = [file for _ in range(5) for file in spread(101)]
    table.always_partitioned().append(data).append([position_deletes(file) for file in data[:12]])
    first, second, *_ = table.advice(engine="trino", trino_release=434).statements
    assert first.sql.endswith("optimize(file_size_threshold => '1B')")
    assert " WHERE " in second.sql


def test_athena_repeats_where_no_filter_divides_the_partitions(table):
    table.append([File()], spec_id=1).append([file for _ in range(5) for file in spread(101)])
    advice = table.advice(engine="athena", around={"name": TableName(("db",), "t")})
    assert advice.statements[0].sql == "OPTIMIZE db.t REWRITE DATA USING BIN_PACK"
    assert "MORE_RUNS_NEEDED" in advice.caveats[0]


def test_with_no_release_set_those_that_would_break_format_3_refuse_its_statements(table):
    table.append(files(30)).save({"format-version": 3})
    assert "'max-files-to-rewrite', '2147483647'" in table.sql("rewrite_data_files")
    assert "clean_expired_metadata => false" in table.sql("expire_snapshots")
    assert "max-files" not in table.sql("rewrite_data_files", iceberg_release="1.10")
    assert "clean_expired" not in table.sql("expire_snapshots", iceberg_release="1.10")


@pytest.mark.parametrize(("release", "is_file_limited"), [(None, False), ("1.10", False), ("1.11", True)])
def test_part_of_a_sorted_partition_is_rewritten_only_where_it_cannot_grow(table, release, is_file_limited):
    table.append(files(100)).sort_by(1)
    advice = table.advice(around={"max_bytes": 50 * MIB}, iceberg_release=release)
    assert ("rewrite_data_files" in advice.recommended_actions) == is_file_limited


def test_before_1_2_a_sort_order_must_be_named(table):
    table.add_column("c", "long").append(files(30)).sort_by(2)
    assert "1.2 for the table's own sort order" in table.advice().caveats[0]
    assert "icelens.sort_order" in table.advice(iceberg_release="1.1").plan.rewrite_data_files.reason
    assert "rewrite_data_files" in table.actions(iceberg_release="1.2")
    assert "sort_order => " in table.set({"icelens.sort_order": "c"}).sql("rewrite_data_files", iceberg_release="1.1")


def test_before_1_10_a_table_that_has_dropped_a_partition_column_gets_nothing(table):
    table.add_column("c", "long").append(files(30), spec_id=1).metadata["schemas"][0]["fields"].pop(0)
    table.save({"default-spec-id": 1})
    assert table.actions(iceberg_release="1.9") == []
    assert "rewrite_data_files" in table.actions(iceberg_release="1.10")
    assert "1.10 for a table that has dropped" in table.advice().caveats[0]


@pytest.mark.parametrize("summary", [{"spark.app.id": "a"}, {"flink.job-id": "a"}, {}])
def test_trino_writes_no_strings_that_spark_may_not_read(table, summary):
    def texts(**options):
        return [each.sql for each in table.advice(engine="trino", **options).statements[:3]]

    table.append(files(30), summary=summary)
    assert "version()" in texts()[0]
    assert texts(trino_release=434)[0].startswith("ALTER")
    assert texts(trino_release=482)[0].endswith("delta_length_byte_array_encoding_enabled = false")
    assert texts(trino_release=482)[2].startswith("RESET")
    table.append(files(1), summary={"trino_query_id": "q"})
    assert texts()[0].startswith("ALTER")
    assert texts(trino_release=482)[0].startswith("SET")


def test_iceberg_1_12_removes_no_dangling_deletes_beside_a_sink_that_commits_every_minute(table):
    delete = File(content=2, keys=(Key(1, None, None),))
    table.always_partitioned().append(files(30)).append([delete], summary={"flink.job-id": "a"})
    assert "remove-dangling-deletes" in table.sql("rewrite_data_files", iceberg_release="1.12")
    table.append([File()], summary={"flink.job-id": "a"})
    assert "remove-dangling-deletes" not in table.sql("rewrite_data_files", iceberg_release="1.12")
    assert "remove-dangling-deletes" in table.sql("rewrite_data_files", iceberg_release="1.11")
