import random
import struct
import threading
import uuid

import pytest

from icelens.clock import Deadline
from icelens.errors import OutOfTime
from icelens.iceberg.deletes import delete_index, equality
from icelens.lake.files import FileReader
from icelens.lake.large_tables import lock_if_large
from tests.support.lake import EXISTING, FULL, File, Key, files, position_deletes

ENCODINGS = {
    "long": lambda n, rng: struct.pack(rng.choice(["<i", "<q"]), n),
    "double": lambda n, rng: struct.pack(rng.choice(["<f", "<d"]), n / 2),
    "decimal(9, 2)": lambda n, rng: (n * 100).to_bytes(rng.choice([2, 3]), signed=True),
    "string": lambda n, rng: f"k{n + 500}é".encode(),
    "uuid": lambda n, rng: uuid.UUID(int=(n % 2**64) << 64).bytes,
}


def may_apply(data, delete):
    """Java's tests, pair by pair. A file is a dictionary from column to (lower, upper, null count) of 100 rows."""
    for column, (lower, upper, nulls) in delete.items():
        own_lower, own_upper, own_nulls = data.get(column, (None, None, None))
        if nulls != 0 and own_nulls != 0:
            continue
        if 100 in (nulls, own_nulls):
            return False
        if None not in (lower, upper, own_lower, own_upper) and (own_lower > upper or lower > own_upper):
            return False
    return True


