"""When the files of a sorted table overlap too much. `clustering.py` measures it, with numpy."""

from msgspec import Struct

from icelens.iceberg.schema import Column
from icelens.iceberg.statistics.modes import BoundsMode

# A partition is unclustered where a look-up reads this many files of the target size, and this share of it. The share
# bounds how often a byte is sorted again.
LOOKUP_TARGETS = 4
LOOKUP_SHARE = 0.1


class SortColumn(Struct):
    """The column by which a sort would tell a partition's files apart."""

    field_id: int
    column: Column
    bounds: BoundsMode


class Unclustered(Struct, frozen=True):
    """The partitions in which a look-up on the sort column reads too much."""

    partition_count: int = 0
    size_bytes: int = 0
    lookup_bytes: int = 0  # summed over them
    sortable_count: int = 0  # in the others, the bounds are missing or cut
