"""The names of tables, catalogs and engines.

IceLens can monitor several catalogs. The *main* one is ICELENS_CATALOG. Each of the others has a *key*, its name in
ICELENS_OTHER_CATALOGS, which goes before its databases, as in `staging:sales`.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from icelens.errors import InvalidIdentifier

MAX_IDENTIFIER_LENGTH = 255
MAIN_CATALOG = ""  # the main catalog's key, which is empty so that its databases have no prefix
_FORBIDDEN = re.compile(r"""[\x00-\x1f\x7f-\x9f/\\'"`\ud800-\udfff]""")
# A part of a name in Trino's or Spark's quotes, in which a doubled quote stands for one.
_QUOTED = re.compile(r""""(?:[^"]|"")+"|`(?:[^`]|``)+`""")


class EngineName(StrEnum):
    """An engine for which IceLens writes SQL."""

    SPARK = "spark"
    TRINO = "trino"
    ATHENA = "athena"


class TableName(NamedTuple):
    """A table's namespace and name. The namespace's levels are kept apart, because a level may itself hold a dot."""

    namespace: tuple[str, ...]
    name: str

    @classmethod
    def from_parts(cls, database: str, table_name: str) -> "TableName":
        """Check and split a name that a user gave.

        Every dot is taken to separate two levels. A catalog's `resolve` corrects that if a level's name has a dot.
        """
        table = cls(tuple(database.split(".")), table_name)
        table.check()
        return table

    @classmethod
    def parse(cls, dotted: str) -> "TableName":
        """Check and split `database.table`, whose parts may be quoted as in SQL.

        The table's name is what follows the last dot outside quotes, or the last dot if the whole name is quoted.
        """
        text = dotted.strip()
        last_dot = _QUOTED.sub(lambda part: " " * len(part[0]), text).rfind(".")
        if last_dot < 0:
            database, _, table_name = unquoted(text).rpartition(".")
        else:
            database, table_name = unquoted(text[:last_dot]), unquoted(text[last_dot + 1 :])
        if not database:
            raise InvalidIdentifier(f"{dotted!r} is not a table's name: write it as database.table")
        return cls.from_parts(database, table_name)

    @property
    def database(self) -> str:
        return ".".join(self.namespace)

    def check(self) -> None:
        """Refuse a name that cannot be part of a URL."""
        _check_identifier("database", self.database)
        _check_identifier("table", self.name)

    def __str__(self) -> str:
        return ".".join((*self.namespace, self.name))


def unquoted(name: str) -> str:
    """A name or a pattern without SQL's quotes: `"shop"."orders"` gives `shop.orders`."""

    def content(part: re.Match[str]) -> str:
        quote = part[0][0]
        return part[0][1:-1].replace(2 * quote, quote)

    return _QUOTED.sub(content, name)


def _check_identifier(kind: str, name: str) -> None:
    if not 1 <= len(name) <= MAX_IDENTIFIER_LENGTH:
        raise InvalidIdentifier(f"invalid {kind} name: it must have 1 to {MAX_IDENTIFIER_LENGTH} characters")
    if name in (".", "..") or _FORBIDDEN.search(name):
        raise InvalidIdentifier(
            f"invalid {kind} name {name!r}: it may not be . or .., "
            "or hold a control character, slash, backslash or quote"
        )


class LinkTarget(NamedTuple):
    """The table that a Glue resource link points to."""

    catalog_id: str | None
    database: str
    table: str
    region: str | None = None


class CatalogNames(NamedTuple):
    """What a table's catalog is called, by IceLens and by the engines."""

    name: str | None  # in PyIceberg's configuration. None if there is no catalog, as for a table given by its path
    key: str = MAIN_CATALOG  # the name in ICELENS_OTHER_CATALOGS, or MAIN_CATALOG
    in_spark: str | None = None  # the catalog property icelens.spark-catalog
    in_trino: str | None = None  # the catalog property icelens.trino-catalog
    is_athenas: bool = True  # Athena queries this catalog. Athena's SQL names no catalog, so it suits only one

    @property
    def prefix(self) -> str:
        """What stands before the names of the catalog's databases, such as `polaris:`. The main catalog has none."""
        return f"{self.key}:" if self.key else ""

    def qualified(self, table: TableName) -> TableName:
        """A table's name as IceLens shows it, with its catalog's prefix."""
        first, *nested = table.namespace
        return TableName((self.prefix + first, *nested), table.name)

    def own(self, table: TableName) -> TableName:
        """A table's name as its catalog knows it, without the prefix."""
        first, *nested = table.namespace
        return TableName((first.removeprefix(self.prefix), *nested), table.name)


def same_catalog(name: str, other_name: str) -> bool:
    """Whether two names mean one catalog.

    PyIceberg ignores case, and reads an underscore in a variable's name as a hyphen.
    """
    return name.lower().replace("_", "-") == other_name.lower().replace("_", "-")
