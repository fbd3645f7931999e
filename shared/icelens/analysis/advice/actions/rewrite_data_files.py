"""Compaction: merges small files, splits large ones and applies deletes."""

from contextlib import suppress
from dataclasses import replace

from icelens.analysis.advice.actions.action import Decided, Effect, Proposal
from icelens.analysis.advice.slices import (
    Slice,
    compaction_division,
    compaction_measure,
    describe_obstacles,
    describe_remaining,
    describe_shortfall,
    slice_compaction,
    slice_with_a_sort,
    wants_a_sort,
)
from icelens.analysis.health import delete_files, large_files, small_files
from icelens.analysis.planning.compaction import SPARK_MAX_GROUP_BYTES
from icelens.analysis.planning.optimize import PARTITIONS_IN_A_STATEMENT
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.planning.work import Work
from icelens.analysis.policy.properties import (
    DELETE_RATIO_THRESHOLD,
    ERASE_WITHIN,
    FILE_DELETE_THRESHOLD,
    MIN_INPUT_FILES,
    TABLE_DELETE_THRESHOLD,
)
from icelens.analysis.safety.rewrites import checked_sort_order, may_remove_dangling_deletes
from icelens.analysis.table import Table
from icelens.iceberg import releases
from icelens.iceberg.snapshots import Operation
from icelens.models.maintenance import CompactionPlan, PartitionGain
from icelens.models.storage import Amount
from icelens.text import byte_size, counted, printable

REMOVE_DANGLING_DELETES = "remove-dangling-deletes"
_PARTIAL_PROGRESS = "partial-progress.enabled"
# More commits at once can use up one another's retries. Spark also counts a commit as failed if the groups do not
# divide into as many as it may make, and any number of groups divides into two.
_PARTIAL_COMMITS = 2
_SPARK_DELETE_RATIO = 0.3
_CURED_CHECKS = (small_files.CHECK, large_files.CHECK, delete_files.CHECK)


def propose(table: Table, decided: Decided) -> Proposal:
    measure = compaction_measure(table)
    compacts = _is_worth_compacting(table, decided)
    is_worth_running = compacts or wants_a_sort(table)
    chosen = _choose(table, compacts)
    work = chosen.work
    output_count = max(round(work.output_count), min(1, work.file_count))
    options = _options(table, chosen)
    sort_order = _sort_order_text(table)
    is_sorted = table.metadata.is_sorted or sort_order is not None
    is_exact = measure.is_exact and chosen.cut is None and table.engine.optimization is None
    reason = _why_nothing_is_chosen(table, chosen) if is_worth_running else _why_not(table)
    plan = CompactionPlan(
        summary=_effect(table, chosen, output_count, is_exact, is_sorted),
        reason=reason,
        input_file_count=work.file_count,
        input_bytes=work.size_bytes,
        estimated_output_file_count=output_count,
        exact=is_exact,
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
        options=options,
        strategy="sort" if is_sorted else "binpack",
        sort_order=sort_order,
    )
    caveats = []
    if table.counts.futile_partition_count:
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
        commit_count=_count_commits(chosen, options),
        caveats=caveats,
        effect=Effect(
            files_removed=max(0, work.file_count - output_count),
            delete_files_removed=_count_shed_deletes(table, chosen),
            bytes_rewritten=work.size_bytes,
        ),
        slice=chosen,
        is_held_back=is_worth_running and bool(reason and chosen.remaining.file_count),
    )


def _choose(table: Table, compacts: bool) -> Slice:
    if wants_a_sort(table):
        return slice_with_a_sort(table, compacts)
    return slice_compaction(table) if compacts else Slice(compaction_division(table).whole, is_whole=True)


def _count_commits(chosen: Slice, options: dict[str, str]) -> int:
    """The most that the calls can make. A cut commits at once."""
    of_a_cut = 1 + (REMOVE_DANGLING_DELETES in options)
    of_a_call = of_a_cut + (_PARTIAL_PROGRESS in options)
    return of_a_call * (1 + bool(chosen.sort)) + of_a_cut * bool(chosen.cut)


