"""The `rows_lost` health check: main lost many of its rows within a day, and they have not come back."""

from icelens.analysis.engines.changes import Change, CreateTag, SetCurrentSnapshot, SetProperty
from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.history.row_losses import LEAST_ROWS, LEAST_ROWS_IF_EMPTIED, LEAST_SHARE, RowLoss
from icelens.analysis.policy.mutes import ROWS_LOST, write_mutes
from icelens.analysis.policy.properties import ERASE_WITHIN, MUTE
from icelens.analysis.retention.way_back import find_way_back, is_loss_muted, kept_until_ms, mute_end_ms
from icelens.analysis.safety.rollback import why_no_rollback
from icelens.analysis.table import Table
from icelens.clock import DAY_MS, HOUR_MS, from_millis, iso_time, to_the_minute
from icelens.iceberg.snapshots import Snapshot
from icelens.models.base import Evidence
from icelens.text import counted, printable

_CRITICAL_SHARE = 0.5
_TAG_DAYS = 30


def _reported_loss(table: Table) -> RowLoss | None:
    """The worst of the open losses whose wait is over and that have not lapsed, and the newest of equals."""
    losses = [loss for loss in table.row_history.losses if loss.reported_from_ms <= table.now_ms < loss.lapses_ms]
    return max(reversed(losses), key=lambda loss: (not _is_muted(table, loss), _is_critical(loss)), default=None)


def _is_muted(table: Table, loss: RowLoss) -> bool:
    return is_loss_muted(table.row_history, loss, table.properties[MUTE], table.now_ms)


def _is_critical(loss: RowLoss) -> bool:
    return loss.settled_share >= _CRITICAL_SHARE


def next_change_ms(table: Table) -> int | None:
    times_ms = [time_ms for loss in table.row_history.losses for time_ms in (loss.reported_from_ms, loss.lapses_ms)]
    return min((time_ms for time_ms in times_ms if time_ms > table.now_ms), default=None)


def find(table: Table, _: NoThresholds) -> Finding | None:
    loss = _reported_loss(table)
    if loss is None:
        return None
    message = f"{_describe(loss)}."
    row_count = table.row_history.row_count
    if row_count != loss.lowest.row_count:
        message += f" It now has {row_count:,}."
    way_back = table.row_history.way_back(loss)
    committer = loss.cause.committer
    evidence: Evidence = {
        "lost_at": _lost_at(loss),
        "rows_before": loss.fullest.row_count,
        "rows_lost": loss.lost_count,
        "rows_now": row_count,
        "engine": committer.engine if committer else None,
        "user": committer.user if committer else None,
        "job": committer.job if committer else None,
        "snapshot_id": None if loss.cause.snapshot_id is None else str(loss.cause.snapshot_id),
        "way_back_snapshot_id": None if way_back is None else str(way_back.snapshot_id),
        "lapses_at": iso_time(from_millis(loss.lapses_ms)),
        "threshold_pct": 100 * LEAST_SHARE,
        "threshold_wait_hours": round(loss.wait_ms / HOUR_MS, 1),
    }
    return Finding(message, evidence, _is_critical(loss), is_outside_the_mute=not _is_muted(table, loss))


def _lost_at(loss: RowLoss) -> str:
    return iso_time(from_millis(loss.cause.from_ms))


def _describe(loss: RowLoss) -> str:
    """Says how many rows went, when, and who removed them."""
    before = loss.fullest.row_count
    if not loss.fullest.is_exact:
        amount = f"all its rows (up to {before:,})"
    elif loss.lost_count == before:
        amount = f"all its {before:,} rows"
    else:
        amount = f"{loss.lost_count:,} of its {before:,} rows ({int(100 * loss.share)}%)"
    committer = loss.cause.committer
    when = to_the_minute(loss.cause.from_ms)
    if committer is None:
        return f"The table had lost {amount} by {when}. No snapshot shows who removed them"
    by_whom = f"by {committer.describe()}"
    if loss.cause.removed_count >= loss.lost_count:
        return f"The table lost {amount} at {when}, in a commit {by_whom}"
    return f"The table lost {amount} in several commits. The largest was at {when}, {by_whom}"


def describe_lapse(table: Table, lost_at: str | None) -> str | None:
    """For a table that has just ceased to have the issue: a warning if that is only because the issue has lapsed.

    `lost_at` is from the evidence of the last alert, if that is still stored. It tells which loss was reported.
    """
    lapsed = [loss for loss in table.row_history.losses if loss.lapses_ms <= table.now_ms]
    if lost_at:
        lapsed = [loss for loss in lapsed if _lost_at(loss) == lost_at]
    if not lapsed:
        return None
    return (
        f"The rows did not come back, and {ROWS_LOST} has only lapsed. {_describe(lapsed[-1])}. "
        "IceLens's expiry no longer keeps the way back."
    )


