"""Each case's verdict is that of `TableMetadataParser.fromJson` in Iceberg's Java library."""

import json

import pytest

from icelens.iceberg.metadata import parse_metadata
from icelens.iceberg.validation import find_faults
from tests.support.spark_tables import FOLDER, NAMES, expected

NOW = 1_800_000_000_000
ABSENT = object()


def column(field_id, name, kind="long", required=False):
    return {"id": field_id, "name": name, "type": kind, "required": required}


def struct(*fields):
    return {"type": "struct", "fields": list(fields)}


LIST = {"type": "list", "element-id": 6, "element": "long", "element-required": True}
COLUMNS = [
    column(1, "id", required=True),
    column(2, "day", "date"),
    column(3, "score", "double", required=True),
    column(4, "tags", LIST, required=True),
    column(5, "place", struct(column(7, "zip", "decimal(5, 0)", required=True))),
]
SCHEMA = struct(*COLUMNS) | {"schema-id": 0}
SNAPSHOT = {"snapshot-id": 1, "sequence-number": 1, "timestamp-ms": NOW, "manifest-list": "s3://b/t/list.avro"}
UNSORTED = {"order-id": 0, "fields": []}
VALID = {
    "format-version": 2,
    "table-uuid": "9c12d441-03fe-4693-9a96-a0705ddf69c1",
    "location": "s3://b/t",
    "last-sequence-number": 1,
    "last-updated-ms": NOW,
    "last-column-id": 9,
    "schemas": [SCHEMA],
    "current-schema-id": 0,
    "partition-specs": [{"spec-id": 0, "fields": []}],
    "default-spec-id": 0,
    "last-partition-id": 1001,
    "sort-orders": [UNSORTED],
    "default-sort-order-id": 0,
    "snapshots": [SNAPSHOT],
}
NOT_IN_V1 = ("table-uuid", "last-sequence-number", "schemas", "partition-specs", "last-partition-id", "sort-orders")
V1 = dict.fromkeys(NOT_IN_V1, ABSENT) | {"format-version": 1, "schema": SCHEMA, "partition-spec": [], "snapshots": []}
V3 = {"format-version": 3, "next-row-id": 0}
STATISTICS = {"snapshot-id": 1, "statistics-path": "s3://b/t/a.stats", "file-size-in-bytes": 9}


def present(fields):
    return {key: value for key, value in fields.items() if value is not ABSENT}


def schema(*more_columns, keys=()):
    return {"schemas": [SCHEMA | {"fields": [*COLUMNS, *more_columns], "identifier-field-ids": list(keys)}]}


def snapshot(changes):
    return {"snapshots": [present(SNAPSHOT | changes)]}


def part(source_id, transform="identity", name="p", field_id=1000):
    return present({"source-id": source_id, "transform": transform, "name": name, "field-id": field_id})


def spec(*fields, default_id=1):
    specs = [{"spec-id": 0, "fields": []}, {"spec-id": 1, "fields": list(fields)}]
    return {"partition-specs": specs, "default-spec-id": default_id}


def order(source_id, transform="identity", direction="asc", default_id=1, order_id=1):
    field = {"source-id": source_id, "transform": transform, "direction": direction, "null-order": "nulls-last"}
    return {"sort-orders": [{"order-id": order_id, "fields": [present(field)]}], "default-sort-order-id": default_id}


def log(name, *offsets_ms):
    return {name: [{"timestamp-ms": NOW + ms, "snapshot-id": 1, "metadata-file": "s3://b/t/m"} for ms in offsets_ms]}


