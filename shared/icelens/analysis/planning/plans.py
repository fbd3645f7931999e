"""What each rewrite would select under the table's policy."""

from dataclasses import dataclass

from icelens.analysis.planning.compaction import CompactionMeasure
from icelens.analysis.planning.deletes import PositionDeleteMeasure
from icelens.analysis.planning.division import Division
from icelens.analysis.planning.optimize import Optimization


@dataclass(frozen=True)
class Plans:
    compaction: CompactionMeasure
    # Of every file that has a delete. None unless the delete ratio selects files that nothing else would.
    compaction_of_all_deletes: CompactionMeasure | None
    optimizations: dict[str, Optimization]  # by the name of each engine that selects files in a way of its own
    sort: Division  # of the unclustered partitions that a sort would cure
    position_deletes: PositionDeleteMeasure
    delete_rewrite: Division
    has_left_work: bool  # the newest compaction has
    futile_partition_count: int
    # As if one delete made a file worth rewriting. Only a table with an erasure deadline and such deletes has it.
    when_erasing: "Plans | None"
