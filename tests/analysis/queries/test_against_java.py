"""Tables that Spark wrote, with the answers of Iceberg's Java library."""

import json

import pytest

from icelens.clock import Deadline
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.queries import explain_filter, read_columns
from icelens.settings import Options
from tests.support.spark_tables import FOLDER, NAMES

WITH_SCANS = sorted((FOLDER / "columns").iterdir())


def open_table(folder):
    answers = json.loads((folder / "expected.json").read_text())
    files = FileReader(allow_local=True, path_map={answers["recorded_location"]: str(folder)})
    return open_path(str(folder / answers["metadata_file"]), files), answers


@pytest.mark.parametrize("folder", WITH_SCANS, ids=lambda folder: folder.name)
def test_columns_and_scans(folder):
    opened, answers = open_table(folder)
    columns = {column.name: column.model_dump() for column in read_columns(opened, None, Deadline()).columns}
    for name, figures in answers["columns"].items():
        assert {field: columns[name][field] for field in figures} == pytest.approx(figures, abs=1), name
    for scan in answers["scans"]:
        found = explain_filter(opened, None, Deadline(), scan.pop("where"), None, Options())
        assert found.read.model_dump() == scan
        assert found.total.data_file_count == answers["data_file_count"]
        assert found.total.data_bytes >= answers["total_data_size_bytes"]
        assert found.total.data_bytes == answers["total_data_size_bytes"] or not found.total.exact


@pytest.mark.parametrize("name", NAMES)
def test_a_filter_that_is_true_reads_what_a_whole_scan_does(name):
    opened, answers = open_table(FOLDER / name)
    read = explain_filter(opened, None, Deadline(), "TRUE", None, Options()).read
    assert read.data_file_count == answers["data_file_count"]
    assert read.delete_file_count == answers["extra"]["scan_delete_file_count"]
    assert read_columns(opened, None, Deadline()).data_bytes == answers["total_data_size_bytes"]
