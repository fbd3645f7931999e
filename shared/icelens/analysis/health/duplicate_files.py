"""A data file that is live twice."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.table import Table
from icelens.text import counted


def find(table: Table, _: NoThresholds) -> Finding | None:
    count = table.counts.files.duplicate_data_file_count
    if not count:
        return None
    return Finding(
        f"The table lists {counted(count, 'data file')} a second time, so queries return those rows twice.",
        {"duplicate_data_file_count": count, "threshold_count": 1},
        is_critical=True,
    )


def cure(table: Table) -> Fix:
    return Fix(
        "Find the commit that added the files again, in the table's entries metadata table. Roll back to its parent, "
        "or overwrite the affected partitions with the right rows. A compaction would make the doubled rows permanent."
    )


CHECK = Check(
    code="duplicate_files",
    thresholds=NoThresholds,
    find=find,
    fix=cure,
    needs_maintenance=False,
    why_it_matters="Queries return the rows of such a file twice. A retried commit or a repeated import is the usual cause.",
    when_raised="The issue is critical when the current snapshot lists one data file more than once.",
    what_to_do="Roll back to before the second commit, or overwrite the affected partitions. Until then IceLens advises no "
    "rewrite, which would make the doubled rows permanent, and no expiry, which could remove the way back.",
)
