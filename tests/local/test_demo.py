import json
from pathlib import Path

from pyiceberg.catalog import load_catalog

from icelens.iceberg.validation import find_faults
from icelens.local import demo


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

    # An earlier release wrote no table in `mart`, and an interrupted start leaves only some.
    (tmp_path / "icelens-demo-incidents").unlink()
    catalog.purge_table("mart.signups")
    demo.open_demo_lake(tmp_path)
    assert len(current_documents(catalog)) == len(before)
    assert {path for path in before if path.parts[-4] != "mart"} < current_documents(catalog).keys()

    revenue = catalog.load_table("mart.revenue")
    for snapshot in revenue.snapshots()[-2:]:  # the loss, and the way back
        row_count = len(revenue.scan(snapshot_id=snapshot.snapshot_id).to_arrow())
        assert row_count == int(snapshot.summary["total-records"])
