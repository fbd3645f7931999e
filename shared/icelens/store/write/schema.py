"""Applies the schema migrations, and sets up the Postgres roles that the Lambda functions log in with."""

from collections.abc import Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable

from psycopg import sql
from psycopg.errors import DeadlockDetected, LockNotAvailable

from icelens.errors import StoreUnavailable
from icelens.retry import TryAgain, with_retries
from icelens.store.database import Database, Login, Transaction

_MIGRATION_LOCK = 0x1CE_0001  # the key of a Postgres advisory lock
_ATTEMPTS = 200
_LOCKED_OUT = (
    "the migration could not lock its tables, because other database sessions kept using them. Nothing was changed. "
    "Try again, and end any long-running transaction if it fails again"
)


def migrate(
    database: Database,
    reader: Login | None = None,
    writer: Login | None = None,
    reader_connection_limit: int = -1,
    origin: str | None = None,
) -> list[str]:
    """Applies the missing migrations, all or none, and returns their names. Concurrent calls run one at a time.

    It also sets up a role for `reader` and for `writer`, if given. `origin` names their passwords' secrets.
    Passwords are set once for each `origin`, because setting them at every deploy could undo a rotation that is under
    way.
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
                raise TryAgain(StoreUnavailable(_LOCKED_OUT)) from None
        return applied

    return with_retries(attempt, _ATTEMPTS, first_wait_seconds=0.1, max_backoff_seconds=1)


def _apply_missing(tx: Transaction, scripts: Sequence[Traversable]) -> list[str]:
    """Runs the scripts that the SQL table `migrations` does not list yet, and returns their names."""
    tx.execute("CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, applied_at timestamptz DEFAULT now())")
    applied = {row["name"] for row in tx.execute("SELECT name FROM migrations")}
    missing = [script for script in scripts if script.name not in applied]
    if missing and applied:
        _stop_autovacuum(tx)
        _lock_out_workers(tx)
    for script in missing:
        tx.execute(script.read_bytes())
        tx.execute("INSERT INTO migrations (name) VALUES (%s)", [script.name])
    return [script.name for script in missing]


def _stop_autovacuum(tx: Transaction) -> None:
    """Takes the lock that autovacuum needs on every table. Neither it nor the wait for it holds up reads or writes."""
    # Postgres cancels an autovacuum only for a session that has waited for it for deadlock_timeout.
    tx.execute(
        """SELECT set_config('lock_timeout', (setting::integer + 1000)::text, true)
           FROM pg_settings WHERE name = 'deadlock_timeout'"""
    )
    rows = tx.execute(
        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND pg_has_role(tableowner, 'USAGE')"
    )
    tables = sql.SQL(", ").join(sql.Identifier(row["tablename"]) for row in rows)
    tx.execute(sql.SQL("LOCK TABLE {} IN SHARE UPDATE EXCLUSIVE MODE").format(tables))


def _lock_out_workers(tx: Transaction) -> None:
    """Takes the tables of which every writer locks one first, because workers keep running during a deploy."""
    # Readers queue behind this wait, and Postgres looks for a deadlock after a second. Timing out well before that
    # makes the migration retry, so that no request stalls and no job is killed.
    tx.execute("SET LOCAL lock_timeout = '250ms'")
    tx.execute("LOCK TABLE pending_jobs, tables, cycles, inventory")


def _create_role(tx: Transaction, login: Login, origin: str | None) -> None:
    """Creates a role if it is missing, and sets its password unless that was already set from this `origin`."""
    # The role's comment in Postgres holds the `origin` that its password was last set from.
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
    """Gives a role its privileges on every table, and its time-outs."""
    role = sql.Identifier(login.username)
    # The time-outs are set on the role. RDS Proxy refuses start-up options, and after a SET it stops sharing the
    # connection.
    tx.execute(sql.SQL("ALTER ROLE {} SET statement_timeout = {}").format(role, statement_timeout))
    tx.execute(sql.SQL("ALTER ROLE {} SET idle_in_transaction_session_timeout = '60s'").format(role))
    # A frozen Lambda function never closes its connection.
    tx.execute(sql.SQL("ALTER ROLE {} SET idle_session_timeout = '5min'").format(role))
    tx.execute(sql.SQL("GRANT {} ON ALL TABLES IN SCHEMA public TO {}").format(privileges, role))
