"""Fills in the fields that Java requires of a metadata.json, so that a test need write only those that it is about."""

import json


def with_required_fields(metadata):
    """A copy of the metadata with each missing field that Java requires. It writes properties as text."""
    is_v1 = metadata["format-version"] == 1
    snapshots = [_snapshot(each, is_v1) for each in metadata["snapshots"]]
    logs = [*metadata.get("snapshot-log", ()), *metadata.get("metadata-log", ())]
    required = {
        "last-sequence-number": max((each.get("sequence-number", 0) for each in snapshots), default=0),
        "last-updated-ms": max((entry.get("timestamp-ms", 0) for entry in logs), default=0),
        "last-column-id": 10_000,
        "last-partition-id": 2000,
        "sort-orders": [{"order-id": 0, "fields": []}],
        "default-sort-order-id": 0,
    }
    if metadata["format-version"] == 3:
        required["next-row-id"] = 0
    schemas = metadata["schemas"] and [_type(each) for each in metadata["schemas"]]
    properties = _as_text(metadata["properties"])
    return required | metadata | {"snapshots": snapshots, "schemas": schemas, "properties": properties}


def _as_text(values):
    """Each value as a string. None removes its key."""
    return {
        key: each if isinstance(each, str) else json.dumps(each) for key, each in values.items() if each is not None
    }


def _snapshot(snapshot, is_v1):
    """Java refuses a null parent, and a sequence number in format version 1."""
    left_out = {"sequence-number"} if is_v1 else set()
    if snapshot.get("parent-snapshot-id") is None:
        left_out.add("parent-snapshot-id")
    if isinstance(snapshot.get("summary"), dict):
        snapshot = snapshot | {"summary": _as_text(snapshot["summary"])}
    return {key: value for key, value in snapshot.items() if key not in left_out}


def _type(written):
    if not isinstance(written, dict):
        return written
    nested = {key: _type(written[key]) for key in ("element", "key", "value") if key in written}
    if isinstance(written.get("fields"), list):
        nested["fields"] = [{"required": False} | each | {"type": _type(each["type"])} for each in written["fields"]]
    required = {"list": {"element-required": False}, "map": {"value-required": False}}.get(written.get("type"), {})
    return required | written | nested
