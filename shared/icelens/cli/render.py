"""Prints a table's status, health, storage and recommendation as text, or as JSON.

Text that comes from a table is always printed literally, and never read as markup.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from math import ceil
from typing import TypeVar

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from icelens.clock import to_millis, to_the_minute
from icelens.models.base import Model, TableIdentity
from icelens.models.health import HealthIssue, TableHealth
from icelens.models.maintenance import ActionPlan, Recommendation, RemedyStatement
from icelens.models.status import SizeBin, TableStatus, Writer
from icelens.models.storage import Amount, Erasure, TableStorage
from icelens.names import EngineName
from icelens.text import byte_size, counted, dollars, duration, printable

M = TypeVar("M", bound=Model)

LABEL_STYLES = {"healthy": "green", "warning": "yellow", "critical": "bold red", "failed": "bold magenta"}
_BAR_WIDTH = 30


def to_json(model: Model) -> str:
    return model.model_dump_json(indent=2, ensure_ascii=True)


def show(model: M, as_json: bool, summarize: Callable[[M], Iterable[RenderableType]]) -> None:
    """Print a model as JSON, or else as the lines that `summarize` makes of it."""
    if as_json:
        print(to_json(model))
        return
    console = Console(highlight=False)
    for part in summarize(model):
        console.print(part, soft_wrap=isinstance(part, Text))  # a wrapped path or statement cannot be copied


def plain(text: object, style: str = "") -> Text:
    """Make styled text of a value, with control characters escaped and no markup."""
    return Text(printable(str(text)), style)


def note(text: str) -> Text:
    return plain(f"Note: {text}", "yellow")


def status(table: TableStatus) -> Iterable[RenderableType]:
    """The output of `icelens status`."""
    yield from heading(table.table)
    yield grid((plain(name, "dim"), plain(", ".join(parts))) for name, *parts in _status_rows(table))
    if table.files.data_file_count:
        yield _histogram(table.files.file_size_bins)
    yield from map(note, table.collection.warnings)


def _status_rows(table: TableStatus) -> Iterable[tuple[str, ...]]:
    """Each row is a label, followed by the phrases that go beside it."""
    files = table.files
    derived = table.derived
    snapshot = table.snapshot
    partitions = table.partitions
    size = byte_size(files.total_data_size_bytes)
    records = counted(files.total_records, "record")
    yield "Data", counted(files.data_file_count, "file"), size, records
    if files.avg_file_size_bytes is not None:
        target = byte_size(derived.target_file_size_bytes)
        yield "File size", f"{byte_size(files.avg_file_size_bytes)} on average", f"target {target}"
        compactable = f"{derived.compactable_small_file_count:,} of which a compaction would rewrite"
        yield "Small files", f"{derived.small_file_count:,} ({derived.small_file_pct:g}%)", compactable
    vectors = counted(files.deletion_vector_count, "deletion vector")
    position = f"{files.position_delete_file_count:,} position (including {vectors})"
    yield "Delete files", position, f"{files.equality_delete_file_count:,} equality"
    if partitions.max_files_per_partition:
        fullest = f"the fullest with {counted(partitions.max_files_per_partition, 'file')}"
        yield "Partitions", f"{partitions.partition_count:,}", fullest
    if partitions.largest_partition_pct is not None:
        share = f"{partitions.largest_partition_pct:g}% of the bytes"
        yield "Largest partition", str(partitions.largest_partition), share
    yield "Partitioned by", *(table.partition_spec or ["nothing"])
    yield "Sorted by", *(table.sort_order or ["nothing"])
    if table.storage.same_table_as:
        yield "In other catalogs", *table.storage.same_table_as
    yield "Manifests", f"{table.manifests.manifest_count:,}", byte_size(table.manifests.total_manifest_size_bytes)
    yield "Snapshots", f"{snapshot.snapshot_count:,}"
    if snapshot.hours_since_last_snapshot is not None:
        age = duration(snapshot.hours_since_last_snapshot)
        yield "Current snapshot", str(snapshot.current_snapshot_id), f"{age} old"
    if snapshot.hours_since_last_data_commit is not None:
        yield "Rows last added", f"{duration(snapshot.hours_since_last_data_commit)} ago"
    for writer in table.writers or []:
        yield "Writer", *_describe_writer(writer)


def _describe_writer(writer: Writer) -> list[str]:
    parts = [f"{writer.engine} {writer.job or ''}".strip(), counted(writer.commit_count, "commit")]
    if writer.user:
        parts.insert(1, f"run by {writer.user}")
    if writer.commits_per_hour:
        parts.append(_describe_commit_rate(writer.commits_per_hour))
    if writer.mean_file_size_bytes:
        files = counted(round(writer.files_per_commit or 0), "file")
        parts.append(f"each with about {files} of {byte_size(writer.mean_file_size_bytes)}")
    return parts


def _describe_commit_rate(commits_per_hour: float) -> str:
    hours_apart = 1 / commits_per_hour
    if hours_apart >= 1.5:
        return f"about one every {duration(hours_apart)}"
    return f"about {counted(round(commits_per_hour), 'commit')} an hour"


def health(table: TableHealth, has_neighbours: bool = False) -> Iterable[RenderableType]:
    """The output of `icelens health`. `has_neighbours` says whether other tables were checked for a shared location."""
    yield from heading(table.table)
    yield Text.assemble("\n", plain(table.health_status, LABEL_STYLES[table.health_status.lower()]))
    if table.issues:
        yield grid(map(_issue_row, table.issues))
    yield from map(note, table.collection.warnings)
    if not has_neighbours:
        yield Text()
        yield plain("No other table was looked at. To find tables that share a location, run `icelens scan`.", "dim")


def _issue_row(issue: HealthIssue) -> tuple[Text, Text]:
    if not issue.muted:
        return plain(issue.code, LABEL_STYLES[issue.severity]), plain(issue.message)
    until = f" until {issue.muted_until:%Y-%m-%d %H:%M} UTC" if issue.muted_until else ""
    return plain(issue.code, "dim"), plain(f"Muted{until}. {issue.message}", "dim")


def storage(table: TableStorage, with_erasure: bool = False) -> Iterable[RenderableType]:
    """The output of `icelens storage`. It tells of deleted rows only if asked to, or if the table has a deadline."""
    yield from heading(table.table)
    amounts = {"Live data": table.live, "Older snapshots' data": table.history}
    if table.history and table.pinned and table.pinned.file_count:
        amounts["Older snapshots' data"] = Amount(
            file_count=table.history.file_count - table.pinned.file_count,
            bytes=table.history.bytes - table.pinned.bytes,
        )
        amounts["Kept by tags and branches"] = table.pinned
    amounts["Manifests and lists"] = table.metadata
    if audit := table.audit:
        may_be_foreign = audit.orphans and audit.orphans.bytes and not table.orphan_bytes
        unreferenced = "Orphans, or another table's files" if may_be_foreign else "Orphans"
        amounts[unreferenced] = audit.orphans
        amounts["Old metadata.json"] = audit.old_metadata
        amounts["All files in the location"] = audit.listed
    yield grid(
        (plain(name, "dim"), Text(byte_size(amount.bytes), justify="right"), plain(counted(amount.file_count, "file")))
        for name, amount in amounts.items()
        if amount
    )
    if table.stored_bytes is not None:
        cost = dollars(table.usd_per_month or 0)
        yield plain(f"The table stores {byte_size(table.stored_bytes)}, which costs {cost} a month.", "bold")
    yield from _what_can_be_freed(table)
    if with_erasure or table.erasure.deadline_days is not None:
        yield from _erasure(table.erasure)
    if audit and audit.missing.file_count:
        missing = counted(audit.missing.file_count, "file")
        yield plain(f"Missing, resized or archived: {missing} of the current snapshot, such as", "bold red")
        yield from (plain(f"  {path}") for path in audit.missing.examples)
        yield plain("Run `icelens recommend --audit` to see how to repair the table.")
    if table.error:
        yield note(f"IceLens could not work out which files the snapshots keep: {table.error}")
    if table.audit_error:
        yield note(f"IceLens could not check the table's folders for orphans and missing files: {table.audit_error}")
    elif not audit:
        yield plain("Pass --audit to find orphans and missing files.", "dim")
    yield from map(note, table.notes)


def _what_can_be_freed(table: TableStorage) -> Iterable[RenderableType]:
    """The line that says how much can be freed, and which command gives the SQL."""
    sentences = []
    if table.reclaimable_bytes:
        sentences.append(f"Maintenance can free {byte_size(table.reclaimable_bytes)}.")
    if table.pinned and table.pinned.bytes:
        sentences.append(f"No expiry frees the {byte_size(table.pinned.bytes)} that tags and branches keep.")
    if sentences:
        options = "--remedies --audit" if table.orphan_bytes else "--remedies"
        yield plain(f"{' '.join(sentences)} Run `icelens recommend {options}` to see how to free it.")


def _erasure(erasure: Erasure) -> Iterable[RenderableType]:
    """The lines that say which deleted rows are physically gone from storage, and what still keeps the others."""
    if erasure.erased_before:
        erased_before = to_the_minute(to_millis(erasure.erased_before))
        yield plain(f"The rows deleted before {erased_before} are gone from the table's files.", "bold")
    for holder in erasure.held_by:  # each is something that keeps old files, such as a tag
        age = f"since {to_the_minute(to_millis(holder.deleted_since))}" if holder.deleted_since else "at any time"
        yield plain(f"Rows deleted {age} may still be in storage, because of {holder.description}.")
    if erasure.reason:
        lead = "" if erasure.erased_before else "IceLens cannot tell which deleted rows are gone from storage. "
        yield plain(lead + erasure.reason, "dim")
    if erasure.erased_before:
        yield plain(erasure.caveat, "dim")


def recommendation(
    advice: Recommendation, with_source: Callable[[str], str], with_remedies: bool = False
) -> Iterable[RenderableType]:
    """The output of `icelens recommend`.

    `with_source` turns a property's key into text that also says where it was set, such as in the policy file.
    `with_remedies` adds the SQL with which a person can free storage.
    """
    yield from heading(advice.table)
    if advice.skip_reasons:
        yield Text.assemble("\n", plain(f"Nothing to run. {advice.summary}", "bold"))
    else:
        yield Text.assemble("\n", plain(advice.summary, "bold"))
    if advice.plan:
        actions_by_text = defaultdict(list)  # one reason often holds back every action
        for action, plan in advice.plan:
            style = "green" if action in advice.recommended_actions else "dim"
            actions_by_text[_describe_action(advice, plan)].append(plain(action, style))
        yield grid((Text("\n").join(actions), plain(text)) for text, actions in actions_by_text.items())
    for remedy in advice.remedies:
        yield Text.assemble("\n", plain(f"Remedy for the issue {remedy.code}: ", "bold"), plain(remedy.text))
        for remedy_statement in remedy.statements:
            yield _remedy_statement(remedy_statement, advice.engine)
    if with_remedies:
        yield from _storage_remedies(advice)
    notes = [
        f"There is a problem with {problem.value!r} in {with_source(problem.property)}: {problem.message}."
        for problem in advice.policy.problems
    ]
    if notes or advice.caveats:
        yield Text()
    yield from map(note, [*notes, *advice.caveats])
    for statement in advice.statements:
        yield Text("\n" + "\n".join(map(printable, statement.sql.split("\n"))) + ";")


def _storage_remedies(advice: Recommendation) -> Iterable[RenderableType]:
    """The lines that say how a person can free each part of the table's storage."""
    for remedy in advice.storage_remedies:
        title = plain(f"To free storage ({remedy.part}): ", "bold")
        if remedy.issue_code:
            yield Text.assemble("\n", title, plain(f"See the remedy for the issue {remedy.issue_code}, above."))
        else:
            yield Text.assemble("\n", title, plain(remedy.text))
            yield from (_remedy_statement(statement, advice.engine) for statement in remedy.statements)
        yield from (note(caveat) for caveat in remedy.caveats if caveat not in advice.caveats)
    if not advice.storage_remedies:
        text = "IceLens found no storage that it can help to free. `icelens storage --audit` shows where the bytes are."
        yield Text.assemble("\n", plain(text))


