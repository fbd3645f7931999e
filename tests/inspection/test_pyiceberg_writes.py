"""What real PyIceberg's overwrites, deletes and upserts raise. It makes most of them in two or more commits."""

from datetime import timedelta

import pyarrow as pa
import pytest
import time_machine
from pyiceberg.catalog import load_catalog

from icelens.clock import utc_now
from tests.support.commands import as_json


def rows(start, end, value=0):
    ids = range(start, end)
    return pa.table({"id": list(ids), "p": [each // 2000 for each in ids], "v": [value] * len(ids)})


WRITES = {
    "overwrite": (lambda table: table.overwrite(rows(0, 3900)), None),
    "overwrite_with_few": (lambda table: table.overwrite(rows(0, 100)), 100),
    "partial_overwrite": (lambda table: table.overwrite(rows(500, 3500, 1), "id >= 500 and id < 3500"), None),
    "dynamic_overwrite": (lambda table: table.dynamic_partition_overwrite(rows(0, 1900)), None),
    "dynamic_overwrite_with_few": (lambda table: table.dynamic_partition_overwrite(rows(0, 500)), 2500),
    "upsert": (lambda table: table.upsert(rows(2900, 4100, 1), ["id"]), None),
    "small_delete": (lambda table: table.delete("id < 999"), None),
    "large_delete": (lambda table: table.delete("id < 2500"), 1500),
}


@pytest.mark.parametrize("name", WRITES)
def test_rows_lost_is_raised_only_if_the_rows_stay_away(tmp_path, name):
    write, rows_left = WRITES[name]
    catalog = load_catalog("lake", uri="sqlite:///:memory:", warehouse=f"file://{tmp_path}")
    catalog.create_namespace("db")
    table = catalog.create_table("db.t", rows(0, 1).schema)
    table.update_spec().add_identity("p").commit()
    table.append(rows(0, 4000))
    good_id = table.current_snapshot().snapshot_id
    write(table)
    row_count = len(table.scan().to_arrow())

    with time_machine.travel(utc_now() + timedelta(hours=2)):
        issues = as_json("health", table.metadata_location)["issues"]
    losses = [issue["evidence"] for issue in issues if issue["code"] == "rows_lost"]
    found = [(each["rows_before"], each["rows_now"], each["way_back_snapshot_id"]) for each in losses]
    assert found == ([(4000, row_count, str(good_id))] if rows_left else [])
    assert row_count == rows_left if rows_left else row_count > 3000
    commits = as_json("history", table.metadata_location)["commits"]
    assert sum(each["records_added"] - each["records_removed"] for each in commits) == row_count
