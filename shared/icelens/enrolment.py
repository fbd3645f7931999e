"""The messages about enrolment, so that they read the same everywhere.

A table is enrolled when its owner has allowed IceLens to print statements that delete its files.
"""

from icelens.text import counted

# The `icepack.*` properties are those of Icepack, another maintenance tool. IceLens honours them too.
HOW_TO_ENROL = (
    "Enrolling is your consent to SQL that deletes a table's old files, so give it only if no other catalog, service "
    "or format uses them. To enrol one table, set its table property icepack.maintenance_enabled to true. To enrol "
    "all, set the environment variable ICELENS_MAINTENANCE_ALLOWLIST to *. If you list only some databases there, the "
    "others lose their advice, even on compaction."
)
ATHENA_DELETES_ORPHANS = "In Athena, an expiry also deletes orphans."
CHECK_FIRST = (
    "The table is not enrolled: nobody has told IceLens that its old files may be deleted. So before you delete "
    "anything, check that no other catalog, service or format uses its files."
)


def describe_waiting_expiries(table_count: int) -> str:
    """Says that so many tables are due for snapshot expiry, but get no SQL for it until they are enrolled."""
    return f"Snapshot expiry is due for {_not_enrolled(table_count)}, so IceLens prints no statement for it."


def describe_unmet_deadlines(table_count: int) -> str:
    """Says that so many tables will miss their erasure deadline: the time by which deleted rows must leave storage.

    Meeting it takes a snapshot expiry, which a table gets only if it is enrolled.
    """
    return f"An erasure deadline is set for {_not_enrolled(table_count)}, so nothing will meet it."


def _not_enrolled(table_count: int) -> str:
    return f"{counted(table_count, 'table')} that {'is' if table_count == 1 else 'are'} not enrolled"
