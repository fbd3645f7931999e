"""Which partitions Spark's rewrites take under a budget, and with which options."""

from contextlib import suppress
from itertools import takewhile

from msgspec.structs import replace

from icelens.analysis.engines.engine import EngineCompaction
from icelens.analysis.engines.spark_commits import MAX_GROUP_SIZE, PARTIAL_PROGRESS, commit_options
from icelens.analysis.planning.batches import (
    QuietTimeRule,
    RewriteBatch,
    batch_of,
    choose_batch,
    predicates_for,
    work_left,
)
from icelens.analysis.planning.candidates import PartitionRange, RewriteCandidates
from icelens.analysis.planning.merges import removes_enough_files
from icelens.analysis.planning.sizes import SizeRule
from icelens.analysis.planning.work import NO_WORK, Work, total_work
from icelens.analysis.policy.properties import DELETE_RATIO_THRESHOLD, FILE_DELETE_THRESHOLD, MIN_INPUT_FILES
from icelens.analysis.table import Table
from icelens.clock import MINUTE_MS
from icelens.iceberg import releases

SESSION_CATALOG = "spark_catalog"
REMOVE_DANGLING_DELETES = "remove-dangling-deletes"
_DANGLING_DELETE_REMOVAL_MS = 2 * MINUTE_MS  # a generous guess at how long it takes
_SPARK_DELETE_RATIO = 0.3


def plan_compaction(table: Table, compacts: bool) -> EngineCompaction:
    if table.needs_a_sort:
        chosen = _slice_with_a_sort(table, compacts)
    else:
        chosen = _slice_compaction(table) if compacts else RewriteBatch(compaction_division(table).whole, is_whole=True)
    calls = [options for _, options in compaction_calls(table, chosen)]
    options = {name: value for each in calls for name, value in each.items()}
    is_exact = table.compaction.is_exact and chosen.file_limited is None and MAX_GROUP_SIZE not in options
    commit_count = sum(1 + (REMOVE_DANGLING_DELETES in each) + (PARTIAL_PROGRESS in each) for each in calls)
    return EngineCompaction(chosen, commit_count, is_exact, options, _sort_order_text(table))


def compaction_calls(table: Table, chosen: RewriteBatch) -> list[tuple[RewriteBatch, dict[str, str]]]:
    """The partitions and options of each call. A sort's and a cut's options must not reach the other partitions."""
    options = _selection_options(table)
    calls = []
    if chosen.sort:
        calls.append((chosen.sort, options | {"rewrite-all": "true"} | commit_options(table, chosen.sort.work)))
    if chosen.main_work.file_count or not (chosen.sort or chosen.file_limited):
        calls.append((chosen, options | commit_options(table, chosen.main_work)))
    if chosen.file_limited:
        calls.append(
            (chosen.file_limited, options | {"max-files-to-rewrite": str(chosen.file_limited.work.file_count)})
        )
    return calls


def _selection_options(table: Table) -> dict[str, str]:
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
    may_remove = may_remove and not _sink_would_fail_the_removal(table)
    if may_remove and _takes(table, releases.DANGLING_DELETE_REMOVAL, _leaves_dangling_deletes(table)):
        options[REMOVE_DANGLING_DELETES] = "true"
    return options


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
        column = ".".join(map(quote_name, field.path))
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


def _sink_would_fail_the_removal(table: Table) -> bool:
    """Whether a streaming sink commits too often for Spark to remove dangling deletes between two of its commits."""
    if table.plans.drops_whole_row_deletes or not table.settings.has_iceberg(
        releases.EXCLUSIVE_DANGLING_DELETE_REMOVAL
    ):
        return False
    since_ms = table.now_ms - _DANGLING_DELETE_REMOVAL_MS
    recent = takewhile(lambda commit: commit.written_ms > since_ms, table.metadata.tree.main_history())
    return sum(commit.streaming_writer is not None for commit in recent) > 1


