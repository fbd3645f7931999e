from datetime import UTC, datetime

import pytest

from icelens.analysis.engines import athena, trino
from icelens.analysis.planning.batches import RewriteBatch
from icelens.models.maintenance import Action
from icelens.names import EngineName, TableName
from tests.support.lake import DAY_MS, FULL, File, files, position_deletes, spread

TRINO = {"engine": EngineName.TRINO}


def statements(table, **options):
    return [statement.sql for statement in table.advice(around=TRINO, **options).statements]


def test_the_statements_of_a_neglected_table(table):
    table.append(files(30), 9).set({"icelens.writer_state_days": "0"})
    assert statements(table, now=datetime(2090, 1, 6, tzinfo=UTC), trino_release=434) == [
        """ALTER TABLE "lake"."db"."table" EXECUTE optimize(file_size_threshold => '402653183B')""",
        "SELECT if(current_timestamp > TIMESTAMP '2090-01-07 00:00:00.000+00:00', "
        "fail('This expiry is over a day old. Ask IceLens again.'))",
        """SET SESSION "lake".expire_snapshots_min_retention = '6d'""",
        """ALTER TABLE "lake"."db"."table" EXECUTE expire_snapshots(retention_threshold => '6d')""",
    ]


@pytest.mark.parametrize("engine", [trino.ENGINE, athena.ENGINE])
@pytest.mark.parametrize("action", [Action.REWRITE_POSITION_DELETE_FILES, Action.REMOVE_ORPHAN_FILES, "a_new_action"])
def test_an_action_that_an_engine_lacks_gets_no_other_statement(table, engine, action):
    report = table.aged(20, 10, 0).report(around=TRINO)
    with pytest.raises((AssertionError, ValueError), match=str(action)):
        engine.write_action(report.table, action, report.recommendation.plan, RewriteBatch())


def test_the_request_beats_the_property_which_beats_the_setting(table):
    assert table.advice().engine == "spark"
    assert table.advice(engine="Athena").engine == "athena"
    table.set({"icelens.engine": " Trino "})
    assert table.advice(engine="athena").engine == "trino"
    assert table.advice(around={"engine": EngineName.SPARK}).engine == "spark"
    assert table.append(files(30)).set({"icelens.engine": "presto"}).advice().statements == []


def test_partitions_of_one_file_are_filtered_out_and_bring_no_advice(table):
    table.always_partitioned().append(spread(300))
    assert statements(table) == []
    table.append(files(9, partition="it's") + files(9, partition=None))
    assert statements(table, trino_release=434)[0].endswith("""WHERE "p" IS NULL OR "p" IN ('it''s')""")
    assert table.advice(around=TRINO).gain.files_removed == 16


def test_over_100_partitions_need_a_field_to_filter_by(table):
    table.append([file for _ in range(5) for file in spread(101)])
    assert sum("optimize" in sql for sql in statements(table)) == 2, "a spec with no files is no obstacle"
    table.append(files(1, FULL), spec_id=1)
    assert "over 100 partitions" in table.advice(around=TRINO).plan.rewrite_data_files.reason


def test_optimize_takes_every_file_with_a_delete_and_splits_none(table):
    assert "would not select" in table.append([File(4 * FULL)]).advice(around=TRINO).plan.rewrite_data_files.reason
    heavy, light = files(2, FULL)
    table.append([heavy, light]).append([position_deletes(heavy, 50), position_deletes(light)])
    assert table.advice(around=TRINO).plan.rewrite_data_files.input_file_count == 2


def test_the_threshold_has_a_days_margin(table):
    table.aged(40, 30).aged(9.001, summary={"flink.job-id": "j"}).aged(8, 0)
    seconds = int(statements(table)[-1].split("'")[1].removesuffix("s"))
    assert 10 * DAY_MS <= 1000 * seconds < 10.01 * DAY_MS


@pytest.mark.parametrize("name", ["Orders", "t$files"])
def test_a_name_that_trino_would_read_as_another(table, name):
    assert table.append(files(30)).advice(around=TRINO | {"name": TableName(("db",), name)}).statements == []


def test_what_trino_cannot_do_or_would_undo_is_said(table):
    table.with_manifests(150).append(files(30)).set({"icelens.sort_order": "zorder(q, r)"})
    plan = table.add_column("q", "int").add_column("r", "int").advice(around=TRINO).plan
    assert "unsorted" in plan.rewrite_data_files.reason and "470" in plan.rewrite_manifests.reason
    assert statements(table, trino_release=470)[0].endswith("EXECUTE optimize_manifests")


def test_orphans_are_removed_only_by_a_person_and_never_beside_statistics(table):
    table.aged(0).with_files_on_disk().place("data/left.parquet", 4 * FULL, days_ago=9)
    around = TRINO | table.accounted(audits=True)
    assert "remove_orphan_files" in table.remedy("reclaimable_storage", around=around).sql
    sizes = {"file-size-in-bytes": 9, "file-footer-size-in-bytes": 5, "blob-metadata": []}
    table.save({"statistics": [{"snapshot-id": 1001, "statistics-path": f"{table.location}/metadata/x.stats"} | sizes]})
    assert table.remedy("reclaimable_storage", around=around).sql is None
    assert table.remedy("reclaimable_storage", around=around, trino_release=479).sql
    assert table.set({"gc.enabled": "false"}).save({"statistics": []}).advice(around=around).remedies == []


def test_orphans_that_trino_would_not_delete_yet_raise_nothing(table):
    table.aged(0).with_files_on_disk().place("data/left.parquet", 4 * FULL, days_ago=4)
    assert list(table.issues(around=table.accounted(audits=True))) == ["reclaimable_storage"]
    assert table.issues(around=table.accounted(audits=True), engine="trino") == {}


def test_athenas_least_count_survives_a_late_run(table):
    table.aged(60, 50, 40, 30, 20).set({"vacuum_min_snapshots_to_keep": "4"})
    expiry = table.report(around=TRINO).table.expiry
    assert expiry.expired_by(expiry.worst_outcome) == {0}


def test_what_the_margin_for_a_late_run_keeps_raises_no_issue(table):
    table.repeat_snapshot(150, days_ago=12, days_apart=0.01).aged(6)
    assert list(table.issues()) == ["expirable_snapshots"]
    assert table.issues(engine="trino") == {}
