"""Connections to Postgres, and the one place where the driver's errors are translated."""

import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import InsufficientPrivilege, ReadOnlySqlTransaction, UndefinedColumn, UndefinedTable
from psycopg.pq import TransactionStatus
from psycopg.rows import dict_row

from icelens.errors import ConfigurationError, StoreUnavailable, Unavailable
from icelens.settings import Settings
from icelens.text import without_quoted_text

T = TypeVar("T")
Transaction = psycopg.Connection[dict[str, Any]]

_DEFAULTS: dict[str, Any] = {
    "application_name": "icelens",
    "client_encoding": "UTF8",
    "connect_timeout": 3,
    # After a database failover, or after Lambda has frozen the process, a connection can be dead without any error.
    "tcp_user_timeout": 5000,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
}
_OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, InsufficientPrivilege, ReadOnlySqlTransaction)


class Login(NamedTuple):
    """A Postgres user name and password."""

    username: str
    password: str


def read_login(secret_arn: str) -> Login:
    """Reads a Postgres login from AWS Secrets Manager."""
    from icelens.aws import read_secret

    secret = json.loads(read_secret(secret_arn))
    return Login(secret["username"], secret["password"])


class Database:
    """Opens connections to Postgres, and keeps the idle ones for reuse.

    This is not a connection pool with background threads, because those would not survive Lambda freezing the process.
    """

    def __init__(self, url: str, secret_arn: str | None = None, *, read_only: bool = False) -> None:
        try:
            self._parameters = _DEFAULTS | conninfo_to_dict(url)
        except psycopg.Error:  # its text quotes the URL
            raise ConfigurationError(
                "ICELENS_DATABASE_URL must be a postgresql:// URL. Check the spelling of its options, and "
                "percent-encode any special characters in its password."
            ) from None
        self._secret_arn = secret_arn
        self._read_only = read_only
        self._idle: deque[Transaction] = deque()

    @classmethod
    def from_settings(cls, settings: Settings, *, read_only: bool = False) -> "Database":
        if settings.database_url is None:
            raise ConfigurationError(
                "ICELENS_DATABASE_URL is not set. Set it to the postgresql:// URL of IceLens's database."
            )
        return cls(settings.database_url.get_secret_value(), settings.database_secret_arn, read_only=read_only)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Runs the block in a transaction, which commits unless the block raises."""
        with ExitStack() as stack:
            yield self._begin(stack, lambda connection: stack.enter_context(connection.transaction())).connection

    def execute(self, query: str, values: Sequence[object]) -> psycopg.Cursor[dict[str, Any]]:
        """Runs one statement, without the two round trips of a transaction.

        It must be safe to repeat, because it is sent again if an idle connection turns out to have been cut.
        """
        if self._read_only:  # psycopg enforces read-only mode only inside a transaction
            with self.transaction() as tx:
                return tx.execute(query, values, binary=True)
        with ExitStack() as stack:
            return self._begin(stack, lambda connection: connection.execute(query, values, binary=True))

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _begin(self, stack: ExitStack, first_use: Callable[[Transaction], T]) -> T:
        """Takes a connection until `stack` closes, and returns the result of calling `first_use` on it.

        An idle connection may have been cut, and only using it shows that. `first_use` is then tried on another
        connection.
        """
        stack.enter_context(_translating_errors())
        while True:
            idle = self._take_idle()
            connection = idle or self._connect()
            stack.callback(self._put_back, connection)
            try:
                return first_use(connection)
            except psycopg.Error:
                if not (idle and connection.closed):
                    raise

    def _take_idle(self) -> Transaction | None:
        with suppress(IndexError):
            return self._idle.pop()
        return None

    def _put_back(self, connection: Transaction) -> None:
        """Keeps a connection for reuse if it is in a clean state, and closes it otherwise."""
        if connection.info.transaction_status is TransactionStatus.IDLE:
            self._idle.append(connection)
        else:
            connection.close()

    def _connect(self) -> Transaction:
        parameters: dict[str, Any] = dict(self._parameters)
        if self._secret_arn:
            try:
                parameters["user"], parameters["password"] = read_login(self._secret_arn)
            except Unavailable as error:
                raise StoreUnavailable(str(error)) from None
        # No prepared statements: they would pin the connection, so that RDS Proxy could not share it.
        connection = psycopg.connect(**parameters, autocommit=True, prepare_threshold=None, row_factory=dict_row)
        connection.read_only = self._read_only
        return connection


@contextmanager
def _translating_errors() -> Iterator[None]:
    """Turns the driver's errors about outages, privileges and an old schema into `StoreUnavailable`."""
    try:
        yield
    except (UndefinedColumn, UndefinedTable):
        raise StoreUnavailable(
            "the database lacks tables or columns that this version of IceLens needs. Deploy this version, or run "
            "`icelens collect` or `icelens up`, to migrate it"
        ) from None
    except _OUTAGES as error:
        raise StoreUnavailable(without_quoted_text(str(error).partition("\n")[0])) from None


def one_row(cursor: psycopg.Cursor[dict[str, Any]]) -> dict[str, Any]:
    """Returns the only row of a result, and raises if there is not exactly one."""
    (row,) = cursor.fetchall()
    return row
