"""Encodings that Java reads, though it never writes them."""

import io
from pathlib import Path

import fastavro
import pytest
import zstandard

from icelens.errors import UnreadableTable
from tests.support.lake import files
from tests.support.manifests import avro_bytes


def wrap_in_a_union(path, extra_rows=()):
    reader = fastavro.reader(io.BytesIO(Path(path).read_bytes()))
    Path(path).write_bytes(avro_bytes(["null", reader.writer_schema], [*reader, *extra_rows]))


def test_a_union_at_the_top_of_a_manifest_and_its_list(table):
    row = table.add_manifest(files(3))
    wrap_in_a_union(row["manifest_path"])
    row["manifest_length"] = Path(row["manifest_path"]).stat().st_size
    wrap_in_a_union(table.commit().snapshot["manifest-list"])
    assert table.status().files.data_file_count == 3


@pytest.mark.parametrize("is_list", [True, False])
def test_a_null_record_is_an_error(table, is_list):
    table.append(files(3))
    wrap_in_a_union(table.snapshot["manifest-list"] if is_list else table.manifests[0]["manifest_path"], [None])
    with pytest.raises(UnreadableTable):
        table.status()


def test_metadata_in_zstd(table):
    packed = zstandard.compress(table.append(files(3)).document)
    Path(table.metadata_location).write_bytes(packed)
    assert table.status().files.data_file_count == 3
    Path(table.metadata_location).write_bytes(packed[:8] + bytes(50))
    with pytest.raises(UnreadableTable, match="zstd"):
        table.status()
