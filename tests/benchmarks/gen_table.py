"""Write a metadata-only Apache Iceberg v2 table (no data files) for benchmarks and tests.

    gen_table.py OUT --files 100000 --manifests 100 --columns 30 --seed 1

Prints the path of metadata.json and writes the true totals to OUT/truth.json.
Standard library only, so it shares no code with the readers that it checks.

The default layout imitates the Java writer: deflate, ~64 kB Avro blocks, arrays without
byte sizes. `--block-bytes 0` writes one block per entry, as PyIceberg's writer does.
The table is partitioned by day(ts), bucket(16, id). File sizes are log-normal.
"""

from __future__ import annotations

import argparse
import json
import math
import random
import struct
import uuid
import zlib
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

BUCKETS = 16
FIRST_DAY = 19_700
NOW_MS = 1_790_000_000_000
MIB = 1 << 20
EXISTING, ADDED, DELETED = 0, 1, 2
DATA, POSITION_DELETES, EQUALITY_DELETES = 0, 1, 2
NULL, SOME = b"\x00", b"\x02"  # branches of a ["null", T] union
COLUMN_TYPES = ("string", "long", "double", "int", "string", "timestamptz")


# --- Avro encoding ---------------------------------------------------------------------------


def _varint(n: int) -> bytes:
    n = (n << 1) ^ (n >> 63)
    out = bytearray()
    while n > 0x7F:
        out.append(n & 0x7F | 0x80)
        n >>= 7
    out.append(n)
    return bytes(out)


_SMALL = [_varint(n) for n in range(8192)]


def long(n: int) -> bytes:
    return _SMALL[n] if 0 <= n < 8192 else _varint(n)


def blob(b: bytes) -> bytes:
    return long(len(b)) + b


def array(items: list[bytes]) -> bytes:
    """An optional array, present."""
    return SOME + (long(len(items)) + b"".join(items) if items else b"") + b"\x00"


def write_avro(path: Path, schema: dict, meta: dict, rows: list[bytes], block_bytes: int, sync: bytes) -> int:
    meta = {**meta, "avro.schema": compact(schema), "avro.codec": "deflate"}
    out = [b"Obj\x01", long(len(meta))]
    out += [blob(k.encode()) + blob(str(v).encode()) for k, v in meta.items()]
    out += [b"\x00", sync]
    start = size = 0
    for end, row in enumerate(rows, 1):
        size += len(row)
        if size >= block_bytes or end == len(rows):
            deflate = zlib.compressobj(6, wbits=-15)
            body = deflate.compress(b"".join(rows[start:end])) + deflate.flush()
            out += [long(end - start), blob(body), sync]
            start, size = end, 0
    return path.write_bytes(b"".join(out))


def compact(obj: object) -> str:
    return json.dumps(obj, separators=(",", ":"))


# --- Avro schemas (Iceberg spec, v2) ---------------------------------------------------------


def req(name: str, fid: int, typ: object) -> dict:
    return {"name": name, "type": typ, "field-id": fid}


def opt(name: str, fid: int, typ: object) -> dict:
    return {"name": name, "type": ["null", typ], "default": None, "field-id": fid}


def record(name: str, *fields: dict) -> dict:
    return {"type": "record", "name": name, "fields": list(fields)}


def int_map(name: str, fid: int, k: int, v: int, typ: str) -> dict:
    pair = record(f"k{k}_v{v}", req("key", k, "int"), req("value", v, typ))
    return opt(name, fid, {"type": "array", "items": pair, "logicalType": "map"})


def opt_list(name: str, fid: int, element_id: int, typ: object) -> dict:
    return opt(name, fid, {"type": "array", "items": typ, "element-id": element_id})


def entry_schema(partitioned: bool) -> dict:
    fields = [opt("ts_day", 1000, {"type": "int", "logicalType": "date"}), opt("id_bucket", 1001, "int")]
    data_file = record(
        "r2",
        req("content", 134, "int"),
        req("file_path", 100, "string"),
        req("file_format", 101, "string"),
        req("partition", 102, record("r102", *(fields if partitioned else []))),
        req("record_count", 103, "long"),
        req("file_size_in_bytes", 104, "long"),
        int_map("column_sizes", 108, 117, 118, "long"),
        int_map("value_counts", 109, 119, 120, "long"),
        int_map("null_value_counts", 110, 121, 122, "long"),
        int_map("nan_value_counts", 137, 138, 139, "long"),
        int_map("lower_bounds", 125, 126, 127, "bytes"),
        int_map("upper_bounds", 128, 129, 130, "bytes"),
        opt("key_metadata", 131, "bytes"),
        opt_list("split_offsets", 132, 133, "long"),
        opt_list("equality_ids", 135, 136, "int"),
        opt("sort_order_id", 140, "int"),
    )
    return record(
        "manifest_entry",
        req("status", 0, "int"),
        opt("snapshot_id", 1, "long"),
        opt("sequence_number", 3, "long"),
        opt("file_sequence_number", 4, "long"),
        req("data_file", 2, data_file),
    )


