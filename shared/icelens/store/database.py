"""Connections to Postgres, and the one place where the driver's errors are translated."""

import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import InsufficientPrivilege, ReadOnlySqlTransaction, UndefinedColumn, UndefinedTable
from psycopg.rows import dict_row

from icelens.errors import ConfigurationError, StoreUnavailable, Unavailable
from icelens.settings import Settings

Transaction = psycopg.Connection[dict[str, Any]]

_DEFAULTS: dict[str, Any] = {
    "application_name": "icelens",
    "client_encoding": "UTF8",
    "connect_timeout": 3,
    # After a failover or a freeze the peer can be gone without a word.
    "tcp_user_timeout": 5000,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
}
_OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, InsufficientPrivilege, ReadOnlySqlTransaction)


class Login(NamedTuple):
    username: str
    password: str


def read_login(secret_arn: str) -> Login:
    from icelens.aws import read_secret

    secret = json.loads(read_secret(secret_arn))
    return Login(secret["username"], secret["password"])


class Database:
    """Keeps idle connections for reuse. A pool with threads of its own would not survive Lambda's freezing."""

    def __init__(self, url: str, secret_arn: str | None = None, *, read_only: bool = False) -> None:
        try:
            self._parameters = _DEFAULTS | conninfo_to_dict(url)
        except psycopg.Error:  # its text quotes the URL
            raise ConfigurationError(
                "ICELENS_DATABASE_URL must be a postgresql:// URL, with known options and a percent-encoded password"
            ) from None
        self._secret_arn = secret_arn
        self._read_only = read_only
        self._idle: deque[Transaction] = deque()

    @classmethod
    def from_settings(cls, settings: Settings, *, read_only: bool = False) -> "Database":
        if settings.database_url is None:
            raise ConfigurationError("ICELENS_DATABASE_URL is not set")
        return cls(settings.database_url.get_secret_value(), settings.database_secret_arn, read_only=read_only)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        try:
            connection = self._working_connection()
            try:
                with connection.transaction():
                    yield connection
            finally:
                self._idle.append(connection)
        except (UndefinedColumn, UndefinedTable):
            raise StoreUnavailable("the database has not been migrated") from None
        except _OUTAGES as error:
            # A mistyped URL can put a part of the password where the host or user is quoted.
            raise StoreUnavailable(re.sub(r"""(["']).*?\1""", "…", str(error).partition("\n")[0])) from None

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _working_connection(self) -> Transaction:
        with suppress(IndexError):
            while True:
                connection = self._idle.pop()
                with suppress(psycopg.Error):
                    connection.execute("")
                    return connection
                connection.close()
        parameters: dict[str, Any] = dict(self._parameters)
        if self._secret_arn:
            try:
                parameters["user"], parameters["password"] = read_login(self._secret_arn)
            except Unavailable as error:
                raise StoreUnavailable(str(error)) from None
        # Prepared statements would pin an RDS Proxy session.
        connection = psycopg.connect(**parameters, autocommit=True, prepare_threshold=None, row_factory=dict_row)
        connection.read_only = self._read_only
        return connection


def one_row(cursor: psycopg.Cursor[dict[str, Any]]) -> dict[str, Any]:
    (row,) = cursor.fetchall()
    return row
