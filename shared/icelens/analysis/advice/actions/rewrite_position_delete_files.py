"""Merges position delete files, and drops those that no longer delete anything."""

from icelens.analysis.advice.actions.action import Decided, Effect, Proposal
from icelens.analysis.advice.obstacles import describe_obstacles
from icelens.analysis.engines.spark_rewrites import REMOVE_DANGLING_DELETES, slice_delete_rewrite
from icelens.analysis.health import dangling_deletes
from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.planning.deletes import DeleteRewrite, DeleteRewrites
from icelens.analysis.planning.merges import removes_enough_files
from icelens.analysis.planning.sizes import SPARK_MIN_INPUT_FILES
from icelens.analysis.policy.properties import ERASE_WITHIN, TABLE_DELETE_THRESHOLD
from icelens.analysis.table import Table
from icelens.iceberg.snapshots import Operation
from icelens.models.maintenance import Action, CompactionPlan, PositionDeletePlan
from icelens.text import counted


def propose(table: Table, decided: Decided) -> Proposal:
    today = table.plans.position_deletes.today
    expected = _after_earlier_actions(table, decided)
    dangling_limit = dangling_deletes.CHECK.thresholds_of(table).dangling_deletes_warning_count
    if table.properties[ERASE_WITHIN]:  # such a file can hold whole rows, and makes every snapshot look unerased
        dangling_limit = 1
    # A compaction can leave enough deletes dangling to raise the issue, and one pass must not end with that.
    cures_issue = expected.dangling_count >= dangling_limit
    rewrites_all = cures_issue or _is_rewrite_all_better(expected)
    alone = today.by_size
    after = expected.by_size
    if rewrites_all:
        alone = today.rewrite_all
        after = expected.rewrite_all

    reason = _why_not(table, alone, after, cures_issue)
    is_worth_running = reason is None
    compaction = decided.recommended.get(Action.REWRITE_DATA_FILES)
    # What is expected after a compaction holds only for a whole one.
    size_bytes = alone.input_bytes if compaction and not compaction.slice.is_whole else after.input_bytes
    budget = decided.budget_left(table)
    chosen = slice_delete_rewrite(table, size_bytes, budget) if is_worth_running else RewriteBatch(is_whole=True)
    if not chosen.is_whole:
        rewrites_all = True  # the slice has only partitions that gain by that
        alone = after = DeleteRewrite(chosen.work.file_count, chosen.work.size_bytes, round(chosen.work.output_count))
        reason = None if alone.input_file_count else describe_obstacles(table, chosen, budget)
        size_bytes = alone.input_bytes
    taken = counted(alone.input_file_count, "delete file")
    effect = (
        f"Rewrites {taken} into at most {after.output_file_count:,}."
        if after.output_file_count
        else f"Removes {taken}."
    )
    plan = PositionDeletePlan(
        summary=effect,
        reason=reason,
        input_file_count=alone.input_file_count,
        input_bytes=alone.input_bytes,
        estimated_output_file_count=after.output_file_count,
        options={"rewrite-all": "true"} if rewrites_all else {},
    )
    return Proposal(
        plan,
        evidence={
            "delete_file_count": table.counts.files.delete_file_count,
            "delete_file_threshold": table.properties[TABLE_DELETE_THRESHOLD],
            "input_file_count": alone.input_file_count,
            "dangling_delete_file_count": expected.dangling_count,
        },
        due_ms=None if cures_issue and decided.recommended else table.due_again_ms(Operation.DELETE_REWRITE),
        commit_count=1,
        effect=Effect(delete_files_removed=max(0, after.removed_count), bytes_rewritten=size_bytes),
        slice=chosen,
        is_held_back=is_worth_running and reason is not None,
    )


def _after_earlier_actions(table: Table, decided: Decided) -> DeleteRewrites:
    measure = table.plans.position_deletes
    compaction = decided.recommended.get(Action.REWRITE_DATA_FILES)
    if compaction is None:
        return measure.today
    if isinstance(compaction.plan, CompactionPlan) and REMOVE_DANGLING_DELETES in compaction.plan.options:
        return measure.after_dangling_removal
    return measure.after_compaction


def _is_rewrite_all_better(rewrites: DeleteRewrites) -> bool:
    by_size = rewrites.by_size
    rewrite_all = rewrites.rewrite_all
    # If the table were upgraded to format version 3 before the run, a new vector would hide the files passed over.
    if by_size.removed_count > 0 and rewrites.passed_over_count:
        return True
    removed_count = rewrite_all.removed_count
    if removed_count < SPARK_MIN_INPUT_FILES or removed_count <= by_size.removed_count:
        return False
    return removes_enough_files(removed_count, rewrite_all.input_file_count)


def _why_not(table: Table, alone: DeleteRewrite, after: DeleteRewrite, cures_issue: bool) -> str | None:
    files = table.counts.files
    threshold = table.properties[TABLE_DELETE_THRESHOLD]
    if not files.position_delete_file_count:
        if files.deletion_vector_count:
            return "Every position delete is a deletion vector."
        return "The table has no position delete files."
    is_within_policy = files.delete_file_count <= threshold
    if is_within_policy and (table.properties.is_set(TABLE_DELETE_THRESHOLD) or not cures_issue):
        count = counted(files.delete_file_count, "delete file")
        return f"The table has {count}, and {TABLE_DELETE_THRESHOLD.key} allows {threshold:,}."
    if cures_issue or after.removed_count > 0:
        return None
    if not alone.input_file_count:
        return (
            f"{counted(files.position_delete_file_count, 'position delete file')}, but no partition has 5 small ones."
        )
    if after.input_file_count < alone.input_file_count:
        return "The recommended compaction deals with them."
    count = counted(alone.input_file_count, "delete file")
    return f"Spark could write {count} back as {after.output_file_count:,}, which gains nothing."
