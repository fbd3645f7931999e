"""A table whose metadata an outage hides may have imported another's files."""

import pytest

from icelens.errors import AccessDenied, MissingObject, Unavailable
from icelens.lake.files import FileReader
from tests.support.commands import in_process
from tests.support.lake import FULL, files
from tests.support.rest_server import error

pytestmark = pytest.mark.usefixtures("no_backoff")

EXPIRY = "system.expire_snapshots("


def add_tables(fleet):
    fleet.table("db.t").append(files(12, FULL), 90).overwrite(files(1), 80)
    return fleet.table("hr.hidden").append(files(1))


@pytest.mark.parametrize(("fault", "is_withheld"), [(Unavailable, True), (AccessDenied, False), (MissingObject, False)])
def test_with_a_listed_location(glue_fleet, monkeypatch, fault, is_withheld):
    def fail(reader, location, *others):
        if location == hidden.metadata_location:
            raise fault("S3 did not give the file")
        return read(reader, location, *others)

    read = FileReader.read
    hidden = add_tables(glue_fleet)
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__TYPE", "glue")
    monkeypatch.setattr(FileReader, "read", fail)
    advice = in_process("recommend", "db.t", "--catalog", "lake", "--engine", "spark", "--json")
    assert (EXPIRY not in advice) is is_withheld
    assert ("hr.hidden may have imported" in advice) is is_withheld


@pytest.mark.parametrize(("status", "is_withheld"), [(503, True), (403, False)])
def test_with_no_location_in_a_command_and_in_a_scan(fleet, monkeypatch, status, is_withheld):
    add_tables(fleet)
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", fleet.rest.url)
    fleet.rest.intercept = lambda request: error(status) if request.path.endswith("/hidden") else None
    assert (EXPIRY not in in_process("recommend", "db.t", "--json")) is is_withheld
    assert (EXPIRY not in in_process("scan", "--sql")) is is_withheld
