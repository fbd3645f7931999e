"""The figures of a rewrite, in a form that can be summed over any partitions."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import astuple


class Work(Struct, array_like=True, frozen=True, gc=False):
    """What a rewrite does to some partitions. Every figure adds up."""

    partition_count: int = 0
    file_count: int = 0
    size_bytes: int = 0
    output_count: int | float = 0
    gain: int = 0  # about how many fewer files a reader opens. It is zero where the rewrite is not worth it
    by_deletes_count: int = 0
    # Spark plans the files of older specs as one group, and tests whatever part of it a predicate lets through.
    pooled_partition_count: int = 0
    pooled_file_count: int = 0
    pooled_bytes: int = 0
    pooled_by_deletes_count: int = 0


NO_WORK = Work()


def total_work(works: Collection[Work]) -> Work:
    return Work(*map(sum, zip(*map(astuple, works), strict=True)))
