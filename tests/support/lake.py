"""Writes Iceberg tables with fastavro, which shares no code with the reader under test."""

import json
import os
import time
import uuid
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from icelens.analysis.report import judge
from icelens.analysis.surroundings import Surroundings
from icelens.analysis.surroundings.incomplete_search import IncompleteSearch
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.neighbours import Neighbours
from icelens.clock import Deadline, utc_now
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.location_check import check_location
from icelens.lake.queries import explain_filter, read_columns
from icelens.lake.reader import TableReader
from icelens.lake.storage_analysis import StorageAnalysis
from icelens.models.inspection import AdviceOptions
from icelens.names import CatalogNames, TableName
from icelens.settings import Options
from tests.support.manifests import LIST_FIELDS, avro_bytes, entry, entry_schema, record
from tests.support.required_fields import with_required_fields

MIB = 1 << 20
FULL = 512 * MIB
DAY_MS = 86_400_000
EXISTING, ADDED, DELETED = range(3)


class Key(NamedTuple):
    """A column's statistics. An equality delete names the columns that it has these for."""

    column: int
    lower: bytes | None
    upper: bytes | None
    null_count: int | None = 0


@dataclass(frozen=True)
class File:
    size: int = MIB
    partition: object = "a"
    records: int = 100
    content: int = 0
    target: str | None = None
    vector: bool = False
    sequence: int | None = None
    file_sequence: int | None = None
    status: int = ADDED
    keys: tuple[Key, ...] = ()
    counted_ids: tuple[int, ...] | None = None  # of the columns with a value count, if those are not the keys
    file_format: str = "PARQUET"
    path: str = field(default_factory=lambda: f"data/{uuid.uuid4()}.parquet")  # relative to the table, or a URI


def files(count, size=MIB, **fields):
    return [File(size, **fields) for _ in range(count)]


def ranged(lower, upper, size=FULL, column=2, **fields):
    """A file with these bounds, which are whole numbers or text."""
    bounds = [
        each.encode() if isinstance(each, str) else each.to_bytes(8, "little", signed=True) for each in (lower, upper)
    ]
    return File(size, keys=(Key(column, *bounds),), **fields)


def spread(count, size=MIB):
    """One file in each of so many partitions."""
    return [File(size, str(n)) for n in range(count)]


def position_deletes(target, records=1, **fields):
    return File(1000, target.partition, records, content=1, target=target.path, **fields)


def among(*locations, gap=None, is_passing=False):
    return Neighbours(list(locations), gap and IncompleteSearch(gap, is_passing), None)


def write_file(location, data):
    Path(location).parent.mkdir(parents=True, exist_ok=True)
    Path(location).write_bytes(data)


def checked(facts):
    """A look at the location that found nothing, for facts whose files cannot be listed."""
    return LocationCheck(facts.metadata.placement, facts.metadata.metadata_location, utc_now())


