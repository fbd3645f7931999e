from dataclasses import dataclass

import msgspec

from icelens.store.read.older_records import convert_older_record


class Inner(msgspec.Struct):
    count: int
    names: list[str]


@dataclass
class Outer:
    kept: str
    inner: Inner
    optional: Inner | None
    is_set: bool
    with_a_default: int = 7


def test_what_a_record_lacks_is_empty_and_what_it_has_is_kept():
    assert convert_older_record({"kept": "a", "gone": 1}, Outer) == Outer("a", Inner(0, []), None, is_set=False)
    older = {"kept": "a", "inner": {"count": 3}, "optional": {"names": ["b"]}, "with_a_default": 1}
    assert convert_older_record(older, Outer) == Outer(
        "a", Inner(3, []), Inner(0, ["b"]), is_set=False, with_a_default=1
    )