def _count_shed_deletes(table: Table, chosen: Slice) -> int:
    """Each file that deletes select sheds one, and those that have several shed the rest too."""
    count = chosen.work.by_deletes_count
    share = count / max(1, compaction_division(table).whole.by_deletes_count)
    return count + round(share * table.counts.decay.deletes.file_count)


def _is_worth_compacting(table: Table, decided: Decided) -> bool:
    measure = compaction_measure(table)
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


def _due_ms(table: Table, chosen: Slice) -> int | None:
    """A compaction holds back the next, unless it left work behind."""
    due_ms = table.due_again_ms(Operation.COMPACTION)
    last = table.metadata.tree.newest_on_main(Operation.COMPACTION)
    older = table.counts.older_decay
    # The counts can be from before the newest compaction, where there was no time to read the manifests again.
    if due_ms and last and older and older.compaction_id == last.snapshot_id:
        if table.counts.has_left_work or (chosen.sort and older.unclustered.sortable_count):
            return None
        left_behind = replace(table, overlooks_newer_files=True)
        if any(check.issue_of(left_behind) for check in _CURED_CHECKS) and not _has_own_policy(table):
            return None
    return due_ms


def _has_own_policy(table: Table) -> bool:
    """Then an issue can outlive every compaction, and must not cancel the cadence for good."""
    has_own_target = table.properties.compaction_target_size != table.counts.sizes.target_bytes
    needs_more_files = table.properties[MIN_INPUT_FILES] > MIN_INPUT_FILES.default
    return has_own_target or needs_more_files or bool(table.properties.looser_delete_thresholds)


def _options(table: Table, chosen: Slice) -> dict[str, str]:
    properties = table.properties
    options = {
        "target-file-size-bytes": str(properties.compaction_target_size),
        "min-input-files": str(properties[MIN_INPUT_FILES]),
        "delete-file-threshold": str(properties[FILE_DELETE_THRESHOLD]),
    }
    if table.must_apply_deletes or compaction_measure(table) is table.counts.compaction_of_all_deletes:
        options["delete-file-threshold"] = "1"
    elif _takes(table, releases.DELETE_RATIO, changes_the_result=_needs_the_ratio(table)):
        options["delete-ratio-threshold"] = str(properties[DELETE_RATIO_THRESHOLD])
    if compaction_measure(table).max_file_size != SizeRule(properties.compaction_target_size).max_size:
        options["max-file-size-bytes"] = str(compaction_measure(table).max_file_size)
    may_remove = table.counts.files.delete_file_count and may_remove_dangling_deletes(table)
    if may_remove and _takes(table, releases.DANGLING_DELETE_REMOVAL, _leaves_dangling_deletes(table)):
        options[REMOVE_DANGLING_DELETES] = "true"
    if chosen.cut:
        options["max-files-to-rewrite"] = str(chosen.cut.work.file_count)
    if chosen.sort:
        options["rewrite-all"] = "true"
    has_several_groups = _has_several_groups(chosen.usual_work) or (
        chosen.sort and _has_several_groups(chosen.sort.work)
    )
    if has_several_groups and _takes(table, releases.FAILED_COMMIT_LIMIT, changes_the_result=True):
        # Otherwise one conflict or one damaged file undoes every group. Without the limit a lost commit goes unseen.
        options[_PARTIAL_PROGRESS] = "true"
        options["partial-progress.max-commits"] = str(_PARTIAL_COMMITS)
        options["partial-progress.max-failed-commits"] = "0"
    return options


def _has_several_groups(work: Work) -> bool:
    bucket_count = work.partition_count - work.pooled_partition_count + bool(work.pooled_partition_count)
    return bucket_count > 1 or work.size_bytes > SPARK_MAX_GROUP_BYTES


