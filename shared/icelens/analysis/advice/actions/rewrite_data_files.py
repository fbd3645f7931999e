"""Proposes a compaction (rewrite_data_files), which merges small files, splits large ones and applies deletes.

This module decides whether one is worth running, and describes it. The table's engine chooses the *batch*: the
partitions that fit the rewrite budget and are not being written.
"""

from dataclasses import replace

from icelens.analysis.advice.actions.action import DecisionsSoFar, Effect, Proposal
from icelens.analysis.advice.obstacles import (
    describe_delete_threshold,
    describe_obstacles,
    describe_remaining,
    describe_shortfall,
)
from icelens.analysis.engines.engine import EngineCompaction
from icelens.analysis.health import delete_files, large_files, small_files
from icelens.analysis.planning.batches import RewriteBatch
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.policy.properties import ERASE_WITHIN, MIN_INPUT_FILES, TABLE_DELETE_THRESHOLD
from icelens.analysis.table import Table
from icelens.iceberg.snapshots import Operation
from icelens.models.maintenance import CompactionPlan, PartitionGain
from icelens.models.storage import Amount
from icelens.text import byte_size, counted, printable

_CHECKS_THAT_COMPACTION_FIXES = (small_files.CHECK, large_files.CHECK, delete_files.CHECK)


def propose(table: Table, so_far: DecisionsSoFar) -> Proposal:
    """Describes the compaction that the engine would run now. Its plan has a reason if it should not or cannot run."""
    measure = table.compaction
    is_worth_compacting = _is_worth_compacting(table, so_far)
    is_worth_running = is_worth_compacting or table.needs_a_sort
    planned = table.engine.plan_compaction(table, is_worth_compacting)
    batch = planned.batch
    work = batch.work
    output_count = max(round(work.output_count), min(1, work.file_count))  # at least one, if there is any input
    is_sorted = table.metadata.is_sorted or planned.sort_order is not None
    reason = _why_nothing_can_run(table, planned) if is_worth_running else _why_not_worth_running(table)
    plan = CompactionPlan(
        summary=_summarize(table, batch, output_count, planned.is_exact, is_sorted),
        reason=reason,
        input_file_count=work.file_count,
        input_bytes=work.size_bytes,
        estimated_output_file_count=output_count,
        exact=planned.is_exact,
        files_over_delete_threshold=work.by_deletes_count,
        remaining=Amount(file_count=batch.remaining.file_count, bytes=batch.remaining.size_bytes),
        top_partitions=[
            PartitionGain(
                partition=row.partition or "(older partition specs)",
                input_file_count=row.input_file_count,
                input_bytes=row.input_bytes,
                estimated_output_file_count=row.output_file_count,
            )
            for row in measure.top_partitions
        ],
        options=dict(planned.options),
        strategy="sort" if is_sorted and table.engine.sorts_across_files else "binpack",
        sort_order=planned.sort_order,
    )
    caveats = []
    if table.plans.futile_partition_count:
        caveats.append(_describe_futile_compactions(table))
    if measure.is_split_unknown:
        caveats.append(
            f"The compaction also rewrites {counted(measure.older_spec_file_count, 'file')} of older partition specs. "
            "The current spec may split them into more files than predicted."
        )
    return Proposal(
        plan,
        evidence={
            "small_file_count": table.counts.sizes.small_count,
            "min_input_files": table.properties[MIN_INPUT_FILES],
            "large_file_count": table.counts.sizes.large_count,
            "files_over_delete_threshold": work.by_deletes_count,
            "input_file_count": work.file_count,
        },
        due_ms=_due_ms(table, batch),
        commit_count=planned.commit_count,
        caveats=[*caveats, *planned.caveats],
        effect=Effect(
            files_removed=max(0, work.file_count - output_count),
            delete_files_removed=0 if planned.keeps_delete_files else _count_removed_delete_files(table, batch),
            bytes_rewritten=work.size_bytes + planned.extra_bytes,
        ),
        batch=batch,
        waits_for_writer_or_budget=is_worth_running and bool(reason and batch.remaining.file_count),
    )


def _count_removed_delete_files(table: Table, batch: RewriteBatch) -> int:
    """Estimates how many delete files the batch makes needless.

    That is one for each data file that is rewritten because of its deletes. Some data files have several delete
    files, so the batch's share of those further ones is added.
    """
    count = batch.work.by_deletes_count
    share = count / max(1, table.engine.compaction_candidates(table).whole.by_deletes_count)
    return count + round(share * table.counts.backlog.deletes.file_count)


def _is_worth_compacting(table: Table, so_far: DecisionsSoFar) -> bool:
    """Whether the table's file sizes or deletes make a compaction worth its cost."""
    measure = table.compaction
    if table.must_apply_deletes:  # for an erasure deadline
        return True
    if measure.merges.removes_a_third or measure.large_file_count or measure.over_ratio_count:
        return True
    # Full-sized files that are rewritten for their deletes lower the share that a merge removes. So test without them.
    if "small_files" in so_far.issue_codes and measure.merges_by_size.removes_a_third:
        return True
    # The last reason is data files with too many delete files each, if the table as a whole has too many as well.
    if not measure.over_file_threshold_count:
        return False
    if "delete_files" in so_far.issue_codes and not table.properties.is_set(TABLE_DELETE_THRESHOLD):
        return True
    return table.counts.files.delete_file_count > table.properties[TABLE_DELETE_THRESHOLD]


