"""The options of Spark's rewrite_data_files, and what its calls do with them."""

from contextlib import suppress

from icelens.analysis.engines.engine import EngineCompaction
from icelens.analysis.engines.spark_slices import compaction_division, slice_compaction, slice_with_a_sort
from icelens.analysis.planning.compaction import SPARK_MAX_GROUP_BYTES
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.planning.slices import Slice
from icelens.analysis.planning.work import Work
from icelens.analysis.policy.properties import DELETE_RATIO_THRESHOLD, FILE_DELETE_THRESHOLD, MIN_INPUT_FILES
from icelens.analysis.table import Table
from icelens.iceberg import releases

REMOVE_DANGLING_DELETES = "remove-dangling-deletes"
_PARTIAL_PROGRESS = "partial-progress.enabled"
# More commits at once can use up one another's retries. Spark also counts a commit as failed if the groups do not
# divide into as many as it may make, and any number of groups divides into two.
_PARTIAL_COMMITS = 2
_SPARK_DELETE_RATIO = 0.3


def plan_compaction(table: Table, compacts: bool) -> EngineCompaction:
    if table.needs_a_sort:
        chosen = slice_with_a_sort(table, compacts)
    else:
        chosen = slice_compaction(table) if compacts else Slice(compaction_division(table).whole, is_whole=True)
    options = _options(table, chosen)
    is_exact = table.compaction.is_exact and chosen.cut is None
    return EngineCompaction(chosen, _count_commits(chosen, options), is_exact, options, _sort_order_text(table))


def _count_commits(chosen: Slice, options: dict[str, str]) -> int:
    """The most that the calls can make. A cut commits at once."""
    of_a_cut = 1 + (REMOVE_DANGLING_DELETES in options)
    of_a_call = of_a_cut + (_PARTIAL_PROGRESS in options)
    return of_a_call * (1 + bool(chosen.sort)) + of_a_cut * bool(chosen.cut)


def _options(table: Table, chosen: Slice) -> dict[str, str]:
    properties = table.properties
    options = {
        "target-file-size-bytes": str(properties.compaction_target_size),
        "min-input-files": str(properties[MIN_INPUT_FILES]),
        "delete-file-threshold": str(properties[FILE_DELETE_THRESHOLD]),
    }
    if table.must_apply_deletes or table.compaction is table.plans.compaction_of_all_deletes:
        options["delete-file-threshold"] = "1"
    elif _takes(table, releases.DELETE_RATIO, changes_the_result=_needs_the_ratio(table)):
        options["delete-ratio-threshold"] = str(properties[DELETE_RATIO_THRESHOLD])
    if table.compaction.max_file_size != SizeRule(properties.compaction_target_size).max_size:
        options["max-file-size-bytes"] = str(table.compaction.max_file_size)
    may_remove = table.counts.files.delete_file_count and _may_remove_dangling_deletes(table)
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
    return table.plans.compaction_of_all_deletes is not None


def _leaves_dangling_deletes(table: Table) -> bool:
    files = table.counts.files
    position_deletes = table.plans.position_deletes
    has_other_deletes = files.delete_file_count > files.position_delete_file_count
    return has_other_deletes or position_deletes.after_dangling_removal != position_deletes.after_compaction


def _sort_order_text(table: Table) -> str | None:
    order = None
    with suppress(ValueError):  # a guard gives the reason
        order = table.checked_sort_order()
    if order is None:
        return None
    terms = []
    for field in order.fields:
        column = ".".join("`" + name.replace("`", "``") + "`" for name in field.path)
        terms.append(f"{column} {field.direction}".strip())
    return f"zorder({', '.join(terms)})" if order.is_zorder else ", ".join(terms)


def _may_remove_dangling_deletes(table: Table) -> bool:
    """Spark compares deletes with the data of their own partition only, so it drops those that reach further."""
    metadata = table.metadata
    files = table.counts.files

    # An unpartitioned spec lets a writer add such a delete even after the statement is printed.
    if metadata.unpartitioned_spec_count or metadata.dropped_source_count:
        return False
    return not (files.misfiled_delete_file_count or files.is_capped)
