"""Which of one catalog's databases to list. The patterns match their names with the catalog's prefix."""

from typing import NamedTuple

from icelens.patterns import has_wildcard, text_before_wildcard
from icelens.settings import Options


class CatalogDatabaseFilter(NamedTuple):
    options: Options
    prefix: str

    def watches(self, database: str) -> bool:
        return self.options.watches(self.prefix + database)

    def may_watch_within(self, namespace: str) -> bool:
        return self.options.may_watch_within(self.prefix + namespace)

    def namespaces_named_within(self, parent: tuple[str, ...]) -> list[tuple[str, ...]] | None:
        patterns = self.include_patterns
        if not patterns or not all(pattern.lower().startswith(self.prefix) for pattern in patterns):
            return None
        own = Options(include_databases=[pattern[len(self.prefix) :] or "*" for pattern in patterns])
        return own.namespaces_named_within(parent)

    @property
    def include_patterns(self) -> list[str] | None:
        """Those that can match in this catalog. None if there are no patterns, and everything is included."""
        patterns = self.options.include_databases
        return patterns and [pattern for pattern in patterns if self._may_match(pattern.lower())]

    @property
    def is_excluded(self) -> bool:
        return bool(self.prefix) and self.options.excludes(self.prefix)

    def _may_match(self, pattern: str) -> bool:
        if not self.prefix:
            return ":" not in pattern
        stem = text_before_wildcard(pattern)
        return stem.startswith(self.prefix) or (has_wildcard(pattern) and self.prefix.startswith(stem))


DatabaseFilter = Options | CatalogDatabaseFilter
