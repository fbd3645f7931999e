from fnmatch import fnmatchcase

from hypothesis import given
from hypothesis import strategies as st

from icelens import patterns
from icelens.patterns import PatternIndex


@given(st.lists(st.text("aAb.*?[]!", max_size=5), max_size=20), st.text("aAb.[]", max_size=4))
def test_the_index_finds_what_trying_every_pattern_finds(written, name):
    index = PatternIndex((pattern, number) for number, pattern in enumerate(written))
    matching = [number for number, pattern in enumerate(written) if fnmatchcase(name.lower(), pattern.lower())]
    assert sorted(index.labels_of(name)) == matching


def test_a_name_is_tried_on_few_of_many_patterns(monkeypatch):
    tried = []
    monkeypatch.setattr(patterns, "fnmatchcase", lambda *pair: tried.append(pair) or fnmatchcase(*pair))
    written = [form.format(n) for n in range(1000) for form in ("db.t{}", "db{}.*", "*.t{}")]
    index = PatternIndex((pattern, pattern) for pattern in written)
    assert sorted(index.labels_of("db7.t512")) == ["*.t512", "db7.*"]
    assert len(tried) < 10
