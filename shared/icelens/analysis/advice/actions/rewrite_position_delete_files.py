"""Proposes rewrite_position_delete_files, which merges position delete files and drops dangling deletes.

A delete is dangling once the data file that it refers to has left the table. The procedure has two forms: by default
it selects delete files by their size, and with `rewrite-all` it takes them all.
"""

from icelens.analysis.advice.actions.action import DecisionsSoFar, Effect, Proposal
from icelens.analysis.advice.obstacles import describe_delete_threshold, describe_obstacles
from icelens.analysis.engines.spark_rewrites import REMOVE_DANGLING_DELETES, choose_delete_rewrite_batch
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


def propose(table: Table, so_far: DecisionsSoFar) -> Proposal:
    """Proposes the rewrite if it leaves fewer delete files, or clears enough dangling ones.

    A compaction may run first and change the delete files. The plan's input is counted as the table is today, and its
    output as the table is expected to be by then.
    """
    today = table.plans.position_deletes.today
    expected = _after_earlier_actions(table, so_far)
    # A compaction can leave enough deletes dangling to raise a health issue, and one run must not end with a new issue.
    clears_dangling = expected.dangling_count >= _dangling_limit(table)
    rewrites_all = clears_dangling or _is_rewrite_all_better(expected)
    if_run_now = today.rewrite_all if rewrites_all else today.by_size
    when_run = expected.rewrite_all if rewrites_all else expected.by_size

    reason = _why_not_worth_running(table, if_run_now, when_run, clears_dangling)
    is_worth_running = reason is None
    compaction = so_far.recommended.get(Action.REWRITE_DATA_FILES)
    # The expected figures hold only after a compaction of the whole table.
    size_bytes = if_run_now.input_bytes if compaction and not compaction.batch.is_whole else when_run.input_bytes
    budget = so_far.budget_left(table)
    batch = choose_delete_rewrite_batch(table, size_bytes, budget) if is_worth_running else RewriteBatch(is_whole=True)
    if not batch.is_whole:
        rewrites_all = True  # the batch has only partitions that gain from having all their delete files rewritten
        work = batch.work
        if_run_now = when_run = DeleteRewrite(work.file_count, work.size_bytes, round(work.output_count))
        reason = None if work.file_count else describe_obstacles(table, batch, budget)
        size_bytes = work.size_bytes
    inputs = counted(if_run_now.input_file_count, "delete file")
    summary = f"Removes {inputs}."
    if when_run.output_file_count:
        summary = f"Rewrites {inputs} into at most {when_run.output_file_count:,}."
    plan = PositionDeletePlan(
        summary=summary,
        reason=reason,
        input_file_count=if_run_now.input_file_count,
        input_bytes=if_run_now.input_bytes,
        estimated_output_file_count=when_run.output_file_count,
        options={"rewrite-all": "true"} if rewrites_all else {},
    )
    return Proposal(
        plan,
        evidence={
            "delete_file_count": table.counts.files.delete_file_count,
            "delete_file_threshold": table.properties[TABLE_DELETE_THRESHOLD],
            "input_file_count": if_run_now.input_file_count,
            "dangling_delete_file_count": expected.dangling_count,
        },
        # Cleaning up after a compaction does not wait for the cadence.
        due_ms=None if clears_dangling and so_far.recommended else table.due_again_ms(Operation.DELETE_REWRITE),
        commit_count=1,
        effect=Effect(delete_files_removed=max(0, when_run.removed_count), bytes_rewritten=size_bytes),
        batch=batch,
        waits_for_writer_or_budget=is_worth_running and reason is not None,
    )


def _dangling_limit(table: Table) -> int:
    """How many dangling delete files make the rewrite worth running."""
    # With an erasure deadline one is enough: it can contain whole deleted rows, and makes every snapshot look unerased.
    if table.properties[ERASE_WITHIN]:
        return 1
    return dangling_deletes.CHECK.thresholds_of(table).dangling_deletes_warning_count


def _after_earlier_actions(table: Table, so_far: DecisionsSoFar) -> DeleteRewrites:
    """What each form of the rewrite would do after the recommended compaction, if there is one."""
    measure = table.plans.position_deletes
    compaction = so_far.recommended.get(Action.REWRITE_DATA_FILES)
    if compaction is None:
        return measure.today
    if isinstance(compaction.plan, CompactionPlan) and REMOVE_DANGLING_DELETES in compaction.plan.options:
        return measure.after_dangling_removal
    return measure.after_compaction


def _is_rewrite_all_better(rewrites: DeleteRewrites) -> bool:
    """Whether `rewrite-all` is safer than selecting files by size, or removes enough more files to be worth it."""
    by_size = rewrites.by_size
    rewrite_all = rewrites.rewrite_all
    # If the table were upgraded to format version 3 before the run, Spark would write deletion vectors, and those would
    # hide the delete files that the selection by size skips.
    if by_size.removed_count > 0 and rewrites.passed_over_count:
        return True
    removed_count = rewrite_all.removed_count
    if removed_count < SPARK_MIN_INPUT_FILES or removed_count <= by_size.removed_count:
        return False
    return removes_enough_files(removed_count, rewrite_all.input_file_count)


def _why_not_worth_running(
    table: Table, if_run_now: DeleteRewrite, when_run: DeleteRewrite, clears_dangling: bool
) -> str | None:
    files = table.counts.files
    if not files.position_delete_file_count:
        if files.deletion_vector_count:
            return "All position deletes are in deletion vectors, which need no rewrite."
        return "The table has no position delete files, so there is nothing to rewrite."
    is_within_threshold = files.delete_file_count <= table.properties[TABLE_DELETE_THRESHOLD]
    # Dangling deletes override the default threshold, but not one that the user has set.
    if is_within_threshold and (table.properties.is_set(TABLE_DELETE_THRESHOLD) or not clears_dangling):
        return describe_delete_threshold(table)
    if clears_dangling or when_run.removed_count > 0:
        return None
    if not if_run_now.input_file_count:
        count = counted(files.position_delete_file_count, "position delete file")
        return f"The table has {count}, but no partition has the {SPARK_MIN_INPUT_FILES} small ones that a merge needs."
    if when_run.input_file_count < if_run_now.input_file_count:
        return "The recommended compaction deals with the position delete files, so they need no rewrite of their own."
    count = counted(if_run_now.input_file_count, "delete file")
    return f"Spark could rewrite {count} into as many as {when_run.output_file_count:,}, which gains nothing."