def _due_ms(table: Table, batch: RewriteBatch) -> int | None:
    """When the cadence lets the next compaction run. None if it may run now, or if the last one left work undone."""
    due_ms = table.due_again_ms(Operation.COMPACTION)
    last = table.metadata.tree.newest_on_main(Operation.COMPACTION)
    leftover = table.counts.leftover_backlog
    # The figures can be from before the last compaction, if there was no time to read the manifests again.
    if due_ms and last and leftover and leftover.compaction_id == last.snapshot_id:
        if table.plans.last_compaction_skipped_files or (batch.sort and leftover.unclustered.sortable_count):
            return None
        without_newer_files = replace(table, ignores_files_since_compaction=True)
        left_an_issue = any(check.issue_of(without_newer_files) for check in _CHECKS_THAT_COMPACTION_FIXES)
        if left_an_issue and not _policy_tolerates_issues(table):
            return None
    return due_ms


def _policy_tolerates_issues(table: Table) -> bool:
    """Whether the table's `icepack.*` properties let a compaction leave files that the health checks count.

    An issue can then outlive every compaction, so it must not override the cadence.
    """
    has_own_target = table.properties.compaction_target_size != table.counts.sizes.target_bytes
    needs_more_files = table.properties[MIN_INPUT_FILES] > MIN_INPUT_FILES.default
    return has_own_target or needs_more_files or bool(table.properties.looser_delete_thresholds)


def _summarize(table: Table, batch: RewriteBatch, output_count: int, is_exact: bool, is_sorted: bool) -> str:
    """Says what the compaction does, and what it leaves for later."""
    count = counted(batch.work.file_count, "file")
    size = byte_size(batch.work.size_bytes)
    if batch.file_limited:
        size = f"at most {size}"
    elif not is_exact:
        count = f"about {count}"
    sentences = [f"Rewrites {count} ({size}) into about {output_count:,}."]
    if is_sorted and table.engine.sorts_across_files:
        sentences = [f"Rewrites {count} ({size}) into about {output_count:,}, in sorted order."]
    elif is_sorted:
        sentences.append("Each new file is sorted, but their ranges will overlap.")
    if table.must_apply_deletes:
        sentences.append(f"That applies the deletes, as {table.properties.with_source(ERASE_WITHIN.key)} requires.")
    if batch.sort and table.metadata.sort_column and not table.plans.drops_whole_row_deletes:
        overlapping = counted(batch.sort.work.file_count, "file")
        column = printable(table.metadata.sort_column.column.name)
        sentences.append(f"That ends the overlap of {overlapping} on {column}.")
    if batch.remaining.file_count:
        sentences.append(describe_remaining(batch))
    return " ".join(sentences)


def _why_nothing_can_run(table: Table, planned: EngineCompaction) -> str | None:
    """Why a compaction that would be worth it gets no statement now. None if it gets one."""
    batch = planned.batch
    if batch.sort:
        return None
    candidates = table.engine.compaction_candidates(table)
    if table.plans.futile_partition_count and not candidates.worthwhile.gain:
        return _describe_futile_compactions(table)
    if planned.why_no_gain:
        return planned.why_no_gain
    if batch.work.file_count:
        return None
    if obstacles := describe_obstacles(table, batch, table.max_rewrite_bytes):
        return obstacles
    if candidates.whole.size_bytes > table.max_rewrite_bytes:
        return describe_shortfall(table, candidates.whole.size_bytes, table.max_rewrite_bytes)
    if planned.why_no_filter:
        return planned.why_no_filter
    return (
        "Some partitions must be left alone for now, such as those being written or that compactions did not improve, "
        "and no WHERE clause can select the rest without them. IceLens advises the rewrite once none must be left."
    )


def _describe_futile_compactions(table: Table) -> str:
    count = counted(table.plans.futile_partition_count, "partition")
    return (
        f"Two compactions in a row left {count} no better, so IceLens advises no third until the table is written "
        "again. Check that the engine writes files of the table's target size, "
        f"{byte_size(table.properties.compaction_target_size)}."
    )


def _why_not_worth_running(table: Table) -> str:
    """Why a compaction would gain too little."""
    measure = table.compaction
    properties = table.properties
    selected = counted(measure.input_file_count, "file")
    output_count = measure.output_file_count
    if measure.over_file_threshold_count:
        return describe_delete_threshold(table)
    if measure.selected_by_deletes_count:
        count = counted(measure.selected_by_deletes_count, "data file")
        return (
            f"Delete files still match {count}, but a compaction has run since those deletes were written, so another "
            "is not needed."
        )
    if measure.is_split_unknown:
        count = counted(measure.older_spec_file_count, "file")
        return (
            f"A compaction would split {count} of older partition specs by the current spec, into an unknown "
            "number of files. The table could end up with more files, so none is advised."
        )
    if measure.merges.added_count:
        return (
            f"The current partition spec is finer than an older one, so Spark would rewrite {selected} into about "
            f"{output_count:,}. That is not worth running."
        )
    if measure.input_file_count and output_count >= measure.input_file_count:
        return f"Spark would rewrite {selected} into {output_count:,}, which gains nothing."
    if measure.already_compacted_file_count:
        return f"Spark would rewrite {selected} that a compaction has already written at that size, to little gain."
    if measure.input_file_count:
        return f"Spark would rewrite {selected} into {output_count:,}, which is too small a gain."
    if measure.small_file_count:
        return (
            f"The table has {counted(measure.small_file_count, 'small file')}, but no partition has the "
            f"{max(2, properties[MIN_INPUT_FILES]):,} that IceLens's setting "
            f"{properties.with_source(MIN_INPUT_FILES.key)} asks for, so there is nothing to merge yet."
        )
    if table.counts.files.data_file_count:
        smallest = byte_size(SizeRule(properties.compaction_target_size).min_size)
        return (
            f"Every data file is between {smallest} and {byte_size(measure.max_file_size)}. That is close enough to "
            f"the target file size of {byte_size(properties.compaction_target_size)}, so none needs a rewrite."
        )
    return "The table has no data files, so there is nothing to compact."
