"""The walk, over listings that are paged from a dictionary."""

import random
from datetime import UTC, datetime, timedelta

import msgspec
import pytest

from icelens.analysis.storage.warehouse import folders, walk
from icelens.analysis.storage.warehouse.claims import Claims, default_roots
from icelens.analysis.storage.warehouse.walk import Walk, Walker, WalkSummary
from icelens.analysis.surroundings.neighbours import Location
from icelens.clock import Deadline
from icelens.iceberg.locations import ListedFile, ListingPage
from icelens.lake import folder_pages
from icelens.lake.files import FileReader
from icelens.lake.folder_pages import FolderPages
from tests.support.lake import write_file

ROOT = "s3://lake/"
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def page_of(objects, folder, is_flat, start_after, token, size=3):
    """A page as S3 gives it. `objects` has each key's time, and every object has ten bytes."""
    prefix = folder.split("/", 3)[3]
    names = {key.removeprefix(prefix): time for key, time in objects.items() if key.startswith(prefix)}
    entries = {name if is_flat else "".join(name.partition("/")[:2]) for name in names}
    rest = sorted(name for name in entries if name > (token or start_after))
    subfolders = [name for name in rest[:size] if name.endswith("/") and not is_flat]
    files = [ListedFile(name, 10, names[name]) for name in rest[:size] if name not in subfolders]
    return ListingPage(files, subfolders, rest[size - 1] if len(rest) > size else None)


def walked(objects, tables=(), root=ROOT, fetch=None):
    """The folders by path, and the count of requests. The walk is stored and loaded again after every page."""
    objects = objects if isinstance(objects, dict) else dict.fromkeys(objects, 0)
    claims = Claims([Location("db", "t", root + table) for table in tables], {})
    walker = Walker(Walk(WalkSummary([root], NOW)), claims, NOW)
    walker.start()
    while walker.walk.waiting:
        each = walker.walk.waiting.pop()
        page = fetch(each) if fetch else page_of(objects, each.location, each.is_flat, each.start_after, each.token)
        walker.add_page(each, page)
        walker = Walker(msgspec.msgpack.decode(msgspec.msgpack.encode(walker.walk), type=Walk), claims, NOW)
    return {each.location.removeprefix(root): each for each in walker.finish()}, walker.walk.page_count


def table(folder, data_count=1):
    metadata = [f"{folder}/metadata/{name}" for name in ("v9.metadata.json", "v10.metadata.json", "snap-1.avro")]
    return [*metadata, *(f"{folder}/data/p={n:03}/f" for n in range(data_count))]


def kinds(found):
    return {path: (each.kind, each.tally.file_count) for path, each in found.items()}


def test_each_file_goes_to_its_nearest_table_or_else_to_the_highest_folder_with_none():
    objects = [*table("a/old"), *table("a/old/inner"), "a/loose", "a/raw/x/1", "a/raw/y/2", "b/c/d"]
    objects += ["a/hudi/.hoodie/metadata/.hoodie/p", "a/hudi/f", "a/paimon/snapshot/snapshot-1", "a/no/snapshot/f"]
    objects += [*table("a/uniform"), "a/uniform/_delta_log/0.json"]
    found, _ = walked(objects)
    assert kinds(found) == {
        "a/": ("unknown", 1),
        "a/old/": ("dropped_table", 4),
        "a/old/inner/": ("dropped_table", 4),
        "a/raw/": ("unknown", 2),
        "a/no/": ("unknown", 1),
        "a/hudi/": ("other_format", 2),
        "a/paimon/": ("other_format", 1),
        "a/uniform/": ("other_format", 5),
        "b/": ("unknown", 1),
    }
    assert found["a/old/"].metadata_location == f"{ROOT}a/old/metadata/v10.metadata.json"


@pytest.mark.parametrize(
    ("times", "newest"),
    [
        ({"00000-a": 9, "00001-b": 1}, "00001-b"),  # a copy
        ({"00000-a": 1, "00000-c": 3, "00001-b": 2}, "00000-c"),  # created again
        ({"00000-c": 90_000, "00007-b": 2}, "00000-c"),
    ],
)
def test_the_newest_metadata_file(times, newest):
    objects = {f"t/metadata/{name}.metadata.json": time for name, time in times.items()} | {"t/metadata/m.avro": 0}
    assert walked(objects)[0]["t/"].metadata_location == f"{ROOT}t/metadata/{newest}.metadata.json"


