import pytest

from icelens.analysis.surroundings.managed import Managed
from icelens.analysis.surroundings.neighbours import Location
from icelens.clock import utc_now
from icelens.names import EngineName, TableName
from tests.support import situations
from tests.support.lake import DAY_MS, FULL, File, Table, among, files

BLOCKED = {"maintenance_blocked": "warning"}
EXPIRABLE = {"expirable_snapshots": "warning"}


def issues(table, **around):
    return table.issues(around=table.with_files_on_disk().accounted(audits=True) | around)


@pytest.fixture
def overdue(table):
    assert issues(situations.overdue(table)) == EXPIRABLE
    return table


def test_it_has_the_bytes_and_ends_when_its_remedy_is_followed(table):
    table.append([File(4 * FULL, path="s3://landing/0")], 70).overwrite(files(1), 60).aged(50)
    [issue] = table.health(around=table.accounted()).issues
    assert issue.code == "maintenance_blocked"
    assert issue.evidence["blocked_bytes"] // FULL == 4
    assert "icelens.owns_external_files" in table.remedy(issue.code, around=table.accounted()).text
    assert table.issues(around=table.accounted(), thresholds={"reclaimable_storage_warning_bytes": 5 * FULL}) == {}
    table.set({"icelens.owns_external_files": "true"})
    assert table.issues(around=table.accounted()) == {"reclaimable_storage": "warning"}


def test_a_data_path_that_was_changed(table):
    table.set({"write.data.path": "s3://old"}).append([File(4 * FULL, path="s3://old/0")], 70)
    table.set({"write.data.path": "s3://new"}).overwrite([File(path="s3://new/0")], 60).aged(50)
    assert table.issues(around=table.accounted()) == BLOCKED


@pytest.mark.parametrize(
    "properties",
    [
        {"history.expire.max-snapshot-age-ms": "5 days"},
        {"icelens.engine": "trino", "write.location-provider.impl": "com.example.Provider"},
        {"icelens.engine": "athena", "history.expire.max-snapshot-age-ms": str(20 * DAY_MS)},
    ],
)
def test_a_property_that_blocks_the_expiry(overdue, properties):
    assert issues(overdue.set(properties)) == BLOCKED


def test_it_goes_by_the_tables_own_engine(overdue):
    overdue.save({"format-version": 3})
    assert issues(overdue, engine=EngineName.TRINO) == EXPIRABLE
    overdue.set({"icelens.engine": "trino"})
    assert issues(overdue) == issues(overdue, engine=EngineName.SPARK) == BLOCKED
    assert overdue.report(around=overdue.accounted()).storage.reclaimable_bytes == 0


def test_a_newer_metadata_file(overdue):
    overdue.write_newer_metadata()
    assert issues(overdue) == BLOCKED


def test_a_branch_retention_that_undercuts_a_running_streaming_writer(overdue):
    overdue.aged(1, summary={"flink.job-id": "a"}).aged(0).ref("main", "branch", max_snapshot_age_ms=3 * DAY_MS)
    assert issues(overdue) == BLOCKED


def test_another_table_with_the_same_uuid_unless_shared_location_names_it(overdue):
    uuid = overdue.metadata["table-uuid"]
    assert issues(overdue, neighbours=among(Location("db", "twin", "/elsewhere/", uuid))) == BLOCKED
    same_place = among(Location("db", "twin", f"{overdue.location}/", uuid))
    assert issues(overdue, neighbours=same_place) == {"shared_location": "critical"}


@pytest.mark.parametrize("properties", [{"gc.enabled": "false"}, {"nessie.commit.id": "a"}, {"delta-version": "3"}])
def test_files_that_are_not_the_tables_to_free_raise_nothing(table, properties):
    assert issues(situations.imported_and_compacted(table)) == BLOCKED
    assert issues(table.set(properties)) == {}


def test_managed_maintenance_and_damage_are_not_blocks(table):
    situations.imported_and_compacted(table)
    assert issues(table, managed=Managed("glue", actions=["expire_snapshots"])) == {}
    assert issues(table.append(table.live_files()[:1], 30)) == {"duplicate_files": "critical"}


def test_waits_outages_and_a_denial_by_glue_are_not_blocks(overdue):
    left = Location(
        "db", "clone", f"{overdue.location}/data/*/", is_write_path=True, is_external=True, left_at=utc_now()
    )
    assert issues(overdue, neighbours=among(left)) == {}
    assert issues(overdue, outage="the store is down") == EXPIRABLE
    assert issues(overdue, managed=Managed("glue", error="denied", is_denied=True)) == EXPIRABLE


def test_protected_snapshots_do_not_count(table):
    table.aged(30, summary={"flink.job-id": "paused"}).set({"icelens.engine": "trino"}).save({"format-version": 3})
    for _ in range(105):
        table.commit(days_ago=20)
    assert issues(table) == {}


@pytest.mark.parametrize("policy", [{"icepack.max_snapshot_age_days": "365"}, {"icepack.maintenance_enabled": "false"}])
def test_the_policy_and_enrolment_neither_raise_nor_clear_it(tmp_path, policy):
    imported = situations.imported_and_compacted(Table(tmp_path / "imported")).set(policy)
    assert issues(imported) == imported.issues(around=imported.accounted(), maintenance_allowlist=None) == BLOCKED
    in_athena = situations.overdue(Table(tmp_path / "athena")).set(policy | {"icelens.engine": "athena"})
    name = in_athena.report().table.surroundings.name._replace(name="t")
    assert issues(in_athena, name=name) == EXPIRABLE


def test_orphans_in_the_folder_of_a_table_that_was_created_again(table):
    Table(table.location)
    table.aged(3).place("data/left.parquet", 4 * FULL, days_ago=30)
    assert issues(table) == BLOCKED


def test_orphans_while_another_tables_location_is_unknown(table):
    table.aged(3).place("data/left.parquet", 4 * FULL, days_ago=30)
    assert issues(table, neighbours=among(gap="the listing of hr failed")) == BLOCKED


def test_foreign_files_alone_are_no_orphans(table):
    table.aged(3).place("exports/big.parquet", 40 * FULL, days_ago=30)
    assert issues(table) == {}


def test_a_log_beside_files_that_the_owner_calls_its_own(overdue):
    overdue.place("_delta_log/0.json", 2)
    assert issues(overdue) == {}
    assert issues(overdue.set({"icelens.owns_external_files": "true"})) == BLOCKED


def test_a_policy_retention_that_cannot_be_understood_does_not_clear_it(table):
    assert issues(situations.imported_and_compacted(table).set({"icepack.max_snapshot_age_days": "a week"})) == BLOCKED


def test_a_table_inside_is_the_only_issue_where_it_withholds_vacuum(overdue):
    neighbours = among(Location("db", "inner", f"{overdue.location}/inner/", "another"))
    found = issues(overdue.set({"icelens.engine": "athena"}), name=TableName(("db",), "t"), neighbours=neighbours)
    assert list(found) == ["shared_location"]
