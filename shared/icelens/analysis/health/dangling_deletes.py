"""Position delete files that no longer delete anything."""

from pydantic import BaseModel

from icelens.analysis.health.check import Check, Count, Finding, Fix
from icelens.analysis.safety.rewrites import why_deletes_cannot_be_rewritten
from icelens.analysis.table import Table
from icelens.models.maintenance import Action
from icelens.text import counted


class Thresholds(BaseModel):
    dangling_deletes_warning_count: Count = 10


def find(table: Table, limits: Thresholds) -> Finding | None:
    count = table.dangling_delete_count
    if count < limits.dangling_deletes_warning_count or why_deletes_cannot_be_rewritten(table):
        return None
    return Finding(
        f"{counted(count, 'position delete file')} delete no row of a live data file.",
        {"dangling_delete_file_count": count, "threshold_count": limits.dangling_deletes_warning_count},
    )


def cure(table: Table) -> Fix:
    text = "Drop the delete files whose data files are gone, by rewriting position deletes or with a compaction."
    return Fix(text, (Action.REWRITE_POSITION_DELETE_FILES, Action.REWRITE_DATA_FILES))


CHECK = Check(
    code="dangling_deletes",
    thresholds=Thresholds,
    find=find,
    fix=cure,
    why_it_matters="Every query plans with these files, and they take storage, though their data files are gone.",
    when_raised="The issue is a warning when at least {dangling_deletes_warning_count} position delete files name no live "
    "row, and Spark can safely rewrite them.",
    what_to_do="Run `rewrite_position_delete_files` with `rewrite-all`, or a compaction with `remove-dangling-deletes`.",
)
