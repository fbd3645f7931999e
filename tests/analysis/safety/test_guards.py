"""Each test starts from a table that wants every action, and shows what one piece of evidence withholds."""

from dataclasses import replace
from datetime import timedelta

import pytest

from icelens.analysis.surroundings.managed import Managed
from icelens.analysis.surroundings.neighbours import Location
from icelens.clock import utc_now
from tests.support.lake import DAY_MS, DELETED, FULL, File, Table, among, checked, files, position_deletes

EXPIRY = "expire_snapshots"
ORPHANS = "remove_orphan_files"
COMPACTION = "rewrite_data_files"
DELETES = "rewrite_position_delete_files"
MANIFESTS = "rewrite_manifests"
REWRITES = {COMPACTION, DELETES, MANIFESTS}
DELETING = {EXPIRY, ORPHANS}
EVERYTHING = REWRITES | DELETING
FEW_MANIFESTS = {"manifests_warning_count": 1}


@pytest.fixture
def backlogged(table):
    data = files(8, FULL, partition="with deletes")
    table.aged(60, 50).append(data + files(30), days_ago=40).append([position_deletes(file) for file in data])
    assert withheld(table.set({"write.delete.granularity": "partition"})) == set()
    return table


def withheld(table, says=None, **around):
    advice = table.advice(around=around, thresholds=FEW_MANIFESTS)
    missing = EVERYTHING - set(advice.recommended_actions)
    assert {statement.action for statement in advice.statements} == EVERYTHING - missing
    assert advice.plan.rewrite_data_files.input_file_count >= 30, "the figures stay filled in"
    assert says is None or any(says in getattr(advice.plan, action).reason for action in missing)
    return missing


def near(table, suffix="/", gap=None, **fields):
    return among(Location("db", "other", table.location + suffix, **fields), gap=gap)


@pytest.mark.parametrize(
    "key", ["delta-version", "delta-timestamp", "XTABLE_METADATA", "ONETABLE_METADATA", "paimon-commit-identity"]
)
@pytest.mark.parametrize("place", ["property", "summary"])
def test_a_mirror(backlogged, key, place):
    backlogged.set({key: "1"}) if place == "property" else backlogged.aged(0, summary={key: "1"}).rewrite([], [])
    assert withheld(backlogged, "mirrors another format") == EVERYTHING
    assert backlogged.advice().skip_reasons == ["operation_disabled"]
    assert backlogged.issues() == {}


def test_a_table_that_was_once_converted_is_no_mirror(backlogged):
    assert withheld(backlogged.aged(0, summary={"XTABLE_METADATA": "{}"}).aged(0)) == set()


def test_another_table_with_the_same_uuid_or_location(backlogged):
    uuid = backlogged.metadata["table-uuid"]
    assert withheld(backlogged, "db.other", neighbours=near(backlogged, "-copy/", table_uuid=uuid)) == DELETING
    assert withheld(backlogged, "db.other", neighbours=near(backlogged, is_iceberg=False)) == DELETING


@pytest.mark.parametrize("fields", [{}, {"is_write_path": True}, {"is_iceberg": False}, {"left_at": utc_now()}])
def test_a_table_inside(backlogged, fields):
    assert withheld(backlogged, "db.other", neighbours=near(backlogged, "/data/other/", **fields)) == {ORPHANS}


def test_neighbours_that_are_no_danger(backlogged):
    renamed = near(backlogged, left_at=utc_now(), table_uuid=backlogged.metadata["table-uuid"])
    around = among(Location("db", "root", "/"), Location("db", "table", f"{backlogged.location}/"))
    for neighbours in (renamed, around, near(backlogged, "2/")):
        assert withheld(backlogged, neighbours=neighbours) == set()


def test_an_incomplete_search(backlogged):
    assert withheld(backlogged, "the listing of x failed", neighbours=among(gap="the listing of x failed")) == {ORPHANS}


def test_an_outage(backlogged):
    assert withheld(backlogged, "the catalog is down", outage="the catalog is down") == DELETING


def test_garbage_collection_turned_off(backlogged):
    assert withheld(backlogged.set({"gc.enabled": "FALSE"}), "gc.enabled (table property) is false") == DELETING


@pytest.mark.parametrize("sign", ["live", "deleted", "manifest list"])
def test_files_outside_the_table(backlogged, sign):
    imported = File(FULL, path="s3://elsewhere/hive/part-0")
    if sign == "manifest list":
        backlogged.metadata["snapshots"][0]["manifest-list"] = "s3://old-location/metadata/snap.avro"
        backlogged.save()
    else:
        backlogged.append([imported if sign == "live" else replace(imported, status=DELETED)])
    assert withheld(backlogged, "icelens.owns_external_files") == DELETING
    assert withheld(backlogged.set({"icelens.owns_external_files": "true"})) == set()