def test_a_table_that_was_written_after_the_catalogs_were_listed_is_not_called_dropped():
    assert kinds(walked(dict.fromkeys(table("t"), NOW.timestamp() + 1))[0]) == {"t/": ("unknown", 4)}


def test_a_huge_folder_is_cut_off_and_still_recognised_and_its_neighbours_are_whole(monkeypatch):
    monkeypatch.setattr(folders, "MOST_OBJECTS", 10)
    objects = [*table("x/huge", 300), *table("x/next", 5), *(f"x/raw/{n:03}" for n in range(300)), "x/zz/f"]
    found, request_count = walked(objects)
    assert {path: (each.kind, each.tally.is_lower_bound) for path, each in found.items()} == {
        "x/huge/": ("dropped_table", True),
        "x/next/": ("dropped_table", False),
        "x/raw/": ("unknown", True),
        "x/zz/": ("unknown", False),
    }
    assert request_count < 20


def test_a_cut_off_shows_in_the_total_when_the_folder_has_no_files_of_its_own(monkeypatch):
    monkeypatch.setattr(folders, "MOST_OBJECTS", 10)
    found, _ = walked([*(f"x/{n:03}/f" for n in range(50)), *table("x/_e", 0)[::2], "x/_f/f"])
    assert "x/_e/" in found and sum(each.tally.file_count for each in found.values()) < 52
    assert any(each.tally.is_lower_bound for each in found.values())


def test_a_resumed_walk_calls_no_table_dropped_that_was_written_after_it_began():
    walker = Walker(Walk(WalkSummary([ROOT], NOW)), Claims([], {}), NOW + timedelta(hours=1))
    walker.start()
    objects = dict.fromkeys(table("t"), NOW.timestamp() + 1)
    walker.add_page(walker.walk.waiting.pop(), page_of(objects, ROOT, True, "", None, size=10))
    assert [each.kind for each in walker.finish()] == ["unknown"]


@pytest.mark.parametrize("seed", range(8))
def test_every_byte_outside_the_tables_is_counted_once_however_few_folders_are_kept(seed, monkeypatch, tmp_path):
    monkeypatch.setattr(folders, "_MOST_SUBFOLDERS", 2)
    monkeypatch.setattr(walk, "MOST_FOLDERS", 4)
    monkeypatch.setattr(folder_pages, "_PAGE_SIZE", 3)
    rng = random.Random(seed)
    paths = ["/".join(rng.choices(["a", "a_old", "a-b", "a0", "é"], k=rng.randint(1, 3))) for _ in range(30)]
    objects = {key for path in paths for key in (table(path) if rng.random() < 0.3 else [f"{path}/f", f"{path}.f"])}
    tables = tuple(f"{path}/" for path in rng.sample(paths, 3))
    found, _ = walked(objects, tables)
    assert sum(each.tally.size_bytes for each in found.values()) == 10 * sum(not k.startswith(tables) for k in objects)
    assert len(found) <= 5

    for key in objects:
        write_file(tmp_path / key, bytes(10))
    local = FolderPages(lambda *_: FileReader(allow_local=True), Deadline())
    on_disk, _ = walked((), tables, f"{tmp_path}/", local.fetch)
    assert {path: each.tally.file_count for path, each in on_disk.items()} == {
        path: each.tally.file_count for path, each in found.items()
    }


def test_a_directory_bucket_is_listed_by_whole_folders_only(monkeypatch):
    monkeypatch.setattr(folder_pages, "_PAGE_SIZE", 2)
    objects = dict.fromkeys([*table("a/old", 4), *table("a/live"), "b/c/d"], 0)

    class Unsorted:
        def list_page(self, folder, is_recursive, start_after, token, deadline):
            assert not (is_recursive or start_after)
            page = page_of(objects, folder, False, "", token)
            return page._replace(files=page.files[::-1], folders=page.folders[::-1])

    def fetch(listing):  # as by a new process each time
        return FolderPages(lambda *_: Unsorted(), Deadline()).fetch(listing)

    found, _ = walked((), ["a/live/"], "s3://fast--use1-az4--x-s3/", fetch)
    assert kinds(found) == {"a/old/": ("dropped_table", 7), "b/": ("unknown", 1)}


def test_the_default_roots():
    keys = ["s3://a/db/t/", "s3://b/t/", "s3://x--table-s3/", "gs://c/t/", "/wh/db/t/", "/wh/other/t/"]
    assert default_roots(keys) == ["/wh/", "s3://a/", "s3://b/"]
    assert default_roots(["/mnt/db/t/", "/srv/db/t/", "/t/"]) == ["/mnt/db/", "/srv/db/"]
