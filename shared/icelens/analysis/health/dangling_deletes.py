"""The `dangling_deletes` health check: position delete files that no longer delete any row."""

from pydantic import BaseModel

from icelens.analysis.health.check import Check, Count, Finding, Fix
from icelens.analysis.safety.rewrites import why_deletes_cannot_be_rewritten
from icelens.analysis.table import Table
from icelens.models.maintenance import Action
from icelens.text import counted


class Thresholds(BaseModel):
    """The limits at which `dangling_deletes` is raised. `when_raised` below explains them."""

    dangling_deletes_warning_count: Count = 10


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report the dangling delete files, unless no rewrite could safely remove them."""
    count = table.dangling_delete_count
    if count < limits.dangling_deletes_warning_count or why_deletes_cannot_be_rewritten(table):
        return None
    return Finding(
        f"The table still lists {counted(count, 'position delete file')} with no effect on any live data file.",
        {"dangling_delete_file_count": count, "threshold_count": limits.dangling_deletes_warning_count},
    )


def fix(table: Table) -> Fix:
    text = "Rewrite the position delete files, or compact the table. Either drops those whose data files are gone."
    return Fix(text, (Action.REWRITE_POSITION_DELETE_FILES, Action.REWRITE_DATA_FILES))


CHECK = Check(
    code="dangling_deletes",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    why_it_matters="These delete files slow the planning of every query and take up storage, though the data files "
    "that they apply to are gone.",
    when_raised="The issue is a warning when at least {dangling_deletes_warning_count} position delete files delete no "
    "row of a live data file, and Spark can safely rewrite them.",
    what_to_do="Run `rewrite_position_delete_files` with `rewrite-all`, or a compaction with "
    "`remove-dangling-deletes`.",
)
