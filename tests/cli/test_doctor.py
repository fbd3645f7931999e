import pytest

from icelens.cli.checkup import Checkup
from icelens.cli.doctor import check_catalog, check_deployment
from icelens.errors import AccessDenied
from icelens.lake.files import FileReader
from icelens.settings import PolicyRule, Settings
from icelens.store.database import Database
from tests.support.commands import icelens
from tests.support.fleet import later
from tests.support.lake import files
from tests.support.stage import under_a_stage


def failures(capsys):
    return [line for line in capsys.readouterr().out.splitlines() if not line.startswith("ok")]


def break_table(table):
    table.append(files(1)).snapshot["manifest-list"] = f"{table.location}/gone.avro"
    table.save()


@pytest.fixture
def lake(rest, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    return rest


def test_a_sound_catalog_and_store_pass(lake, table, database_url, monkeypatch):
    lake.tables["db", "t"] = table.append(files(1))
    monkeypatch.setenv("ICELENS_DATABASE_URL", database_url)
    assert [line[:2] for line in icelens("doctor").stdout.splitlines()] == ["ok"] * 7


def test_a_failure_sets_the_exit_code():
    done = icelens("doctor", "--catalog", "nope", code=1)
    assert "FAIL  configuration: " in done.stdout and done.stderr == "icelens: 1 check failed\n"


def test_each_fault_of_a_catalog_is_named_with_its_fix(lake, table, capsys, monkeypatch, no_backoff):
    def doctor(**settings):
        check_catalog(Checkup(), lambda: Settings(catalog="lake", **settings))
        return "\n".join(failures(capsys))

    def deny(*_):
        raise AccessDenied("HTTP 403 AccessDenied")

    assert "listing: no Iceberg table is listed. Check ICELENS_INCLUDE_DATABASES" in doctor()
    lake.tables["db", "t"] = table.append(files(1))
    assert "store: collection store unavailable" in doctor(database_url="postgresql://127.0.0.1:9/none")
    monkeypatch.setattr(FileReader, "list_below", deny)
    assert "folder of db.t: HTTP 403 AccessDenied. Grant s3:ListBucket" in doctor()
    break_table(table)
    assert "metadata of db.t: reading manifest list" in doctor()
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", "http://127.0.0.1:9")
    assert doctor().startswith("FAIL  login: ")


def test_each_fault_of_a_deployment_is_named_with_its_fix(fleet, aws, capsys):
    def doctor(api=fleet.api):
        with under_a_stage(api) as url:
            check_deployment(Checkup(), url, "us-east-1")
        return "\n".join(failures(capsys))

    tables = [fleet.table(f"db.t{n}") for n in range(3)]
    assert "last cycle: no cycle has completed" in doctor()
    fleet.cycle()
    assert doctor() == ""
    with later(hours=2):
        assert "See no-completed-cycle" in doctor()
    for table in tables[:2]:
        break_table(table)
    fleet.cycle()
    [line] = doctor().splitlines()
    assert "failures: db.t0 and 1 other" in line and line.endswith("Tell the table's owner.")
    break_table(tables[2])
    assert "live read: reading manifest list" in doctor()
    assert "API: the API answered HTTP 503" in doctor(fleet.client(Database("postgresql://127.0.0.1:9/none")))


def test_a_pattern_that_matches_no_table_is_reported(lake, table, capsys):
    lake.tables["db", "t"] = table
    policy = [PolicyRule(tables=["db.*"], properties={}), PolicyRule(tables=["db.t", "bd.*"], properties={})]
    check_catalog(Checkup(), lambda: Settings(catalog="lake", policy=policy))
    [failure] = failures(capsys)
    assert failure.startswith("FAIL  policy file: rule 2: bd.* matches no table.")