def _takes(table: Table, release: tuple[int, int], changes_the_result: bool) -> bool:
    """Whether to print an option. With no release set, one that changes nothing would only fail on older ones."""
    has_release = table.settings.has_iceberg(release)
    return changes_the_result if has_release is None else has_release


def _needs_the_ratio(table: Table) -> bool:
    is_looser = table.properties[DELETE_RATIO_THRESHOLD] > _SPARK_DELETE_RATIO
    if is_looser and table.counts.files.position_deleted_record_count:
        return True
    return table.counts.compaction_of_all_deletes is not None


def _leaves_dangling_deletes(table: Table) -> bool:
    files = table.counts.files
    position_deletes = table.counts.position_deletes
    has_other_deletes = files.delete_file_count > files.position_delete_file_count
    return has_other_deletes or position_deletes.after_dangling_removal != position_deletes.after_compaction


def _sort_order_text(table: Table) -> str | None:
    order = None
    with suppress(ValueError):  # a guard gives the reason
        order = checked_sort_order(table)
    if order is None:
        return None
    terms = []
    for field in order.fields:
        column = ".".join("`" + name.replace("`", "``") + "`" for name in field.path)
        terms.append(f"{column} {field.direction}".strip())
    return f"zorder({', '.join(terms)})" if order.is_zorder else ", ".join(terms)


def _effect(table: Table, chosen: Slice, output_count: int, is_exact: bool, is_sorted: bool) -> str:
    count = counted(chosen.work.file_count, "file")
    size = byte_size(chosen.work.size_bytes)
    if chosen.cut:
        size = f"at most {size}"
    elif not is_exact:
        count = f"about {count}"
    effect = f"Rewrites {count} ({size}) into about {output_count:,}"
    if is_sorted:
        effect += (
            ". Each is sorted, but their ranges will overlap" if table.engine.optimization else ", in sorted order"
        )
    if table.must_apply_deletes:
        effect += f". That applies the deletes, for {ERASE_WITHIN.key}"
    if chosen.sort and table.metadata.sort_column:
        overlapping = counted(chosen.sort.work.file_count, "file")
        effect += f". That ends the overlap of {overlapping} on {printable(table.metadata.sort_column.column.name)}"
    return f"{effect}. {describe_remaining(chosen)}" if chosen.remaining.file_count else f"{effect}."


def _why_nothing_is_chosen(table: Table, chosen: Slice) -> str | None:
    if chosen.sort:
        return None
    division = compaction_division(table)
    engine = table.engine.name.title()
    if table.counts.futile_partition_count and not division.worthwhile.gain:
        return _describe_futility(table)
    if table.engine.optimization and not division.worthwhile.gain:
        return f"{engine} would not select the files that need a rewrite. Spark would."
    if chosen.work.file_count:
        return None
    if obstacles := describe_obstacles(table, chosen, table.max_rewrite_bytes):
        return obstacles
    if division.whole.size_bytes > table.max_rewrite_bytes:
        return describe_shortfall(table, division.whole.size_bytes, table.max_rewrite_bytes)
    if table.engine.optimization and division.whole.partition_count > PARTITIONS_IN_A_STATEMENT:
        return (
            f"{engine} would write over {PARTITIONS_IN_A_STATEMENT} partitions in one statement, which fails, and no "
            "partition field lets a filter divide them. Use Spark."
        )
    return "No filter can name the partitions that would gain, apart from those that must be left alone for now."


def _describe_futility(table: Table) -> str:
    count = counted(table.counts.futile_partition_count, "partition")
    return (
        f"Two compactions in a row left {count} no better, so IceLens advises no third until the table is written "
        "again. Check that the engine writes files of the table's target size."
    )


def _why_not(table: Table) -> str:
    measure = compaction_measure(table)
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
    if measure.own_output_file_count:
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
