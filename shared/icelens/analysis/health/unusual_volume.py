"""The `unusual_volume` health check: far fewer or far more rows arrived on one day than in the five weeks before."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.history.volume import DailyLoads, LoadedDay
from icelens.analysis.policy.properties import WATCH_VOLUME
from icelens.analysis.table import Table, once_per_table
from icelens.clock import DAY_MS, from_millis, iso_time, to_the_minute
from icelens.text import counted

_LAPSE_MS = 14 * DAY_MS  # for a writer that has stopped, which is the concern of stale_data


@once_per_table
def _daily_loads(table: Table) -> DailyLoads | None:
    return DailyLoads(table.loads) if table.loads else None


def _unusual_day(table: Table) -> LoadedDay | None:
    days = _daily_loads(table)
    day = days.last_finished_day(table.now_ms) if days else None
    return day if day and day.is_unusual and table.now_ms < day.start_ms + _LAPSE_MS else None


def next_change_ms(table: Table) -> int | None:
    days = _daily_loads(table)
    if days and days.newest_day_ends_ms > table.now_ms:
        return days.newest_day_ends_ms
    day = _unusual_day(table)
    return day.start_ms + _LAPSE_MS if day else None


def find(table: Table, _: NoThresholds) -> Finding | None:
    day = _unusual_day(table)
    if day is None:
        return None
    return Finding(
        f"The table got {counted(day.row_count, 'row')} in the day from {to_the_minute(day.start_ms)}. Its earlier "
        f"days suggest {day.least_expected:,} to {day.most_expected:,}.",
        {
            "day_started_at": iso_time(from_millis(day.start_ms)),
            "rows_added": day.row_count,
            "threshold_least_rows": day.least_expected,
            "threshold_most_rows": day.most_expected,
        },
    )


def fix(table: Table) -> Fix:
    day = _unusual_day(table)
    is_low = day is not None and day.row_count < day.least_expected
    suspect = "a source is missing, or the job stopped early" if is_low else "a load ran twice, or a join repeats rows"
    return Fix(
        f"Check whether {suspect}. icelens history shows each commit with its rows and its writer. If the day was "
        "right, do nothing: the issue ends with the next ordinary day."
    )


CHECK = Check(
    code="unusual_volume",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    needs_maintenance=False,
    next_change_ms=next_change_ms,
    why_it_matters="A partial or a doubled load gives wrong numbers, and no job fails.",
    when_raised=f"The issue is a warning, only with `{WATCH_VOLUME.key}=true`, when the last day with rows got far "
    "fewer or far more than the days of the five weeks before. It needs nine days of history, which without a store "
    "must still be in the snapshots. Appends count, and so do overwrites of whole partitions or of the whole table. "
    "Expect about one false alarm a year for a table, as on a holiday.",
    what_to_do="Check the load. The issue ends with the next ordinary day, or after 14 days.",
)
