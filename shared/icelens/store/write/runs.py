"""Records maintenance runs: the rewrites and snapshot expiries that collection has seen in tables.

Runs belong to a row of `maintained_tables`, and not of `tables`, because they are kept for longer than a dropped table.
A table has such a row for each owner that it has had. A run stays with its row, as the usage that it added to does.
"""

from datetime import UTC, datetime
from typing import NamedTuple

from icelens.models.maintenance import Action
from icelens.store.database import Transaction

_MAX_INTEGER = 2**31 - 1
_MAX_BYTES = 2**62 - 1  # half of a bigint's range, so that the sum of two still fits


class RunTotals(NamedTuple):
    """What a run did, or is predicted to do. None means not known."""

    files_removed: int | None = None
    files_added: int | None = None
    size_bytes: int | None = None  # bytes freed for an expiry, and bytes rewritten for any other action

    def capped(self) -> "RunTotals":
        """Returns the totals limited to what their columns can hold, because a damaged table can claim any size."""
        return RunTotals(
            _at_most(self.files_removed, _MAX_INTEGER),
            _at_most(self.files_added, _MAX_INTEGER),
            _at_most(self.size_bytes, _MAX_BYTES),
        )


def _at_most(figure: int | None, limit: int) -> int | None:
    return None if figure is None else min(figure, limit)


