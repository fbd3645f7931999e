"""Says in words why a filter's files stay, and what would help."""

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

_LEAST_OVERLAP = 3  # files, as even sorted ones meet in pairs
_BY_BOUNDS = (Op.LT, Op.LT_EQ, Op.GT, Op.GT_EQ, Op.IN, Op.STARTS_WITH)


def diagnose_scan(
    metadata: TableMetadata,
    named_order: SortOrder | None,
    where: Filter,
    projections: Mapping[int, Expression],
    scan: PlannedScan,
    deletes: ScanDeletes,
) -> Iterator[ScanFinding]:
    for part in where.unused_parts:
        message = f"{part.sql} cannot skip files, so it counts as true."
        yield ScanFinding(code=FindingCode.UNUSED_PART, column=None, message=message, remedy=f"{part.reason}.")
    is_read = scan.is_read & scan.is_data
    if is_read.sum() > 1:
        yield from _of_partitions(metadata, projections, scan, is_read)
        sort_column = find_sort_column(metadata, named_order)
        for field_id, predicates in by_field(where.expression).items():
            is_sorted = sort_column is not None and sort_column.field_id == field_id
            yield from _of_column(metadata, scan, is_read, field_id, predicates, is_sorted)
    if deletes.multi_delete_data_file_count:
        yield ScanFinding(
            code=FindingCode.DELETES,
            column=None,
            message=f"Deletes pile up on {counted(deletes.multi_delete_data_file_count, 'file')} that it reads. "
            f"It must also open {counted(deletes.file_count or 0, 'delete file')}.",
            remedy="Compact the table, which applies them. The recommendation says whether that is worth it.",
        )


def scanned_files(scan: PlannedScan, is_counted: Mask) -> ScannedFiles:
    sizes = scan.files.sizes[is_counted].tolist()
    return ScannedFiles(data_file_count=len(sizes), data_bytes=sum(sizes))


def _amount(scan: PlannedScan, is_counted: Mask) -> str:
    files = scanned_files(scan, is_counted)
    return f"{counted(files.data_file_count, 'file')} ({byte_size(files.data_bytes)})"


def _of_partitions(
    metadata: TableMetadata, projections: Mapping[int, Expression], scan: PlannedScan, is_read: Mask
) -> Iterator[ScanFinding]:
    if not metadata.current_spec.is_partitioned:
        return
    is_missed = np.array([projections[spec_id] is True for spec_id, _ in scan.files.partition_keys], bool)
    is_missed = is_read & is_missed[scan.files.partitions]
    partition_count = np.count_nonzero(np.bincount(scan.files.partitions[is_missed]))
    if projections[metadata.current_spec_id] is not True and partition_count:
        message = f"It reads {_amount(scan, is_missed)} of older partition specs, by which it can skip nothing."
        remedy = "Rewrite those files with Spark's rewrite-all option, which puts them under the current spec."
    elif partition_count > 1:
        fields = describe_spec(metadata)
        message = f"The filter rules out no partition, and reads from {partition_count:,}."
        remedy = f"The table is partitioned by {listed(fields, len(fields))}. Add a test of such a column with AND."
        if any(field.startswith("bucket(") for field in fields):
            remedy += " Only = and IN rule out buckets."
    else:
        return
    yield ScanFinding(code=FindingCode.PARTITIONS_MISSED, column=None, message=message, remedy=remedy)


def _of_column(
    metadata: TableMetadata,
    scan: PlannedScan,
    is_read: Mask,
    field_id: int,
    predicates: list[Predicate],
    is_sorted: bool,
) -> Iterator[ScanFinding]:
    predicates = [predicate for predicate in predicates if predicate.op in _BY_BOUNDS]
    if not predicates:
        return
    column = metadata.schemas.columns[field_id]
    mode = bounds_mode(metadata, field_id)
    ranges = scan.ranges[field_id]
    statistics = scan.statistics(field_id)
    is_read = is_read & ~ranges.has_no_values & ~_is_partitioned_by(metadata, scan, field_id)
    rewrite = "then rewrite the files with Spark's rewrite-all option"

    is_unbounded = is_read & ~ranges.is_bounded
    if is_unbounded.any():
        remedy = f"Set {mode.key} to {mode.longer}, and {rewrite}."
        if mode.is_set and mode.length != 0:
            remedy = "The table now keeps them. Rewrite the older files with Spark's rewrite-all option."
        message = f"It reads {_amount(scan, is_unbounded)} that have no bounds for {column.name}."
        yield ScanFinding(code=FindingCode.NO_BOUNDS, column=column.name, message=message, remedy=remedy)

    is_in_doubt = is_read & ~is_unbounded & _straddles(ranges, predicates)
    is_cut = statistics.are_truncated(column, mode.length, is_in_doubt)
    if is_cut.sum() > 1:
        yield ScanFinding(
            code=FindingCode.CUT_BOUNDS,
            column=column.name,
            message=f"It reads {_amount(scan, is_cut)} whose bounds for {column.name} are cut to {mode.length} "
            "characters, which their values share.",
            remedy=f"Set {mode.key} to {mode.longer}, and {rewrite}.",
        )

    rows = np.flatnonzero(is_in_doubt & ~is_cut)
    depths = overlaps(ranges.lower[rows], ranges.upper[rows], np.ones(len(rows)), scan.files.partitions[rows])
    if depths.max(initial=0) >= _LEAST_OVERLAP:
        remedy = f"If such filters are common, make {column.name} the first column of the table's sort order, and sort"
        if is_sorted:
            remedy = f"The table's sort order starts with {column.name} already, so sort"
        yield ScanFinding(
            code=FindingCode.OVERLAP,
            column=column.name,
            message=f"The ranges of {column.name} overlap: up to {depths.max():,.0f} of the files that it reads "
            "from one partition may hold the same value.",
            remedy=f"{remedy} the files with Spark. IceLens advises that sort once the overlap is large.",
        )


def _is_partitioned_by(metadata: TableMetadata, scan: PlannedScan, field_id: int) -> Mask:
    spec_ids = {
        spec.spec_id
        for spec in metadata.specs.values()
        if any((field.source_id, field.transform) == (field_id, "identity") for field in spec.fields)
    }
    return np.array([spec_id in spec_ids for spec_id, _ in scan.files.partition_keys], bool)[scan.files.partitions]


def _straddles(ranges: ValueRanges, predicates: list[Predicate]) -> Mask:
    """The files that hold several values, of which the filter wants only some."""
    sought = [rank for each in predicates if each.op is Op.IN for rank in ranges.ranks_of(each)]
    # A range's end parts a file only if it lies after the file's first value, or before its last.
    starts = [
        rank for each in predicates if each.op in (Op.LT, Op.GT_EQ, Op.STARTS_WITH) for rank in ranges.ranks_of(each)
    ]
    ends = [rank for each in predicates if each.op in (Op.GT, Op.LT_EQ) for rank in ranges.ranks_of(each)]
    lower = ranges.lower
    upper = ranges.upper
    is_parted = (
        contains_any(lower, upper, sought)
        | contains_any(lower + 1, upper, starts)
        | contains_any(lower, upper - 1, ends)
    )
    straddles: Mask = is_parted & (lower < upper)
    return straddles
