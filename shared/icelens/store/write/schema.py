"""Migrations, and the roles that the functions log in with."""

from collections.abc import Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable

from psycopg import sql
from psycopg.errors import DeadlockDetected, LockNotAvailable

from icelens.errors import StoreUnavailable
from icelens.retry import TryAgain, with_retries
from icelens.store.database import Database, Login, Transaction

_MIGRATION_LOCK = 0x1CE_0001
_ATTEMPTS = 200


def migrate(
    database: Database,
    reader: Login | None = None,
    writer: Login | None = None,
    reader_connection_limit: int = -1,
    origin: str | None = None,
) -> list[str]:
    """Apply the missing migrations, all or none, and return their names. Concurrent calls take turns.

    Passwords are set once for each `origin`: setting them at every deploy could undo a rotation that is under way.
    """
    scripts = sorted(files("icelens.store").joinpath("migrations").iterdir(), key=lambda script: script.name)

    def attempt() -> list[str]:
        with database.transaction() as tx:
            tx.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
            try:
                applied = _apply_missing(tx, scripts)
                if reader:
                    _create_role(tx, reader, origin)
                    _grant(tx, reader, sql.SQL("SELECT"), statement_timeout="15s")
                    # However busy the API gets, it cannot take the workers' connections.
                    role = sql.Identifier(reader.username)
                    tx.execute(sql.SQL("ALTER ROLE {} CONNECTION LIMIT {}").format(role, reader_connection_limit))
                if writer:
                    _create_role(tx, writer, origin)
                    _grant(tx, writer, sql.SQL("SELECT, INSERT, UPDATE, DELETE"), statement_timeout="60s")
            except (DeadlockDetected, LockNotAvailable):
                raise TryAgain(StoreUnavailable("other sessions kept the migration from its locks")) from None
        return applied

    return with_retries(attempt, _ATTEMPTS, first_wait_seconds=0.1, max_backoff_seconds=1)


def _apply_missing(tx: Transaction, scripts: Sequence[Traversable]) -> list[str]:
    tx.execute("CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, applied_at timestamptz DEFAULT now())")
    applied = {row["name"] for row in tx.execute("SELECT name FROM migrations")}
    missing = [script for script in scripts if script.name not in applied]
    if missing and applied:
        # Workers go on during a deploy. Giving way well before Postgres looks for a deadlock, after a second, means
        # that the migration tries again, and no job is killed. Every writer takes one of these tables first.
        tx.execute("SET LOCAL lock_timeout = '250ms'")
        tx.execute("LOCK TABLE pending_jobs, tables, cycles, inventory")
    for script in missing:
        tx.execute(script.read_bytes())
        tx.execute("INSERT INTO migrations (name) VALUES (%s)", [script.name])
    return [script.name for script in missing]


def _create_role(tx: Transaction, login: Login, origin: str | None) -> None:
    role = sql.Identifier(login.username)
    query = "SELECT shobj_description(oid, 'pg_authid') AS origin FROM pg_roles WHERE rolname = %s"
    existing = tx.execute(query, [login.username]).fetchone()
    if existing is None:
        tx.execute(sql.SQL("CREATE ROLE {} LOGIN").format(role))
    elif origin and existing["origin"] == origin:
        return
    # Hashed here, so that the password cannot reach the server's statement log.
    verifier = tx.pgconn.encrypt_password(login.password.encode(), login.username.encode(), b"scram-sha-256").decode()
    tx.execute(sql.SQL("ALTER ROLE {} PASSWORD {}").format(role, verifier))
    tx.execute(sql.SQL("COMMENT ON ROLE {} IS {}").format(role, origin))


def _grant(tx: Transaction, login: Login, privileges: sql.SQL, statement_timeout: str) -> None:
    role = sql.Identifier(login.username)
    # On the role, because RDS Proxy refuses start-up options and SET pins a session.
    tx.execute(sql.SQL("ALTER ROLE {} SET statement_timeout = {}").format(role, statement_timeout))
    tx.execute(sql.SQL("ALTER ROLE {} SET idle_in_transaction_session_timeout = '60s'").format(role))
    # A frozen function never closes its connection.
    tx.execute(sql.SQL("ALTER ROLE {} SET idle_session_timeout = '5min'").format(role))
    tx.execute(sql.SQL("GRANT {} ON ALL TABLES IN SCHEMA public TO {}").format(privileges, role))
