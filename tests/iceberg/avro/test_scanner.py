"""The native scanner against fastavro, and against damage."""

import gzip
import io
import json
import subprocess
import sys
import zlib
from pathlib import Path

import fastavro
import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from icelens.errors import UnreadableTable
from icelens.iceberg import limits
from icelens.iceberg.digest import digest_manifest
from tests.benchmarks.gen_table import blob, long
from tests.fuzz.mutation import try_seed
from tests.support.lake import File, files
from tests.support.manifests import avro_bytes, avro_field, entry, entry_schema, record

LONGS = st.integers(-(2**63), 2**63 - 1)
PRIMITIVES = {
    "boolean": st.booleans(),
    "long": LONGS,
    "float": st.floats(width=32),
    "double": st.floats(),
    "bytes": st.binary(),
    "string": st.text(),
    "null": st.none(),
}


@st.composite
def avro_types(draw, name="t", depth=0):
    """Any Avro type, with a strategy for its values."""
    kind = draw(st.sampled_from([*PRIMITIVES, *(["array", "map", "record", "optional", "fixed"] * 2 * (depth < 4))]))
    if kind in PRIMITIVES:
        return kind, PRIMITIVES[kind]
    if kind == "fixed":
        size = draw(st.integers(1, 20))
        return {"type": "fixed", "name": name, "size": size}, st.binary(min_size=size, max_size=size)
    inner, values = draw(avro_types(f"{name}a", depth + 1))
    if kind == "array":
        return {"type": "array", "items": inner}, st.lists(values, max_size=12)
    if kind == "map":
        return {"type": "map", "values": inner}, st.dictionaries(st.text(), values, max_size=3)
    if kind == "optional":
        return (inner, values) if inner == "null" or isinstance(inner, list) else ([inner, "null"], st.none() | values)
    other, other_values = draw(avro_types(f"{name}b", depth + 1))
    schema = record(name, {"name": "x", "type": inner}, {"name": "y", "type": other})
    return schema, st.fixed_dictionaries({"x": values, "y": other_values})


@settings(max_examples=200)
@given(st.data())
def test_it_agrees_with_fastavro_whatever_it_has_to_skip(data):
    avro_type, values = data.draw(avro_types())
    sizes = st.integers(0, 2**50)
    some_file = st.builds(File, sizes, st.none() | st.text(max_size=2), sizes, status=st.integers(0, 2))
    entries = [entry(file) for file in data.draw(st.lists(some_file, max_size=8))]
    for row in entries:
        row["data_file"]["extra"] = data.draw(values)
    options = {
        "codec": data.draw(st.sampled_from(["null", "deflate", "snappy"])),
        "sync_interval": data.draw(st.sampled_from([1, 9999])),
    }
    manifest = avro_bytes(entry_schema("string", avro_field("extra", 9999, avro_type)), entries, **options)

    live = [row["data_file"] for row in fastavro.reader(io.BytesIO(manifest)) if row["status"] != 2]
    digest = digest_manifest(manifest)
    assert sorted(digest.sizes) == sorted(file["file_size_in_bytes"] for file in live)
    assert digest.data_record_count == sum(file["record_count"] for file in live)
    assert len(digest.groups) // 4 == len({file["partition"]["p"] for file in live})


def container(schema, blocks, codec="null"):
    header = blob(b"avro.schema") + blob(json.dumps(schema).encode()) + blob(b"avro.codec") + blob(codec.encode())
    sync = b"S" * 16
    return b"Obj\x01" + long(2) + header + b"\x00" + sync + b"".join(long(n) + blob(body) + sync for n, body in blocks)


def tiny_schema(extra_type):
    wanted = [avro_field("p", 100, "string"), avro_field("r", 103, "long"), avro_field("s", 104, "long")]
    return record(
        "e", avro_field("x", 9, extra_type), avro_field("status", 0, "int"), avro_field("f", 2, record("f", *wanted))
    )


def tiny_entry(status=1, size=7):
    return long(status) + blob(b"path") + long(1) + long(size)


def test_array_blocks_with_byte_sizes():
    sized_array = long(-2) + long(2) + long(1) + long(2) + long(1) + long(3) + long(0)
    manifest = container(tiny_schema({"type": "array", "items": "long"}), [(1, sized_array + tiny_entry())])
    assert list(digest_manifest(manifest).sizes) == [7]


