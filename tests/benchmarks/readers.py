"""Runs one reader on one generated table, in a process of its own, and checks it against the known totals."""

import json
import os
import re
import sys
import time
from dataclasses import replace
from pathlib import Path

from icelens.process import prepare_for_imports
from tests.benchmarks.memory import peak_mib

TOTALS = ("data_file_count", "delete_file_count", "total_data_size_bytes", "total_records")


def sum_files(rows):
    totals = dict.fromkeys(TOTALS, 0)
    for content, size, records in rows:
        totals["delete_file_count" if content else "data_file_count"] += 1
        totals["total_data_size_bytes"] += 0 if content else size
        totals["total_records"] += 0 if content else records
    return totals


def open_files(metadata, from_s3, serial):
    from icelens.clock import Deadline
    from icelens.lake import files

    root = metadata.parents[1]
    source = files.FileReader(allow_local=True, path_map={str(root): f"s3://slow{root}"} if from_s3 else {})
    if from_s3:
        source.read(str(metadata), 1 << 30, Deadline())  # makes the client
    if serial:
        files.CONCURRENT_READS = 1
    return source


def accounting(metadata, from_s3=False, serial=False, audits=False):
    from icelens.clock import Deadline
    from icelens.lake.catalogs.path import open_path
    from icelens.lake.storage_analysis import StorageAnalysis

    source = open_files(metadata, from_s3, serial)
    opened = open_path(str(metadata), source)
    if audits:
        from icelens.iceberg.storage.live_paths import read_live_sizes

        location = min(read_live_sizes(next(metadata.parent.glob("*-m*.avro")).read_bytes())).rpartition("/data/")[0]
        opened = opened._replace(
            document=json.dumps(json.loads(metadata.read_text()) | {"location": location}).encode()
        )
        type(source).list_below = lambda *_: list_live_files(metadata, location)

    def read():
        record = StorageAnalysis(lambda: opened, None, Deadline()).record(None, audits)
        found = record.reachability
        assert not audits or (record.audit.missing_count, record.audit.orphans.file_count) == (0, 0)
        return {"content_file_count": found.referenced_by(set(found.snapshot_ids)).content_count}

    return read


def list_live_files(metadata, location):
    """In place of a folder with as many files, a page for each manifest."""
    from icelens.iceberg.locations import ListedFile
    from icelens.iceberg.storage.live_paths import read_live_sizes

    for manifest in metadata.parent.glob("*-m*.avro"):
        sizes = read_live_sizes(manifest.read_bytes())
        yield [ListedFile(path.removeprefix(f"{location}/"), size, 0) for path, size in sizes.items()]


def history_walk(metadata):
    from pyiceberg.io import pyarrow  # noqa: F401
    from pyiceberg.table import StaticTable

    def read():
        table = StaticTable.from_metadata(str(metadata))
        manifests = {
            each.manifest_path: each for snapshot in table.snapshots() for each in snapshot.manifests(table.io)
        }
        entries = (entry for each in manifests.values() for entry in each.fetch_manifest_entry(table.io))
        return {"content_file_count": len({entry.data_file.file_path for entry in entries})}

    return read


def icelens(metadata, whole_plan=False, from_s3=False, serial=False, on_demand=True):
    from icelens.analysis.report import judge
    from icelens.analysis.surroundings import Surroundings
    from icelens.clock import Deadline, utc_now
    from icelens.lake.catalogs.path import open_path
    from icelens.lake.location_check import check_location
    from icelens.lake.reader import TableReader
    from icelens.names import CatalogNames, TableName
    from icelens.startup import load_settings

    source = open_files(metadata, from_s3, serial)
    settings = load_settings()
    import numpy  # noqa: F401  (imports are not timed, and this one would wait for the first delete file)

    def read():
        opened = open_path(str(metadata), source)
        facts = TableReader(Deadline(), on_demand=on_demand).read_facts(opened)
        around = Surroundings(TableName(("db",), "t"), utc_now(), CatalogNames(None))
        if whole_plan:
            around = replace(around, location_check=check_location(facts.metadata, source, lambda: opened, Deadline()))
        report = judge(facts, around, settings, utc_now())
        status = report.status
        if whole_plan:
            report.health.model_dump_json()
            report.recommendation.model_dump_json()
        return status.files.model_dump(include=set(TOTALS)) | {
            "partitions_with_data_files": status.partitions.partition_count
        }

    return read


def columns(metadata):
    from icelens.clock import Deadline
    from icelens.lake.catalogs.path import open_path
    from icelens.lake.queries import read_columns

    source = open_files(metadata, from_s3=False, serial=False)
    return lambda: {
        "total_data_size_bytes": read_columns(open_path(str(metadata), source), None, Deadline()).data_bytes
    }


