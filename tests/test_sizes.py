import pytest

from icelens.sizes import parse_size


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("500GB", 500 * 10**9),
        (" 2 TiB ", 2 << 40),
        ("1.5gib", 3 << 29),
        ("2\u00a0MB", 2 * 10**6),
        ("0", 0),
        ("9007199254740993", 9007199254740993),
        ("1024.0", 1024),
        ("9999999 PiB", 2**63 - 1),
    ],
)
def test_sizes_as_people_type_them(typed, size):
    assert parse_size(typed) == size


@pytest.mark.parametrize("typed", ["", "-1", "500G", "1,000 GB", "1,5GB", "1.5", "5 Gbit", "1e9", "GB", "5GB a night"])
def test_an_ambiguous_size_is_refused(typed):
    with pytest.raises(ValueError, match="500GB"):
        parse_size(typed)
