"""Names of databases and tables."""

import re
from typing import NamedTuple

from icelens.errors import InvalidIdentifier

MAX_IDENTIFIER_LENGTH = 255
_FORBIDDEN = re.compile(r"""[\x00-\x1f\x7f-\x9f/\\'"`\ud800-\udfff]""")


def check_names(database: str, table_name: str) -> None:
    _check_identifier("database", database)
    _check_identifier("table", table_name)


def _check_identifier(kind: str, name: str) -> None:
    if not 1 <= len(name) <= MAX_IDENTIFIER_LENGTH:
        raise InvalidIdentifier(f"invalid {kind} name: it must have 1 to {MAX_IDENTIFIER_LENGTH} characters")
    if name in (".", "..") or _FORBIDDEN.search(name):
        raise InvalidIdentifier(
            f"invalid {kind} name {name!r}: it may not be . or .., "
            "or hold a control character, slash, backslash or quote"
        )


class TableRef(NamedTuple):
    """A table in a catalog. The levels are kept because a level may itself hold a dot."""

    namespace: tuple[str, ...]
    name: str

    @property
    def database(self) -> str:
        return ".".join(self.namespace)

    def __str__(self) -> str:
        return ".".join((*self.namespace, self.name))


def split_table_name(dotted: str) -> tuple[str, str]:
    database, _, table_name = dotted.strip().rpartition(".")
    if not database:
        raise InvalidIdentifier(f"{dotted!r} is not of the form database.table")
    check_names(database, table_name)
    return database, table_name
