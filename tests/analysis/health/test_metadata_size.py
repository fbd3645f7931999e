import pytest

from tests.support.lake import MIB

SMALL_LIMIT = {"thresholds": {"metadata_warning_bytes": 50_000}}


def wide_schema(schema_id, column_count):
    return {
        "type": "struct",
        "schema-id": schema_id,
        "fields": [{"id": n, "name": f"c{n}", "type": "int"} for n in range(1, column_count)],
    }


@pytest.mark.parametrize(("size", "severity"), [(9, None), (10, "warning"), (50, "critical")])
def test_thresholds(table, size, severity):
    assert table.set({"padding": "x" * size * MIB}).issues().get("metadata_size") == severity


def test_large_properties_are_named(table):
    assert "properties take" in table.set({"padding": "x" * 60_000}).remedy("metadata_size", **SMALL_LIMIT).text


def test_unused_schemas_are_cleaned_though_no_snapshot_expires(table):
    table.aged(0).save({"schemas": [*table.metadata["schemas"], *(wide_schema(n, 500) for n in range(1, 6))]})
    assert table.remedy("metadata_size", **SMALL_LIMIT).actions == ["expire_snapshots"]
    assert "clean_expired_metadata => true" in table.sql("expire_snapshots", **SMALL_LIMIT)


def test_an_expiry_that_fixes_it_keeps_to_the_cadence(table):
    table.repeat_snapshot(400, days_ago=5.5, days_apart=0.001)
    assert table.advice(**SMALL_LIMIT).skip_reasons == ["recent_success"]
    assert table.advice(**SMALL_LIMIT, maintenance_cadence_hours=12).cures == ["metadata_size"]


def test_snapshots_within_retention_call_for_a_shorter_one(table):
    remedy = table.repeat_snapshot(400, days_ago=4, days_apart=0.01).remedy("metadata_size", **SMALL_LIMIT)
    assert remedy.actions == []
    assert "history.expire.max-snapshot-age-ms" in remedy.sql


def test_a_huge_current_schema_has_no_fix_and_is_no_issue(table):
    assert table.save({"schemas": [wide_schema(0, 2000)]}).issues(**SMALL_LIMIT) == {}
