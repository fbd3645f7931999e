"""The columns by which a table is partitioned and sorted."""

from msgspec import Struct

from icelens.iceberg.schema import Column
from icelens.iceberg.statistics.modes import BoundsMode


class PartitionColumn(Struct):
    """A field of the current partition spec."""

    name: str
    transform: str
    source: Column | None


class SortColumn(Struct):
    """The column by which a sort would tell a partition's files apart."""

    field_id: int
    column: Column
    bounds: BoundsMode
