"""Predicts which files the `OPTIMIZE` statement of Trino or Athena would select."""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from icelens.analysis.planning.candidates import RewriteCandidates, list_candidates
from icelens.analysis.planning.deletes import FileSelection, SelectedByPartition
from icelens.analysis.planning.partition_order import PartitionOrders
from icelens.analysis.planning.recent_writes import WriteTimes
from icelens.analysis.planning.sizes import FileGroup
from icelens.analysis.planning.spec_change import estimate_partition_count
from icelens.analysis.planning.work import Work
from icelens.iceberg.layout import Layout, Partition

PARTITIONS_IN_A_STATEMENT = 100  # the most that one OPTIMIZE can write to


class Optimization(Struct, rename={"candidates": "division"}):
    """The prediction for one engine's `OPTIMIZE` of the whole table."""

    candidates: RewriteCandidates = field(default_factory=RewriteCandidates)
    with_deletes_count: int = 0  # the partitions in which it selects files for their deletes
    with_deletes_bytes: int = 0  # all that it rewrites in those partitions


def measure_optimization(
    layout: Layout,
    orders: PartitionOrders,
    gains: Mapping[Partition, int],
    recent_writes: Mapping[Partition, WriteTimes],
    selection: FileSelection,
    by_deletes: SelectedByPartition | None,
) -> Optimization:
    """Predict the `OPTIMIZE` of an engine that selects files by `selection`.

    `gains` has the partitions that merging files or applying deletes would help, whatever the engine, each with about
    how many fewer files a reader would open. `by_deletes` has the files that this engine selects for their deletes, and
    is None if the table has no deletes.
    """
    if not gains:
        return Optimization()
    rule = selection.sizes
    works = {}
    of_older_specs = []
    for partition in layout.partitions:
        by_deletes_count = by_deletes.file_counts[partition.position] if by_deletes else 0
        if partition.file_count < rule.min_input_files and not by_deletes_count:
            continue
        wrong_sized = FileGroup.of(partition, rule)
        count = wrong_sized.count
        size = wrong_sized.size
        if by_deletes and by_deletes_count:
            count += by_deletes.right_sized_counts[partition.position]
            size += by_deletes.right_sized_bytes[partition.position]
        elif count < rule.min_input_files:
            continue
        output_count = rule.output_file_count(size)
        has_older_spec = partition.spec_id != layout.metadata.current_spec_id
        changes_something = by_deletes_count or output_count < count or has_older_spec
        gain = gains.get(partition, 0) if changes_something else 0
        works[partition] = Work(1, count, size, output_count, gain, by_deletes_count)
        if has_older_spec:
            of_older_specs.append(partition)

    order = orders.for_optimize()
    if of_older_specs:
        # Their rows are written under the current spec, so no filter can limit how many partitions are written to.
        order = orders.undivided()
        # With no filter, only the total number of partitions written matters. So the difference between the new
        # number and the old is all added to the first partition's count.
        new_count = estimate_partition_count(layout, of_older_specs) or len(of_older_specs)
        first = of_older_specs[0]
        works[first] = replace(works[first], partition_count=1 + new_count - len(of_older_specs))
    sizes_with_deletes = [work.size_bytes for work in works.values() if work.by_deletes_count]
    return Optimization(
        candidates=list_candidates(order, works, recent_writes, PARTITIONS_IN_A_STATEMENT),
        with_deletes_count=len(sizes_with_deletes),
        with_deletes_bytes=sum(sizes_with_deletes),
    )
