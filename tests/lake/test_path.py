import json
import uuid

import pytest

from icelens.errors import ConfigurationError
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader

ONE = "12345678-aaaa-4aaa-8aaa-aaaaaaaaaaaa"
TWO = str(uuid.UUID(int=2))


@pytest.fixture
def current(tmp_path):
    """Writes files, each given as its table and the time of its commit, and returns the one that is read."""

    def open_folder(found, hint=None):
        for stem, (table_uuid, updated_ms) in found.items():
            document = {"table-uuid": table_uuid, "last-updated-ms": updated_ms}
            (tmp_path / f"{stem}.metadata.json").write_text(json.dumps(document))
        if hint:
            (tmp_path / "version-hint.text").write_text(hint)
        location = open_path(str(tmp_path), FileReader(allow_local=True)).pointer.metadata_location
        return location.rpartition("/")[2].removesuffix(".metadata.json")

    return open_folder


@pytest.mark.parametrize(
    ("found", "hint", "stem"),
    [
        ({"v9": ("a", 1), "v10": ("a", 2)}, None, "v10"),
        ({"v9": ("a", 1), "v10": ("a", 2)}, "9\r\n", "v10"),
        ({"v1700000000000000000": ("a", 1), "v1700000000000000001": ("a", 2)}, None, "v1700000000000000001"),
        ({ONE: ("a", 1), TWO: ("a", 2)}, TWO, TWO),
        ({ONE: ("a", 1), TWO: ("a", 2)}, None, TWO),
        ({"00007-x": ("a", 1), TWO: ("a", 2)}, f"\ufeff{TWO}", TWO),
        ({"00002-x": ("a", 2), "00002-y": ("a", 1)}, "00002-x", "00002-x"),
    ],
)
def test_the_current_file(current, found, hint, stem):
    assert current(found, hint) == stem


@pytest.mark.parametrize(
    ("found", "hint", "problem"),
    [
        ({"00001-x": ("a", 1), "00001-y": ("a", 1)}, None, "have the same version"),
        ({f"{n:05}-x": ("dropped", n) for n in range(1, 40)} | {"00000-y": ("live", 99)}, None, "two different tables"),
        ({"v5": ("a", 1), "00000-x": ("a", 2)}, None, "was written later"),
        ({"v5": ("a", 1), ONE: ("a", 2)}, None, "was written later"),
        ({ONE: ("a", 1), TWO: ("a", 2)}, ONE, "was written later"),
        ({"v5": ("a", 1)}, "6", "lacks version 6"),
        ({ONE: ("a", 1)}, TWO, "lacks the file"),
    ],
)
def test_doubt_is_an_error(current, found, hint, problem):
    with pytest.raises(ConfigurationError, match=problem):
        current(found, hint)
