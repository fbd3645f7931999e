"""Damages one file of a real table, at any of its layers, and runs everything that reads it."""

import gzip
import json
import random
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import msgspec

from icelens.analysis.facts import Facts
from icelens.analysis.policy import properties
from icelens.analysis.report import judge
from icelens.analysis.surroundings import Surroundings
from icelens.clock import Deadline, utc_now
from icelens.errors import IceLensError, MissingObject
from icelens.iceberg.avro.container import open_avro
from icelens.lake.catalogs.base import OpenedTable, Pointer
from icelens.lake.queries import explain_filter, read_columns
from icelens.lake.reader import TableReader
from icelens.lake.storage_analysis import StorageAnalysis
from icelens.names import CatalogNames, TableName
from icelens.settings import Options
from tests.benchmarks.gen_table import blob, long
from tests.support.lake import checked
from tests.support.spark_tables import FOLDER, NAMES

NUMBERS = [0, 1, -1, 2, 2**31, 2**53 + 1, 2**62, 2**63 - 1, -(2**63)]
TEXTS = [
    "",
    " ",
    "\x00",
    "null",
    "long",
    "double",
    "bytes",
    "fixed",
    "record",
    "array",
    "map",
    "decimal",
    "uuid",
    "void",
]
TEXTS += ["date", "hour", "month", "timestamp-nanos", "main", "tag", "٣", "²", "9" * 5000, "\ud800", *map(str, NUMBERS)]
VALUES = [*NUMBERS, *TEXTS, 10**30, 1.5, 1e308, True, None, [], {}, [[]], ["null"]]
TESTS = {
    **dict.fromkeys(["int", "long", "double"], ("= 3", "> 1", "NOT IN (1, 2)")),
    **dict.fromkeys(["date", "timestamptz"], ("< '2026-01-03'", "= '2026-01-02'")),
    "string": ("= 'a'", "LIKE 'b%'", "NOT LIKE 'c%'"),
}
PROPERTIES = [known.key for known in properties.PROPERTIES]


@cache
def table_files(name):
    return {path.name: path.read_bytes() for path in sorted((FOLDER / name / "metadata").iterdir())}


def damage_bytes(rng, data):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 8])):
        at = rng.randrange(len(data) + 1)
        new = rng.choice([rng.randbytes(1), rng.randbytes(1), b"", long(rng.choice(NUMBERS)), data[at : at + 9]])
        data[at : at + rng.choice([1, 1, 1, 0, 2, 9])] = new
    return bytes(data)


def damage_json(rng, data):
    document = json.loads(data)
    for _ in range(rng.choice([1, 1, 3])):
        places = []
        containers = [document]
        for container in containers:
            for key in container if isinstance(container, dict) else range(len(container)):
                places.append((container, key))
                containers += [container[key]] if isinstance(container[key], dict | list) else []
        (container, key) = rng.choice(places)
        (other, other_key) = rng.choice(places)
        if rng.random() < 0.2:
            del container[key]
        else:
            container[key] = json.loads(json.dumps(rng.choice([rng.choice(VALUES), other[other_key]])))
    if isinstance(document.get("properties"), dict):
        document["properties"][rng.choice(PROPERTIES)] = rng.choice(VALUES)
    return json.dumps(document).encode()


def damage_avro(rng, data):
    header, _, blocks = open_avro(data)
    blocks = list(blocks)
    if blocks and rng.random() < 0.6:
        blocks[0] = blocks[0][0], damage_bytes(rng, blocks[0][1])
    else:
        header[b"avro.schema"] = damage_json(rng, header[b"avro.schema"])
    header[b"avro.codec"] = b"null"
    pairs = b"".join(blob(key) + blob(value) for key, value in header.items())
    body = b"".join(long(count) + blob(block) + bytes(16) for count, block in blocks)
    return b"Obj\x01" + long(len(header)) + pairs + b"\x00" + bytes(16) + body


def try_seed(seed):
    """Returns "read" or "refused". Anything but IceLens's own errors is a fault."""
    rng = random.Random(seed)
    files = dict(table_files(rng.choice(NAMES)))
    [metadata] = [name for name in files if name.endswith(".json")]
    victim = metadata if rng.random() < 0.35 else rng.choice(list(files))
    data = files[victim]
    if rng.random() < 0.15:
        files[victim] = damage_bytes(rng, data)
    elif victim == metadata:
        files[victim] = damage_json(rng, gzip.decompress(data) if ".gz" in victim else data)
    else:
        files[victim] = damage_avro(rng, data)

    def read(location, *_):
        if (name := location.rpartition("/")[2]) not in files:
            raise MissingObject("no such file")
        return files[name]

    source = SimpleNamespace(read=read, read_many=lambda sizes, *_: (read(path, 0) for path in sizes))
    try:
        opened = OpenedTable(Pointer(metadata, "", utc_now()), source, files[metadata])
        facts = TableReader(Deadline()).read_facts(opened)
        storage = StorageAnalysis(lambda: opened, None, Deadline()).record(None, audits=False)
        cached = msgspec.json.decode(msgspec.json.encode(facts), type=Facts)
        around = Surroundings(TableName(("db",), "t"), utc_now(), CatalogNames(None))
        around = replace(around, storage=storage, location_check=checked(facts))
        report = judge(cached, around, Options(maintenance_allowlist=["*"]), utc_now())
        for reply in (report.status, report.health, report.recommendation, report.storage):
            reply.model_dump_json()
        columns = read_columns(opened, None, Deadline()).columns
        tests = [f'"{each.name}" {rng.choice(TESTS.get(each.type, ["IS NULL"]))}' for each in columns[:4]]
        explain_filter(opened, None, Deadline(), " OR ".join(tests), None, Options()).model_dump_json()
    except IceLensError as error:
        str(error).encode()
        return "refused"
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise
    return "read"
