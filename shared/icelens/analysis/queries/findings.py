"""Finds out why a filter cannot skip more files, and says what would help.

A mask here is a numpy array with one boolean for each file of the scan.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from icelens.analysis.facts.metadata import describe_spec, find_sort_column
from icelens.analysis.policy.sort_order import SortOrder
from icelens.iceberg.filters.evaluation import ValueRanges, contains_any
from icelens.iceberg.filters.expressions import Expression, Op, Predicate, by_field
from icelens.iceberg.filters.planning import PlannedScan
from icelens.iceberg.filters.scan_deletes import ScanDeletes
from icelens.iceberg.filters.sql import Filter
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.statistics.lookups import overlaps
from icelens.iceberg.statistics.modes import bounds_mode
from icelens.iceberg.statistics.ranks import Mask
from icelens.models.queries import FindingCode, ScanFinding, ScannedFiles
from icelens.text import byte_size, counted, listed

# Overlap is reported once this many files may hold one value. Two prove nothing: even sorted files meet at their ends.
_MIN_OVERLAP = 3
_REWRITE_ALL = "the rewrite-all option of Spark's rewrite_data_files"
_OPS_THAT_USE_BOUNDS = (Op.LT, Op.LT_EQ, Op.GT, Op.GT_EQ, Op.IN, Op.STARTS_WITH)


def diagnose_scan(
    metadata: TableMetadata,
    named_order: SortOrder | None,
    where: Filter,
    projections: Mapping[int, Expression],
    scan: PlannedScan,
    deletes: ScanDeletes,
) -> Iterator[ScanFinding]:
    """Yields each reason why the scan reads more than it needs to.

    `named_order` is the table's `icelens.sort_order`. `projections` has, for each partition spec, the filter as a test
    of partition values, which is `True` where the filter rules out no partition.
    """
    for part in where.unused_parts:
        message = f"The condition {part.sql} cannot skip files, so IceLens counts it as true for every file."
        yield ScanFinding(code=FindingCode.UNUSED_PART, column=None, message=message, remedy=f"{part.reason}.")
    is_read = scan.is_read & scan.is_data
    if is_read.sum() > 1:
        yield from _diagnose_partitions(metadata, projections, scan, is_read)
        sort_column = find_sort_column(metadata, named_order)
        for field_id, predicates in by_field(where.expression).items():
            is_sorted = sort_column is not None and sort_column.field_id == field_id
            yield from _diagnose_column(metadata, scan, is_read, field_id, predicates, is_sorted)
    if deletes.multi_delete_data_file_count:
        data_files = counted(deletes.multi_delete_data_file_count, "data file")
        yield ScanFinding(
            code=FindingCode.DELETES,
            column=None,
            message=f"The query reads {data_files} with several delete files each, and must open "
            f"{counted(deletes.file_count or 0, 'delete file')} in all.",
            remedy="Compact the table, which applies the deletes. Run icelens recommend to see if that is worth it.",
        )


def scanned_files(scan: PlannedScan, is_counted: Mask) -> ScannedFiles:
    """The number and the total size of the files that a mask selects."""
    sizes = scan.files.sizes[is_counted].tolist()
    return ScannedFiles(data_file_count=len(sizes), data_bytes=sum(sizes))


def _describe_files(scan: PlannedScan, is_counted: Mask) -> str:
    files = scanned_files(scan, is_counted)
    return f"{counted(files.data_file_count, 'file')} ({byte_size(files.data_bytes)})"


def _diagnose_partitions(
    metadata: TableMetadata, projections: Mapping[int, Expression], scan: PlannedScan, is_read: Mask
) -> Iterator[ScanFinding]:
    """Yields a finding if the filter rules out no partition of the current spec, or none of an older one."""
    if not metadata.current_spec.is_partitioned:
        return
    has_unfiltered_spec = np.array([projections[spec_id] is True for spec_id, _ in scan.files.partition_keys], bool)
    is_unpruned = is_read & has_unfiltered_spec[scan.files.partitions]
    partition_count = np.count_nonzero(np.bincount(scan.files.partitions[is_unpruned]))
    if projections[metadata.current_spec_id] is not True and partition_count:
        message = (
            f"The query reads {_describe_files(scan, is_unpruned)} of older partition specs, in which the filter rules "
            "out no partition."
        )
        remedy = (
            "First stop any job that still upserts under an older spec, or it would leave duplicate rows. Then rewrite "
            f"those files with {_REWRITE_ALL}, which puts them under the current spec."
        )
    elif partition_count > 1:
        fields = describe_spec(metadata)
        message = f"The filter rules out no partition, so the query reads from {partition_count:,} of them."
        remedy = (
            f"The table is partitioned by {listed(fields, len(fields))}. Add a condition on such a column with AND."
        )
        if any(field.startswith("bucket(") for field in fields):
            remedy += " Only = and IN rule out buckets."
    else:
        return
    yield ScanFinding(code=FindingCode.PARTITIONS_MISSED, column=None, message=message, remedy=remedy)


def _diagnose_column(
    metadata: TableMetadata,
    scan: PlannedScan,
    is_read: Mask,
    field_id: int,
    predicates: list[Predicate],
    is_sorted: bool,
) -> Iterator[ScanFinding]:
    """Yields the reasons why one column's bounds skip few files: they are missing, truncated or overlapping.

    `predicates` are the filter's conditions on the column, and `is_sorted` says whether the sort order starts with it.
    """
    predicates = [predicate for predicate in predicates if predicate.op in _OPS_THAT_USE_BOUNDS]
    if not predicates:
        return
    column = metadata.schemas.columns[field_id]
    mode = bounds_mode(metadata, field_id)
    ranges = scan.ranges[field_id]
    statistics = scan.statistics(field_id)
    # Bounds do not matter for a file with no values in the column, or whose partition already gives the value.
    is_read = is_read & ~ranges.has_no_values & ~_is_identity_partitioned(metadata, scan, field_id)
    rewrite = f"then rewrite the files with {_REWRITE_ALL}"

    is_unbounded = is_read & ~ranges.is_bounded
    if is_unbounded.any():
        remedy = f"Set the table property {mode.key} to {mode.longer}, and {rewrite}."
        if mode.is_set and mode.length != 0:
            remedy = f"New files get bounds for this column. Rewrite the older files with {_REWRITE_ALL}."
        message = f"The query reads {_describe_files(scan, is_unbounded)} with no bounds for {column.name}."
        yield ScanFinding(code=FindingCode.NO_BOUNDS, column=column.name, message=message, remedy=remedy)

    is_partly_wanted = is_read & ~is_unbounded & _is_partly_wanted(ranges, predicates)
    is_truncated = statistics.are_truncated(column, mode.length, is_partly_wanted)
    if is_truncated.sum() > 1:
        yield ScanFinding(
            code=FindingCode.CUT_BOUNDS,
            column=column.name,
            message=f"The query reads {_describe_files(scan, is_truncated)} whose bounds for {column.name} are "
            f"truncated to {mode.length} characters, too few to tell their values apart.",
            remedy=f"Set the table property {mode.key} to {mode.longer}, and {rewrite}.",
        )

    rows = np.flatnonzero(is_partly_wanted & ~is_truncated)
    overlap_counts = overlaps(ranges.lower[rows], ranges.upper[rows], np.ones(len(rows)), scan.files.partitions[rows])
    if overlap_counts.max(initial=0) >= _MIN_OVERLAP:
        remedy = (
            f"If such filters are common, make {column.name} the first column of the table's sort order, and sort the "
            "files with Spark."
        )
        if is_sorted:
            remedy = f"The table's sort order starts with {column.name} already, so sort the files with Spark."
        yield ScanFinding(
            code=FindingCode.OVERLAP,
            column=column.name,
            message=f"The ranges of {column.name} overlap: up to {overlap_counts.max():,.0f} of the files that the "
            "query reads from one partition may hold the same value.",
            remedy=f"{remedy} Once the overlap is large, icelens recommend --engine spark prints that sort.",
        )


def _is_identity_partitioned(metadata: TableMetadata, scan: PlannedScan, field_id: int) -> Mask:
    """The files whose partition spec has an identity field on this column."""
    spec_ids = {
        spec.spec_id
        for spec in metadata.specs.values()
        if any((field.source_id, field.transform) == (field_id, "identity") for field in spec.fields)
    }
    return np.array([spec_id in spec_ids for spec_id, _ in scan.files.partition_keys], bool)[scan.files.partitions]


def _is_partly_wanted(ranges: ValueRanges, predicates: list[Predicate]) -> Mask:
    """The files whose bounds span several values, of which the filter wants only some.

    For `id < 5`, that is a file with the bounds 1 to 9, but not one with 1 to 4. Only these could be skipped if the
    data were arranged better. Bounds and literals are compared as ranks, which are their positions in sorted order.
    """
    sought: list[int] = []  # the values of = and IN
    splits_before: list[int] = []  # the condition changes from false to true, or back, just before each of these values
    splits_after: list[int] = []  # or just after each of these
    for predicate in predicates:
        if predicate.op is Op.IN:
            sought += ranges.ranks_of(predicate)
        elif predicate.op in (Op.LT, Op.GT_EQ, Op.STARTS_WITH):
            splits_before += ranges.ranks_of(predicate)
        elif predicate.op in (Op.GT, Op.LT_EQ):
            splits_after += ranges.ranks_of(predicate)
    lower = ranges.lower
    upper = ranges.upper
    # A split divides a file only if it lies after the file's first value and before its last.
    is_divided = (
        contains_any(lower, upper, sought)
        | contains_any(lower + 1, upper, splits_before)
        | contains_any(lower, upper - 1, splits_after)
    )
    is_partly_wanted: Mask = is_divided & (lower < upper)
    return is_partly_wanted