def _remedy_statement(statement: RemedyStatement, table_engine: EngineName) -> Text:
    """The SQL of a remedy, a fix that a person should review and run.

    It goes on one labelled line, so that it is not mistaken for the routine statements at the end of the output.
    """
    purpose = [statement.summary]
    if statement.engine != table_engine:
        purpose.append(f"in {statement.engine.title()}")
    if statement.deletes:
        purpose.append("deletes files")
    sql = " ".join(map(str.strip, statement.sql.splitlines()))
    return plain(f"  To review and run by hand ({', '.join(purpose)}): {sql}", "dim")


def _describe_action(advice: Recommendation, plan: ActionPlan) -> str:
    """What an action would do, or why it is not advised.

    It starts with "Would help" if the action is worthwhile, but the table as a whole is skipped.
    """
    is_skipped_by_policy = advice.skip_reasons and plan.reason is None
    return f"Would help: {plan.summary}" if is_skipped_by_policy else plan.summary


def heading(table: TableIdentity) -> Iterable[Text]:
    """The table's name and location, with which every output starts."""
    yield plain(f"{table.database}.{table.table_name}", "bold")
    yield plain(f"{table.location}, format version {table.format_version}", "dim")


def grid(rows: Iterable[Iterable[Text]]) -> Padding:
    """Lay out rows in indented columns, after a blank line."""
    table = Table.grid(padding=(0, 2))
    for row in rows:
        table.add_row(*row)
    for column in table.columns:
        column.overflow = "fold"  # by default, the end of a long path is cut off
    return Padding(table, (1, 0, 0, 2), expand=False)


def align_columns(rows: Sequence[Sequence[str]], right_aligned: Collection[int]) -> list[str]:
    """Pad the cells of some rows into columns, and return a line for each row.

    A `rich` table would fold long cells to fit the terminal, and takes far longer to lay out.
    """
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for position, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell_len(cell))
            cells.append(padding + cell if position in right_aligned else cell + padding)
        lines.append("  ".join(cells).rstrip())
    return lines


def _histogram(bins: list[SizeBin]) -> Padding:
    """A bar chart of the data files by size."""
    most = max(size_bin.file_count for size_bin in bins)
    return grid(
        (
            plain(f"from {byte_size(size_bin.lower_bytes)}", "dim"),
            Text(f"{size_bin.file_count:,}", justify="right"),
            plain("#" * ceil(_BAR_WIDTH * size_bin.file_count / most), "cyan"),
        )
        for size_bin in bins
    )
