import csv
import json
import re
from pathlib import Path

import pytest
import requests

from tests.support import spark_tables
from tests.support.commands import icelens, serving
from tests.support.lake import MIB, File, Table, files
from tests.support.rest_server import StubServer, error

SKEWED = [spark_tables.FOLDER / "skewed", "--map-path", spark_tables.path_map("skewed")]


@pytest.fixture
def lake(rest, tmp_path, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    layouts = {("a", "fine"): files(2, 512 * MIB), ("a", "=1+[bold]"): files(30), ("b", "worst"): files(1000)}
    rest.tables = {key: Table(tmp_path / str(n)).append(layout) for n, (key, layout) in enumerate(layouts.items())}
    rest.tables["c", "broken"] = Table(tmp_path / "broken").save({"current-snapshot-id": 1})
    return rest


def test_each_kind_of_target(aws, lake):
    location = spark_tables.upload(aws("s3"), "skewed")
    for target in (SKEWED, [location], ["s3a://lakehouse/spark/skewed/"]):
        assert spark_tables.mismatches(json.loads(icelens("status", *target, "--json").stdout), "skewed") == {}
    assert json.loads(icelens("health", "b.worst", "--json").stdout)["health_status"] == "Critical"
    assert "CALL `lake`.system" in icelens("recommend", "b.worst").stdout


def test_readable_summaries_keep_text_as_text(table):
    table.append(files(30)).save({"location": "/lake/db.db/[red]x\x1b[2J"})
    status, health, advice = (icelens(verb, table.location).stdout for verb in ("status", "health", "recommend"))
    assert "30 files, 30 MiB, 3,000 records" in status
    assert health.startswith("db.[red]x\\x1b[2J\n") and "30 small files averaging 1 MiB" in health
    assert "\n\nNo other table was looked at" in health
    assert "\\n" not in health
    assert "Rewrites 30 files (30 MiB) into about 1." in advice and "CALL `spark_catalog`.system" in advice


def test_a_summary_is_in_words_and_says_where_a_property_was_set(table):
    table.append(files(30)).set({"compaction_skip": "true", "icelens.quiet_minutes": "soon"})
    text = icelens("recommend", table.location, "--set", "icepack.min_input_files=few").stdout
    assert "Nothing to run" in text and "operation_disabled" not in text
    assert "'soon' in icelens.quiet_minutes (table property)" in text
    assert "'few' in icepack.min_input_files (--set)" in text


@pytest.mark.parametrize(("hours_apart", "rate"), [(0.007, "143 commits an hour"), (6, "one every 6 hours")])
def test_a_writers_rate_is_rounded(table, hours_apart, rate):
    table.aged(hours_apart / 24, 0)
    assert rate in " ".join(icelens("status", table.location).stdout.split())


def test_what_if_questions(table):
    table.append(files(3), 1).append(files(1)).set({"icepack.min-input-files": "9"})
    options = ["--set", "icepack.min_input_files = 4", "--as-of", "2099-01-01"]
    advice = json.loads(icelens("recommend", table.location, "--json", *options).stdout)
    plan = advice["plan"]
    caveats = " ".join(advice["caveats"])
    assert "name is guessed" in caveats and "a what-if" in caveats and "No other table was looked at" in caveats
    assert plan["rewrite_data_files"]["input_file_count"] == 4
    assert plan["expire_snapshots"]["expired_snapshot_count"] == 1


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["status", "nothing"], 1, "give database.table"),
        (["status", "no/such/folder"], 1, "no Iceberg metadata file"),
        (["status", "db.t"], 1, "no catalog named default"),
        (["status", "db.`t"], 2, "invalid table name"),
        (["health", spark_tables.FOLDER / "skewed/expected.json"], 1, "not valid table metadata"),
        (["status", SKEWED[0], "--map-path", "s3://lakehouse"], 2, "--map-path takes FROM=TO"),
        (["recommend", *SKEWED, "--as-of", "01/02/2027"], 2, "--as-of must be an ISO time"),
        (["recommend", *SKEWED, "--set", "target=1"], 2, "--set: IceLens does not use the property 'target'"),
        (["explain", *SKEWED, "--where", "nope = 1"], 2, "has no column nope"),
        (["collect"], 1, "no catalog named default"),
        (["dashboard", "--api", "https://api.example:44x"], 2, "must be the https:// URL"),
        (["dashboard", "--api", "http://api.example"], 2, "must be the https:// URL"),
    ],
)
def test_failure_is_one_line(arguments, code, cause):
    done = icelens(*arguments, code=code)
    assert done.stdout == ""
    assert done.stderr.count("\n") == 1
    assert cause in done.stderr


