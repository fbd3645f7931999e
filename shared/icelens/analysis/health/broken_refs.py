"""A branch or tag for which Iceberg's Java library refuses the whole table."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.table import Table
from icelens.text import listed


def find(table: Table, _: NoThresholds) -> Finding | None:
    names = table.metadata.broken_refs
    if not names:
        return None
    return Finding(
        f"Spark, Flink and Trino cannot load the table, because the snapshot or the retention of {listed(names)} is "
        "wrong.",
        {"refs": list(names), "threshold_count": 1},
        is_critical=True,
    )


def cure(table: Table) -> Fix:
    return Fix(
        "Drop or move the ref with the writer that made it, or with a library that still loads the table, such as "
        "PyIceberg. Otherwise register the table again from its last sound metadata file."
    )


CHECK = Check(
    code="broken_refs",
    thresholds=NoThresholds,
    find=find,
    fix=cure,
    needs_maintenance=False,
    why_it_matters="Every engine that uses Iceberg's Java library fails to load the table.",
    when_raised="The issue is critical when a tag or branch names a snapshot that is gone, or main names another snapshot "
    "than the current one. So is a retention that is not positive, and a tag with a branch's retention.",
    what_to_do="Drop or move the ref with a library that still loads the table. Until then IceLens advises no action.",
)
