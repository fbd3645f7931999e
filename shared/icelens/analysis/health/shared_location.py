"""Another table's files inside this table's location."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.safety.ownership import federation_hint, ownership_of
from icelens.analysis.table import Table
from icelens.text import listed


def _tables_inside(table: Table) -> list[str]:
    if table.overlaps is None:
        return []
    # A mirror is meant to lie where the table of the other format does.
    return table.overlaps.iceberg_inside if ownership_of(table).is_mirror else table.overlaps.inside


def find(table: Table, _: NoThresholds) -> Finding | None:
    others = _tables_inside(table)
    if not others:
        return None
    return Finding(
        f"The table's location also holds the files of {listed(others)}. "
        "Removing its orphan files, or purging it, can delete them.",
        {"location": table.metadata.placement.location, "overlapping_tables": others, "threshold_count": 1},
        is_critical=True,
    )


def cure(table: Table) -> Fix:
    return Fix(
        f"Move this table or {listed(_tables_inside(table))} to a location of its own. If they are one table under "
        "two names, drop one name without purging. If the other imported these files, rewrite its data and expire its "
        f"snapshots. Until then, remove no orphan files here, and do not purge.{federation_hint(table)}"
    )


CHECK = Check(
    code="shared_location",
    thresholds=NoThresholds,
    find=find,
    fix=cure,
    source="neighbours",
    needs_maintenance=False,
    why_it_matters="Orphan removal deletes every file under a table's location that the table does not know, whoever owns it.",
    when_raised="The issue is critical when another table's location, one of its write paths or a file that it imported "
    "lies at or inside this table's location. Glue tables of other formats count too. Only the enclosing table gets "
    "the issue.",
    what_to_do="Move one of the tables. Until then, remove no orphan files from the enclosing table, and do not purge it.",
)
