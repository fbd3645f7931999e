"""The text of a scan, which is meant to be pasted into a message."""

import re
from pathlib import Path

import pytest

from tests.support.commands import as_json, in_process
from tests.support.lake import FULL, Table, files


@pytest.fixture
def new_table(rest, tmp_path, monkeypatch):
    def create(name, **properties):
        table = rest.tables[tuple(name.split("."))] = Table(tmp_path / name, **properties)
        return table

    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    return create


def names(text):
    return re.findall(r"^(?:Healthy|Warning|Critical) +(\S+)", text, re.MULTILINE)


def prose(*arguments):
    return " ".join(in_process("scan", *arguments).split())


def test_the_tables_that_matter_come_first_and_healthy_ones_only_with_all(new_table):
    new_table("db.fine").append(files(8, FULL))
    new_table("db.tiny").append(files(90, 1000))
    new_table("db.large", owner="growth").with_manifests(110).append(files(150))
    new_table("db.worst").append(files(1000, 10))
    text = in_process("scan")
    assert names(text) == ["db.worst", "db.large", "db.tiny"]
    assert max(map(len, text.splitlines())) <= 80
    assert "4 tables with 59.1 GiB of live data: 1 critical, 2 warning, 1 healthy." in text
    assert "1 healthy table, which --all shows." in text
    assert names(in_process("scan", "--all"))[-1] == "db.fine"
    assert "2 more tables (2 warning), past --limit 1." in prose("--limit", "1")
    assert "3 tables that growth does not own." in prose("--owner", "growth")


def test_a_long_list_is_cut_but_json_and_csv_have_every_row(new_table):
    for number in range(22):
        new_table(f"db.t{number}").append(files(30))
    for number in range(5):
        new_table(f"db.broken{number}").save({"current-snapshot-id": 1})
    new_table("db.fine")
    text = in_process("scan")
    assert (len(names(text)), text.count("Could not read db.")) == (20, 3)
    assert "2 more tables (2 warning), which --all shows." in text
    assert "Could not read 2 more, which --all names." in text
    everything = in_process("scan", "--all")
    assert (len(names(everything)), everything.count("Could not read db.")) == (23, 5)
    assert len(as_json("scan")["tables"]) == 23
    assert len(in_process("scan", "--csv").splitlines()) == 1 + 23 + 5


def test_each_option_ends_the_note_on_what_it_would_add(new_table):
    new_table("db.t").aged(1).with_files_on_disk()
    assert "--storage adds" in prose()
    assert "reclaimable_storage" in prose().partition("--storage --audit adds")[2]
    assert "--storage adds" not in prose("--storage")
    assert "--storage --audit adds" in prose("--storage")
    assert "Not checked" not in prose("--storage", "--audit")


def test_storage_shows_a_healthy_table_for_its_reclaimable_bytes_and_names_a_failed_read(new_table):
    new_table("db.wasteful").aged(50).overwrite(files(40, FULL), 40)
    new_table("db.crumbs").aged(50, 40)
    lost = new_table("db.lost").aged(50).overwrite(files(1, FULL), 40)
    Path(lost.history[1001][0]["manifest_path"]).unlink()
    text = prose("--storage")
    assert re.match(
        r"Health Table Stored Reclaimable Saves a month Healthy db.wasteful 20.5 GiB 512 MiB \$0.01 3 t", text
    )
    assert "512 MiB can be freed, which saves $0.01 a month." in text
    assert "Storage could not be measured for db.lost: " in text


def test_excluded_databases_and_other_formats_are_named(two, monkeypatch):
    monkeypatch.setenv("ICELENS_EXCLUDE_DATABASES", "tmp*")
    two.in_glue("orders", two.new_table("orders"))
    hive = {"Name": "legacy", "StorageDescriptor": {"Location": "s3://lakehouse/legacy"}}
    two.glue.create_table(DatabaseName="sales", TableInput=hive)
    assert "ICELENS_EXCLUDE_DATABASES: tmp*. - 1 table in formats other than Iceberg." in prose()
    narrowed = prose("sales.orders")
    assert "Tables outside sales.orders." in narrowed
    assert "other than Iceberg" not in narrowed