def test_a_copy_that_cannot_be_read_names_the_option(table, tmp_path):
    copy = Path(table.append(files(1)).location).rename(tmp_path / "copy")
    error = icelens("status", copy, code=1).stderr
    assert error.endswith(f"pass --map-path {table.location}={copy}\n")
    icelens("status", copy, *error.split()[-2:])


@pytest.mark.parametrize("has_store", [False, True])
def test_recommend_looks_for_neighbours_before_it_deletes(lake, has_store, database_url, monkeypatch):
    def advice(*options):
        return json.loads(icelens("recommend", "b.worst", "--json", *options).stdout)

    assert advice()["evidence"]["remove_orphan_files"]["location_overlap_checked"] is True
    lake.tables["c", "twin"] = lake.tables["b", "worst"]
    if has_store:
        monkeypatch.setenv("ICELENS_DATABASE_URL", database_url)
        monkeypatch.setenv("ICELENS_AUDIT_DAYS", "0")  # no data file is on disk
        assert advice()["recommended_actions"] == ["rewrite_data_files"]  # an empty store is no assurance
        icelens("collect")
    lake.requests.clear()
    assert "c.twin has the same UUID" in advice()["plan"]["expire_snapshots"]["reason"]
    assert any(request.path.endswith("/twin") for request in lake.requests) != has_store
    unchecked = advice("--no-neighbours")
    if has_store:
        assert "c.twin has the same UUID" in unchecked["plan"]["expire_snapshots"]["reason"]
    else:
        assert unchecked["evidence"]["remove_orphan_files"]["location_overlap_checked"] is False
        assert "No other table was looked at" in unchecked["caveats"][0]


def test_scan_blames_only_the_table_at_the_warehouses_root(lake, tmp_path):
    lake.tables["a", "root"] = Table(tmp_path)
    tables = json.loads(icelens("scan", "--json").stdout)["tables"]
    assert [t["table_name"] for t in tables if "shared_location" in str(t["issues"])] == ["root"]


def test_scan_lists_the_worst_first_and_goes_past_a_bad_table(lake):
    report = json.loads(icelens("scan", "--json").stdout)
    assert [table["health_status"] for table in report["tables"]] == ["Critical", "Warning", "Healthy"]
    assert [failure["table_name"] for failure in report["failures"]] == ["broken"]
    text = icelens("scan").stdout
    assert "a.=1+[bold]" in text and "1 critical, 1 warning, 1 healthy." in text and "Could not read c.broken" in text
    rows = list(csv.DictReader(icelens("scan", "--csv").stdout.splitlines()))
    assert [(row["table_name"], row["health_status"], row["data_file_count"]) for row in rows[:3]] == [
        ("broken", "Failed", ""),
        ("worst", "Critical", "1000"),
        ("'=1+[bold]", "Warning", "30"),
    ]


def test_scan_keeps_tables_whose_dotted_names_coincide(lake):
    lake.tables = {("a", "b.c"): lake.tables["b", "worst"], ("a", "b", "c"): lake.tables["a", "fine"]}
    assert [table["health_status"] for table in json.loads(icelens("scan", "--json").stdout)["tables"]] == [
        "Critical",
        "Healthy",
    ]


def test_scan_exit_codes(lake):
    icelens("scan", "a", "--fail-on", "critical")
    icelens("scan", "a", "--fail-on", "Warning", code=3)
    icelens("scan", "c", "--fail-on", "critical", code=3)
    assert "no Iceberg table in a database matching typo" in icelens("scan", "a", "typo", code=1).stderr
    lake.intercept = lambda request: error(403)
    assert "HTTP 403" in icelens("scan", code=1).stderr


def test_collect_a_cycle_or_one_table(lake, new_database_url, monkeypatch):
    monkeypatch.setenv("ICELENS_DATABASE_URL", new_database_url("template0"))
    with monkeypatch.context() as patch:
        patch.delenv("ICELENS_DATABASE_URL")
        assert "ICELENS_DATABASE_URL is not set" in icelens("collect", code=1).stderr
    assert "Cycle 1 complete: collected 3 of 4 tables.\n  c.broken: " in icelens("collect").stdout
    assert json.loads(icelens("collect", "b.worst", "--json").stdout)["health"]["health_status"] == "Critical"
    assert "is not among" in icelens("collect", "c.broken", code=1).stderr
    monkeypatch.setenv("PYICEBERG_CATALOG__OTHER__URI", lake.url)
    refusal = icelens("collect", "--catalog", "other", code=1).stderr
    assert "holds catalog lake (rest)" in refusal and "other (rest)" in refusal


