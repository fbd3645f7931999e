"""Chooses the partitions that Spark's rewrites take now, and the options that make Spark select the right files.

One recommendation rewrites a *batch*: the partitions that gain most, fit a budget of bytes, and are quiet. The *gain*
is about how many fewer files a reader would open, and *quiet* means that nobody has just written to them. The rest
waits for a later recommendation. A compaction's batch takes up to three calls of rewrite_data_files:

1. A sort, which rewrites every file of the partitions whose files overlap on the sort column.
2. The main call, which merges small files, splits large ones and applies deletes.
3. A file-limited rewrite, which takes some of the files of a partition that is larger than the whole budget.

For example, take a budget of 100 GiB, and four days with 30, 40, 20 and 500 GiB of small files. The third day is still
being written, so the main call takes the first two. Once only the fourth is left, each recommendation takes as many of
its files as are certain to fit in 100 GiB.
"""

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
_DANGLING_DELETE_REMOVAL_MS = 2 * MINUTE_MS  # a generous guess at how long Spark takes to remove dangling deletes
_SPARK_DELETE_RATIO = 0.3  # Spark's default for delete-ratio-threshold


def plan_compaction(table: Table, is_worth_compacting: bool) -> EngineCompaction:
    """Chooses the batch and its options. If nothing is worth running, it describes an unfiltered call."""
    if table.needs_a_sort:
        batch = _choose_batch_with_sort(table, is_worth_compacting)
    elif is_worth_compacting:
        batch = _choose_compaction_batch(table)
    else:
        batch = RewriteBatch(compaction_candidates(table).whole, is_whole=True)

    all_options: dict[str, str] = {}
    commit_count = 0
    for _, options in compaction_calls(table, batch):
        all_options |= options
        commit_count += 2 if PARTIAL_PROGRESS in options else 1
        if REMOVE_DANGLING_DELETES in options:  # that removal is a commit of its own
            commit_count += 1
    is_exact = table.compaction.is_exact and batch.file_limited is None and MAX_GROUP_SIZE not in all_options
    return EngineCompaction(batch, commit_count, is_exact, all_options, _sort_order_text(table))


def compaction_calls(table: Table, batch: RewriteBatch) -> list[tuple[RewriteBatch, dict[str, str]]]:
    """The partitions and the options of each call of rewrite_data_files that a batch needs.

    The sort and the file-limited rewrite are separate calls, because their options must not reach other partitions.
    """
    options = _selection_options(table)
    calls = []
    if batch.sort:
        calls.append((batch.sort, options | {"rewrite-all": "true"} | commit_options(table, batch.sort.work)))
    if batch.main_work.file_count or not (batch.sort or batch.file_limited):
        calls.append((batch, options | commit_options(table, batch.main_work)))
    if batch.file_limited:
        file_limit = {"max-files-to-rewrite": str(batch.file_limited.work.file_count)}
        calls.append((batch.file_limited, options | file_limit))
    return calls


def _selection_options(table: Table) -> dict[str, str]:
    """The options that every call shares: which files Spark rewrites, and whether it drops dangling deletes."""
    properties = table.properties
    options = {
        "target-file-size-bytes": str(properties.compaction_target_size),
        "min-input-files": str(properties[MIN_INPUT_FILES]),
        "delete-file-threshold": str(properties[FILE_DELETE_THRESHOLD]),
    }
    # Take every file that has a delete if deleted rows are due to be erased from disk (`icelens.erase_within_days`).
    # Do the same for a release that cannot select files by their delete ratio.
    if table.must_apply_deletes or table.compaction is table.plans.compaction_of_all_deletes:
        options["delete-file-threshold"] = "1"
    elif _should_pass_option(table, releases.DELETE_RATIO, changes_the_result=_delete_ratio_matters(table)):
        options["delete-ratio-threshold"] = str(properties[DELETE_RATIO_THRESHOLD])
    if table.compaction.max_file_size != SizeRule(properties.compaction_target_size).max_size:
        options["max-file-size-bytes"] = str(table.compaction.max_file_size)
    if (
        table.counts.files.delete_file_count
        and _is_dangling_removal_safe(table)
        and not _streaming_would_fail_dangling_removal(table)
        and _should_pass_option(table, releases.DANGLING_DELETE_REMOVAL, _dangling_removal_matters(table))
    ):
        options[REMOVE_DANGLING_DELETES] = "true"
    return options