class RunLog:
    """Records one table's runs. The caller must hold the table's lock (`reports.lock_report`)."""

    def __init__(self, tx: Transaction, table_id: int, owner: str | None) -> None:
        self._tx = tx
        self._table_id = table_id
        values = {"id": table_id, "owner": owner}
        tx.execute(
            """INSERT INTO maintained_tables (database, table_name, owner)
               SELECT database, table_name, %(owner)s FROM tables t WHERE id = %(id)s AND NOT EXISTS (
                   SELECT FROM maintained_tables WHERE database = t.database AND table_name = t.table_name
                                                   AND owner IS NOT DISTINCT FROM %(owner)s)""",
            values,
        )
        rows = tx.execute(
            """SELECT m.id, predictions FROM tables t JOIN maintained_tables m USING (database, table_name)
               LEFT JOIN work ON table_id = t.id WHERE t.id = %(id)s ORDER BY m.owner IS DISTINCT FROM %(owner)s""",
            values,
        ).fetchall()
        row = rows[0]
        self._id: int = row["id"]  # under the table's present owner
        self._ids: list[int] = [each["id"] for each in rows]  # under any owner
        # What each recommended action was expected to do, from the table's row in the maintenance queue.
        self.predictions = {Action(name): RunTotals(*each) for name, each in (row["predictions"] or {}).items()}

    def find_recorded(self, table_uuid: str | None) -> set[tuple[Action, datetime]]:
        """Returns the action and end time of each run recorded for this name, or for any table with this UUID."""
        rows = self._tx.execute(
            """SELECT action, finished_at FROM runs WHERE maintained_id = ANY(%s::integer[] || ARRAY(
                   SELECT m.id FROM tables JOIN maintained_tables m USING (database, table_name)
                   WHERE table_uuid = %s))""",
            [self._ids, table_uuid],
        )
        return {(Action(row["action"]), row["finished_at"]) for row in rows}

    def has_expiry_after(self, moment: datetime) -> bool:
        query = "SELECT FROM runs WHERE maintained_id = ANY(%s) AND action = 'expire_snapshots' AND finished_at > %s"
        return self._tx.execute(query, [self._ids, moment]).rowcount > 0

    def add(self, action: Action, finished_at: datetime, figures: RunTotals) -> None:
        """Records a run. Only the first run of an action after it was recommended is stored with the prediction."""
        predicted = self.predictions.pop(action, RunTotals())
        self._tx.execute(
            """INSERT INTO runs (maintained_id, action, finished_at, files_removed, files_added, size_bytes,
                                 predicted_removed, predicted_added, predicted_bytes)
               VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)""",
            [self._id, action.value, finished_at, *figures.capped(), *predicted],
        )
        self._update_last_run(self._id, finished_at)
        self._add_to_usage(self._id, action, finished_at, figures)
        # `upkeep` says when maintenance last ran, to tell whether it has stalled. Only an expiry is noted there from
        # here: a rewrite leaves a snapshot, whose time is saved with each report.
        if action is Action.EXPIRE_SNAPSHOTS:
            self._tx.execute(
                """INSERT INTO upkeep (table_id, last_run_at) VALUES (%s, %s) ON CONFLICT (table_id)
                   DO UPDATE SET last_run_at = greatest(upkeep.last_run_at, excluded.last_run_at)""",
                [self._table_id, finished_at],
            )

    def extend(self, action: Action, seen_until: datetime, finished_at: datetime, more: RunTotals) -> bool:
        """Adds later commits to a run that was still going when it was recorded as ending at `seen_until`.

        Returns False if no such run, with all its totals known, is recorded.
        """
        capped = more.capped()
        row = self._tx.execute(
            """UPDATE runs SET finished_at = %(finished_at)s,
                   files_removed = least(files_removed::bigint + %(files_removed)s, 2147483647),
                   files_added = least(files_added::bigint + %(files_added)s, 2147483647),
                   size_bytes = least(size_bytes + %(size_bytes)s, %(most_bytes)s)
               WHERE maintained_id = ANY(%(ids)s) AND action = %(action)s AND finished_at = %(seen_until)s
                 AND num_nulls(files_removed, files_added, size_bytes) = 0
               RETURNING maintained_id, files_removed, size_bytes""",
            {
                "files_removed": capped.files_removed or 0,
                "files_added": capped.files_added or 0,
                "size_bytes": capped.size_bytes or 0,
                "ids": self._ids,
                "action": action.value,
                "seen_until": seen_until,
                "finished_at": finished_at,
                "most_bytes": _MAX_BYTES,
            },
        ).fetchone()
        if row is None:
            return False
        self._update_last_run(row["maintained_id"], finished_at)
        # A run counts on the day that it finished, so what was counted when it was first seen is taken back.
        whole = RunTotals(row["files_removed"], None, row["size_bytes"])
        taken_back = RunTotals(
            (capped.files_removed or 0) - row["files_removed"], None, (capped.size_bytes or 0) - row["size_bytes"]
        )
        self._add_to_usage(row["maintained_id"], action, seen_until, taken_back)
        self._add_to_usage(row["maintained_id"], action, finished_at, whole)
        return True

    def fill_in_expiry(self, after: datetime, freed: RunTotals) -> bool:
        """Fills in what an expiry freed, which is learnt only after the expiry itself has been recorded.

        It picks the newest expiry later than `after` whose totals are unknown, and returns False if there is none.
        """
        row = self._tx.execute(
            """UPDATE runs SET files_removed = %s, files_added = %s, size_bytes = %s WHERE ctid = (
                   SELECT ctid FROM runs WHERE maintained_id = ANY(%s) AND action = 'expire_snapshots'
                     AND finished_at > %s AND size_bytes IS NULL
                   ORDER BY finished_at DESC LIMIT 1)
               RETURNING maintained_id, finished_at""",
            [*freed.capped(), self._ids, after],
        ).fetchone()
        if row:
            self._add_to_usage(row["maintained_id"], Action.EXPIRE_SNAPSHOTS, row["finished_at"], freed)
        return row is not None

    def add_to_expiry(self, after: datetime, freed: RunTotals) -> None:
        """Adds files that were deleted late to the first expiry after `after` whose totals are known."""
        capped = freed.capped()
        row = self._tx.execute(
            """UPDATE runs SET files_removed = least(files_removed::bigint + %s, 2147483647),
                   size_bytes = least(size_bytes + %s, %s)
               WHERE ctid = (
                   SELECT ctid FROM runs WHERE maintained_id = ANY(%s) AND action = 'expire_snapshots'
                     AND finished_at > %s AND size_bytes IS NOT NULL
                   ORDER BY finished_at LIMIT 1)
               RETURNING maintained_id, finished_at""",
            [capped.files_removed, capped.size_bytes, _MAX_BYTES, self._ids, after],
        ).fetchone()
        if row:
            self._add_to_usage(row["maintained_id"], Action.EXPIRE_SNAPSHOTS, row["finished_at"], freed)

    def _update_last_run(self, maintained_id: int, finished_at: datetime) -> None:
        query = "UPDATE maintained_tables SET last_run_at = greatest(last_run_at, %s) WHERE id = %s"
        self._tx.execute(query, [finished_at, maintained_id])

    def _add_to_usage(self, maintained_id: int, action: Action, finished_at: datetime, figures: RunTotals) -> None:
        """Notes what a run did in `usage_changes`. After each round of collection, that goes into the daily totals."""
        capped = figures.capped()
        files_removed = capped.files_removed or 0
        size_bytes = capped.size_bytes or 0
        bytes_freed = size_bytes if action is Action.EXPIRE_SNAPSHOTS else 0
        if files_removed or size_bytes:
            self._tx.execute(
                "INSERT INTO usage_changes VALUES (%s, %s, %s, %s, %s)",
                [
                    finished_at.astimezone(UTC).date(),
                    maintained_id,
                    bytes_freed,
                    size_bytes - bytes_freed,
                    files_removed,
                ],
            )
