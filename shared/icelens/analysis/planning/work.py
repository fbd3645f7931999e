"""The size and the benefit of a rewrite, in figures that can be summed over any partitions."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import astuple


class Work(Struct, array_like=True, frozen=True, gc=False):
    """What a rewrite would read, write and gain in some partitions. Every figure can be added to another's."""

    partition_count: int = 0
    file_count: int = 0  # the files that it reads
    size_bytes: int = 0  # the size of those files
    output_count: int | float = 0  # the files that it writes. A partition's share of a pooled group can be a fraction
    gain: int = 0  # about how many fewer files a reader then opens. Zero where the rewrite is not worth running
    by_deletes_count: int = 0  # the files that it selects because of their deletes

    # How much of the above is *pooled*, which means written under an older partition spec. Spark plans all such files
    # as one group. If a filter lets only some of them through, it tests whether those alone are enough to rewrite.
    pooled_partition_count: int = 0
    pooled_file_count: int = 0
    pooled_bytes: int = 0
    pooled_by_deletes_count: int = 0

    def minus(self, other: "Work") -> "Work":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Work(*[own - theirs for own, theirs in pairs])


NO_WORK = Work()


def total_work(works: Collection[Work]) -> Work:
    """Add up the works, field by field."""
    values_by_field = zip(*map(astuple, works), strict=True)
    return Work(*map(sum, values_by_field))