def _should_pass_option(table: Table, release: tuple[int, int], changes_the_result: bool) -> bool:
    """Whether to pass an option that Iceberg has had since `release`.

    If the user's release is not set, an option that changes nothing is left out, as it would only fail on older ones.
    """
    has_release = table.settings.has_iceberg(release)
    return changes_the_result if has_release is None else has_release


def _delete_ratio_matters(table: Table) -> bool:
    """Whether Spark could select other files with the table's delete-ratio-threshold than without the option."""
    is_looser = table.properties[DELETE_RATIO_THRESHOLD] > _SPARK_DELETE_RATIO
    if is_looser and table.counts.files.position_deleted_record_count:
        return True
    # This plan exists only where the ratio selects files that nothing else would.
    return table.plans.compaction_of_all_deletes is not None


def _dangling_removal_matters(table: Table) -> bool:
    """Whether remove-dangling-deletes could drop delete files that the compaction alone would leave in the table."""
    files = table.counts.files
    position_deletes = table.plans.position_deletes
    has_other_deletes = files.delete_file_count > files.position_delete_file_count
    return has_other_deletes or position_deletes.after_dangling_removal != position_deletes.after_compaction


def _sort_order_text(table: Table) -> str | None:
    """The `icelens.sort_order` property as Spark's sort_order argument. None if it is unset or unusable."""
    order = None
    with suppress(ValueError):  # a safety check withholds the compaction, and gives the reason
        order = table.checked_sort_order()
    if order is None:
        return None
    terms = []
    for field in order.fields:
        column = ".".join(map(quote_name, field.path))
        terms.append(f"{column} {field.direction}".strip())
    return f"zorder({', '.join(terms)})" if order.is_zorder else ", ".join(terms)


def _is_dangling_removal_safe(table: Table) -> bool:
    """Whether remove-dangling-deletes is sure to keep every delete file that still applies.

    Spark compares a delete file only with the data of its own partition, so it drops one that applies to others.
    """
    metadata = table.metadata
    files = table.counts.files

    # An equality delete of an unpartitioned spec applies to every partition, and a writer can add one at any time.
    if metadata.unpartitioned_spec_count or metadata.dropped_source_count:
        return False
    return not (files.misfiled_delete_file_count or files.is_capped)


def _streaming_would_fail_dangling_removal(table: Table) -> bool:
    """Whether a streaming writer commits too often for Spark to remove dangling deletes between two of its commits."""
    # These delete files hold whole deleted rows that must be erased from disk, so their removal is tried anyway.
    if table.plans.drops_whole_row_deletes:
        return False
    if not table.settings.has_iceberg(releases.EXCLUSIVE_DANGLING_DELETE_REMOVAL):
        return False
    since_ms = table.now_ms - _DANGLING_DELETE_REMOVAL_MS
    recent = takewhile(lambda snapshot: snapshot.written_ms > since_ms, table.metadata.tree.main_history())
    streamed = [snapshot for snapshot in recent if snapshot.streaming_writer is not None]
    return len(streamed) > 1


