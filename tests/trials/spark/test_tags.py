"""The statements that end a tag, in real Spark."""

import pytest

from tests.trials.support.engine import ENGINE


@pytest.mark.skipif(not ENGINE.has_iceberg("1.2"), reason="tags need Iceberg 1.2")
def test_an_end_date_keeps_a_tag_on_its_snapshot_until_then(t):
    t.create().append(0, 10).sql(f"ALTER TABLE {t} CREATE TAG june")
    t.append(10, 11).sql(f"ALTER TABLE {t} CREATE TAG july")
    t.sql(f"INSERT OVERWRITE {t} VALUES (1)")
    rows = t.wait(400).contents()
    [remedy] = t.advice()["storage_remedies"]
    retain_july, retain_june, drop_july, _ = (each["sql"] for each in remedy["statements"])
    expiry = f"CALL lake.system.expire_snapshots('{t.database}.t')"
    for sql in (retain_july, retain_june):
        t.execute(sql)
    t.wait(89).execute(expiry)
    assert t.contents() == rows

    stored = t.files_on_disk()
    t.execute(drop_july)
    t.wait(3).execute(expiry)
    assert t.contents().keys() == {"main"}
    assert sum(size for _, size in stored.items() - t.files_on_disk().items()) == remedy["bytes"]