def quote_name(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def spark_catalog(table: Table) -> str:
    catalog = table.surroundings.catalog
    return catalog.in_spark or (not catalog.key and table.settings.spark_catalog) or catalog.name or SESSION_CATALOG


def compaction_division(table: Table) -> RewriteCandidates:
    return _as_spark_can_name_it(table, table.compaction.candidates)


def _slice_compaction(table: Table) -> RewriteBatch:
    division = compaction_division(table)
    budget = table.max_rewrite_bytes
    rests_at = table.quiet_time_rule(division.fields)
    fits = not rests_at(division.writes) and division.whole.size_bytes <= budget
    if fits and not table.plans.futile_partition_count:
        return RewriteBatch(division.whole, is_whole=True)
    chosen = _as_spark_plans_it(table, division, choose_batch(division, rests_at, budget))
    # A cut is no exact plan, so it waits until there is nothing else to do, or a compaction has passed it over.
    may_cut = not chosen.work.file_count or table.plans.last_compaction_skipped_files
    if may_cut and _can_limit_the_files(table):
        return _with_a_cut(table, division, rests_at, chosen)
    return chosen


def _can_limit_the_files(table: Table) -> bool:
    """Whether `max-files-to-rewrite` is safe to print: a release must either refuse it or act on it rightly."""
    if table.metadata.is_sorted or _sort_order_text(table):
        return bool(table.settings.has_iceberg(releases.FILE_LIMIT_IN_SORTS))
    return table.settings.has_iceberg(releases.FILE_LIMIT) is not False


def _slice_with_a_sort(table: Table, also_compacts: bool) -> RewriteBatch:
    """The sort goes first, as it also merges its partitions' files. The others share what is left of the budget."""
    division = _as_spark_can_name_it(table, table.plans.sort)
    sort = choose_batch(division, table.quiet_time_rule(division.fields), table.max_rewrite_bytes)
    usual = RewriteBatch()
    if also_compacts and not sort.work.file_count:
        usual = _slice_compaction(table)
    elif also_compacts and sort.predicates and (beside := table.compaction.candidates_besides_sort):
        beside = _as_spark_can_name_it(table, beside)
        chosen = choose_batch(
            beside, table.quiet_time_rule(beside.fields), table.max_rewrite_bytes - sort.work.size_bytes
        )
        usual = _as_spark_plans_it(table, beside, chosen)._replace(needed_bytes=None)  # the next budget is whole again
    return usual._replace(
        work=total_work([usual.work, sort.work]),
        remaining=total_work([usual.remaining, sort.remaining]),
        sort=sort if sort.work.file_count else None,
        needed_bytes=min(filter(None, [usual.needed_bytes, sort.needed_bytes]), default=None),
        quiet_at_ms=min(filter(None, [usual.quiet_at_ms, sort.quiet_at_ms]), default=None),
    )


def slice_delete_rewrite(table: Table, size_bytes: int, budget: int) -> RewriteBatch:
    """`size_bytes` is what the rewrite takes with no predicate."""
    division = _as_spark_can_name_it(table, table.plans.delete_rewrite)
    if table.settings.has_iceberg(releases.FILTERED_DELETE_REWRITE) is False:
        division = _undivided(division)
    rests_at = table.quiet_time_rule()
    rests_at_ms = rests_at(division.writes)
    if not rests_at_ms and size_bytes <= budget:
        return RewriteBatch(is_whole=True)
    chosen = choose_batch(division, rests_at, budget)
    if chosen.work.file_count or chosen.needed_bytes or chosen.quiet_at_ms:
        return chosen
    return RewriteBatch(quiet_at_ms=rests_at_ms, needed_bytes=None if rests_at_ms else size_bytes)


def _as_spark_can_name_it(table: Table, division: RewriteCandidates) -> RewriteCandidates:
    is_old = table.settings.has_iceberg(releases.TRANSFORMS_IN_FILTERS) is False
    # Spark looks for the session catalog's functions in its own metastore, and does not find Iceberg's.
    if division.without_functions and (is_old or spark_catalog(table) == SESSION_CATALOG):
        division = division.without_functions
    # Such a release may run on Spark 3.3, which has no literal for a time without a zone.
    if is_old and any(field.source and field.source.type == "timestamp" for field in division.fields):
        return _undivided(division)
    return division


def _undivided(division: RewriteCandidates) -> RewriteCandidates:
    parts = [PartitionRange((), None, None, 0, 1, division.whole, division.writes)] if division.ranges else []
    return RewriteCandidates(division.whole, division.whole if parts else NO_WORK, division.writes, [], parts)


def _as_spark_plans_it(table: Table, division: RewriteCandidates, chosen: RewriteBatch) -> RewriteBatch:
    """Spark leaves the files of older specs alone if the predicate lets too few of them through."""
    work = chosen.work
    if not work.pooled_file_count or work.pooled_by_deletes_count:
        return chosen
    measure = table.compaction
    rule = SizeRule(table.properties.compaction_target_size, table.properties[MIN_INPUT_FILES], measure.max_file_size)
    if rule.rewrites(work.pooled_file_count, work.pooled_bytes):
        return chosen
    file_count = work.file_count - work.pooled_file_count
    work = Work(
        partition_count=work.partition_count - work.pooled_partition_count,
        file_count=file_count,
        size_bytes=work.size_bytes - work.pooled_bytes,
        output_count=min(work.output_count, file_count),
        gain=work.gain,
        by_deletes_count=work.by_deletes_count,
    )
    return chosen._replace(work=work, remaining=work_left(division.worthwhile, work))


def _with_a_cut(
    table: Table, division: RewriteCandidates, rests_at: QuietTimeRule, chosen: RewriteBatch
) -> RewriteBatch:
    """Spark takes the first files that it comes to, so the limit must hold for the largest."""
    rule = SizeRule(table.properties.compaction_target_size)
    for part in sorted(division.ranges, key=lambda part: -part.priority):
        whole = part.work
        if rests_at(part.writes) or whole.size_bytes <= table.max_rewrite_bytes:
            continue
        file_count, most_bytes = _most_files_within(
            part.largest_totals, table.max_rewrite_bytes - chosen.work.size_bytes
        )
        share = file_count / whole.file_count
        likely_bytes = round(share * whole.size_bytes)
        output_count = rule.output_file_count(likely_bytes)
        only_merges = not whole.by_deletes_count and whole.output_count < whole.file_count
        if not file_count or (only_merges and not removes_enough_files(file_count - output_count, file_count)):
            continue
        work = Work(1, file_count, most_bytes, output_count, by_deletes_count=round(share * whole.by_deletes_count))
        [term] = predicates_for([part])
        return chosen._replace(
            work=total_work([chosen.work, work]),
            file_limited=batch_of(division, [term._replace(work=work)]),
            remaining=work_left(chosen.remaining, replace(work, size_bytes=likely_bytes)),
            needed_bytes=None,
        )
    return chosen


def _most_files_within(largest_totals: list[int], budget: int) -> tuple[int, int]:
    """How many files are certain to fit a budget, and the most bytes that they can take."""
    fitting = [size_bytes for size_bytes in largest_totals if size_bytes <= budget]
    if not fitting:
        return 0, 0
    count = 1 << (len(fitting) - 1)
    # The files that follow are no larger than the average of the last half.
    last_half_bytes = fitting[-1] - (fitting[-2] if count > 1 else 0)
    next_size = max(1, -(-last_half_bytes // max(1, count // 2)))
    more_count = (budget - fitting[-1]) // next_size
    return count + more_count, fitting[-1] + more_count * next_size