def fix(table: Table) -> Fix:
    loss = _reported_loss(table)
    assert loss is not None
    mutes = table.properties[MUTE] | {ROWS_LOST: mute_end_ms(loss)}
    mute = SetProperty(
        MUTE.key, write_mutes(mutes), title="Only if the loss was meant, mute the issue and give up the way back"
    )
    if_meant = f"If the loss was meant, set {MUTE.key} to '{mute.value}'."
    tree = table.metadata.tree
    index = find_way_back(table.row_history, loss, tree)
    if index is None:
        return Fix(
            "The snapshot from before the loss has expired, or belonged to an earlier table of this name, so no "
            f"rollback can bring the rows back. Load them again from their source. {if_meant}",
            further_changes=(mute,),
        )

    snapshot = tree.snapshots[index]
    sentences = [
        f"Snapshot {snapshot.snapshot_id} of {to_the_minute(snapshot.written_ms)} has the rows from before the loss."
    ]
    reason = why_no_rollback(table, index, table.metadata.restorable_schema_ids)
    sentences.append(f"No rollback is given. {reason}" if reason else _describe_rollback(table, loss, index))
    further: list[Change] = []
    if index in table.expiry.protection.ways_back:
        sentences.append(f"IceLens's expiry keeps that snapshot until {to_the_minute(kept_until_ms(loss))}.")
    if tag := next((ref for ref in tree.refs if ref.type == "tag" and ref.snapshot_index == index), None):
        sentences.append(f"It has the tag {printable(tag.name)}.")
    elif table.properties[ERASE_WITHIN] is None:  # a tag would keep the deleted rows past their deadline
        sentences.append("To keep it from every other expiry, tag it.")
        further.append(_tag(table, snapshot))
    else:
        sentences.append(f"Act soon, because {ERASE_WITHIN.key} has it expired in time to erase the rows.")
    sentences.append(if_meant)
    rollback = None if reason else SetCurrentSnapshot(snapshot.snapshot_id)
    return Fix(" ".join(sentences), change=rollback, further_changes=(*further, mute))


def _describe_rollback(table: Table, loss: RowLoss, way_back: int) -> str:
    """Says what a rollback would undo besides the loss."""
    tree = table.metadata.tree
    lineage = tree.lineage()
    undone = [tree.snapshots[index] for index in lineage[: lineage.index(way_back)]]
    later_count = sum(not each.operation.is_replace and each.snapshot_id != loss.cause.snapshot_id for each in undone)
    others = f" and {counted(later_count, 'later commit')}, whose changes you must repeat" if later_count else ""
    return (
        f"Stop the job that removed them, and roll back to it. That undoes the loss{others}. It also undoes any commit "
        "that lands before it runs, and rows that later deletes removed come back."
    )


def _tag(table: Table, snapshot: Snapshot) -> CreateTag:
    """A tag that keeps a snapshot for a month from now. Iceberg counts a tag's age from its snapshot's commit."""
    age_days = max(0, table.now_ms - snapshot.written_ms) // DAY_MS + 1
    return CreateTag(f"before_loss_{abs(snapshot.snapshot_id)}", snapshot.snapshot_id, age_days + _TAG_DAYS)


CHECK = Check(
    code=ROWS_LOST,
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    needs_maintenance=False,
    next_change_ms=next_change_ms,
    why_it_matters="Queries still succeed, and give wrong numbers. The next expiry could delete the only copy of the "
    "rows.",
    when_raised=f"The issue is a warning when, within 24 hours, main lost a fifth of its rows and at least "
    f"{LEAST_ROWS:,}, or all of at least {LEAST_ROWS_IF_EMPTIED}. It is critical from a half. It waits an hour for a "
    "load that follows a delete. If the table has loaded back a loss of at least half that share in the last year, it "
    "waits twice as long as the longest such loss lasted. If the rows only grew back over several days, that holds for "
    "losses up to a quarter larger. It ends when four fifths of the rows are back, and lapses "
    "after 14 days. Where equality deletes were live, only an emptied table counts. It is not raised if the current "
    "snapshot's summary has no total of records, or one that differs from the manifests.",
    what_to_do="Roll back, or mute the issue if the loss was meant. See [Undo a bad load](undo.md).",
)
