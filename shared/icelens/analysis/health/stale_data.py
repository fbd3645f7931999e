"""The `stale_data` health check: the table has had no new rows for too long, so its writer seems to have stopped.

The limit is `icelens.max_data_age_hours`, or else is learned from the pauses between the table's earlier commits.
"""

from icelens.analysis.engines.changes import SetProperty
from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.policy.properties import MAX_DATA_AGE
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS, from_millis, iso_time, to_the_minute
from icelens.text import duration


def _limit_ms(table: Table) -> int | None:
    """Return how long the table may go without new rows, or None if there is no limit."""
    if table.properties.is_set(MAX_DATA_AGE):
        return table.properties[MAX_DATA_AGE] or None
    return table.commit_cadence.longest_normal_silence_ms


def _silent_since_ms(table: Table) -> int | None:
    """Return when the table last got new rows.

    If every snapshot that added rows has expired, the oldest remaining snapshot's time is used. The rows are older.
    """
    return table.commit_cadence.last_ms or table.metadata.tree.oldest_written_ms


def stale_from_ms(table: Table) -> int | None:
    """Return when the data counts as stale if no more rows arrive, or None if it never does."""
    last_ms = _silent_since_ms(table)
    limit_ms = _limit_ms(table)
    return last_ms + limit_ms if last_ms and limit_ms else None


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report a table whose last new rows are older than its limit."""
    last_ms = _silent_since_ms(table)
    limit_ms = _limit_ms(table)
    if not (last_ms and limit_ms) or table.now_ms < last_ms + limit_ms:
        return None
    is_learned = not table.properties.is_set(MAX_DATA_AGE)
    expected = f"{table.properties.with_source(MAX_DATA_AGE.key)} allows only {duration(limit_ms / HOUR_MS)}"
    if is_learned:
        expected = f"its longest recent pause was {duration(table.commit_cadence.longest_pause_ms / HOUR_MS)}"
    return Finding(
        f"The table has had no new rows since {to_the_minute(last_ms)}, though {expected}.",
        {
            "last_data_commit_at": iso_time(from_millis(last_ms)) if table.commit_cadence.last_ms else None,
            "threshold_hours": round(limit_ms / HOUR_MS, 1),
            "threshold_is_learned": is_learned,
        },
    )


def fix(table: Table) -> Fix:
    writer = next(iter(table.metadata.writers), None)
    job = f"the {writer.engine_title} job {writer.job}" if writer and writer.job else "the job that writes the table"
    return Fix(
        f"Find out why {job} has stopped. If the table is meant to be idle, set {MAX_DATA_AGE.key} to 0.",
        further_changes=(SetProperty(MAX_DATA_AGE.key, 0),),
    )


CHECK = Check(
    code="stale_data",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    needs_maintenance=False,
    next_change_ms=stale_from_ms,
    why_it_matters="Queries still succeed, and answer from old data.",
    when_raised="The issue is a warning when main has gained no rows for `icelens.max_data_age_hours`. Without that "
    "property, it is raised when a regular writer has been silent for twice its longest pause plus three hours. A "
    "writer is regular if it has made five commits over at least two days, with no pause of over half that time. Until "
    "its commits have spanned a weekend, it may be one that rests from Friday to Monday. Its longest pause then counts "
    "as at least three days, so even an hourly writer may be silent for six days and three hours. A table that had "
    "already been idle for 30 days when IceLens first saw it does not get the issue.",
    what_to_do="Restart the writer. For a table that is meant to be idle, set `icelens.max_data_age_hours` to 0.",
)
