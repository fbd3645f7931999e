"""Records, for many tables at once, that a cycle (one round of collection) found them unchanged.

No history row is added for such a cycle. A table's stored report (its status and health) stands for a range of cycles,
from `cycle_id` to `last_cycle_id`, and that range is extended.
"""

from collections.abc import Sequence
from datetime import datetime

from icelens.store.database import Transaction


def repeat_reports(tx: Transaction, cycle_id: int, started_at: datetime, table_ids: Sequence[int]) -> set[int]:
    """Records that these tables' reports are still true in this cycle, and returns the ids that it recorded.

    The reports are dated at the cycle's start, when they were already true. A table whose report has been built again
    since the cycle started is left out.
    """
    # The usual case: the report stood for the previous cycle, so its range of cycles grows by one.
    values = {"cycle_id": cycle_id, "started_at": started_at, "ids": list(table_ids)}
    rows = tx.execute(
        """UPDATE reports SET collected_at = %(started_at)s, last_cycle_id = %(cycle_id)s, is_first = false
           WHERE table_id = ANY(%(ids)b::bigint[]) AND collected_at <= %(started_at)s
             AND last_cycle_id = (SELECT max(id) FROM cycles WHERE id < %(cycle_id)s)
           RETURNING table_id""",
        values,
    )
    recorded = {row["table_id"] for row in rows}
    if len(recorded) == len(table_ids):
        return recorded

    # The other tables missed the previous cycle, and so start a new range (`ended` moves the old one to history). Or
    # a later cycle has already recorded them, and this one gets a history row of its own (`overtaken`).
    values["ids"] = [table_id for table_id in table_ids if table_id not in recorded]
    rows = tx.execute(
        """SELECT table_id FROM reports WHERE table_id = ANY(%(ids)s) AND judged_at <= %(started_at)s
           ORDER BY table_id FOR NO KEY UPDATE""",
        values,
    )
    values["ids"] = others = [row["table_id"] for row in rows]
    tx.execute(
        """WITH ended AS (
               INSERT INTO history SELECT * FROM newest_history
               WHERE table_id = ANY(%(ids)s::bigint[]) AND assessed_at <= %(started_at)s),
           overtaken AS (
               INSERT INTO history
               SELECT table_id, %(cycle_id)s, %(started_at)s, total_data_size_bytes, data_file_count, small_file_count,
                      delete_file_count, snapshot_count, health_status, issue_codes, NULL, NULL, total_records
               FROM newest_history WHERE table_id = ANY(%(ids)s::bigint[]) AND assessed_at > %(started_at)s)
           UPDATE reports SET collected_at = %(started_at)s, first_at = %(started_at)s,
               cycle_id = %(cycle_id)s, last_cycle_id = %(cycle_id)s, is_first = false
           WHERE table_id = ANY(%(ids)s::bigint[]) AND collected_at <= %(started_at)s""",
        values,
    )
    return recorded | set(others)
