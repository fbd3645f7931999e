"""Defines when a sorted table is *unclustered*: its files overlap so much that a look-up of one value reads many.

A *look-up* is a query for one value of the sort column, such as `id = 7`. It reads each file whose bounds include it.
The measuring is in `clustering.py`, so that importing these definitions does not load numpy.
"""

from msgspec import Struct

from icelens.iceberg.schema import Column
from icelens.iceberg.statistics.modes import BoundsMode

# A partition is unclustered if a look-up reads at least this many times the target file size, and also at least this
# share of the partition. The share keeps a large partition from being sorted again after every few writes.
LOOKUP_TARGETS = 4
LOOKUP_SHARE = 0.1


class SortColumn(Struct):
    """The first column of the sort order that varies within a partition. The files' overlap is measured on it."""

    field_id: int
    column: Column
    bounds: BoundsMode  # how much of the column's lower and upper bounds writers keep


class Unclustered(Struct, frozen=True):
    """Totals over the partitions in which a look-up of one value of the sort column reads too much."""

    partition_count: int = 0
    size_bytes: int = 0
    lookup_bytes: int = 0  # what an average look-up reads in all of these partitions together
    sortable_count: int = 0  # the partitions that a sort would cure. In the others, the bounds are missing or truncated