class Table:
    """Partitioned by `p` under spec 0, and by nothing under spec 1."""

    def __init__(self, location, write=write_file, **properties):
        self.location = str(location)
        self.write = write
        self.manifests = []
        self.contents = {}
        self.history = {}
        self.metadata = {
            "format-version": 2,
            "table-uuid": str(uuid.uuid4()),
            "location": self.location,
            "schemas": [{"type": "struct", "schema-id": 0, "fields": [{"id": 1, "name": "p", "type": "string"}]}],
            "current-schema-id": 0,
            "default-spec-id": 0,
            "partition-specs": [
                {"spec-id": 0, "fields": [{"name": "p", "transform": "identity", "source-id": 1, "field-id": 1000}]},
                {"spec-id": 1, "fields": []},
            ],
            "properties": properties,
            "snapshots": [],
            "refs": {},
        }
        self.version = 0
        self.save()

    @property
    def snapshot(self):
        return next(s for s in self.metadata["snapshots"] if s["snapshot-id"] == self.metadata["current-snapshot-id"])

    def live_files(self):
        return [
            file for row in self.manifests for file in self.contents[row["manifest_path"]] if file.status != DELETED
        ]

    def put(self, name, data):
        location = f"{self.location}/metadata/{name}"
        self.write(location, data)
        return location

    def add_manifest(self, new_files, spec_id=0, partition_type="string", **options):
        sequence = len(self.history) + 1
        entries = [entry(file, self.location) for file in new_files]
        data = avro_bytes(entry_schema(None if spec_id == 1 else partition_type), entries, **options)
        path = self.put(f"{uuid.uuid4()}-m0.avro", data)
        self.contents[path] = [
            replace(file, sequence=file.sequence or sequence, file_sequence=file.file_sequence or sequence)
            for file in new_files
        ]
        counts = [sum(file.status == status for file in new_files) for status in (ADDED, EXISTING, DELETED)]
        values = [path, len(data), spec_id, 1000 + sequence, *counts, int(new_files[0].content > 0), sequence]
        self.manifests = [*self.manifests, dict(zip((f["name"] for f in LIST_FIELDS), values, strict=True))]
        return self.manifests[-1]

    def append(self, new_files, days_ago=0, summary=None, **options):
        self.add_manifest(new_files, **options)
        return self.commit({"operation": "append", **(summary or {})}, days_ago)

    def aged(self, *days_ago, summary=None):
        """One commit of a right-sized file at each age."""
        for days in days_ago:
            self.append([File(FULL)], days, summary)
        return self

    def repeat_snapshot(self, count, days_ago, days_apart=0):
        """A history of so many snapshots, the oldest of this age, without the cost of writing each."""
        first = self.aged(days_ago).snapshot
        chain = [
            first
            | {
                "snapshot-id": n,
                "parent-snapshot-id": n - 1,
                "timestamp-ms": first["timestamp-ms"] + (n - 1) * max(1, int(days_apart * DAY_MS)),
            }
            for n in range(1, count + 1)
        ]
        return self.save({"snapshots": chain, "current-snapshot-id": count})

    def with_manifests(self, count):
        for _ in range(count):
            self.add_manifest([File(FULL)])
        return self.commit()

    def always_partitioned(self):
        return self.save({"partition-specs": self.metadata["partition-specs"][:1]})

    def add_column(self, name, column_type):
        fields = self.metadata["schemas"][0]["fields"]
        fields.append({"id": len(fields) + 1, "name": name, "type": column_type})
        return self.save()

    def write_newer_metadata(self, versions_ahead=1, **changes):
        """A metadata file that the catalog does not point to, an hour old."""
        document = json.dumps(with_required_fields(self.metadata | changes)).encode()
        location = self.put(f"{self.version + versions_ahead:05}-{uuid.uuid4()}.metadata.json", document)
        if "://" not in location:
            os.utime(location, (time.time() - 3600,) * 2)
        return location

    def publish_twice(self, branch, days_ago=(9, 2)):
        """Loads the branch twice, and each time moves main to its head a little later."""
        changes = []
        for days in days_ago:
            changes.append((self.aged(days).snapshot["snapshot-id"], days - 0.01))
        return self.ref(branch, "branch").log_heads(*changes)

    def rewrite(self, removed, added, days_ago=0):
        """Swap files as Spark's compaction does: the new ones take the starting sequence number."""
        paths = {file.path for file in removed}
        starting = self.snapshot["sequence-number"]
        rows = self.manifests
        self.manifests = []
        for row in rows:
            live = [file for file in self.contents[row["manifest_path"]] if file.status != DELETED]
            if paths & {file.path for file in live}:
                marked = [replace(file, status=DELETED if file.path in paths else EXISTING) for file in live]
                self.add_manifest(marked, row["partition_spec_id"])
            else:
                self.manifests = [*self.manifests, row]
        if added:
            self.add_manifest([replace(file, sequence=starting) for file in added])
        return self.commit({"operation": "replace", "deleted-data-files": str(len(removed))}, days_ago)

    def commit(self, summary=None, days_ago=0, snapshot_id=None, list_fields=LIST_FIELDS):
        sequence = len(self.history) + 1
        snapshot_id = snapshot_id or 1000 + sequence
        rows = [dict(zip((f["name"] for f in list_fields), row.values(), strict=False)) for row in self.manifests]
        self.history[snapshot_id] = self.manifests
        self.metadata["snapshots"].append(
            {
                "snapshot-id": snapshot_id,
                "schema-id": 0,
                "parent-snapshot-id": self.metadata.get("current-snapshot-id"),
                "sequence-number": sequence,
                "timestamp-ms": int(time.time() * 1000 - days_ago * DAY_MS),
                "summary": summary or {"operation": "append"},
                "manifest-list": self.put(f"snap-{uuid.uuid4()}.avro", avro_bytes(record("m", *list_fields), rows)),
            }
        )
        return self.roll_to(snapshot_id)

    def roll_to(self, snapshot_id):
        self.manifests = self.history[snapshot_id]
        return self.save({"current-snapshot-id": snapshot_id})

    def log_heads(self, *changes):
        """Writes the snapshot log. A change is a snapshot's id, alone or with the days since main moved to it."""
        times = {each["snapshot-id"]: each["timestamp-ms"] for each in self.metadata["snapshots"]}
        log = []
        for change in changes:
            snapshot_id, days_ago = change if isinstance(change, tuple) else (change, None)
            at_ms = times[snapshot_id] if days_ago is None else int(time.time() * 1000 - days_ago * DAY_MS)
            log.append({"snapshot-id": snapshot_id, "timestamp-ms": at_ms})
        return self.roll_to(log[-1]["snapshot-id"]).save({"snapshot-log": log})

    def set(self, properties):
        return self.save({"properties": self.metadata["properties"] | properties})

    def ref(self, name, kind, **retention):
        settings = {key.replace("_", "-"): value for key, value in retention.items()}
        self.metadata["refs"][name] = {"snapshot-id": self.snapshot["snapshot-id"], "type": kind, **settings}
        return self.save()

    def save(self, changes=None):
        self.metadata = self.metadata | (changes or {})
        self.version += 1
        document = json.dumps(with_required_fields(self.metadata)).encode()
        self.metadata_location = self.put(f"{self.version:05}-{uuid.uuid4()}.metadata.json", document)
        self.document = document
        return self

    def sort_by(self, *fields):
        """Each is a column's id, alone or with a transform."""
        pairs = [each if isinstance(each, tuple) else (each, "identity") for each in fields]
        ascending = {"direction": "asc", "null-order": "nulls-first"}
        order = [{"source-id": source, "transform": transform, **ascending} for source, transform in pairs]
        order_id = 1 if order else 0
        return self.save({"sort-orders": [{"order-id": order_id, "fields": order}], "default-sort-order-id": order_id})

    def opened(self):
        return open_path(self.metadata_location, FileReader(allow_local=True))

    def columns(self):
        return {column.name: column for column in read_columns(self.opened(), None, Deadline()).columns}

    def explain(self, where, engine=None, **options):
        return explain_filter(self.opened(), None, Deadline(), where, engine, Options(**options))

    def facts(self):
        return TableReader(Deadline()).read_facts(self.opened())

    def accounted(self, audits=False):
        """Surroundings that know the table's storage."""
        judged = self.report().table if audits else None
        opened = self.opened()
        return {"storage": StorageAnalysis(lambda: opened, None, Deadline()).record(judged, audits)}

    def overwrite(self, new_files, days_ago=0):
        self.manifests = []
        return self.append(new_files, days_ago, {"operation": "overwrite"})

    def expire(self, snapshot_ids):
        return self.save({"snapshots": [s for s in self.metadata["snapshots"] if s["snapshot-id"] not in snapshot_ids]})

    def place(self, path, size=0, days_ago=0):
        """A sparse file in the table's folder."""
        file = Path(self.location, path)
        write_file(file, b"")
        os.truncate(file, size)
        os.utime(file, (time.time() - days_ago * 86_400,) * 2)
        return file

    def with_files_on_disk(self):
        for contents in self.contents.values():
            for file in contents:
                self.place(file.path, file.size)
        return self

    def report(self, now=None, around=None, **options):
        """As one of an enrolled fleet with no overlaps, unless `around` or the options say otherwise."""
        now = now or utc_now()
        facts = self.facts()
        surroundings = replace(
            Surroundings(TableName(("db",), "table"), now, CatalogNames("lake")),
            neighbours=among(),
            location_check=check_location(facts.metadata, None, self.opened, Deadline()),
        )
        settings = Options(**{"maintenance_allowlist": ["*"]} | options)
        around = dict(around or {})
        asked = AdviceOptions(around.pop("engine", None), around.pop("max_bytes", None))
        return judge(facts, replace(surroundings, **around), settings, now, asked)

    def status(self):
        return self.report().status

    def health(self, **options):
        return self.report(**options).health

    def issues(self, **options):
        issues = self.health(**options).issues
        assert all(any(key.startswith("threshold") for key in issue.evidence) for issue in issues)
        return {issue.code: issue.severity for issue in issues}

    def advice(self, **options):
        return self.report(**options).recommendation

    def actions(self, **options):
        return self.advice(**options).recommended_actions

    def remedy(self, code, **options):
        return next(remedy for remedy in self.advice(**options).remedies if remedy.code == code)

    def sql(self, action, **options):
        return next(statement.sql for statement in self.advice(**options).statements if statement.action == action)
