"""A writer that has stopped."""

from icelens.analysis.engines.changes import SetProperty
from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.policy.properties import MAX_DATA_AGE
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS, from_millis, iso_time, to_the_minute
from icelens.text import duration


def _limit_ms(table: Table) -> int | None:
    if table.properties.is_set(MAX_DATA_AGE):
        return table.properties[MAX_DATA_AGE] or None
    return table.commit_cadence.longest_normal_silence_ms


def _silent_since_ms(table: Table) -> int | None:
    """Where expiry has left only commits with no rows, the last data is older than all of them."""
    return table.commit_cadence.last_ms or table.metadata.tree.oldest_written_ms


def stale_from_ms(table: Table) -> int | None:
    last_ms = _silent_since_ms(table)
    limit_ms = _limit_ms(table)
    return last_ms + limit_ms if last_ms and limit_ms else None


def find(table: Table, _: NoThresholds) -> Finding | None:
    last_ms = _silent_since_ms(table)
    limit_ms = _limit_ms(table)
    if not (last_ms and limit_ms) or table.now_ms < last_ms + limit_ms:
        return None
    is_learned = not table.properties.is_set(MAX_DATA_AGE)
    expected = f"{MAX_DATA_AGE.key} allows {duration(limit_ms / HOUR_MS)}"
    if is_learned:
        expected = f"its longest recent pause was {duration(table.commit_cadence.longest_pause_ms / HOUR_MS)}"
    return Finding(
        f"The table has had no data since {to_the_minute(last_ms)}; {expected}.",
        {
            "last_data_commit_at": iso_time(from_millis(last_ms)) if table.commit_cadence.last_ms else None,
            "threshold_hours": round(limit_ms / HOUR_MS, 1),
            "threshold_is_learned": is_learned,
        },
    )


def cure(table: Table) -> Fix:
    writer = next(iter(table.metadata.writers), None)
    job = f"the {writer.engine} job {writer.job}" if writer and writer.job else "the job that writes it"
    return Fix(
        f"Find out why {job} has stopped. If the table is meant to rest, set {MAX_DATA_AGE.key} to 0.",
        further_changes=(SetProperty(MAX_DATA_AGE.key, 0),),
    )


CHECK = Check(
    code="stale_data",
    thresholds=NoThresholds,
    find=find,
    fix=cure,
    needs_maintenance=False,
    next_change_ms=stale_from_ms,
    why_it_matters="Queries still succeed, and answer from old data.",
    when_raised="The issue is a warning when main has gained no rows for `icelens.max_data_age_hours`. Without that "
    "property, it is raised when a regular writer has been silent for twice its longest pause and three hours more. "
    "A writer is regular if it has made five commits over at least two days, with no pause of over half that time. "
    "A table that was already quiet for 30 days when IceLens first saw it raises nothing.",
    what_to_do="Restart the writer. For a table that is meant to rest, set `icelens.max_data_age_hours` to 0.",
)
