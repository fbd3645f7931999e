import hashlib

import msgspec
import pytest

from icelens.analysis.facts import FACTS_VERSION, Facts, KnownFacts
from icelens.analysis.measuring import complete_facts
from icelens.analysis.policy import properties
from icelens.analysis.policy.rules import MEASURING_KEYS, NO_MEASURE_SETTINGS
from icelens.analysis.report import judge
from icelens.clock import Deadline
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.reader import TableReader
from tests.support.spark_tables import FOLDER, NAMES, path_map, report

# Append a line, and never edit one: stores hold the facts of each earlier version.
FINGERPRINTS = {
    2: "caf824934ef9660c",
    3: "24f7de712466e805",
    4: "b079ba1ee2f6ec91",
    5: "5ec4cf47e7db528b",
    6: "f57659150a06e03b",
    7: "d307a56650916b1c",
    8: "b854d3b4d5713f6e",
    9: "00ccc1ed98f0d174",
    10: "0b63b9d919db5b37",
    11: "32df1d78b1c1d7c0",
}


def test_facts_change_only_with_their_version():
    """Their shape, and what is measured on every reference table."""
    shape = msgspec.json.schema(Facts)
    for definition in shape["$defs"].values():
        definition.pop("description", None)
    fingerprint = hashlib.sha256(msgspec.json.encode(shape, order="sorted"))
    for name in NAMES:
        facts = complete_facts(report(name).table.facts, Deadline())
        document = msgspec.json.encode(facts)
        assert msgspec.json.encode(msgspec.json.decode(document, type=Facts)) == document
        fingerprint.update(document.replace(str(FOLDER).encode(), b""))
    assert max(FINGERPRINTS.items()) == (FACTS_VERSION, fingerprint.hexdigest()[:16]), "raise FACTS_VERSION"


def test_the_measuring_keys_are_the_policy_files_keys_that_measuring_reads(monkeypatch):
    read_keys = set()
    for method in ("__getitem__", "is_set"):

        def spy(self, known, original=getattr(properties.TableProperties, method)):  # noqa: B008
            read_keys.add(known.key)
            return original(self, known)

        monkeypatch.setattr(properties.TableProperties, method, spy)
    for name in NAMES:
        files = FileReader({}, allow_local=True, path_map=dict([path_map(name).split("=", 1)]))
        TableReader(Deadline()).read_facts(open_path(str(FOLDER / name), files))
    assert set(filter(properties.is_policy_key, read_keys)) == MEASURING_KEYS


def test_a_rule_that_comes_to_read_a_property_gets_it_on_an_idle_table(table, monkeypatch):
    table.set({"vendor.keeps-files": "s3cret"})
    known = KnownFacts("v1", table.facts())
    assert known.facts.metadata.property_keys == ["vendor.keeps-files"]
    assert b"s3cret" not in msgspec.json.encode(known)
    assert known.can_be_reused(NO_MEASURE_SETTINGS)
    monkeypatch.setitem(properties._BY_KEY, "vendor.keeps-files", properties.Property("vendor.keeps-files", str, ""))
    monkeypatch.setattr(properties, "_intended_key", properties._intended_key.__wrapped__)
    assert not known.can_be_reused(NO_MEASURE_SETTINGS)


@pytest.mark.parametrize("engine", ["spark", "trino", "athena"])
def test_counts_that_are_taken_on_demand_give_the_answers_of_stored_ones(engine):
    for name in NAMES:
        asked = report(name).table
        settings = asked.settings.model_copy(update={"engine": engine})
        on_demand = judge(asked.facts, asked.surroundings, settings, asked.now)
        answers = [on_demand.status, on_demand.health, on_demand.recommendation]
        whole = complete_facts(asked.facts, Deadline())
        stored = judge(
            msgspec.json.decode(msgspec.json.encode(whole), type=Facts), asked.surroundings, settings, asked.now
        )
        assert answers == [stored.status, stored.health, stored.recommendation], name
