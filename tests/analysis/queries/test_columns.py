import random

import pytest

from tests.support.lake import DELETED, File, Key, ranged


def lookup_by_the_definition(files):
    """Each file is a lower bound, an upper bound and a size. Its bounds are None if it has none."""
    bounded = [file for file in files if file[0] is not None]
    unbounded_bytes = sum(size for lower, _, size in files if lower is None)

    def figure(lower, upper):
        places = [lower] if lower == upper else [whole + 0.5 for whole in range(lower, upper)]
        return max(sum(size for start, end, size in bounded if start <= place <= end) for place in places)

    figures = [figure(lower, upper) for lower, upper, _ in bounded]
    weighted = sum(each * size for each, (_, _, size) in zip(figures, bounded, strict=True))
    return unbounded_bytes + (weighted + unbounded_bytes * max(figures, default=0)) / sum(size for *_, size in files)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("prefix", [None, "", "é" * 6, "x" * 70])
def test_a_look_up_is_as_defined_for_numbers_and_text_of_any_length(table, seed, prefix):
    rng = random.Random(seed)
    ends = [sorted(rng.choices(range(-9, 10), k=2)) if rng.random() < 0.9 else [None, None] for _ in range(seed + 1)]
    files = [(*pair, rng.randint(1, 10_000)) for pair in ends]

    def value(number):
        return number if prefix is None else prefix + "\0" * (number + 9)

    table.add_column("c", "long" if prefix is None else "string")
    table.append([File(size) if low is None else ranged(value(low), value(high), size) for low, high, size in files])
    assert table.columns()["c"].lookup_bytes == pytest.approx(lookup_by_the_definition(files), abs=1)


def test_files_that_are_all_null_or_deleted_are_left_out(table):
    all_null = File(500, keys=(Key(2, None, None, null_count=100),))
    table.add_column("c", "long").append(
        [ranged(0, 9, 300), ranged(9, 20, 200), all_null, ranged(0, 20, status=DELETED)]
    )
    column = table.columns()["c"]
    assert column.null_count == 100
    assert column.files_without_bounds == 0
    assert column.lookup_bytes == 260
    assert column.lookup_pct == 26


def test_statistics_that_go_to_disk_give_the_same(table, monkeypatch):
    table.add_column("c", "long").append([ranged(0, 9)]).append([ranged(5, 20)])
    in_memory = table.columns()
    monkeypatch.setattr("icelens.lake.queries._MOST_BYTES_IN_MEMORY", 1)
    assert table.columns() == in_memory


def test_an_empty_table_has_columns_and_no_share(table):
    assert table.columns()["p"].lookup_pct is None
    assert table.explain("p = 'a'").summary == "The table has no data files."
