"""Records the runs of maintenance that the tables show. The caller holds the table's lock."""

from datetime import UTC, datetime
from typing import NamedTuple

from icelens.models.maintenance import Action
from icelens.store.database import Transaction, one_row

_MAX_INTEGER = 2**31 - 1
_MAX_BYTES = 2**62 - 1  # two can be added


class Figures(NamedTuple):
    files_removed: int | None = None
    files_added: int | None = None
    size_bytes: int | None = None  # freed by an expiry, and rewritten by the others

    def capped(self) -> "Figures":
        """A damaged table can claim any size."""
        limits = (_MAX_INTEGER, _MAX_INTEGER, _MAX_BYTES)
        return Figures(*(figure and min(figure, limit) for figure, limit in zip(self, limits, strict=True)))


class RunLog:
    """One table's runs."""

    def __init__(self, tx: Transaction, table_id: int) -> None:
        self._tx = tx
        self._table_id = table_id
        values = {"id": table_id}
        tx.execute(
            """INSERT INTO maintained_tables (database, table_name)
               SELECT database, table_name FROM tables t WHERE id = %(id)s AND NOT EXISTS (
                   SELECT FROM maintained_tables WHERE database = t.database AND table_name = t.table_name)""",
            values,
        )
        query = """SELECT m.id, predictions FROM tables t JOIN maintained_tables m USING (database, table_name)
                   LEFT JOIN work ON table_id = t.id WHERE t.id = %(id)s"""
        row = one_row(tx.execute(query, values))
        self._id: int = row["id"]
        self.predictions = {Action(name): Figures(*each) for name, each in (row["predictions"] or {}).items()}

    def set_owner(self, owner: str | None) -> None:
        query = "UPDATE maintained_tables SET owner = %(owner)s WHERE id = %(id)s AND owner IS DISTINCT FROM %(owner)s"
        self._tx.execute(query, {"owner": owner, "id": self._id})

    def find_rewrites(self, table_uuid: str | None) -> set[tuple[Action, datetime]]:
        """Those that are on record under this name, or another of the same table."""
        rows = self._tx.execute(
            """SELECT action, finished_at FROM runs WHERE maintained_id = ANY(%s::integer || ARRAY(
                   SELECT m.id FROM tables JOIN maintained_tables m USING (database, table_name)
                   WHERE table_uuid = %s))""",
            [self._id, table_uuid],
        )
        return {(Action(row["action"]), row["finished_at"]) for row in rows}

    def has_expiry_after(self, moment: datetime) -> bool:
        query = "SELECT FROM runs WHERE maintained_id = %s AND action = 'expire_snapshots' AND finished_at > %s"
        return self._tx.execute(query, [self._id, moment]).rowcount > 0

    def add(self, action: Action, finished_at: datetime, figures: Figures) -> None:
        """Only an action's first run after the advice gets the prediction."""
        predicted = self.predictions.pop(action, Figures())
        self._tx.execute(
            """INSERT INTO runs (maintained_id, action, finished_at, files_removed, files_added, size_bytes,
                                 predicted_removed, predicted_added, predicted_bytes)
               VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)""",
            [self._id, action.value, finished_at, *figures.capped(), *predicted],
        )
        self._note_time(finished_at)
        self._add_to_usage(action, finished_at, figures)
        if action is Action.EXPIRE_SNAPSHOTS:  # a rewrite's time is in the table, and comes with each report
            self._tx.execute(
                """INSERT INTO upkeep (table_id, last_run_at) VALUES (%s, %s) ON CONFLICT (table_id)
                   DO UPDATE SET last_run_at = greatest(upkeep.last_run_at, excluded.last_run_at)""",
                [self._table_id, finished_at],
            )

    def extend(self, action: Action, seen_until: datetime, finished_at: datetime, more: Figures) -> bool:
        """Adds later commits to a run that was under way. Returns whether that was on record."""
        cursor = self._tx.execute(
            """UPDATE runs SET finished_at = %(finished_at)s,
                   files_removed = least(files_removed::bigint + %(files_removed)s, 2147483647),
                   files_added = least(files_added::bigint + %(files_added)s, 2147483647),
                   size_bytes = least(size_bytes + %(size_bytes)s, %(most_bytes)s)
               WHERE maintained_id = %(id)s AND action = %(action)s AND finished_at = %(seen_until)s
                 AND num_nulls(files_removed, files_added, size_bytes) = 0""",
            {
                **Figures(*(figure or 0 for figure in more.capped()))._asdict(),
                "id": self._id,
                "action": action.value,
                "seen_until": seen_until,
                "finished_at": finished_at,
                "most_bytes": _MAX_BYTES,
            },
        )
        if cursor.rowcount:
            self._note_time(finished_at)
            self._add_to_usage(action, finished_at, more)
        return cursor.rowcount > 0

    def settle_expiry(self, after: datetime, freed: Figures) -> bool:
        """Gives an expiry since a time its figures, and returns whether one was waiting for them.

        One that seemed to have deleted nothing goes first, and otherwise the newest.
        """
        row = self._tx.execute(
            """UPDATE runs SET files_removed = %s, files_added = %s, size_bytes = %s WHERE ctid = (
                   SELECT ctid FROM runs WHERE maintained_id = %s AND action = 'expire_snapshots'
                     AND finished_at > %s AND coalesce(size_bytes, 0) = 0
                   ORDER BY size_bytes IS NULL, finished_at DESC LIMIT 1)
               RETURNING finished_at""",
            [*freed.capped(), self._id, after],
        ).fetchone()
        if row:
            self._add_to_usage(Action.EXPIRE_SNAPSHOTS, row["finished_at"], freed)
        return row is not None

    def _note_time(self, finished_at: datetime) -> None:
        query = "UPDATE maintained_tables SET last_run_at = greatest(last_run_at, %s) WHERE id = %s"
        self._tx.execute(query, [finished_at, self._id])

    def _add_to_usage(self, action: Action, finished_at: datetime, figures: Figures) -> None:
        files_removed, _, size_bytes = (figure or 0 for figure in figures.capped())
        bytes_freed = size_bytes if action is Action.EXPIRE_SNAPSHOTS else 0
        if files_removed or size_bytes:
            self._tx.execute(
                "INSERT INTO usage_changes VALUES (%s, %s, %s, %s, %s)",
                [finished_at.astimezone(UTC).date(), self._id, bytes_freed, size_bytes - bytes_freed, files_removed],
            )
