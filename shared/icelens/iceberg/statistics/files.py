"""Lists the live files of some manifests as numpy arrays, in the same order as their column statistics.

The files come from each manifest's *digest*: a compact list of its live files, in groups that have the same kind (data,
or a type of deletes) and partition. ../digest.py describes it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from icelens.iceberg.layout import Manifest
from icelens.iceberg.statistics.ranks import Numbers


class LiveFileArrays(NamedTuple):
    """Live data and delete files, as arrays with an item for each file."""

    kinds: Numbers  # DATA, POSITION_DELETES, EQUALITY_DELETES or DELETION_VECTOR
    sizes: Numbers
    records: Numbers
    partitions: Numbers  # the index of the file's partition in `partition_keys`
    partition_keys: list[tuple[int, bytes]]  # each distinct partition's spec id and packed values


def list_files(manifests: Sequence[Manifest]) -> LiveFileArrays:
    """Lists the live files of these manifests, one manifest after another."""
    index_of: dict[tuple[int, bytes], int] = {}
    partitions = []  # for each group
    group_sizes = [np.zeros(0, np.int64)]
    for manifest in manifests:
        partitions += [
            index_of.setdefault((manifest.spec_id, key), len(index_of)) for key in manifest.digest.group_keys()
        ]
        # A digest has four numbers for each group. The first is its kind, and the second is where its files end.
        group_sizes.append(np.diff(np.frombuffer(manifest.digest.groups, np.int64)[1::4], prepend=0))
    file_counts = np.concatenate(group_sizes)
    columns = [manifest.digest.columns(0, manifest.digest.file_count) for manifest in manifests]
    groups = np.frombuffer(b"".join(manifest.digest.groups for manifest in manifests), np.int64)
    return LiveFileArrays(
        kinds=np.repeat(groups[0::4], file_counts),
        sizes=np.frombuffer(b"".join(each.sizes for each in columns), np.int64),
        records=np.frombuffer(b"".join(each.records for each in columns), np.int64),
        partitions=np.repeat(np.array(partitions, np.int64), file_counts),
        partition_keys=list(index_of),
    )