def quote_name(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def name_parts(table: Table) -> tuple[str, ...]:
    """The catalog, namespace and name. With the catalog in front, Spark cannot mistake a database for a catalog."""
    name = table.own_name
    return (spark_catalog(table), *name.namespace, name.name)


def spark_catalog(table: Table) -> str:
    """The name by which Spark knows the table's catalog."""
    catalog = table.surroundings.catalog
    if catalog.in_spark:
        return catalog.in_spark
    # The setting is only for the main catalog. Those in ICELENS_OTHER_CATALOGS have a key, and it has none.
    if not catalog.key and table.settings.spark_catalog:
        return table.settings.spark_catalog
    return catalog.name or SESSION_CATALOG


def compaction_candidates(table: Table) -> RewriteCandidates:
    """All that a compaction could rewrite, split into the partition ranges that Spark's `where` can select."""
    return _fit_to_spark_filters(table, table.compaction.candidates)


def _choose_compaction_batch(table: Table) -> RewriteBatch:
    """The batch for a compaction that needs no sort: the whole table if possible, or else the best partitions."""
    candidates = compaction_candidates(table)
    budget = table.max_rewrite_bytes
    quiet_at = table.quiet_time_rule(candidates.fields)  # gives the time to wait until, or None if quiet now
    can_take_all = not quiet_at(candidates.writes) and candidates.whole.size_bytes <= budget
    # Partitions that compactions have failed to improve must be left out, and that takes a filter.
    if can_take_all and not table.plans.futile_partition_count:
        return RewriteBatch(candidates.whole, is_whole=True)
    batch = _without_files_that_spark_skips(table, candidates, choose_batch(candidates, quiet_at, budget))
    # A file-limited rewrite cannot be predicted exactly. So it waits until there is nothing else to do, or until a
    # compaction has run and skipped files.
    wants_file_limit = not batch.work.file_count or table.plans.last_compaction_skipped_files
    if wants_file_limit and _can_limit_the_files(table):
        return _with_file_limited_rewrite(table, candidates, quiet_at, batch)
    return batch


def _can_limit_the_files(table: Table) -> bool:
    """Whether `max-files-to-rewrite` is safe to pass: the release must either refuse it or apply it correctly."""
    if table.metadata.is_sorted or _sort_order_text(table):
        return bool(table.settings.has_iceberg(releases.FILE_LIMIT_IN_SORTS))
    return table.settings.has_iceberg(releases.FILE_LIMIT) is not False


def _choose_batch_with_sort(table: Table, also_compacts: bool) -> RewriteBatch:
    """The batch for a table in which some partitions need a sort.

    The sort has first use of the budget, as it also merges its partitions' files. The other partitions share the rest.
    """
    to_sort = _fit_to_spark_filters(table, table.plans.sort)
    sort = choose_batch(to_sort, table.quiet_time_rule(to_sort.fields), table.max_rewrite_bytes)
    main = RewriteBatch()
    if also_compacts and not sort.work.file_count:
        main = _choose_compaction_batch(table)
    elif also_compacts and sort.predicates and (others := table.compaction.candidates_besides_sort):
        others = _fit_to_spark_filters(table, others)
        budget_left = table.max_rewrite_bytes - sort.work.size_bytes
        main = choose_batch(others, table.quiet_time_rule(others.fields), budget_left)
        main = _without_files_that_spark_skips(table, others, main)
        main = main._replace(needed_bytes=None)  # ask for no larger budget, as the next batch has all of it again
    return main._replace(
        work=total_work([main.work, sort.work]),
        remaining=total_work([main.remaining, sort.remaining]),
        sort=sort if sort.work.file_count else None,
        needed_bytes=min(filter(None, [main.needed_bytes, sort.needed_bytes]), default=None),
        quiet_at_ms=min(filter(None, [main.quiet_at_ms, sort.quiet_at_ms]), default=None),
    )


def choose_delete_rewrite_batch(table: Table, size_bytes: int, budget: int) -> RewriteBatch:
    """The batch for rewrite_position_delete_files. `size_bytes` is how much a call with no filter would rewrite."""
    candidates = _fit_to_spark_filters(table, table.plans.delete_rewrite)
    if table.settings.has_iceberg(releases.FILTERED_DELETE_REWRITE) is False:
        candidates = _as_one_range(candidates)
    quiet_at = table.quiet_time_rule()  # gives the time to wait until, or None if quiet now
    quiet_at_ms = quiet_at(candidates.writes)
    if not quiet_at_ms and size_bytes <= budget:
        return RewriteBatch(is_whole=True)
    batch = choose_batch(candidates, quiet_at, budget)
    if batch.work.file_count or batch.needed_bytes or batch.quiet_at_ms:
        return batch
    # No partition gains on its own, so the empty batch says what stops the call with no filter.
    return RewriteBatch(quiet_at_ms=quiet_at_ms, needed_bytes=None if quiet_at_ms else size_bytes)


def _fit_to_spark_filters(table: Table, candidates: RewriteCandidates) -> RewriteCandidates:
    """The candidates, split only by the partition fields that the user's Spark can filter on."""
    is_old_release = table.settings.has_iceberg(releases.TRANSFORMS_IN_FILTERS) is False
    # Spark looks for the session catalog's functions in its own metastore, and does not find bucket or truncate.
    if candidates.without_functions and (is_old_release or spark_catalog(table) == SESSION_CATALOG):
        candidates = candidates.without_functions
    # An old release may run on Spark 3.3, which has no literal for a timestamp without a time zone.
    if is_old_release and any(field.source and field.source.type == "timestamp" for field in candidates.fields):
        return _as_one_range(candidates)
    return candidates


def _as_one_range(candidates: RewriteCandidates) -> RewriteCandidates:
    """The candidates as a single range with no filter, so that a batch takes either all of them or none."""
    if not candidates.ranges:
        return RewriteCandidates(candidates.whole, NO_WORK, candidates.writes, fields=[], ranges=[])
    everything = PartitionRange((), None, None, start=0, end=1, work=candidates.whole, writes=candidates.writes)
    return RewriteCandidates(candidates.whole, candidates.whole, candidates.writes, fields=[], ranges=[everything])


def _without_files_that_spark_skips(table: Table, candidates: RewriteCandidates, batch: RewriteBatch) -> RewriteBatch:
    """Corrects a batch's figures for the files of older partition specs.

    Spark pools those in one file group, and skips the group if the filter lets too few of them through.
    """
    work = batch.work
    if not work.pooled_file_count or work.pooled_by_deletes_count:
        return batch
    properties = table.properties
    rule = SizeRule(properties.compaction_target_size, properties[MIN_INPUT_FILES], table.compaction.max_file_size)
    if rule.rewrites(work.pooled_file_count, work.pooled_bytes):
        return batch
    file_count = work.file_count - work.pooled_file_count
    work = Work(
        partition_count=work.partition_count - work.pooled_partition_count,
        file_count=file_count,
        size_bytes=work.size_bytes - work.pooled_bytes,
        output_count=min(work.output_count, file_count),
        gain=work.gain,
        by_deletes_count=work.by_deletes_count,
    )
    return batch._replace(work=work, remaining=work_left(candidates.worthwhile, work))


def _with_file_limited_rewrite(
    table: Table, candidates: RewriteCandidates, quiet_at: QuietTimeRule, batch: RewriteBatch
) -> RewriteBatch:
    """Adds to the batch some of the files of the best quiet partition range that is too large for the budget.

    Spark takes the first files that it finds, so the limit is chosen to fit even if those are the largest.
    """
    rule = SizeRule(table.properties.compaction_target_size)
    budget_left = table.max_rewrite_bytes - batch.work.size_bytes
    for partitions in sorted(candidates.ranges, key=lambda each: -each.priority):
        whole = partitions.work
        if quiet_at(partitions.writes) or whole.size_bytes <= table.max_rewrite_bytes:
            continue
        file_count, most_bytes = _most_files_within(partitions.largest_totals, budget_left)
        share = file_count / whole.file_count
        likely_bytes = round(share * whole.size_bytes)
        output_count = rule.output_file_count(likely_bytes)
        only_merges = not whole.by_deletes_count and whole.output_count < whole.file_count
        if not file_count or (only_merges and not removes_enough_files(file_count - output_count, file_count)):
            continue
        work = Work(1, file_count, most_bytes, output_count, by_deletes_count=round(share * whole.by_deletes_count))
        [predicate] = predicates_for([partitions])
        return batch._replace(
            work=total_work([batch.work, work]),
            file_limited=batch_of(candidates, [predicate._replace(work=work)]),
            remaining=work_left(batch.remaining, replace(work, size_bytes=likely_bytes)),
            needed_bytes=None,
        )
    return batch


def _most_files_within(largest_totals: list[int], budget: int) -> tuple[int, int]:
    """How many files are certain to fit a budget, whichever Spark picks, and the most bytes that they can have.

    `largest_totals` has the size of the largest file, then of the largest 2 together, then of the largest 4, and so on.
    With [10, 18, 30, 50] and a budget of 44, any 4 files fit in 30. The third and fourth average 6, so no later file is
    larger, and 2 more fit. That gives 6 files, of at most 42 bytes.
    """
    fitting = [size_bytes for size_bytes in largest_totals if size_bytes <= budget]
    if not fitting:
        return 0, 0
    count = 2 ** (len(fitting) - 1)
    size_bytes = fitting[-1]
    smaller_half_bytes = size_bytes - fitting[-2] if count > 1 else size_bytes
    smaller_half_count = max(1, count // 2)
    max_next_size = max(1, (smaller_half_bytes + smaller_half_count - 1) // smaller_half_count)  # rounded up
    more_count = (budget - size_bytes) // max_next_size
    return count + more_count, size_bytes + more_count * max_next_size