def explain(metadata, where):
    import sqlglot.dialects.trino  # noqa: F401

    import icelens.analysis.queries.explanation  # noqa: F401
    from icelens.clock import Deadline
    from icelens.lake.catalogs.path import open_path
    from icelens.lake.queries import explain_filter
    from icelens.settings import Options

    source = open_files(metadata, from_s3=False, serial=False)

    def read():
        found = explain_filter(open_path(str(metadata), source), None, Deadline(), where, None, Options())
        return {"data_file_count": found.total.data_file_count, "planned": found.read.data_file_count}

    return read


def plan_files(metadata, where):
    from pyiceberg.io import pyarrow  # noqa: F401
    from pyiceberg.table import StaticTable

    return lambda: {"planned": len(list(StaticTable.from_metadata(str(metadata)).scan(row_filter=where).plan_files()))}


def polars_planner(metadata, where=None):
    os.environ["POLARS_ICEBERG_PLANNER"] = "plugin"
    import polars
    import polars_iceberg  # noqa: F401
    from pyiceberg.io import pyarrow  # noqa: F401
    from pyiceberg.table import StaticTable

    def read():
        scan = polars.scan_iceberg(StaticTable.from_metadata(str(metadata)))
        plan = (scan.filter(polars.sql_expr(where)) if where else scan).explain()
        others = re.search(r"(\d+) other sources", plan)
        return {"planned": 1 + int(others[1]) if others else plan.count(".parquet")}

    return read


def inspect_files(metadata):
    import pyarrow.compute
    from pyiceberg.io import pyarrow  # noqa: F401
    from pyiceberg.table import StaticTable

    def read():
        table = StaticTable.from_metadata(str(metadata)).inspect.files()
        return sum_files(
            zip(*(table[name].to_pylist() for name in ("content", "file_size_in_bytes", "record_count")), strict=True)
        )

    return read


def manifest_walk(metadata):
    from pyiceberg.io import pyarrow  # noqa: F401
    from pyiceberg.table import StaticTable

    def read():
        table = StaticTable.from_metadata(str(metadata))
        manifests = table.current_snapshot().manifests(table.io)
        files = (entry.data_file for manifest in manifests for entry in manifest.fetch_manifest_entry(table.io))
        return sum_files((file.content, file.file_size_in_bytes, file.record_count) for file in files)

    return read


def libdeflate(metadata):
    import deflate

    from icelens.iceberg.avro.container import _find_blocks, _read_header

    def read():
        inflated = 0
        for path in metadata.parent.glob("*-m*.avro"):
            data = path.read_bytes()
            for _, start, end in _find_blocks(data, _read_header(data)[1])[0]:
                inflated += len(deflate.deflate_decompress(data[start:end], 100_000))
        return {"inflated_bytes": inflated}

    return read


READERS = {
    "status": icelens,
    "plan": lambda metadata: icelens(metadata, whole_plan=True),
    "worker": lambda metadata: icelens(metadata, whole_plan=True, on_demand=False),
    "s3": lambda metadata: icelens(metadata, from_s3=True),
    "s3-serial": lambda metadata: icelens(metadata, from_s3=True, serial=True),
    "accounting": accounting,
    "accounting-s3": lambda metadata: accounting(metadata, from_s3=True),
    "accounting-s3-serial": lambda metadata: accounting(metadata, from_s3=True, serial=True),
    "audit": lambda metadata: accounting(metadata, audits=True),
    "columns": columns,
    "explain": explain,
    "plan_files": plan_files,
    "polars": polars_planner,
    "walk-history": history_walk,
    "inspect.files": inspect_files,
    "walk": manifest_walk,
    "libdeflate": libdeflate,
}


if __name__ == "__main__":
    if sys.argv[1] not in ("plan_files", "polars", "walk-history", "inspect.files", "walk"):
        prepare_for_imports()  # as a command and a Lambda do
    metadata_file = Path(sys.argv[2])
    reader = READERS[sys.argv[1]](metadata_file, *sys.argv[3:])
    cpu = time.process_time()
    wall = time.perf_counter()
    result = reader()
    figures = {"cpu": time.process_time() - cpu, "wall": time.perf_counter() - wall, "mib": peak_mib()}
    truth = json.loads((metadata_file.parents[1] / "truth.json").read_text())
    truth.setdefault("content_file_count", truth.get("data_file_count", 0) + truth.get("delete_file_count", 0))
    shared = result.keys() & truth.keys()
    assert (shared or "planned" in result) and all(result[name] == truth[name] for name in shared), (result, truth)
    print(json.dumps(figures | {"planned": result.get("planned", 0)}))
