"""Fuzzes the scanner with libFuzzer and the parsers around it by mutation, side by side, both under sanitisers."""

import argparse
import json
import os
import platform
import subprocess
import sys
from array import array
from pathlib import Path

from icelens.iceberg import digest, manifest_list
from icelens.iceberg.avro.container import open_avro
from icelens.iceberg.avro.program import compile_program
from icelens.iceberg.avro.scanner import Opcode
from icelens.iceberg.storage import live_paths
from tests.support.lake import File
from tests.support.manifests import avro_bytes, avro_field, entry, entry_schema, record
from tests.support.spark_tables import FOLDER

ROOT = Path(__file__).parents[2]
WORK = ROOT / ".build" / "fuzz"
SOURCE = ROOT / "shared" / "icelens" / "iceberg" / "avro"
CLANG = ["clang", "-g", "-O1", "-fno-sanitize-recover=all"]


def seed_files():
    yield from (path.read_bytes() for path in sorted(FOLDER.glob("*/metadata/*.avro")))
    nested = {
        "type": "map",
        "values": {"type": "array", "items": ["null", "double", record("n", {"name": "b", "type": "boolean"})]},
    }
    for avro_type, value in (
        ("float", 1.5),
        ({"type": "bytes", "logicalType": "decimal", "precision": 9}, b"\x00\x01"),
    ):
        row = entry(File(partition=value, content=1, target="x"))
        row["data_file"]["extra"] = {"k": [None, 1.0, {"b": True}]}
        yield avro_bytes(entry_schema(avro_type, avro_field("extra", 9999, nested)), [row])


def write_programs_and_corpus():
    programs = {}
    for number, data in enumerate(seed_files()):
        header, _, blocks = open_avro(data)
        schema = header[b"avro.schema"]
        fields = manifest_list._FIELDS if json.loads(schema)["name"] == "manifest_file" else digest._ENTRY_FIELDS
        codes = [compile_program(schema, fields).code]
        if fields is manifest_list._FIELDS:
            codes.append(compile_program(schema, manifest_list._SUMMARY_FIELDS).code)
        if fields is digest._ENTRY_FIELDS and number % 10 == 0:
            codes.append(live_paths._program(schema, Opcode.TAKE_PLAIN_PATH))
        for count, block in blocks:
            for index in (programs.setdefault(code, len(programs)) for code in codes):
                (WORK / "corpus" / f"seed-{number}-{index}").write_bytes(bytes([index, count % 256, 254]) + block)
    arrays = ",\n".join(f"(const int32_t[]){{{str(array('i', code).tolist())[1:-1]}}}" for code in programs)
    (WORK / "programs.h").write_text(f"#include <stdint.h>\nstatic const int32_t *PROGRAMS[] = {{{arrays}}};\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=1200)
    seconds = parser.parse_args().seconds
    (WORK / "corpus").mkdir(parents=True, exist_ok=True)
    write_programs_and_corpus()
    harness = WORK / "harness"
    library = WORK / "scanner.so"
    source = Path(__file__).with_name("harness.c")
    subprocess.run(
        [*CLANG, "-fsanitize=fuzzer,address,undefined", "-I", WORK, "-I", SOURCE, source, "-o", harness], check=True
    )
    shared = ["-fsanitize=address,undefined", "-shared-libasan", "-shared", "-fPIC"]
    subprocess.run([*CLANG, *shared, *SOURCE.glob("*.c"), "-o", library], check=True)
    runtime = subprocess.check_output(
        ["clang", f"-print-file-name=libclang_rt.asan-{platform.machine()}.so"], text=True
    )
    sanitised = {"LD_PRELOAD": runtime.strip(), "ASAN_OPTIONS": "detect_leaks=0", "PYTHONMALLOC": "malloc"}

    options = [f"-max_total_time={seconds}", "-timeout=5", "-max_len=4096", "-verbosity=0", "-print_final_stats=1"]
    native = subprocess.Popen([harness, *options, "corpus"], cwd=WORK)
    parsers = subprocess.run(
        [sys.executable, "-m", "tests.fuzz.parsers", str(seconds), library], cwd=ROOT, env=os.environ | sanitised
    )
    sys.exit(native.wait() or parsers.returncode)


if __name__ == "__main__":
    main()
