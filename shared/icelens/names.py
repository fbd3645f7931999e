"""The names of tables, catalogs and engines."""

import re
from enum import StrEnum
from typing import NamedTuple

from icelens.errors import InvalidIdentifier

MAX_IDENTIFIER_LENGTH = 255
MAIN_CATALOG = ""  # its key
_FORBIDDEN = re.compile(r"""[\x00-\x1f\x7f-\x9f/\\'"`\ud800-\udfff]""")


class EngineName(StrEnum):
    SPARK = "spark"
    TRINO = "trino"
    ATHENA = "athena"


class TableName(NamedTuple):
    """The namespace's levels are kept apart, because a level may itself hold a dot."""

    namespace: tuple[str, ...]
    name: str

    @classmethod
    def from_parts(cls, database: str, table_name: str) -> "TableName":
        """A name as a user gave it. Every dot parts two levels, until a catalog resolves it otherwise."""
        table = cls(tuple(database.split(".")), table_name)
        table.check()
        return table

    @classmethod
    def parse(cls, dotted: str) -> "TableName":
        database, _, table_name = dotted.strip().rpartition(".")
        if not database:
            raise InvalidIdentifier(f"{dotted!r} is not of the form database.table")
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


def _check_identifier(kind: str, name: str) -> None:
    if not 1 <= len(name) <= MAX_IDENTIFIER_LENGTH:
        raise InvalidIdentifier(f"invalid {kind} name: it must have 1 to {MAX_IDENTIFIER_LENGTH} characters")
    if name in (".", "..") or _FORBIDDEN.search(name):
        raise InvalidIdentifier(
            f"invalid {kind} name {name!r}: it may not be . or .., "
            "or hold a control character, slash, backslash or quote"
        )


class LinkTarget(NamedTuple):
    """The table that a resource link of Glue stands for."""

    catalog_id: str | None
    database: str
    table: str
    region: str | None = None


class CatalogNames(NamedTuple):
    """What a table's catalog is called, by IceLens and by the engines."""

    name: str | None
    key: str = MAIN_CATALOG  # a further catalog's is in front of its databases
    in_spark: str | None = None
    in_trino: str | None = None
    is_athenas: bool = True  # Athena's statements name no catalog, so they fit only one

    @property
    def prefix(self) -> str:
        return self.key and f"{self.key}:"

    def qualified(self, table: TableName) -> TableName:
        first, *nested = table.namespace
        return TableName((self.prefix + first, *nested), table.name)

    def own(self, table: TableName) -> TableName:
        """A table's name as its catalog knows it."""
        first, *nested = table.namespace
        return TableName((first.removeprefix(self.prefix), *nested), table.name)


def same_catalog(name: str, other_name: str) -> bool:
    """PyIceberg ignores case, and turns the underscores of a variable's name into hyphens."""
    return name.lower().replace("_", "-") == other_name.lower().replace("_", "-")
