"""Compaction: merges small files, splits large ones and applies deletes."""

from dataclasses import replace

from icelens.analysis.advice.actions.action import Decided, Effect, Proposal
from icelens.analysis.advice.obstacles import describe_obstacles, describe_remaining, describe_shortfall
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

_CURED_CHECKS = (small_files.CHECK, large_files.CHECK, delete_files.CHECK)


def propose(table: Table, decided: Decided) -> Proposal:
    measure = table.compaction
    compacts = _is_worth_compacting(table, decided)
    is_worth_running = compacts or table.needs_a_sort
    planned = table.engine.plan_compaction(table, compacts)
    chosen = planned.slice
    work = chosen.work
    output_count = max(round(work.output_count), min(1, work.file_count))
    is_sorted = table.metadata.is_sorted or planned.sort_order is not None
    reason = _why_nothing_is_chosen(table, planned) if is_worth_running else _why_not(table)
    plan = CompactionPlan(
        summary=_effect(table, chosen, output_count, planned.is_exact, is_sorted),
        reason=reason,
        input_file_count=work.file_count,
        input_bytes=work.size_bytes,
        estimated_output_file_count=output_count,
        exact=planned.is_exact,
        files_over_delete_threshold=work.by_deletes_count,
        remaining=Amount(file_count=chosen.remaining.file_count, bytes=chosen.remaining.size_bytes),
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
        caveats.append(_describe_futility(table))
    if measure.is_split_unknown:
        caveats.append(
            f"The compaction also rewrites {counted(measure.older_spec_file_count, 'file')} of older partition specs. "
            "The current spec may split them into more."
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
        due_ms=_due_ms(table, chosen),
        commit_count=planned.commit_count,
        caveats=[*caveats, *planned.caveats],
        effect=Effect(
            files_removed=max(0, work.file_count - output_count),
            delete_files_removed=0 if planned.keeps_delete_files else _count_shed_deletes(table, chosen),
            bytes_rewritten=work.size_bytes + planned.extra_bytes,
        ),
        slice=chosen,
        is_held_back=is_worth_running and bool(reason and chosen.remaining.file_count),
    )


def _count_shed_deletes(table: Table, chosen: RewriteBatch) -> int:
    """Each file that deletes select sheds one, and those that have several shed the rest too."""
    count = chosen.work.by_deletes_count
    share = count / max(1, table.engine.divide(table).whole.by_deletes_count)
    return count + round(share * table.counts.backlog.deletes.file_count)


def _is_worth_compacting(table: Table, decided: Decided) -> bool:
    measure = table.compaction
    if (
        table.must_apply_deletes
        or measure.merges.removes_a_third
        or measure.large_file_count
        or measure.over_ratio_count
    ):
        return True
    # Files that deletes select can dilute a partition's gain, but its small files still want merging.
    if "small_files" in decided.issue_codes and measure.merges_by_size.removes_a_third:
        return True
    if not measure.over_file_threshold_count:
        return False
    if "delete_files" in decided.issue_codes and not table.properties.is_set(TABLE_DELETE_THRESHOLD):
        return True
    return table.counts.files.delete_file_count > table.properties[TABLE_DELETE_THRESHOLD]


def _due_ms(table: Table, chosen: RewriteBatch) -> int | None:
    """A compaction holds back the next, unless it left work behind."""
    due_ms = table.due_again_ms(Operation.COMPACTION)
    last = table.metadata.tree.newest_on_main(Operation.COMPACTION)
    older = table.counts.leftover_backlog
    # The counts can be from before the newest compaction, where there was no time to read the manifests again.
    if due_ms and last and older and older.compaction_id == last.snapshot_id:
        if table.plans.last_compaction_skipped_files or (chosen.sort and older.unclustered.sortable_count):
            return None
        left_behind = replace(table, ignores_files_since_compaction=True)
        if any(check.issue_of(left_behind) for check in _CURED_CHECKS) and not _has_own_policy(table):
            return None
    return due_ms


def _has_own_policy(table: Table) -> bool:
    """Then an issue can outlive every compaction, and must not cancel the cadence for good."""
    has_own_target = table.properties.compaction_target_size != table.counts.sizes.target_bytes
    needs_more_files = table.properties[MIN_INPUT_FILES] > MIN_INPUT_FILES.default
    return has_own_target or needs_more_files or bool(table.properties.looser_delete_thresholds)


def _effect(table: Table, chosen: RewriteBatch, output_count: int, is_exact: bool, is_sorted: bool) -> str:
    count = counted(chosen.work.file_count, "file")
    size = byte_size(chosen.work.size_bytes)
    if chosen.file_limited:
        size = f"at most {size}"
    elif not is_exact:
        count = f"about {count}"
    effect = f"Rewrites {count} ({size}) into about {output_count:,}"
    if is_sorted:
        effect += (
            ", in sorted order"
            if table.engine.sorts_across_files
            else ". Each is sorted, but their ranges will overlap"
        )
    if table.must_apply_deletes:
        effect += f". That applies the deletes, for {ERASE_WITHIN.key}"
    if chosen.sort and table.metadata.sort_column and not table.plans.drops_whole_row_deletes:
        overlapping = counted(chosen.sort.work.file_count, "file")
        effect += f". That ends the overlap of {overlapping} on {printable(table.metadata.sort_column.column.name)}"
    return f"{effect}. {describe_remaining(chosen)}" if chosen.remaining.file_count else f"{effect}."


def _why_nothing_is_chosen(table: Table, planned: EngineCompaction) -> str | None:
    chosen = planned.slice
    if chosen.sort:
        return None
    division = table.engine.divide(table)
    if table.plans.futile_partition_count and not division.worthwhile.gain:
        return _describe_futility(table)
    if planned.why_useless:
        return planned.why_useless
    if chosen.work.file_count:
        return None
    if obstacles := describe_obstacles(table, chosen, table.max_rewrite_bytes):
        return obstacles
    if division.whole.size_bytes > table.max_rewrite_bytes:
        return describe_shortfall(table, division.whole.size_bytes, table.max_rewrite_bytes)
    unnamed = "No filter can name the partitions that would gain, apart from those that must be left alone for now."
    return planned.why_undivided or unnamed


def _describe_futility(table: Table) -> str:
    count = counted(table.plans.futile_partition_count, "partition")
    return (
        f"Two compactions in a row left {count} no better, so IceLens advises no third until the table is written "
        "again. Check that the engine writes files of the table's target size."
    )


def _why_not(table: Table) -> str:
    measure = table.compaction
    files = table.counts.files
    properties = table.properties
    selected = counted(measure.input_file_count, "file")
    output_count = measure.output_file_count
    if measure.over_file_threshold_count:
        return (
            f"The table has {counted(files.delete_file_count, 'delete file')}, "
            f"and {TABLE_DELETE_THRESHOLD.key} allows {properties[TABLE_DELETE_THRESHOLD]:,}."
        )
    if measure.selected_by_deletes_count:
        count = counted(measure.selected_by_deletes_count, "file")
        return f"Deletes select {count}, but a compaction has run since they were written."
    if measure.is_split_unknown:
        count = counted(measure.older_spec_file_count, "file")
        return f"The current partition spec would split {count} of older specs, and metadata does not tell how far."
    if measure.merges.added_count:
        return f"The current partition spec is finer, so Spark would rewrite {selected} into about {output_count:,}."
    if measure.input_file_count and output_count >= measure.input_file_count:
        return f"Spark would rewrite {selected} into {output_count:,}, which gains nothing."
    if measure.already_compacted_file_count:
        return f"The {selected} that Spark would rewrite came from the last compaction as they are."
    if measure.input_file_count:
        return f"Spark would rewrite {selected} into {output_count:,}, which is too small a gain."
    if measure.small_file_count:
        least = f"{max(2, properties[MIN_INPUT_FILES]):,}"
        if properties.is_set(MIN_INPUT_FILES):
            least = f"the {least} that {MIN_INPUT_FILES.key} asks for"
        return f"{counted(measure.small_file_count, 'small file')}, but no partition has {least}."
    if files.data_file_count:
        rule = SizeRule(properties.compaction_target_size)
        return f"Every data file is between {byte_size(rule.min_size)} and {byte_size(measure.max_file_size)}."
    return "The table has no data files."
