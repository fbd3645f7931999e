"""`icelens.inspect` and `icelens.scan`, as a notebook uses them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import icelens
from tests.support.lake import FULL, MIB, Table, files

MANUAL = Path(__file__).parents[1] / "docs" / "library.md"


@pytest.fixture
def lake(rest, tmp_path, monkeypatch):
    monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__URI", rest.url)
    rest.tables = {
        ("sales", "orders"): Table(tmp_path / "orders").append(files(12, FULL), 90).overwrite(files(30), 80),
        ("sales", "refunds"): Table(tmp_path / "refunds").append(files(2, FULL)),
        ("hr", "broken"): Table(tmp_path / "broken").save({"current-snapshot-id": 1}),
    }
    return rest


def test_using_it_leaves_the_host_as_it_was(lake, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    program = """if True:
        import gc, logging, os, signal, sys, threading
        def state():
            handlers = [signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM, signal.SIGPIPE)]
            return gc.get_threshold(), gc.get_freeze_count(), dict(os.environ), handlers, [*logging.root.handlers], \
                logging.root.level, sys.getswitchinterval(), sys.getrecursionlimit(), sys.excepthook
        before = state()
        import icelens
        assert state() == before
        icelens.inspect("sales.orders"), list(icelens.scan("sales"))
        assert state() == before, (state(), before)
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_name_a_folder_and_a_file_give_the_same_table(lake):
    table = lake.tables["sales", "orders"]
    for target in ("sales.orders", Path(table.location), table.metadata_location):
        found = icelens.inspect(target)
        assert found.status.files.data_file_count == 30
        assert [issue.code for issue in found.health.issues] == ["small_files", "reclaimable_storage"]
        assert found.storage.history.bytes == 12 * FULL


def test_an_engine_and_a_budget_change_the_recommendation_alone(lake):
    plain = icelens.inspect("sales.orders")
    asked = icelens.inspect("sales.orders", engine="Trino", max_bytes=MIB)
    assert asked.recommendation.engine == "trino"
    assert asked.recommendation.cost.bytes_rewritten <= MIB < plain.recommendation.cost.bytes_rewritten
    assert [issue.message for issue in asked.health.issues] == [issue.message for issue in plain.health.issues]
    assert asked.storage.reclaimable_bytes == plain.storage.reclaimable_bytes


def test_a_scan_tells_of_each_table_that_it_cannot_read(lake):
    with pytest.warns(UserWarning, match=r"could not read hr\.broken"):
        names = [found.status.table.table_name for found in icelens.scan()]
    assert names == ["orders", "refunds"]
    failures = []
    assert list(icelens.scan("hr", on_failure=failures.append)) == []
    assert [failure.table_name for failure in failures] == ["broken"]


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: icelens.inspect("sales.nothing"), "sales.nothing"),
        (lambda: icelens.inspect("hr.broken"), "snapshot"),
        (lambda: icelens.inspect("sales.orders", engine="hive"), "one of spark, trino, athena"),
        (lambda: icelens.inspect("sales.orders", max_bytes=-1), "0 or more"),
        (lambda: icelens.scan("saless"), "saless"),
        (lambda: icelens.scan(catalog="nowhere"), "nowhere"),
    ],
)
def test_a_mistake_raises_an_error_that_names_it(lake, call, says):
    with pytest.raises(icelens.IceLensError, match=says):
        call()


def test_the_examples_in_the_manual_run(lake, capsys):
    del lake.tables["hr", "broken"]
    cells = re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    exec("\n".join(cells), {})
    printed = capsys.readouterr().out
    assert "small_files" in printed
    assert "system.rewrite_data_files(" in printed
    assert "refunds" in printed