@pytest.mark.parametrize("seed", range(25))
def test_matching_equals_a_test_of_every_pair(table, seed, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr(delete_index, "_FILES_IN_A_BATCH", rng.choice([1, 10**6]))
    types = dict(enumerate(rng.choices(list(ENCODINGS), k=rng.choice([1, 2, 4])), 2))
    for column, column_type in types.items():
        table.add_column(f"c{column}", column_type)

    def random_file(content, partition):
        statistics = {}
        for column in rng.sample(list(types), rng.randint(content // 2, len(types)) if content else len(types)):
            lower = rng.randint(-100, 100)
            nulls = rng.choice([0] * (8 if seed % 2 else 1) + [None, 5, 100])
            upper = lower + rng.choice([0, 1, 3, 3, 80])
            statistics[column] = (None, None, nulls) if nulls == 100 or rng.random() < 0.02 else (lower, upper, nulls)
        keys = [
            Key(column, *(None if n is None else ENCODINGS[types[column]](n, rng) for n in bounds), nulls)
            for column, (*bounds, nulls) in statistics.items()
        ]
        return File(
            FULL + rng.randrange(10**6), partition, content=content, sequence=rng.randint(1, 9), keys=tuple(keys)
        ), statistics

    data = dict(random_file(0, rng.choice("abc")) for _ in range(40))
    local, everywhere = (dict(random_file(2, at) for at in where) for where in (rng.choices("abd", k=30), [None] * 4))
    table.add_manifest(list(data)), table.add_manifest(list(local)), table.add_manifest(list(everywhere), spec_id=1)
    pairs = [
        (file, delete)
        for file in data
        for delete, statistics in (local | everywhere).items()
        if delete.partition in (None, file.partition) and delete.sequence > file.sequence
        if may_apply(data[file], statistics)
    ]
    threshold = rng.choice([1, 2, 4])
    report = table.commit().set({"icepack.rewrite_data_delete_file_threshold": str(threshold)}).report()
    selected = [file for file in data if sum(each is file for each, _ in pairs) >= threshold]
    on_multi_delete_files = {delete for file, delete in pairs if sum(each is file for each, _ in pairs) >= 2}
    assert report.status.derived.dangling_delete_file_count == 34 - len({delete for _, delete in pairs})
    assert report.recommendation.plan.rewrite_data_files.input_bytes == sum(file.size for file in selected)
    assert report.table.backlog.deletes.file_count == len(on_multi_delete_files)


@pytest.mark.parametrize(("column_type", "dangling_count"), [("string", 1), ("geometry", 0), ("of the future", 0)])
@pytest.mark.parametrize("is_dropped", [False, True])
def test_bounds_count_for_a_dropped_column_and_not_for_an_unknown_type(table, column_type, dangling_count, is_dropped):
    [schema] = table.add_column("key", column_type).metadata["schemas"]
    if is_dropped:
        table.save({"schemas": [schema, {"schema-id": 1, "fields": schema["fields"][:1]}], "current-schema-id": 1})
    table.append([File(keys=(Key(2, b"a", b"b"),))]).append([File(content=2, keys=(Key(2, b"x", b"y"),))])
    assert table.status().derived.dangling_delete_file_count == dangling_count


@pytest.mark.parametrize("width", [0, 10**6])
def test_the_pairs_that_are_tested_grow_with_the_files(table, monkeypatch, width):
    tested = []
    is_ruled_out = equality._is_ruled_out
    monkeypatch.setattr(equality, "_is_ruled_out", lambda a, b: tested.append(len(a.lower)) or is_ruled_out(a, b))
    table.add_column("id", "long")
    for content in (0, 2):
        bounds = [struct.pack("<2q", 2 * n + content // 2, 2 * n + content // 2 + width) for n in range(2000)]
        table.append([File(content=content, keys=(Key(2, pair[:8], pair[8:]),)) for pair in bounds])
    assert table.status().derived.dangling_delete_file_count == (0 if width else 2000)
    assert sum(tested) < 20_000


@pytest.mark.parametrize("selective_column", [2, 5, 7])
def test_the_selective_column_narrows_the_search_wherever_it_stands(table, monkeypatch, selective_column):
    tested = []
    is_ruled_out = equality._is_ruled_out
    monkeypatch.setattr(equality, "_is_ruled_out", lambda a, b: tested.append(len(a.lower)) or is_ruled_out(a, b))
    columns = range(2, 8)
    for column in columns:
        table.add_column(f"key_{column}", "long")

    def keys(n):
        ranges = dict.fromkeys(columns, (1, 9)) | {selective_column: (n, n)}
        return tuple(Key(column, *(struct.pack("<q", end) for end in ends)) for column, ends in ranges.items())

    table.append([File(keys=keys(2 * n)) for n in range(1000)])
    table.append([File(content=2, keys=keys(3 * n)) for n in range(1000)])
    assert table.status().derived.dangling_delete_file_count == 1000 - len(range(0, 2000, 6))
    assert sum(tested) < 20_000


@pytest.mark.parametrize("is_of_a_delete", [False, True])
def test_an_all_null_key_that_comes_after_every_file_has_found_a_match(table, is_of_a_delete):
    one = struct.pack("<q", 1)
    plain = (Key(2, one, one), Key(3, one, one))
    with_some_nulls = (Key(2, one, one), Key(3, one, one, 5))
    all_null = (Key(2, one, one, 5), Key(3, None, None, 100))
    data, deletes = [plain, plain, all_null], [with_some_nulls]
    if is_of_a_delete:
        data, deletes = deletes, data
    table.add_column("a", "long").add_column("b", "long")
    table.append([File(keys=keys) for keys in data]).append([File(content=2, keys=keys) for keys in deletes])
    assert table.status().derived.dangling_delete_file_count == 0


def test_matching_stops_at_the_deadline(table, monkeypatch):
    keys = (Key(1, b"a", b"b"),)
    table.append([File(keys=keys)]).append([File(content=2, keys=keys)])
    matcher = equality.EqualityMatcher
    monkeypatch.setattr(delete_index, "EqualityMatcher", lambda columns, _: matcher(columns, Deadline(0)))
    with pytest.raises(OutOfTime, match="matching equality deletes"):
        table.facts()


def test_the_first_equality_delete_has_data_manifests_read_again_and_later_ones_do_not(fleet, monkeypatch):
    table = fleet.table("db.t").append([File(keys=(Key(1, b"a", b"b"),))])
    fleet.cycle()
    paths = []
    read = FileReader.read
    monkeypatch.setattr(FileReader, "read", lambda self, path, *rest: paths.append(path) or read(self, path, *rest))
    for _ in range(2):
        table.append([File(content=2, keys=(Key(1, b"x", b"y"),))])
        fleet.cycle()
    assert paths.count(table.manifests[0]["manifest_path"]) == 1
    assert fleet.get("/tables/db/t/status/cached")["derived"]["dangling_delete_file_count"] == 2


def test_a_misfiled_delete_in_another_batch_finds_its_data_file(table, monkeypatch):
    monkeypatch.setattr(delete_index, "_FILES_IN_A_BATCH", 1)
    table.append([data := File(), other := File(partition="b")])
    table.append([File(partition="b", records=7, content=1, target=data.path), position_deletes(other, 2)])
    counts = table.facts().counts.files
    assert counts.misfiled_delete_file_count == 1
    assert counts.position_deleted_record_count == 9
    assert counts.dangling_delete_file_count == 0


def test_an_existing_entry_does_not_inherit_a_file_sequence_number(table):
    table.append([File(partition="b")]).append(files(1, content=1, records=7))
    table.append([File(status=EXISTING, sequence=1)])
    assert table.status().derived.position_deleted_record_count == 7


def test_twenty_thousand_tags(table):
    current_id = table.aged(0).snapshot["snapshot-id"]
    table.save({"refs": {f"hour-{n}": {"snapshot-id": current_id, "type": "tag"} for n in range(20_000)}})
    assert table.advice().skip_reasons == ["no_action_needed"]


def test_large_tables_take_turns_and_small_ones_pass():
    outcomes = []

    def read(file_count):
        try:
            with lock_if_large(file_count, Deadline(0.05)):
                outcomes.append("read")
        except OutOfTime:
            outcomes.append("waited")

    with lock_if_large(10**6, Deadline()):
        for file_count in (10**6, 10):
            (thread := threading.Thread(target=read, args=[file_count])).start()
            thread.join()
    assert outcomes == ["waited", "read"]