@pytest.mark.parametrize(
    "key", ["write.data.path", "write.metadata.path", "write.object-storage.path", "write.folder-storage.path"]
)
def test_files_under_a_write_path_are_the_tables_own(backlogged, key):
    own = [File(FULL, path=f"{scheme}://data/root/{n}") for n, scheme in enumerate(("s3", "s3a", "s3n"))]
    backlogged.append([*own, File(FULL, path=f"file:{backlogged.location}/x")]).set({key: "s3a://data/root/"})
    unlisted = {"location_check": checked(backlogged.facts())}
    assert not withheld(backlogged, **unlisted) & DELETING
    assert withheld(backlogged.append([File(FULL, path="s3://data/root2/x")]), "outside the", **unlisted) >= DELETING


def test_a_branch_ahead_of_main(backlogged):
    main = backlogged.snapshot["snapshot-id"]
    assert withheld(backlogged.ref("level", "branch")) == set()
    assert withheld(backlogged.aged(7.1).ref("audit", "branch").roll_to(main)) == set()
    assert withheld(backlogged.aged(6.9).ref("audit", "branch").roll_to(main), "Branch audit is ahead") == REWRITES
    assert withheld(backlogged.aged(0)) == set(), "main has moved on, so no fast-forward is left to spoil"


def test_a_staged_update_that_can_never_be_published_holds_back_nothing(backlogged):
    current = backlogged.snapshot["snapshot-id"]
    assert withheld(backlogged.commit({"operation": "overwrite", "wap.id": "w"}).roll_to(current).aged(0)) == set()


def test_a_name_mapping_waits_for_an_accounting(backlogged):
    backlogged.set({"schema.name-mapping.default": "[]"})
    assert withheld(backlogged, "next storage accounting") == DELETING
    assert withheld(backlogged, **backlogged.accounted()) == set()


def test_s3_tables(backlogged, tmp_path):
    assert withheld(backlogged, "S3 Tables", managed=Managed("s3tables", error="denied")) == DELETING | {COMPACTION}
    assert withheld(backlogged.save({"location": "s3://0a1b--table-s3"}), "S3 Tables") == DELETING | {COMPACTION}


def test_a_file_listed_twice(backlogged):
    assert withheld(backlogged.append(backlogged.live_files()[:1]), "listed twice") == EVERYTHING


def test_position_deletes_in_format_3(backlogged):
    assert withheld(backlogged.save({"format-version": 3}), "rows come back") == {DELETES, MANIFESTS}


def test_a_position_delete_filed_under_another_partition(backlogged):
    misfiled = replace(position_deletes(backlogged.live_files()[0]), partition="wrong")
    assert withheld(backlogged.always_partitioned().append([misfiled]), "another partition") == {DELETES}
    assert "remove-dangling-deletes" not in backlogged.sql(COMPACTION)
    assert backlogged.status().derived.dangling_delete_file_count == 0


def test_tables_on_which_a_procedure_fails(backlogged):
    backlogged.metadata["schemas"][0]["fields"][0]["type"] = "uuid"
    assert withheld(backlogged.save(), "UUID") == {MANIFESTS, DELETES}
    backlogged.metadata["schemas"][0]["fields"][0]["type"] = "string"
    backlogged.add_column("tags", {"type": "map", "key-id": 3, "key": "int", "value-id": 4, "value": "int"})
    assert withheld(backlogged, "array or map") == {DELETES}
    assert DELETES in backlogged.actions(iceberg_release="1.11")
    backlogged.metadata["schemas"][0]["fields"] = [{"id": 2, "name": "q", "type": "int"}]
    backlogged.metadata["schemas"][0]["fields"].append({"id": 3, "name": "p", "type": "string"})
    [by_dropped, _] = backlogged.metadata["partition-specs"]
    by_p = {"spec-id": 0, "fields": [by_dropped["fields"][0] | {"source-id": 3}]}
    backlogged.save({"partition-specs": [by_p, by_dropped | {"spec-id": 2}]})
    assert withheld(backlogged, "dropped a column") == {DELETES, MANIFESTS}
    assert "remove-dangling-deletes" not in backlogged.sql(COMPACTION)


def test_dangling_deletes_are_removed_only_where_every_spec_is_partitioned(backlogged, monkeypatch):
    assert "remove-dangling-deletes" not in backlogged.sql(COMPACTION, iceberg_release="1.7")
    assert "'remove-dangling-deletes', 'true'" in backlogged.always_partitioned().sql(COMPACTION, iceberg_release="1.7")
    monkeypatch.setattr("icelens.iceberg.limits.PARTITIONS", 1)
    assert "remove-dangling-deletes" not in backlogged.sql(COMPACTION, iceberg_release="1.7")


