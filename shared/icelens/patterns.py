"""Wildcard patterns for the names of databases and tables, such as `sales.*`. They match in any case."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Generic, TypeVar

T = TypeVar("T")


def text_before_wildcard(pattern: str) -> str:
    """The start of a pattern, up to its first wildcard. Every name that the pattern matches begins with this."""
    return re.split(r"[*?\[]", pattern)[0]


def has_wildcard(pattern: str) -> bool:
    return text_before_wildcard(pattern) != pattern


class PatternIndex(Generic[T]):
    """Finds which of very many patterns match a name. Each has a label, the value that a match returns.

    A pattern is filed under the plain text at its start or at its end: `sales.*` under `sales.`, and `*_tmp` under
    `_tmp`. So a name is tried on few of them.
    """

    def __init__(self, labelled_patterns: Iterable[tuple[str, T]]) -> None:
        self._by_start: dict[str, list[tuple[str, T]]] = {}
        self._by_end: dict[str, list[tuple[str, T]]] = {}
        for written, label in labelled_patterns:
            pattern = written.lower()
            plain_parts = re.split(r"[*?\[\]]", pattern)
            if len(plain_parts[0]) >= len(plain_parts[-1]):
                self._by_start.setdefault(plain_parts[0], []).append((pattern, label))
            else:
                self._by_end.setdefault(plain_parts[-1], []).append((pattern, label))

    def labels_of(self, name: str) -> list[T]:
        """The labels of the patterns that match the name."""
        name = name.lower()
        candidates: list[tuple[str, T]] = []
        for length in range(len(name) + 1):
            candidates += self._by_start.get(name[:length], ())
            candidates += self._by_end.get(name[length:], ())
        return [label for pattern, label in candidates if fnmatchcase(name, pattern)]
