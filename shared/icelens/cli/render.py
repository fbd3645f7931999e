"""Readable summaries. Everything from a table goes in as plain text, never as markup."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from icelens.clock import to_millis, to_the_minute
from icelens.models.base import Model, TableIdentity
from icelens.models.health import HealthIssue, TableHealth
from icelens.models.maintenance import ActionPlan, Recommendation
from icelens.models.status import SizeBin, TableStatus
from icelens.models.storage import Erasure, TableStorage
from icelens.text import byte_size, counted, dollars, printable

M = TypeVar("M", bound=Model)

LABEL_STYLES = {"healthy": "green", "warning": "yellow", "critical": "bold red", "failed": "bold magenta"}
_BAR_WIDTH = 30


def to_json(model: Model) -> str:
    return model.model_dump_json(indent=2, ensure_ascii=True)


def show(model: M, as_json: bool, summarize: Callable[[M], Iterable[RenderableType]]) -> None:
    if as_json:
        print(to_json(model))
        return
    console = Console(highlight=False)
    for part in summarize(model):
        console.print(part, soft_wrap=isinstance(part, Text))  # a wrapped path or statement cannot be copied


def plain(text: object, style: str = "") -> Text:
    return Text(printable(str(text)), style)


def _note(text: str) -> Text:
    return plain(f"Note: {text}", "yellow")


def status(table: TableStatus) -> Iterable[RenderableType]:
    yield from heading(table.table)
    yield grid((plain(name, "dim"), plain(", ".join(parts))) for name, *parts in _status_rows(table))
    if table.files.data_file_count:
        yield _histogram(table.files.file_size_bins)
    yield from map(_note, table.collection.warnings)


def _status_rows(table: TableStatus) -> Iterable[tuple[str, ...]]:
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
        compactable = f"{derived.compactable_small_file_count:,} compactable"
        yield "Small files", f"{derived.small_file_count:,} ({derived.small_file_pct:g}%)", compactable
    position = f"{files.position_delete_file_count:,} position ({counted(files.deletion_vector_count, 'vector')})"
    yield "Delete files", position, f"{files.equality_delete_file_count:,} equality"
    if partitions.max_files_per_partition:
        fullest = f"the fullest with {counted(partitions.max_files_per_partition, 'file')}"
        yield "Partitions", f"{partitions.partition_count:,}", fullest
    if partitions.largest_partition_pct is not None:
        yield "Largest", str(partitions.largest_partition), f"{partitions.largest_partition_pct:g}% of the bytes"
    yield "Partitioned by", *(table.partition_spec or ["nothing"])
    yield "Sorted by", *(table.sort_order or ["nothing"])
    if table.storage.same_table_as:
        yield "Also seen as", *table.storage.same_table_as
    yield "Manifests", f"{table.manifests.manifest_count:,}", byte_size(table.manifests.total_manifest_size_bytes)
    yield "Snapshots", f"{snapshot.snapshot_count:,}"
    if snapshot.hours_since_last_snapshot is not None:
        yield "Current", str(snapshot.current_snapshot_id), f"{snapshot.hours_since_last_snapshot:,g} hours old"
    if snapshot.hours_since_last_data_commit is not None:
        yield "Last data", f"{snapshot.hours_since_last_data_commit:,g} hours ago"
    for writer in table.writers or []:
        parts = [f"{writer.engine} {writer.job or ''}".strip(), counted(writer.commit_count, "commit")]
        if writer.commits_per_hour:
            parts.append(f"{writer.commits_per_hour:,g} an hour")
        if writer.mean_file_size_bytes:
            parts.append(f"each with {writer.files_per_commit:g} files of {byte_size(writer.mean_file_size_bytes)}")
        yield "Writer", *parts


def health(table: TableHealth, has_neighbours: bool = False) -> Iterable[RenderableType]:
    yield from heading(table.table)
    yield Text.assemble("\n", plain(table.health_status, LABEL_STYLES[table.health_status.lower()]))
    if table.issues:
        yield grid(map(_issue_row, table.issues))
    yield from map(_note, table.collection.warnings)
    if not has_neighbours:
        yield Text()
        yield plain("No other table was looked at. `icelens scan` also finds tables that share a location.", "dim")


def _issue_row(issue: HealthIssue) -> tuple[Text, Text]:
    if not issue.muted:
        return plain(issue.code, LABEL_STYLES[issue.severity]), plain(issue.message)
    until = f" until {issue.muted_until:%Y-%m-%d %H:%M} UTC" if issue.muted_until else ""
    return plain(issue.code, "dim"), plain(f"Muted{until}. {issue.message}", "dim")


def storage(table: TableStorage) -> Iterable[RenderableType]:
    yield from heading(table.table)
    amounts = {"Live data": table.live, "Older snapshots' data": table.history, "Manifests and lists": table.metadata}
    if audit := table.audit:
        may_be_foreign = audit.orphans and audit.orphans.bytes and not table.orphan_bytes
        unreferenced = "Unreferenced, perhaps another's" if may_be_foreign else "Orphans"
        amounts |= {unreferenced: audit.orphans, "Old metadata.json": audit.old_metadata, "All listed": audit.listed}
    yield grid(
        (plain(name, "dim"), Text(byte_size(amount.bytes), justify="right"), plain(counted(amount.file_count, "file")))
        for name, amount in amounts.items()
        if amount
    )
    if table.stored_bytes is not None:
        yield plain(f"{byte_size(table.stored_bytes)} stored, for {dollars(table.usd_per_month or 0)} a month.", "bold")
    if table.reclaimable_bytes:
        yield plain(f"Maintenance can free {byte_size(table.reclaimable_bytes)}. `icelens recommend` says how.")
    yield from _erasure(table.erasure)
    if audit and audit.missing.file_count:
        yield plain(f"Missing: {counted(audit.missing.file_count, 'live file')}, such as", "bold red")
        yield from (plain(f"  {path}") for path in audit.missing.examples)
    if table.error:
        yield _note(f"The snapshots were not accounted: {table.error}")
    if table.audit_error:
        yield _note(f"The location was not audited: {table.audit_error}")
    elif not audit:
        yield plain("Pass --audit to find orphans and missing files, and to see which deleted rows are gone.", "dim")
    yield from map(_note, table.notes)


def _erasure(erasure: Erasure) -> Iterable[RenderableType]:
    if erasure.erased_before:
        yield plain(
            f"The rows deleted before {to_the_minute(to_millis(erasure.erased_before))} are in no file.", "bold"
        )
    for holder in erasure.held_by:
        age = f"from {to_the_minute(to_millis(holder.deleted_since))} on" if holder.deleted_since else "at any time"
        yield plain(f"Rows deleted {age} may be held by {holder.description}.")
    if erasure.reason:
        yield plain(
            erasure.reason if erasure.erased_before else f"No time of erasure is shown. {erasure.reason}", "dim"
        )
    if erasure.erased_before:
        yield plain(erasure.caveat, "dim")


def recommendation(advice: Recommendation) -> Iterable[RenderableType]:
    yield from heading(advice.table)
    if advice.skip_reasons:
        yield Text.assemble("\n", plain(f"Nothing to run: {advice.skip_reasons[0]}. {advice.summary}", "bold"))
    else:
        yield Text.assemble("\n", plain(advice.summary, "bold"))
    if advice.plan:
        yield grid(
            (plain(action, "green" if action in advice.recommended_actions else "dim"), plain(_outlook(advice, plan)))
            for action, plan in advice.plan
        )
    for remedy in advice.remedies:
        yield Text.assemble("\n", plain(f"For {remedy.code}: ", "bold"), plain(remedy.text))
        for each in remedy.statements:
            notes = [f"in {each.engine.title()}"] * (each.engine != advice.engine) + ["deletes files"] * each.deletes
            purpose = ", ".join([each.summary, *notes])
            yield plain(
                f"  For a person to consider ({purpose}): {' '.join(map(str.strip, each.sql.splitlines()))}", "dim"
            )
    notes = [f"{problem.property}={problem.value!r}: {problem.message}" for problem in advice.policy.problems]
    if notes or advice.caveats:
        yield Text()
    yield from map(_note, [*notes, *advice.caveats])
    for statement in advice.statements:
        yield Text("\n" + "\n".join(map(printable, statement.sql.split("\n"))) + ";")


def _outlook(advice: Recommendation, plan: ActionPlan) -> str:
    is_skipped_by_policy = advice.skip_reasons and plan.reason is None
    return f"Would help: {plan.summary}" if is_skipped_by_policy else plan.summary


def heading(table: TableIdentity) -> Iterable[Text]:
    yield plain(f"{table.database}.{table.table_name}", "bold")
    yield plain(f"{table.location}, format version {table.format_version}", "dim")


def grid(rows: Iterable[Iterable[Text]]) -> Padding:
    table = Table.grid(padding=(0, 2))
    for row in rows:
        table.add_row(*row)
    return Padding(table, (1, 0, 0, 2), expand=False)


def _histogram(bins: list[SizeBin]) -> Padding:
    most = max(size_bin.file_count for size_bin in bins)
    return grid(
        (
            plain(f"from {byte_size(size_bin.lower_bytes)}", "dim"),
            Text(f"{size_bin.file_count:,}", justify="right"),
            plain("#" * -(-_BAR_WIDTH * size_bin.file_count // most), "cyan"),
        )
        for size_bin in bins
    )