LIST_SCHEMA = record(
    "manifest_file",
    req("manifest_path", 500, "string"),
    req("manifest_length", 501, "long"),
    req("partition_spec_id", 502, "int"),
    req("content", 517, "int"),
    req("sequence_number", 515, "long"),
    req("min_sequence_number", 516, "long"),
    req("added_snapshot_id", 503, "long"),
    req("added_files_count", 504, "int"),
    req("existing_files_count", 505, "int"),
    req("deleted_files_count", 506, "int"),
    req("added_rows_count", 512, "long"),
    req("existing_rows_count", 513, "long"),
    req("deleted_rows_count", 514, "long"),
    opt_list(
        "partitions",
        507,
        508,
        record(
            "r508",
            req("contains_null", 509, "boolean"),
            opt("contains_nan", 518, "boolean"),
            opt("lower_bound", 510, "bytes"),
            opt("upper_bound", 511, "bytes"),
        ),
    ),
    opt("key_metadata", 519, "bytes"),
)


# --- Table content ---------------------------------------------------------------------------


def column_stats(rng: random.Random, types: list[str], day: int, rows: int, size: int) -> bytes:
    """The six per-column maps of one data file."""
    sizes, values, nulls, nans, lower, upper = [], [], [], [], [], []
    rand, bits, row_count = rng.random, rng.getrandbits, long(rows)
    for i, typ in enumerate(types, 1):
        key = long(i)
        sizes.append(key + long(int(size / len(types) * (0.2 + 1.6 * rand()))))
        values.append(key + row_count)
        nulls.append(key + long(int(rows * rand() * 0.1) if i % 4 == 0 else 0))
        if typ == "long":
            lo, hi = struct.pack("<q", bits(24)), struct.pack("<q", (1 << 32) + bits(32))
        elif typ == "int":
            lo, hi = struct.pack("<i", bits(2)), struct.pack("<i", 100 + bits(10))
        elif typ == "double":
            lo, hi = struct.pack("<d", 0.0), struct.pack("<d", round(rand() * 1e4, 2))
            nans.append(key + long(0))
        elif typ == "timestamptz":
            midnight = day * 86_400_000_000
            lo, hi = struct.pack("<q", midnight + bits(34)), struct.pack("<q", midnight + (1 << 35) + bits(35))
        elif i % 2 == 1 and i % 3 == 0:  # high-cardinality string, truncated to 16 characters
            lo, hi = b"000%013x" % bits(52), b"fff%013x" % bits(52)
        else:  # low-cardinality string
            lo, hi = b"alpha_%d" % bits(2), b"zulu_%d" % bits(3)
        lower.append(key + blob(lo))
        upper.append(key + blob(hi))
    return b"".join(map(array, (sizes, values, nulls, nans, lower, upper)))


