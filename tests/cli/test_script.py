"""The script of `scan --sql`, and the manual's loop that runs it."""

import os
import re
import subprocess
import sys

import pytest

from icelens.analysis.advice.ranking import Rank
from icelens.cli.script import as_script
from icelens.inspection.scan_rows import Assessment, Scan, ScanOptions, TableToRank, rank_tables
from icelens.models.inspection import NO_OPTIONS
from icelens.models.maintenance import Statement
from icelens.models.scan import Step
from tests.support.commands import in_process
from tests.support.lake import Table, files
from tests.support.reference_pages import DOCS

# Does as `spark-sql -f` and `trino -f` do: it prints what a SELECT returns, and stops at the first error.
SQL_SHELL = f"""#!{sys.executable} -S
import os, re, sys
log = open("ran.log", "a")
print("START", file=log)
for sql in re.sub(r"(?m)^--.*", "", open(sys.argv[2]).read()).split(";"):
    if re.search(os.environ["FAILING"], sql):
        sys.exit(1)
    if constant := re.fullmatch(r"\\s*SELECT '(.*)'", sql):
        print(f'"{{constant[1]}}"')
    elif step := re.search(r'"(\\w+)" EXECUTE (\\w+)', sql):
        print(*step.groups(), file=log)
"""


@pytest.fixture
def lake(rest, tmp_path, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    monkeypatch.setenv("ICELENS_TRINO_RELEASE", "483")
    for number in range(1, 12):  # over nine, so that one label is the start of another
        rest.tables["db", f"t{number}"] = Table(tmp_path / str(number)).append(files(50 - number), 50).aged(30, 20)
    return rest


def run_the_loop(folder, script, failing):
    """Returns its exit code, the tables that it reported, and what the engine ran."""
    page = (DOCS / "scheduling.md").read_text()
    [loop] = [block for block in re.findall(r"```sh\n(.*?)```", page, re.DOTALL) if "icelens-table-" in block]
    (folder / "script.sql").write_text(script)
    (folder / "ran.log").write_text("")
    for name, text in (("spark-sql", SQL_SHELL), ("icelens", "#!/bin/sh\ncat script.sql")):
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)
    environment = {"PATH": f"{folder}:{os.environ['PATH']}", "FAILING": failing}
    done = subprocess.run(["sh", "-c", loop], cwd=folder, env=environment, capture_output=True, text=True, timeout=60)
    return done.returncode, re.findall(r"db\.(\w+)", done.stdout), (folder / "ran.log").read_text().splitlines()


def test_a_table_that_fails_loses_its_later_statements_and_no_other_table_does(lake, tmp_path):
    script = in_process("scan", "--sql", "--engine", "trino")
    steps = [f"t{number} {action}" for number in range(1, 12) for action in ("optimize", "expire_snapshots")]
    assert run_the_loop(tmp_path, script, "never") == (0, [], ["START", *steps])

    code, failed, ran = run_the_loop(tmp_path, script, r'"t(1|2|11)" EXECUTE optimize')
    assert (code, failed, ran) == (1, ["t1", "t2", "t11"], ["START", "START", "START", *steps[4:-2], "START"])

    code, failed, ran = run_the_loop(tmp_path, script, "This expiry is over a day old")
    assert (code, len(failed)) == (1, 11)
    assert [step for step in ran if step != "START"] == steps[::2], "a check that fails must stop its expiry"

    assert run_the_loop(tmp_path, script, "") == (1, [], ["START"]), "an engine that is down is not tried again"


def test_dry_runs_are_left_out_unless_asked_for(lake):
    script = in_process("scan", "db.t1", "--sql")
    assert "remove_orphan_files" not in script
    assert "Left out: 1 dry run" in script
    assert "dry_run => true" in in_process("scan", "db.t1", "--sql", "--with-dry-runs")
    in_process("scan", "--with-dry-runs", code=2)


@pytest.mark.parametrize("is_dry_run", [True, False])
def test_only_its_flag_makes_a_statement_a_dry_run_and_those_alone_get_no_section(table, capsys, is_dry_run):
    inspection = table.aged(1).report().inspection
    statement = Statement(action="remove_orphan_files", sql="CALL it", dry_run=is_dry_run)
    advice = inspection.recommendation.model_copy(update={"statements": [statement]})
    inspection = inspection.model_copy(update={"recommendation": advice})
    assessment = Assessment(inspection, Step.all_of(advice), Rank(0, 0), {}, is_counted=True)
    scan = Scan([TableToRank(None, lambda _: assessment)], [], advice.engine, 0.023)
    output = as_script(None, with_dry_runs=False)
    output.show(rank_tables(scan, ScanOptions(NO_OPTIONS, shows_bytes=False), output.format_table))
    script = capsys.readouterr().out
    assert ("CALL it;" in script, "db.table" in script) == (not is_dry_run, not is_dry_run)


def test_every_table_that_gets_no_statements_is_counted_and_some_are_named(lake, monkeypatch):
    for name in ("t1", "t2"):
        lake.tables["db", name].set({"icepack.maintenance_enabled": "false"})
    assert "Nothing for 2 tables (db.t1 and db.t2): " in in_process("scan", "--sql")
    monkeypatch.setattr("icelens.cli.script._MAX_REASONS", 0)
    assert "Nothing for 2 tables (db.t1 and db.t2), for other reasons" in in_process("scan", "--sql")
