"""Writes a metadata-only table with many deletes: `python -m tests.benchmarks.gen_shapes SHAPE COUNT FOLDER`.

cdc         a data file and an equality delete for each of 16 buckets in each commit, with no statistics
cdc_bounds  the same in one partition, with the statistics of 30 columns; each delete overlaps a few older files
global_eq   250 files a partition, and one equality delete that has no partition
dv          250 files a partition, each with a deletion vector
dv_part     one file a partition, each with a deletion vector
late_key    as many equality deletes as data files in one partition, on four columns of which only the last is selective
wide_key    the same on 32 columns
too_many    a manifest list that names one manifest of 1,000 files so often that it is past the limit
"""

import json
import random
import struct
import sys
import zlib
from pathlib import Path

from icelens.iceberg.limits import LIVE_FILES
from tests.benchmarks.gen_table import blob, long
from tests.support.lake import Table
from tests.support.manifests import LIST_FIELDS, avro_field, record

NULL = b"\0"
SOME = b"\2"
ENTRIES_A_MANIFEST = 1000
KEY_WIDTHS = {"late_key": 4, "wide_key": 32}
ROW_COUNTS = [avro_field(f"field_{field_id}", field_id, "long") for field_id in (516, 512, 513, 514)]
rng = random.Random(1)


def id_map(name, field_id, value_type):
    pair = record(name, avro_field("key", 2 * field_id, "int"), avro_field("value", 2 * field_id + 1, value_type))
    return avro_field(name, field_id, {"type": "array", "logicalType": "map", "items": pair}, optional=True)


def entry_schema(is_partitioned):
    data_file = record(
        "r2",
        avro_field("content", 134, "int"),
        avro_field("file_path", 100, "string"),
        avro_field("file_format", 101, "string"),
        avro_field("partition", 102, record("r102", *[avro_field("p", 1000, "string")] * is_partitioned)),
        avro_field("record_count", 103, "long"),
        avro_field("file_size_in_bytes", 104, "long"),
        id_map("column_sizes", 108, "long"),
        id_map("value_counts", 109, "long"),
        id_map("null_value_counts", 110, "long"),
        id_map("lower_bounds", 125, "bytes"),
        id_map("upper_bounds", 128, "bytes"),
        avro_field("equality_ids", 135, {"type": "array", "items": "int", "element-id": 136}, optional=True),
        avro_field("referenced_data_file", 143, "string", optional=True),
        avro_field("content_size_in_bytes", 145, "long", optional=True),
    )
    numbers = [avro_field(*each, "long") for each in (("sequence_number", 3), ("file_sequence_number", 4))]
    return json.dumps(
        record("manifest_entry", avro_field("status", 0, "int"), *numbers, avro_field("data_file", 2, data_file))
    )


def other_columns(value):
    return b"".join(long(column) + value() for column in range(3, 32))


OTHER_STATISTICS = [
    [other_columns(lambda: long(rng.getrandbits(20))), other_columns(lambda: long(9999)), other_columns(lambda: NULL)]
    + [other_columns(lambda: blob(rng.randbytes(4) + bytes(4))) for _ in range(2)]
    for _ in range(64)
]


def statistics(lower, upper, others):
    own = [long(100), long(9999), NULL, blob(struct.pack("<q", lower)), blob(struct.pack("<q", upper))]
    count = long(30 if others[0] else 1)
    return b"".join(SOME + count + long(2) + value + rest + NULL for value, rest in zip(own, others, strict=True))


def key_statistics(n, columns):
    """All columns but the last have the same range in every file."""
    ranges = dict.fromkeys(columns, (1, 9)) | {columns[-1]: (1000 * n, 1000 * n + 999)}
    counts = [b"".join(long(column) + long(count) for column in columns) for count in (100, 9999, 0)]
    bounds = [
        b"".join(long(column) + blob(struct.pack("<q", ends[end])) for column, ends in ranges.items()) for end in (0, 1)
    ]
    return b"".join(SOME + long(len(columns)) + pairs + NULL for pairs in counts + bounds)


