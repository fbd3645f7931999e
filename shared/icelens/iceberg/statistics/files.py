"""The live files of some manifests as columns of numbers, in the order of their statistics."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from icelens.iceberg.layout import Manifest
from icelens.iceberg.statistics.ranks import Numbers


class LiveFileArrays(NamedTuple):
    kinds: Numbers
    sizes: Numbers
    records: Numbers
    partitions: Numbers  # places in `partition_keys`
    partition_keys: list[tuple[int, bytes]]  # each a spec's id and a key


def list_files(manifests: Sequence[Manifest]) -> LiveFileArrays:
    places: dict[tuple[int, bytes], int] = {}
    partitions = []
    counts = [np.zeros(0, np.int64)]
    for manifest in manifests:
        partitions += [places.setdefault((manifest.spec_id, key), len(places)) for key in manifest.digest.group_keys()]
        counts.append(np.diff(np.frombuffer(manifest.digest.groups, np.int64)[1::4], prepend=0))
    file_counts = np.concatenate(counts)
    columns = [manifest.digest.columns(0, manifest.digest.file_count) for manifest in manifests]
    groups = np.frombuffer(b"".join(manifest.digest.groups for manifest in manifests), np.int64)
    return LiveFileArrays(
        kinds=np.repeat(groups[0::4], file_counts),
        sizes=np.frombuffer(b"".join(each.sizes for each in columns), np.int64),
        records=np.frombuffer(b"".join(each.records for each in columns), np.int64),
        partitions=np.repeat(np.array(partitions, np.int64), file_counts),
        partition_keys=list(places),
    )
