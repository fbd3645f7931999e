"""Another table's files inside this table's location."""

from icelens.analysis.health.check import Check, Cure, Finding, NoThresholds
from icelens.analysis.safety.ownership import hint_at_federation, ownership_of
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


def cure(table: Table) -> Cure:
    return Cure(
        f"Move this table or {listed(_tables_inside(table))} to a location of its own. If they are one table under "
        "two names, drop one name without purging. If the other imported these files, rewrite its data and expire its "
        f"snapshots. Until then, remove no orphan files here, and do not purge.{hint_at_federation(table)}"
    )


CHECK = Check(
    code="shared_location",
    thresholds=NoThresholds,
    find=find,
    cure=cure,
    source="neighbours",
    needs_maintenance=False,
    hurts="Orphan removal deletes every file under a table's location that the table does not know, whoever owns it.",
    raised="The issue is critical when another table's location, one of its write paths or a file that it imported "
    "lies at or inside this table's location. Glue tables of other formats count too. Only the enclosing table gets "
    "the issue.",
    helps="Move one of the tables. Until then, remove no orphan files from the enclosing table, and do not purge it.",
)