def test_the_dashboard_signs_reads_and_sends_them_to_one_api_only():
    options = ("--region", "us-east-1", "--no-browser")
    with StubServer() as api, serving("dashboard", "--api", f"{api.url}/prod/", *options) as (_, url):
        api.answer = lambda request: (200, {"tables": []})
        assert requests.get(f"{url}/tables/a b/é/status?limit=1", headers={"Cookie": "c=1"}).json() == {"tables": []}
        [seen] = api.requests
        assert seen.url == f"{api.url}/prod/tables/a%20b/%C3%A9/status?limit=1"
        assert seen.headers["cookie"] is None
        assert "/us-east-1/execute-api/aws4_request" in seen.headers["authorization"]
        refused = [
            requests.post(f"{url}/tables"),
            requests.get(f"{url}/tables", headers={"Host": "evil.example"}),
            requests.get(f"{url}/tables", headers={"Sec-Fetch-Site": "cross-site"}),
            requests.get(f"{url}/..%2Fother-stage/tables"),
        ]
        assert [reply.status_code for reply in refused] == [405, 400, 403, 404]
        assert len(api.requests) == 1
        api.answer = lambda request: (302, b"", {"Location": f"{api.url}/elsewhere"})
        assert requests.get(f"{url}/tables").headers.get("location") is None
        assert len(api.requests) == 2
        api.answer = lambda request: (403, {"message": request.headers["authorization"]})
        assert "execute-api:Invoke" in requests.get(f"{url}/tables").json()["detail"]


def test_a_scan_outlasts_a_rate_limit(rest, table, monkeypatch):
    rest.tables["db", "t"] = table
    faults = [(*error(429), {"Retry-After": "60"})]
    rest.intercept = lambda request: faults.pop() if faults and "/tables/" in request.path else None
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    icelens("scan", "--fail-on", "warning")
    assert not faults


def test_storage_of_one_table_and_of_a_catalog(rest, tmp_path, monkeypatch):
    for name, size in (("lean", 1), ("bloated", 1 << 30)):
        table = rest.tables["db", name] = Table(tmp_path / name).append([File(size)], 50).overwrite([File(5)], 40)
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    table.with_files_on_disk().place("data/left.parquet", 2048, days_ago=9)
    text = icelens("storage", "db.bloated", "--audit").stdout
    assert re.search(r"Orphans +2 KiB +1 file", text) and "Maintenance can free 1 GiB" in text
    assert re.findall(r"db\.\w+", icelens("scan", "--storage", "--all").stdout) == ["db.bloated", "db.lean"]
    Path(table.history[1001][0]["manifest_path"]).unlink()
    assert "no such file" in icelens("storage", "db.bloated", code=1).stderr
    assert "are not known" in icelens("recommend", "db.bloated").stdout


def test_a_scan_shows_gains_and_prints_one_ranked_script(rest, tmp_path, monkeypatch):
    for name, count in (("few", 30), ("many", 90), ("by_trino", 50)):
        rest.tables["db", name] = Table(tmp_path / name).append([File() for _ in range(count)], 50).aged(0)
    rest.tables["db", "by_trino"].set({"icelens.engine": "trino"})
    rest.tables["db", "many"].ref("x;\nDROP TABLE 'y", "tag", max_ref_age_ms=1)
    rest.tables["elsewhere", "twin"] = rest.tables["db", "few"]
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    assert "due on 1 table, and would leave 89 fewer files" in icelens("scan", "db.many").stdout
    script = icelens("scan", "db", "--sql", "--with-dry-runs").stdout
    calls = re.findall(r"system\.(\w+)\(\n  table => '`lake`.`db`.`(\w+)`", script)
    assert [table for _, table in calls] == ["many"] * 3 + ["few"], (
        "the expiry of a table that is registered twice must be withheld"
    )
    assert "-- Left out: db.by_trino" in script and not re.search(r"^--.*[;']", script, re.MULTILINE)
    assert re.findall(
        r'"db"\."(\w+)" EXECUTE optimize', icelens("scan", "db", "--sql", "--limit", 2, "--engine", "Trino").stdout
    ) == ["many", "by_trino"]


