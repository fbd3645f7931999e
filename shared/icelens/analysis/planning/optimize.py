"""What an OPTIMIZE statement would select. It handles only so many partitions."""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from icelens.analysis.planning.candidates import RewriteCandidates, divide
from icelens.analysis.planning.deletes import FileSelection, TakenForDeletes
from icelens.analysis.planning.partition_order import Orders
from icelens.analysis.planning.recent_writes import WriteTimes
from icelens.analysis.planning.sizes import FileGroup
from icelens.analysis.planning.spec_change import estimate_partition_count
from icelens.analysis.planning.work import Work
from icelens.iceberg.layout import Layout, Partition

PARTITIONS_IN_A_STATEMENT = 100


class Optimization(Struct, rename={"candidates": "division"}):
    candidates: RewriteCandidates = field(default_factory=RewriteCandidates)
    with_deletes_count: int = 0  # of partitions
    with_deletes_bytes: int = 0  # that it takes in those


def measure_optimization(
    layout: Layout,
    orders: Orders,
    gains: Mapping[Partition, int],
    written: Mapping[Partition, WriteTimes],
    selection: FileSelection,
    by_deletes: TakenForDeletes | None,
) -> Optimization:
    """`gains` has the partitions that a merge or the removal of deletes would help, whatever the engine."""
    if not gains:
        return Optimization()
    rule = selection.sizes
    works = {}
    older = []
    for partition in layout.partitions:
        by_deletes_count = by_deletes.file_counts[partition.position] if by_deletes else 0
        if partition.file_count < rule.min_input_files and not by_deletes_count:
            continue
        candidates = FileGroup.of(partition, rule)
        count = candidates.count
        size = candidates.size
        if by_deletes and by_deletes_count:
            count += by_deletes.right_sized_counts[partition.position]
            size += by_deletes.right_sized_bytes[partition.position]
        elif count < rule.min_input_files:
            continue
        output_count = rule.output_file_count(size)
        is_older = partition.spec_id != layout.metadata.current_spec_id
        gain = gains.get(partition, 0) if by_deletes_count or output_count < count or is_older else 0
        works[partition] = Work(1, count, size, output_count, gain, by_deletes_count)
        if is_older:
            older.append(partition)

    order = orders.for_optimize()
    if older:  # their rows are written under the current spec, which no filter can foresee
        order = orders.undivided()
        added_count = (estimate_partition_count(layout, older) or len(older)) - len(older)
        works[older[0]] = replace(works[older[0]], partition_count=1 + added_count)
    with_deletes = [work.size_bytes for work in works.values() if work.by_deletes_count]
    return Optimization(divide(order, works, written, PARTITIONS_IN_A_STATEMENT), len(with_deletes), sum(with_deletes))
