"""The `broken_refs` health check: an invalid branch or tag makes Iceberg's Java library refuse the whole table."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.table import Table
from icelens.text import listed


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report the refs with a missing snapshot or an invalid retention, and main if it is not at the current one."""
    names = table.metadata.broken_refs
    if not names:
        return None
    return Finding(
        "Spark, Flink and Trino cannot load the table, because a branch or tag has an invalid snapshot id or "
        f"retention: {listed(names)}.",
        {"refs": list(names), "threshold_count": 1},
        is_critical=True,
    )


def fix(table: Table) -> Fix:
    return Fix(
        "Drop or replace the branch or tag with the writer that made it, or with a library that still loads the "
        "table, such as PyIceberg. Otherwise register the table again from its last valid metadata file, which "
        "discards every later commit."
    )


CHECK = Check(
    code="broken_refs",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    needs_maintenance=False,
    why_it_matters="Every engine that uses Iceberg's Java library fails to load the table.",
    when_raised="The issue is critical when a tag or branch names a snapshot that is gone, or when main names a "
    "snapshot other than the current one. It is also critical when a retention is zero or negative, or when a tag has "
    "a retention setting that only a branch may have.",
    what_to_do="Drop or replace the branch or tag with a library that still loads the table. Until then IceLens "
    "advises no maintenance.",
)
