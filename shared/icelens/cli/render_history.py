"""Prints the output of `icelens history` as text."""

from collections.abc import Iterable
from itertools import pairwise

from rich.console import RenderableType
from rich.text import Text

from icelens.cli.render import align_columns, heading, plain
from icelens.clock import to_millis, to_the_minute
from icelens.iceberg.writers import Committer
from icelens.models.history import Commit, TableHistory
from icelens.text import counted

_HEADING = ("Committed (UTC)", "Snapshot", "Operation", "Added", "Removed", "Records", "Writer")
_FIGURE_COLUMNS = range(3, 6)
_MAX_SCHEMA_CHANGES = 20


def history(table: TableHistory) -> Iterable[RenderableType]:
    """The output of `icelens history`: a line for each commit, the changes to the schema, and one rollback."""
    yield from heading(table.table)
    yield Text()
    if table.commits:
        titles, *lines = align_columns([_HEADING, *map(_cells, table.commits)], _FIGURE_COLUMNS)
        yield plain(titles, "dim")
        for commit, line in zip(table.commits, lines, strict=True):
            yield plain(line, "dim" if commit.is_undone else "yellow" if _lowers_the_count(commit) else "")
    else:
        yield plain("There are no such commits.")
    if table.next_offset:
        older = counted(table.commit_count - table.next_offset, "older commit")
        yield plain(f"For the {older}, raise --limit. --removals shows only those that removed rows.", "dim")
    yield from _schema_changes(table)
    yield from _rollback(table)


def _cells(commit: Commit) -> tuple[str, ...]:
    counts = (commit.records_added, commit.records_removed, commit.total_records)
    note = " (undone)" if commit.is_undone else " (current)" if commit.is_current else ""
    writer = commit.writer
    return (
        f"{commit.committed_at:%Y-%m-%d %H:%M:%S}",
        commit.snapshot_id_str,
        f"{commit.operation or 'unknown'}{note}",
        *("?" if count is None else f"{count:,}" for count in counts),
        Committer(writer.engine, writer.user, writer.job, writer.app_id).describe(),
    )


def _lowers_the_count(commit: Commit) -> bool:
    return _net_removed(commit) > 0


def _schema_changes(table: TableHistory) -> Iterable[Text]:
    if not table.schema_changes:
        return
    yield Text.assemble("\n", plain("Schema changes, newest first", "bold"))
    for change in table.schema_changes[:_MAX_SCHEMA_CHANGES]:
        written_at = change.first_written_at
        when = f", before the commit of {to_the_minute(to_millis(written_at))}" if written_at else ""
        yield plain(f"  {change.phrase}{when}.")
    if len(table.schema_changes) > _MAX_SCHEMA_CHANGES:
        yield plain("  --json lists more.", "dim")


def _rollback(table: TableHistory) -> Iterable[Text]:
    """The rollback to before the shown commit that removed the most rows on balance, or else to before the newest."""
    in_force = [commit for commit in table.commits if commit.was_current and not commit.is_undone]
    steps = list(pairwise(in_force))
    if not steps:
        return
    removals = [step for step in steps if _lowers_the_count(step[0])]
    undone, target = max(removals, key=lambda step: _net_removed(step[0]), default=steps[0])
    title = f"To undo snapshot {undone.snapshot_id_str} and every later commit"
    yield Text.assemble("\n", plain(title, "bold"))
    if target.rollback_sql is None:
        yield plain(f"  No rollback is given. {target.why_no_rollback}")
        return
    yield plain(f"  {' '.join(map(str.strip, target.rollback_sql.splitlines()))};")
    yield from (plain(f"  Note: {caveat}", "yellow") for caveat in table.caveats)
    yield plain("  --json has the statement for each snapshot, or the reason why there is none.", "dim")


def _net_removed(commit: Commit) -> int:
    return (commit.records_removed or 0) - (commit.records_added or 0)
