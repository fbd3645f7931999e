"""What must agree between the stored routes, the live ones, the commands and the library."""

import pytest

import icelens
from tests.support.commands import as_json, in_process

# These say when and whence an answer came, which differs between a stored answer and a fresh one.
PROVENANCE = {
    "collected_at",
    "status_collected_at",
    "assessed_at",
    "source",
    "accounted_at",
    "observed_at",
    "checked_at",
}


def assert_one_answer(get, database, name):
    """For a table that has not changed since it was collected. `get` returns a route's reply."""
    [row] = [row for row in get(f"/tables?database={database}")["tables"] if row["table_name"] == name]
    queued = [each for each in get(f"/maintenance/queue?database={database}")["queue"] if each["table_name"] == name]
    listed = [each for each in get(f"/maintenance/tasks?database={database}")["tables"] if each["table_name"] == name]
    if row["last_error"]:
        assert queued == listed == [], "a failing table is in the queue"
        return

    path = f"/tables/{database}/{name}"
    stored = get(f"{path}/health/cached")
    live = get(f"{path}/health")
    assert stored["health_status"] == live["health_status"] == row["health_status"]
    assert stored["issues"] == live["issues"]
    assert row["reclaimable_bytes"] == get(f"{path}/storage")["reclaimable_bytes"]

    advice = get(f"{path}/maintenance/recommendation")
    expected = {"actions": advice["recommended_actions"]} | {key: advice[key] for key in ("engine", "gain", "cost")}
    rows = [{key: each[key] for key in expected} for each in queued]
    assert rows == ([expected] if expected["actions"] else []), (rows, expected, advice["plan"])
    stored_tasks = [(task["kind"], task["code"], task["bytes_freed"]) for each in listed for task in each["tasks"]]
    assert stored_tasks == [(task["kind"], task["code"], task["bytes_freed"]) for task in advice["tasks"]]


def assert_the_commands_agree(name):
    """The commands and the library, as the environment configures them. Returns the library's answer."""
    found = icelens.inspect(name).model_dump(mode="json")
    [scanned] = icelens.scan(name, on_failure=pytest.fail)
    assert_same(scanned.model_dump(mode="json"), found)
    assert_same(as_json("status", name), found["status"], "overlapping_tables")  # it looks for no neighbours
    assert_same(as_json("recommend", name), found["recommendation"])

    advice = found["recommendation"]
    audit = ["--audit"] if advice["engine"] == "athena" else []  # as its statements need one
    [row] = as_json("scan", name, "--storage", *audit)["tables"]
    assert_same(row["issues"], found["health"]["issues"])
    assert row["storage"]["reclaimable_bytes"] == found["storage"]["reclaimable_bytes"]
    if not found["storage"]["error"]:
        assert as_json("storage", name, *audit)["reclaimable_bytes"] == found["storage"]["reclaimable_bytes"]
    # These two read no old snapshot, so they may know less than the others.
    assert_same(as_json("health", name)["issues"], as_json("scan", name)["tables"][0]["issues"])

    script = in_process("scan", name, "--sql", "--with-dry-runs", "--engine", advice["engine"])
    printed = [line for line in script.splitlines() if line and not line.startswith(("--", "SELECT 'icelens-"))]
    assert printed == [line for each in advice["statements"] for line in f"{each['sql']};".splitlines()]
    return found


def assert_the_routes_say(found, get, database, name):
    """For commands that use the store. `found` is the library's answer. Returns whether all of it was compared."""
    views = ("status", "health", "maintenance/recommendation", "storage")
    status, health, advice, storage = (get(f"/tables/{database}/{name}/{view}") for view in views)
    assert_same(as_json("status", f"{database}.{name}"), status)
    [cycle] = get("/cycles?limit=1")["cycles"]
    if cycle["listing_failure_count"] or cycle["failed_count"]:
        return False  # a command searches for what the store has missed, and a route has no time to
    if found["storage"]["audit"] and found["storage"]["audit"] != storage["audit"] and advice["engine"] == "athena":
        return False  # it also audits, where the store's audit is too old for a VACUUM
    if storage["table_changed_since"] is not False:  # the library has read more snapshots, and so may withhold more
        assert set(found["recommendation"]["recommended_actions"]) <= set(advice["recommended_actions"])
        return False
    assert_same(as_json("health", f"{database}.{name}"), health)
    assert_same((found["status"], found["health"], found["recommendation"]), (status, health, advice))
    assert found["storage"]["reclaimable_bytes"] == storage["reclaimable_bytes"]
    return True


def assert_same(one, other, *ignored_keys):
    one, other = (flatten(each, PROVENANCE.union(ignored_keys)) for each in (one, other))
    differences = {key: (one.get(key), other.get(key)) for key in one | other if one.get(key) != other.get(key)}
    assert differences == {}, "\n".join(f"{key}: {values}" for key, values in differences.items())


def flatten(value, ignored_keys, path=""):
    if not isinstance(value, dict | list | tuple):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    parts = [flatten(inner, ignored_keys, f"{path}.{key}") for key, inner in items if key not in ignored_keys]
    return {key: leaf for part in parts for key, leaf in part.items()}
