"""Decides which of one catalog's databases to list, when IceLens watches several catalogs.

The include and exclude patterns cover all of them, and name a database with its catalog's prefix, as in
`staging:sales`. The main catalog, ICELENS_CATALOG, has no prefix.
"""

from typing import NamedTuple

from icelens.patterns import has_wildcard, text_before_wildcard
from icelens.settings import Options


class CatalogDatabaseFilter(NamedTuple):
    """Applies the include and exclude patterns to one catalog's own, unprefixed database names."""

    options: Options
    prefix: str  # such as `staging:`. Empty for the main catalog

    def watches(self, database: str) -> bool:
        """Whether the patterns include this database, so that IceLens monitors it."""
        return self.options.watches(self.prefix + database)

    def may_watch_within(self, namespace: str) -> bool:
        """Whether this namespace, or one nested in it, could be watched."""
        return self.options.may_watch_within(self.prefix + namespace)

    def namespaces_named_within(self, parent: tuple[str, ...]) -> list[tuple[str, ...]] | None:
        """The children of `parent` that the include patterns spell out, as `a.b` names a child of `a`.

        None if only a listing can tell, as with `a.*`.
        """
        patterns = self.include_patterns
        if not patterns or not all(pattern.lower().startswith(self.prefix) for pattern in patterns):
            return None
        own = Options(include_databases=[pattern[len(self.prefix) :] or "*" for pattern in patterns])
        return own.namespaces_named_within(parent)

    @property
    def include_patterns(self) -> list[str] | None:
        """The include patterns that can match in this catalog. None if none are set, which includes everything."""
        patterns = self.options.include_databases
        if patterns is None:
            return None
        return [pattern for pattern in patterns if self._may_match(pattern.lower())]

    @property
    def is_excluded(self) -> bool:
        """Whether the whole catalog is excluded."""
        return bool(self.prefix) and self.options.excludes(self.prefix)

    def _may_match(self, pattern: str) -> bool:
        """Whether a pattern could match any database of this catalog."""
        if not self.prefix:
            return ":" not in pattern
        stem = text_before_wildcard(pattern)
        return stem.startswith(self.prefix) or (has_wildcard(pattern) and self.prefix.startswith(stem))


# With only one catalog there are no prefixes, so the options themselves are the filter.
DatabaseFilter = Options | CatalogDatabaseFilter
