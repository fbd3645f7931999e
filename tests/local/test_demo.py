import json
import re
from pathlib import Path

from pyiceberg.catalog import load_catalog

from icelens.iceberg.validation import find_faults
from icelens.local import demo
from icelens.startup import load_settings


def current_documents(catalog):
    names = [name for namespace in catalog.list_namespaces() for name in catalog.list_tables(namespace)]
    paths = [Path(catalog.load_table(name).metadata_location) for name in names]
    return {path: path.read_bytes() for path in paths}


def test_java_can_load_every_table_even_of_a_lake_that_an_earlier_release_wrote(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(demo, "backdate_metadata_logs", lambda _: None)
        properties = dict(demo.open_demo_lake(tmp_path).properties)
    catalog = load_catalog(demo.CATALOG_NAME, **properties)
    before = current_documents(catalog)
    assert any(find_faults(document, 2) for document in before.values())

    demo.open_demo_lake(tmp_path)
    after = current_documents(catalog)
    assert after.keys() == before.keys()  # no pointer has moved, so the stored history still fits
    assert all(json.loads(after[path])["snapshots"] == json.loads(before[path])["snapshots"] for path in before)
    assert [path for path, document in after.items() if find_faults(document, 2)] == []

    # An earlier release wrote no table in `mart` or `dw`, and an interrupted start leaves only some.
    (tmp_path / "icelens-demo-incidents").unlink()
    (tmp_path / "icelens-demo-warehouse").unlink()
    catalog.purge_table("mart.signups")
    demo.open_demo_lake(tmp_path)
    assert len(current_documents(catalog)) == len(before)
    assert {path for path in before if path.parts[-4] not in ("mart", "dw")} < current_documents(catalog).keys()

    revenue = catalog.load_table("mart.revenue")
    for snapshot in revenue.snapshots()[-2:]:  # the loss, and the way back
        row_count = len(revenue.scan(snapshot_id=snapshot.snapshot_id).to_arrow())
        assert row_count == int(snapshot.summary["total-records"])

    ledger = catalog.load_table("dw.ledger")
    assert len(ledger.scan().to_arrow()) == int(ledger.current_snapshot().summary["total-records"])
    sizes = [path.stat() for path in (tmp_path / "dw").rglob("*.parquet")]
    assert sum(each.st_size for each in sizes) < 2**30  # what a backup takes, as it fills in the sparse files


def test_the_demo_keeps_a_price_that_the_user_has_set(monkeypatch):
    assert "prices each MiB as S3 prices a GiB" in demo.describe_figures(load_settings())
    monkeypatch.setenv("ICELENS_STORAGE_USD_PER_GIB_MONTH", "0.023")
    assert demo.scale_settings(load_settings()).storage_usd_per_gib_month == 0.023
    assert "the price that you set" in demo.describe_figures(load_settings())


def test_the_guide_gives_the_command_line_the_demos_settings_and_takes_them_back(monkeypatch):
    served = demo.scale_settings(load_settings())
    guide = (Path(__file__).parents[2] / "docs/try-it.md").read_text()
    exported = dict(re.findall(r"^export (ICELENS_\w+)='?(.*?)'?$", guide, re.MULTILINE))
    for name, value in exported.items():
        monkeypatch.setenv(name, value)
    assert load_settings().model_dump() == served.model_dump()
    assert exported.keys() < set(re.findall(r"^unset (.*)", guide, re.MULTILINE)[0].split())