def test_recommend_audits_and_looks_for_neighbours_before_a_vacuum(rest, table, monkeypatch):
    rest.tables["db", "t"] = table.aged(50, 40).with_files_on_disk()
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    assert "VACUUM db.t;" in icelens("recommend", "db.t", "--engine", "athena").stdout
    assert "VACUUM db.t;" not in icelens("recommend", "db.t", "--engine", "athena", "--no-neighbours").stdout


def test_the_commands_find_a_clone_in_its_manifests(rest, tmp_path, monkeypatch):
    source = rest.tables["db", "t"] = Table(tmp_path / "t").append([File(4 << 30)], 90)
    borrowed = File(path=f"file:{source.location}/{source.live_files()[0].path}")
    source.overwrite([File()], 80).with_files_on_disk().place("data/left.parquet", 2 << 30, days_ago=9)
    clone = rest.tables["db", "clone"] = Table(tmp_path / "clone").append([borrowed])
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    assert "remove_orphan_files(" not in icelens("recommend", "db.t", "--audit").stdout

    clone.set({"schema.name-mapping.default": "[]"}).ref("copy", "tag").overwrite([File()])
    assert "expire_snapshots(" not in icelens("recommend", "db.t").stdout
    assert "expire_snapshots(" not in icelens("scan", "--sql").stdout
    assert json.loads(icelens("storage", "db.t", "--json").stdout)["reclaimable_bytes"] == 0
    del rest.tables["db", "clone"]
    assert "expire_snapshots(" in icelens("recommend", "db.t").stdout


@pytest.mark.parametrize(
    ("patterns", "names"),
    [(["a.fine"], {"fine"}), (["A.F*", "b"], {"fine", "worst"}), (["*.worst"], {"worst"}), (["a.sub"], {"t"})],
)
def test_scan_takes_tables_as_well_as_databases(lake, tmp_path, patterns, names):
    lake.tables["a", "sub", "t"] = Table(tmp_path / "nested")
    report = json.loads(icelens("scan", *patterns, "--json").stdout)
    assert {table["table_name"] for table in report["tables"]} == names
    assert report["failures"] == []
    assert "no Iceberg table matching a.fnie" in icelens("scan", "a.fnie", "--fail-on", "warning", code=1).stderr


@pytest.mark.parametrize("verb", ["health", "scan"])
def test_a_gate_takes_labels_and_codes(lake, verb):
    icelens(verb, "b.worst", "--fail-on", "Critical", code=3)
    icelens(verb, "b.worst", "--fail-on", "manifests, small_files", code=3)
    icelens(verb, "b.worst", "--fail-on", "manifests", "--fail-on", "stale_data")
    icelens(verb, "a.fine", "--fail-on", "warning")
    icelens(verb, "a.fine", "--fail-on", "missing_files", code=3)  # which takes an audit
    assert "smal_files" in icelens(verb, "a.fine", "--fail-on", "smal_files", code=2).stderr
    lake.tables["b", "worst"].set({"icelens.mute": "small_files"})
    icelens(verb, "b.worst", "--fail-on", "small_files")


def test_a_gate_on_a_shared_location_looks_at_the_neighbours(lake):
    lake.tables["b", "inside"] = Table(f"{lake.tables['a', 'fine'].location}/inside")
    icelens("health", "a.fine", "--fail-on", "shared_location", code=3)
    icelens("scan", "a.fine", "--fail-on", "shared_location", code=3)
    lake.intercept = lambda request: error(403) if "/namespaces/b/" in request.path else None
    for verb in ("health", "scan"):
        assert "could not be checked" in icelens(verb, "a.fine", "--fail-on", "shared_location", code=1).stderr
    assert "a.fnie" in icelens("scan", "b", "a.fnie", code=1).stderr
    assert "empty argument" in icelens("scan", "", code=2).stderr


def test_a_script_shares_one_budget(lake):
    script = icelens("scan", "a", "b", "--sql", "--max-bytes", "1010 MiB").stdout
    assert "Rewrites 1,000 files (1000 MiB)" in script
    assert "Rewrites 10 files (at most 10 MiB)" in script
    assert "500GB" in icelens("scan", "--sql", "--max-bytes", "1,5GB", code=2).stderr
    assert "needs --sql" in icelens("scan", "--max-bytes", "1GB", code=2).stderr


def test_a_second_catalog_is_refused(lake):
    assert "give it once" in icelens("scan", "--catalog", "lake", "--catalog", "other", code=2).stderr


def test_a_missing_argument_is_named():
    assert "Missing argument" in icelens("status", code=2).stderr