@pytest.mark.parametrize("value", ["1000 ", " 1000", "1000.0", "1e3", str(2**63)])
def test_a_retention_that_spark_cannot_parse(backlogged, value):
    assert withheld(backlogged.set({"history.expire.max-snapshot-age-ms": value}), "max-snapshot-age-ms") == DELETING


def test_a_branch_that_would_undercut_the_policy(backlogged):
    backlogged.ref("main", "branch", max_snapshot_age_ms=DAY_MS)
    assert withheld(backlogged) == set()
    backlogged.set({"icepack.max_snapshot_age_days": "45"})
    assert withheld(backlogged, "icepack.max_snapshot_age_days (table property) keeps") == DELETING


@pytest.mark.parametrize(("own_days", "missing"), [(30, set()), (3, DELETING)])
def test_a_branch_whose_retention_could_pass_a_streaming_writer_before_a_late_run(backlogged, own_days, missing):
    backlogged.aged(0, summary={"flink.job-id": "a"}).ref("main", "branch", max_snapshot_age_ms=own_days * DAY_MS)
    assert withheld(backlogged) == missing


def test_a_streaming_writers_branch_that_would_be_dropped(tmp_path):
    table = Table(tmp_path)
    main = table.aged(40, 20).snapshot["snapshot-id"]
    table.aged(10, summary={"flink.job-id": "a"}).ref("stream", "branch", max_ref_age_ms=DAY_MS).roll_to(main).aged(0)
    assert "protected snapshot" in table.advice().plan.expire_snapshots.reason


def test_a_staged_overwrite_holds_back_rewrites_until_it_is_published(backlogged):
    current = backlogged.snapshot["snapshot-id"]
    staged = backlogged.commit({"operation": "overwrite", "wap.id": "w"}).snapshot["snapshot-id"]
    advice = backlogged.roll_to(current).advice()
    assert "Publish it first" in advice.plan.rewrite_data_files.reason
    assert not [action for action in advice.recommended_actions if action.startswith("rewrite")]
    assert "rewrite_data_files" in backlogged.roll_to(staged).actions()


@pytest.mark.parametrize("summary", [{}, {"replace-partitions": "true"}])
def test_a_staged_overwrite_holds_back_rewrites_for_a_week_and_then_stays_protected(backlogged, summary):
    current = backlogged.aged(9).snapshot["snapshot-id"]
    staged = backlogged.commit({"operation": "overwrite", "wap.id": "load-7", **summary}, 6.9).snapshot["snapshot-id"]
    report = backlogged.roll_to(current).report()
    assert "load-7" in report.recommendation.plan.rewrite_data_files.reason
    assert report.holds_until <= utc_now() + timedelta(days=0.1)

    advice = backlogged.advice(now=utc_now() + timedelta(days=0.2))
    assert COMPACTION in advice.recommended_actions
    assert "wap.id load-7" in " ".join(advice.caveats)

    for days, is_protected in ((20, True), (29, False)):
        plan = backlogged.rewrite([], []).advice(now=utc_now() + timedelta(days=days)).plan.expire_snapshots
        assert (staged in [each.snapshot_id for each in plan.protected_snapshots]) is is_protected


def test_a_column_that_spark_has_no_type_for(backlogged):
    assert withheld(backlogged.add_column("at", "time"), "type time") == EVERYTHING


def test_accounting_finds_an_imported_file_that_only_old_snapshots_hold(table):
    table.append([File(path="s3://hive/source.parquet")], 50).overwrite([File()], 40).aged(0)
    assert "expire_snapshots" in table.actions()
    assert "outside the table's locations" in table.advice(around=table.accounted()).plan.expire_snapshots.reason


def test_accounting_allows_an_expiry_whose_fixed_cutoff_keeps_the_imported_files(table):
    table.set({"schema.name-mapping.default": "[]"}).append([File(path="s3://hive/source.parquet")], 50).aged(40, 0)
    assert "expire_snapshots" not in table.actions()
    assert "older_than" in table.sql("expire_snapshots", around=table.accounted())


def test_an_accounting_from_before_an_overwrite_does_not_clear_an_imported_file(table):
    accounted = table.append([File(8 * FULL, path="s3://hive/source.parquet")], 50).accounted()
    assert "expire_snapshots" not in table.overwrite([File()]).actions(around=accounted)
    assert table.issues(around=table.accounted()) == {}, "the file is not this table's to reclaim"


def test_a_throttled_request_for_glues_retention(backlogged):
    assert (
        withheld(backlogged, "could not be asked", managed=Managed("glue", error="busy", is_throttled=True)) == DELETING
    )