def generate(args: argparse.Namespace) -> Path:
    rng = random.Random(args.seed)
    root = args.out.resolve()
    meta_dir = root / "metadata"
    meta_dir.mkdir(parents=True, exist_ok=True)
    partitioned = not args.unpartitioned
    data_root = root.as_uri() if args.plain else "s3://lakehouse/analytics/events"

    def new_uuid() -> uuid.UUID:
        return uuid.UUID(int=rng.getrandbits(128), version=4)

    types = ["long", "timestamptz"] + [COLUMN_TYPES[i % len(COLUMN_TYPES)] for i in range(args.columns - 2)]
    names = ["id", "ts"] + [f"col_{i}" for i in range(3, args.columns + 1)]
    columns = [
        {"id": i, "name": n, "required": False, "type": t}
        for i, (n, t) in enumerate(zip(names, types, strict=False), 1)
    ]
    schema = {"type": "struct", "schema-id": 0, "fields": columns}
    spec = [
        {"name": "ts_day", "transform": "day", "source-id": 2, "field-id": 1000},
        {"name": "id_bucket", "transform": f"bucket[{BUCKETS}]", "source-id": 1, "field-id": 1001},
    ] * partitioned
    avro_schema = entry_schema(partitioned)
    snapshot_id, sequence = rng.getrandbits(63), args.snapshots
    days = args.days or min(1000, max(1, args.files // 250))

    truth: Counter[str] = Counter()
    data_sizes: list[int] = []
    data_files_in: Counter[tuple] = Counter()
    with_deletes: set[tuple] = set()
    list_rows = []
    for m in range(args.manifests):
        is_deletes = m % 20 == 19 and not args.plain  # 5% of the manifests hold delete files
        entries, keys = [], []
        files, rows_of = [0, 0, 0], [0, 0, 0]  # by status
        first, last = args.files * m // args.manifests, args.files * (m + 1) // args.manifests
        for n in range(first, last):
            late = int(rng.expovariate(0.3)) if rng.random() < 0.05 else 0
            day, bucket = FIRST_DAY + max(0, n * days // args.files - late), rng.randrange(BUCKETS)
            content = rng.choice((POSITION_DELETES, POSITION_DELETES, EQUALITY_DELETES)) if is_deletes else DATA
            median = MIB // 16 if is_deletes else 32 * MIB
            size = min(2048 * MIB, 600 + int(rng.lognormvariate(math.log(median), 1.4)))
            rows = 1 + size // rng.randint(80, 120)
            key = (day, bucket) if partitioned else ()
            folder = f"ts_day={date(1970, 1, 1) + timedelta(day)}/id_bucket={bucket}/" * partitioned
            # Every live file is listed once; about 1% are followed by a DELETED tombstone.
            statuses = [ADDED if m % 4 else EXISTING] + [DELETED] * (rng.random() < 0.01)
            for status in statuses:
                path = f"{data_root}/data/{folder}{n % 200:05}-{n}-{new_uuid()}-00001.parquet"
                sequences = NULL * 2 if status == ADDED else (SOME + long(1)) * 2
                entries.append(
                    long(status) + SOME + long(snapshot_id) + sequences
                    + long(content) + blob(path.encode()) + blob(b"PARQUET")
                    + b"".join(SOME + long(v) for v in key) + long(rows) + long(size)
                    + (NULL * 6 if is_deletes else column_stats(rng, types, day, rows, size))
                    + NULL + array([long(o) for o in range(4, size, 128 * MIB)])
                    + (array([long(1)]) if content == EQUALITY_DELETES else NULL)
                    + (NULL if content == POSITION_DELETES else SOME + long(0))
                )  # fmt: skip
                files[status] += 1
                rows_of[status] += rows
            keys.append(key)
            if content == DATA:
                data_sizes.append(size)
                data_files_in[key] += 1
                truth["total_records"] += rows
            else:
                with_deletes.add(key)
                truth["total_delete_size_bytes"] += size
                truth[
                    "position_delete_file_count" if content == POSITION_DELETES else "equality_delete_file_count"
                ] += 1

        manifest = meta_dir / f"{new_uuid()}-m{m}.avro"
        header = {
            "schema": compact(schema),
            "schema-id": 0,
            "partition-spec": compact(spec),
            "partition-spec-id": 0,
            "format-version": 2,
            "content": "deletes" if is_deletes else "data",
        }
        length = write_avro(manifest, avro_schema, header, entries, args.block_bytes, rng.randbytes(16))
        truth["total_manifest_size_bytes"] += length
        truth["entry_count"] += len(entries)
        truth["inflated_bytes"] += sum(map(len, entries))
        summaries = [
            b"\x00" + SOME + b"\x00" + b"".join(SOME + blob(struct.pack("<i", f(values))) for f in (min, max))
            for values in zip(*keys, strict=False)
        ]
        numbers = [length, 0, int(is_deletes), sequence, sequence if m % 4 else 1, snapshot_id]
        numbers += [by_status[s] for by_status in (files, rows_of) for s in (ADDED, EXISTING, DELETED)]
        list_rows.append(blob(manifest.as_uri().encode()) + b"".join(map(long, numbers)) + array(summaries) + NULL)

    manifest_list = meta_dir / f"snap-{snapshot_id}-1-{new_uuid()}.avro"
    header = {"snapshot-id": snapshot_id, "sequence-number": sequence, "format-version": 2}
    write_avro(manifest_list, LIST_SCHEMA, header, list_rows, 64_000, rng.randbytes(16))

    position, equality = truth["position_delete_file_count"], truth["equality_delete_file_count"]
    totals = {
        "data_file_count": len(data_sizes),
        "delete_file_count": position + equality,
        "position_delete_file_count": position,
        "equality_delete_file_count": equality,
        "total_data_size_bytes": sum(data_sizes),
        "total_delete_size_bytes": truth["total_delete_size_bytes"],
        "total_records": truth["total_records"],
        "min_file_size_bytes": min(data_sizes),
        "max_file_size_bytes": max(data_sizes),
        "data_files_under_32mib": sum(s < 32 * MIB for s in data_sizes),
        "partition_count": len(with_deletes | set(data_files_in)),
        "partitions_with_data_files": len(data_files_in),
        "partitions_with_delete_files": len(with_deletes),
        "max_data_files_per_partition": max(data_files_in.values()),
        "manifest_count": args.manifests,
        "total_manifest_size_bytes": truth["total_manifest_size_bytes"],
        "entry_count": truth["entry_count"],
        "inflated_bytes": truth["inflated_bytes"],
        "snapshot_count": args.snapshots,
        "current_snapshot_id": snapshot_id,
    }
    (root / "truth.json").write_text(json.dumps(totals, indent=2) + "\n")

    # Older snapshots only give metadata.json its size: they reuse the current manifest list.
    ids = [rng.getrandbits(63) for _ in range(args.snapshots - 1)] + [snapshot_id]
    summary = {
        "operation": "append",
        "spark.app.id": f"spark-{new_uuid().hex}",
        "total-data-files": len(data_sizes),
        "total-delete-files": position + equality,
        "total-records": truth["total_records"],
        "total-files-size": sum(data_sizes) + truth["total_delete_size_bytes"],
        "engine-name": "spark",
        "engine-version": "3.5.5",
        "iceberg-version": "Apache Iceberg 1.9.0",
    }
    snapshots = []
    for i, sid in enumerate(ids):
        added = {k: rng.getrandbits(24) for k in ("added-records", "added-files-size")}
        snapshots.append(
            {
                "sequence-number": i + 1,
                "snapshot-id": sid,
                **({"parent-snapshot-id": ids[i - 1]} if i else {}),
                "timestamp-ms": NOW_MS - 60_000 * (len(ids) - 1 - i),
                "summary": {k: str(v) for k, v in (summary | added).items()},
                "manifest-list": manifest_list.as_uri(),
                "schema-id": 0,
            }
        )
    metadata = {
        "format-version": 2,
        "table-uuid": str(new_uuid()),
        "location": root.as_uri(),
        "last-sequence-number": sequence,
        "last-updated-ms": NOW_MS,
        "last-column-id": args.columns,
        "current-schema-id": 0,
        "schemas": [schema],
        "default-spec-id": 0,
        "partition-specs": [{"spec-id": 0, "fields": spec}],
        "last-partition-id": 999 + len(spec),
        "default-sort-order-id": 0,
        "sort-orders": [{"order-id": 0, "fields": []}],
        "properties": {"write.target-file-size-bytes": str(512 * MIB)},
        "current-snapshot-id": snapshot_id,
        "refs": {"main": {"snapshot-id": snapshot_id, "type": "branch"}},
        "snapshots": snapshots,
        "snapshot-log": [{"timestamp-ms": s["timestamp-ms"], "snapshot-id": s["snapshot-id"]} for s in snapshots],
        "metadata-log": [],
    }
    path = meta_dir / "v1.metadata.json"
    path.write_text(json.dumps(metadata, indent=2))
    (meta_dir / "version-hint.text").write_text("1")
    return path


def main() -> None:
    p = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    p.add_argument("out", type=Path, help="table directory")
    p.add_argument("--files", type=int, default=100_000, help="live files, data and delete")
    p.add_argument("--manifests", type=int, default=100)
    p.add_argument("--columns", type=int, default=30)
    p.add_argument("--seed", type=int, default=1)
    p.add_argument("--snapshots", type=int, default=1)
    p.add_argument("--days", type=int, help="day partitions (default: files / 250, at most 1000)")
    p.add_argument("--block-bytes", type=int, default=64_000, help="Avro block size; 0: one block per entry")
    p.add_argument("--unpartitioned", action="store_true")
    p.add_argument("--plain", action="store_true", help="no deletes, and local data paths, as Polars needs")
    args = p.parse_args()
    if not 1 <= args.manifests <= args.files or args.columns < 2 or args.snapshots < 1:
        p.error("need 1 <= manifests <= files, columns >= 2 and snapshots >= 1")
    print(generate(args))


if __name__ == "__main__":
    main()
