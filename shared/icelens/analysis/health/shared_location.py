"""The `shared_location` health check: another table has files inside this table's location."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.safety.ownership import HOW_TO_UNREGISTER, federation_hint, ownership_of
from icelens.analysis.table import Table
from icelens.text import listed


def _tables_inside(table: Table) -> list[str]:
    """Name the other tables that have a folder at or inside this table's location."""
    if table.overlaps is None:
        return []
    # A table that mirrors one of another format is meant to share its location, so only Iceberg tables count then.
    return table.overlaps.iceberg_inside if ownership_of(table).is_mirror else table.overlaps.inside


def find(table: Table, _: NoThresholds) -> Finding | None:
    others = _tables_inside(table)
    if not others:
        return None
    return Finding(
        f"The table's location also holds the files of {listed(others)}. "
        "Removing this table's orphan files, or dropping it with PURGE, can delete them.",
        {"location": table.metadata.placement.location, "overlapping_tables": others, "threshold_count": 1},
        is_critical=True,
    )


def fix(table: Table) -> Fix:
    return Fix(
        "Do not remove this table's orphan files or purge it while the location is shared. Move this table or "
        f"{listed(_tables_inside(table))} to a location of its own. If they are one table under two names, drop one "
        f"name without purging. {HOW_TO_UNREGISTER} If the other table imported these files, rewrite its data and "
        f"expire its snapshots.{federation_hint(table)}"
    )


CHECK = Check(
    code="shared_location",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    source="neighbours",  # the check needs the locations of the other tables
    needs_maintenance=False,
    why_it_matters="Orphan removal deletes every file under a table's location that the table does not refer to, "
    "whoever owns it.",
    when_raised="The issue is critical when another table's location, one of its write paths or a file that it "
    "imported lies at or inside this table's location. Glue tables of other formats count too. Only the enclosing "
    "table gets the issue.",
    what_to_do="Move one of the tables. Until then, remove no orphan files from the enclosing table, and do not purge "
    "it.",
)