REFUSED = [
    *(({key: ABSENT}, key) for key in VALID.keys() - {"format-version", "location", "snapshots"}),
    *(({key: None}, key) for key in ("properties", "refs", "snapshots", "statistics", "partition-statistics")),
    ({"format-version": 3}, "next-row-id"),
    ({"properties": {"retries": 4}}, "properties"),
    ({"last-updated-ms": str(NOW)}, "last-updated-ms"),
    ({"statistics": [STATISTICS]}, "file-footer-size-in-bytes"),
    (V1 | {"schema": ABSENT}, "no schema"),
    (V1 | {"partition-spec": ABSENT}, "no partition spec"),
    (V1 | {"partition-spec": [part(9)]}, "column with id 9"),
    (V1 | {"snapshots": [SNAPSHOT], "last-sequence-number": 1}, "the table's last is 0"),
    ({"current-schema-id": 1}, "current-schema-id"),
    ({"schemas": [SCHEMA, SCHEMA]}, "two schemas"),
    ({"schemas": [SCHEMA, struct(column(1, "a"), column(2, "a")) | {"schema-id": 1}]}, "schema 1 has two columns"),
    (schema(column(8, "place.zip")), "two columns named place.zip"),
    (schema(column(6, "other")), "two columns with the id 6"),
    (schema({"id": 8, "name": "a", "type": "int"}), "required"),
    (schema(column(8, "a", {"type": "list", "element-id": 9, "element": "int"})), "element-required"),
    *((schema(keys=[field_id]), "identifier field") for field_id in (2, 3, 4, 6, 7, 9)),
    ({"partition-specs": []}, "no partition spec"),
    ({"partition-specs": VALID["partition-specs"] * 2}, "two partition specs"),
    (spec(part(9)), "default partition spec uses the column with id 9"),
    (spec(part(9, "zorder")), "column with id 9"),
    (spec(part(5)), "struct column place"),
    (spec(part(6)), "lies in a list"),
    (spec(part(2, "hour")), "applies hour to the date column day"),
    (spec(part(3, "bucket[4]"), default_id=0), "partition spec 1 applies bucket[4]"),
    (spec(part(1, "bucket[0]")), "invalid transform"),
    (spec(part(ABSENT)), "no source-id"),
    (spec(part(1, name="day"), default_id=0), "name of another column, day"),
    (spec(part(1), part(2, field_id=1001)), "repeated field name"),
    (spec(part(1, name="")), "empty"),
    (spec(part(1), part(2, name="q", field_id=ABSENT)), "only some fields"),
    ({"sort-orders": []}, "sort-orders are empty"),
    ({"sort-orders": [UNSORTED] * 2}, "two sort orders"),
    ({"sort-orders": [UNSORTED, {"order-id": 1, "fields": []}]}, "0 must mean unsorted"),
    (order(1, order_id=0, default_id=0), "0 must mean unsorted"),
    (order(9), "default sort order uses the column with id 9"),
    (order(9, "void"), "column with id 9"),
    (order(4), "list column tags"),
    (order(1, "day"), "applies day to the long column id"),
    (order(1, direction="up", default_id=0), "direction"),
    ({"snapshots": [SNAPSHOT] * 2}, "two snapshots"),
    (snapshot({"sequence-number": 2}), "sequence number 2"),
    (snapshot({"parent-snapshot-id": None}), "parent-snapshot-id"),
    (snapshot({"summary": {"operation": "append", "added-records": 5}}), "summary"),
    (snapshot({"manifest-list": ABSENT}), "names no manifests"),
    (V3 | snapshot({"first-row-id": 0}), "no added-rows"),
    (V3 | snapshot({"first-row-id": -1, "added-rows": 1}), "negative"),
    *((log(name, 0, -60_001), f"{name} run backwards") for name in ("snapshot-log", "metadata-log")),
    *((log(name, 60_001), f"last entry of its {name}") for name in ("snapshot-log", "metadata-log")),
]
LOADED = [
    {},
    V1,
    V1 | {"last-sequence-number": None, "partition-spec": [part(1, field_id=ABSENT)]},
    V3 | snapshot({"first-row-id": 0, "added-rows": 0}),
    {"snapshots": ABSENT, "snapshot-log": None, "metadata-log": None, "current-snapshot-id": None},
    {"schema": None, "partition-spec": None, "default-spec-id": 7, "default-sort-order-id": 7, "last-column-id": 1},
    {"partition-statistics": [STATISTICS]},
    schema(column(8, "ID", "STRING"), keys=[1]),
    spec(part(9), part(6, name="q", field_id=1001), default_id=0),
    spec(part(9, name="day"), default_id=0),
    spec(part(9, "void"), part(5, "void", "q", 1001)),
    spec(part(2, "DAY", "day"), part(7, "truncate[2]", "q", 1001)),
    spec(part(3, "zorder")),
    order(9, default_id=0),
    order(1, "day", default_id=0),
    order(6, direction="DESC"),
    snapshot({"summary": {"added-records": "5"}, "schema-id": None, "parent-snapshot-id": 99}),
    snapshot({"sequence-number": ABSENT, "timestamp-ms": NOW + 10**9}),
    {"snapshot-log": [{"timestamp-ms": NOW, "snapshot-id": 99}]},
    log("snapshot-log", 180_000, 120_000, 60_000) | log("metadata-log", 120_000, 60_000),
]
# Today's Java refuses these, but a later one may not.
UNKNOWN = [
    schema(column(8, "a", "vector(3)", required=True), keys=[8]) | spec(part(8, "bucket[4]")) | order(8, "day"),
    schema(column(8, "a", {"type": "tensor", "shape": [3]})),
    spec(part(ABSENT, "zorder") | {"source-ids": [1, 2]}) | order(ABSENT, "zorder"),
]


def document_of(changes):
    return json.dumps(present(VALID | changes)).encode()


def faults_of(document):
    metadata = parse_metadata(document)
    return find_faults(metadata.document, metadata.format_version)


@pytest.mark.parametrize(("changes", "says"), sorted(REFUSED, key=lambda case: case[1]))
def test_what_java_refuses(changes, says):
    assert says in " ".join(faults_of(document_of(changes)))


@pytest.mark.parametrize("changes", LOADED + UNKNOWN)
def test_what_java_forgives_and_what_icelens_does_not_know(changes):
    assert faults_of(document_of(changes)) == []


def test_no_table_that_java_wrote_has_a_fault():
    paths = [FOLDER / name / expected(name)["metadata_file"] for name in NAMES]
    assert [path for path in paths if faults_of(path.read_bytes())] == []
