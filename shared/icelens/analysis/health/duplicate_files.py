"""The `duplicate_files` health check: the current snapshot lists a data file more than once."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.table import Table
from icelens.text import counted


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report the data files that the current snapshot lists again."""
    count = table.counts.files.duplicate_data_file_count
    if not count:
        return None
    return Finding(
        f"The table lists {counted(count, 'data file')} a second time, so queries return those rows twice.",
        {"duplicate_data_file_count": count, "threshold_count": 1},
        is_critical=True,
    )


def fix(table: Table) -> Fix:
    return Fix(
        "Do not compact first, as that makes the duplicate rows permanent. Query the table's entries metadata table "
        "for each file_path that is live twice, and the snapshot that added it again. Overwrite the affected "
        "partitions with the right rows, or roll back to that snapshot's parent. A rollback discards that commit and "
        "all later ones, so you must load their rows again."
    )


CHECK = Check(
    code="duplicate_files",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    needs_maintenance=False,
    why_it_matters="Queries return the rows of such a file twice. A retried commit or a repeated import is the usual "
    "cause.",
    when_raised="The issue is critical when the current snapshot lists one data file more than once.",
    what_to_do="Roll back to before the second commit, or overwrite the affected partitions. Until then IceLens "
    "advises no rewrite, which would make the duplicate rows permanent, and no expiry, which could remove the snapshot "
    "to roll back to.",
)