def path(n):
    return b"s3://lake/db/t/data/%016x-%d.parquet" % (n * 0x9E3779B97F4A7C15 % 2**64, n)


def entry(n, partition, sequence, content=0, stats=NULL * 5, key=(2,)):
    size = 600 + rng.getrandbits(14 if content else 26)
    return b"".join(
        (
            NULL + 2 * long(sequence) + long(content) + blob(path(n) + b".deletes" * bool(content)),
            blob(b"PUFFIN" if content == 1 else b"PARQUET"),
            b"" if partition is None else blob(b"%d" % partition),
            long(1 + size // 100) + long(size) + stats,
            SOME + long(len(key)) + b"".join(map(long, key)) + NULL if content == 2 else NULL,
            SOME + blob(path(n)) + SOME + long(size) if content == 1 else NULL * 2,
        )
    )


def add_manifests(table, count, make_entry, holds_deletes=False, spec_id=0):
    header = {"avro.schema": entry_schema(spec_id == 0), "avro.codec": "deflate", "partition-spec-id": str(spec_id)}
    head = b"Obj\1" + long(3) + b"".join(blob(k.encode()) + blob(v.encode()) for k, v in header.items()) + bytes(17)
    for start in range(0, count, ENTRIES_A_MANIFEST):
        entries = [make_entry(n) for n in range(start, min(count, start + ENTRIES_A_MANIFEST))]
        step, data = max(1, 64_000 // len(entries[0])), head
        for block in (entries[at : at + step] for at in range(0, len(entries), step)):
            data += long(len(block)) + blob(zlib.compress(b"".join(block), 1, wbits=-15)) + bytes(16)
        location = table.put(f"{len(table.manifests)}-m0.avro", data)
        values = [location, len(data), spec_id, 1, 0, len(entries), 0, int(holds_deletes), 10**7, 1, 0, 0, 0]
        table.manifests.append(dict(enumerate(values)))


def write(shape, count, folder):
    table, delete_count = Table(folder).add_column("id", "long"), count
    if shape == "cdc":
        for content in (0, 2):
            add_manifests(
                table, count, lambda n, c=content: entry(n, n // 16000 * 16 + n % 16, 1 + n // 16, c), content > 0
            )
    elif shape == "cdc_bounds":

        def delete(n):
            lower = rng.randrange(1 + 1000 * n)
            return entry(n, 0, 1 + n // 16, 2, statistics(lower, lower + rng.randrange(2000), [b""] * 5))

        add_manifests(
            table,
            count,
            lambda n: entry(n, 0, 1 + n // 16, 0, statistics(1000 * n, 1000 * n + 999, OTHER_STATISTICS[n % 64])),
        )
        add_manifests(table, count, delete, True)
    elif shape in KEY_WIDTHS:
        key = range(2, 2 + KEY_WIDTHS[shape])
        for column in key[1:]:
            table.add_column(f"key_{column}", "long")
        for content in (0, 2):
            add_manifests(
                table, count, lambda n, c=content: entry(n, 0, 1 + n, c, key_statistics(n, key), key), content > 0
            )
    elif shape == "too_many":
        add_manifests(table, ENTRIES_A_MANIFEST, lambda n: entry(n, 0, 1))
        table.manifests *= LIVE_FILES // ENTRIES_A_MANIFEST + 1
    else:
        files_a_partition = 1 if shape == "dv_part" else 250
        add_manifests(table, count, lambda n: entry(n, n // files_a_partition, 1))
        if shape == "global_eq":
            add_manifests(table, delete_count := 1, lambda n: entry(n, None, 2, 2), True, spec_id=1)
        else:
            add_manifests(table, count, lambda n: entry(n, n // files_a_partition, 2, 1), True)
    Path(folder, "metadata/v1.metadata.json").write_bytes(table.commit(list_fields=LIST_FIELDS + ROW_COUNTS).document)
    Path(folder, "truth.json").write_text(json.dumps({"data_file_count": count, "delete_file_count": delete_count}))


if __name__ == "__main__":
    write(sys.argv[1], int(sys.argv[2]), sys.argv[3])
