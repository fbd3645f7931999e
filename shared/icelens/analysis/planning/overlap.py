"""Defines when a sorted table is *unclustered*: its files overlap so much that a look-up of one value reads many.

The measuring is in `clustering.py`, so that importing these definitions does not load numpy.
"""

from msgspec import Struct

from icelens.iceberg.schema import Column
from icelens.iceberg.statistics.modes import BoundsMode

# A partition is unclustered if a look-up reads at least this many times the target file size, and also at least this
# share of the partition. The share limits how often the same bytes are sorted again.
LOOKUP_TARGETS = 4
LOOKUP_SHARE = 0.1


class SortColumn(Struct):
    """The column by which a sort would give a partition's files separate ranges of values."""

    field_id: int
    column: Column
    bounds: BoundsMode  # how much of the column's lower and upper bounds writers keep


class Unclustered(Struct, frozen=True):
    """Totals over the partitions in which a look-up of one value of the sort column reads too much."""

    partition_count: int = 0
    size_bytes: int = 0
    lookup_bytes: int = 0  # what an average look-up reads in all of these partitions together
    sortable_count: int = 0  # the partitions that a sort would cure. In the others, the bounds are missing or truncated