def test_a_vast_array_of_nothing_takes_no_time():
    manifest = container(tiny_schema({"type": "array", "items": "null"}), [(1, long(2**62) + long(0) + tiny_entry())])
    assert digest_manifest(manifest).file_count == 1


def doubling_schema(levels):
    inner = record("n0", {"name": "a", "type": "long"})
    for level in range(1, levels):
        inner = record(f"n{level}", {"name": "a", "type": inner}, {"name": "b", "type": f"n{level - 1}"})
    return inner


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        (b"", "not an Avro file"),
        (container(tiny_schema("null"), [(2, tiny_entry())]), "do not match"),
        (container(tiny_schema("null"), [(1, tiny_entry() * 2)]), "do not match"),
        (container(tiny_schema("null"), [(1, tiny_entry(status=3))]), "unknown status"),
        (container(tiny_schema("null"), [(1, tiny_entry(size=-1))]), "impossible size"),
        (container(tiny_schema("null"), [(2, tiny_entry(size=2**62) * 2)]), "impossible size"),
        (container(tiny_schema("null"), [(2**40, b"")]), "limit of 2,000,000 records"),
        (container(tiny_schema("null"), [], "lzma"), "unknown Avro codec"),
        (container(tiny_schema("null"), [(1, b"junk")], "zstandard"), "cannot be decompressed"),
        (container(tiny_schema("null"), [(1, b"\xff" * 9)], "deflate"), "damaged"),
        (container(tiny_schema(["null", "long"]), [(1, long(2) + tiny_entry())]), "do not match"),
        (container(tiny_schema("e"), []), "levels in an Avro schema"),
        (container(tiny_schema(doubling_schema(14)), []), "types in an Avro schema"),
        (container(tiny_schema("nonsense"), []), "schema is malformed"),
        (container(record("e"), []), "no field status"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_an_error_that_names_its_cause(manifest, cause):
    with pytest.raises(UnreadableTable, match=cause):
        digest_manifest(manifest)


def test_a_manifest_cut_at_any_byte_is_an_error(table):
    path = Path(table.append(files(4), sync_interval=1).manifests[0]["manifest_path"])
    whole = path.read_bytes()
    for size in [*range(0, len(whole) - 600, 50), *range(len(whole) - 600, len(whole))]:
        path.write_bytes(whole[:size])
        with pytest.raises(UnreadableTable, match=f"reading manifest {path}"):
            table.status()


def test_a_manifest_list_cut_at_any_byte_is_an_error(table):
    table.add_manifest(files(4))
    path = Path(table.commit({"total-data-files": "4"}).snapshot["manifest-list"])
    whole = path.read_bytes()
    for size in range(len(whole)):
        path.write_bytes(whole[:size])
        with pytest.raises(UnreadableTable, match="reading manifest list"):
            table.status()


def zeros(compressor, mebibytes):
    return b"".join(compressor.compress(bytes(1 << 20)) for _ in range(mebibytes)) + compressor.flush()


BOMBS = {
    "deflate": lambda: container(tiny_schema("null"), [(1, zeros(zlib.compressobj(1, wbits=-15), 200))], "deflate"),
    "zstandard": lambda: container(
        tiny_schema("null"), [(1, zeros(zstandard.ZstdCompressor().compressobj(), 2000))], "zstandard"
    ),
    "snappy": lambda: container(tiny_schema("null"), [(1, b"\xff\xff\xff\xff\x0f" + bytes(9))], "snappy"),
    "metadata": lambda: gzip.compress(bytes(10 << 20), 1) * 300,
    "oversized": None,
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
@pytest.mark.parametrize("kind", BOMBS)
def test_input_past_a_limit_is_refused_under_a_cap_on_memory_and_time(table, kind):
    table.append([File()])
    path = Path(table.metadata_location if kind == "metadata" else table.manifests[0]["manifest_path"])
    with path.open("wb") as file:
        file.write(BOMBS[kind]()) if BOMBS[kind] else file.truncate(20 * limits.AVRO_FILE_BYTES)
    capped = ["sh", "-c", 'ulimit -v 1000000; ulimit -t 20; exec "$@"', "sh"]
    done = subprocess.run(
        [*capped, Path(sys.executable).with_name("icelens"), "status", table.location], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert "past the limit of" in done.stderr


def test_damaged_tables_are_read_or_refused_and_nothing_else():
    assert set(map(try_seed, range(1500))) == {"read", "refused"}
