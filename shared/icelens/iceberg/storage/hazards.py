"""Finds the places in a table's history at which an engine's expiry would delete a file that is still needed.

It works from the `StorageLog`, IceLens's record of the files in each manifest and the manifests in each manifest list.
Sets of snapshots, manifests or files are given as *runs* of their numbers: pairs of a start and an exclusive end, so
(0, 2, 5, 6) means 0, 1 and 5.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import Struct

from icelens.iceberg.metadata import SnapshotJson
from icelens.iceberg.storage.references import SnapshotReferences
from icelens.iceberg.storage.storage_log import LoggedFile, StorageLog, pairs

Positions = tuple[int, ...]  # a set of snapshot positions, as pairs of a start and an exclusive end


class Hazards(Struct):
    """The snapshots whose expiry could delete a file that other snapshots still need.

    A snapshot is given by its position in a sequence that starts with main's ancestry, newest first.
    """

    main_count: int  # positions below this are main's ancestry
    # Iceberg's incremental cleanup does not check whether a file is still referenced. It deletes the files that main's
    # expired snapshots removed, and the files that other expired snapshots added. These two sets are where that would
    # be wrong.
    undone_removals: set[int]  # main's snapshots that removed a file which they or a later one added back
    adopted_additions: set[int]  # snapshots outside main that added a file which main has too, as by a cherry-pick
    # Engines compare paths as text, so they take one file that is written two ways (s3:// and s3a://) for two files.
    respelled: list[tuple[Positions, ...]]  # for each such file, the snapshots that reference each spelling


def find_hazards(
    log: StorageLog,
    references: SnapshotReferences,
    snapshots: Sequence[SnapshotJson],
    lists: Sequence[LoggedFile],
    main_count: int,
) -> Hazards:
    """Finds all three kinds of hazard. `lists` has the manifest list of each of `snapshots`, in the same order."""
    return Hazards(
        main_count=main_count,
        undone_removals=set(_undone_removals(log, references, main_count)),
        adopted_additions=set(_adopted_additions(log, references, snapshots, lists, main_count)),
        respelled=_respelled(log, references),
    )


def _undone_removals(log: StorageLog, references: SnapshotReferences, main_count: int) -> Iterator[int]:
    """Yields the positions of main's snapshots that removed a file which they or a later snapshot added back."""
    for manifest, positions in zip(log.manifests, references.by_manifest.runs, strict=True):
        if manifest.removed_runs and positions and positions[0] < main_count:
            # Later snapshots can carry the manifest along, so the oldest that lists it made the removal.
            remover = max(min(end, main_count) for start, end in pairs(positions) if start < main_count) - 1
            if any(runs[0] <= remover for runs in references.positions_of(manifest.removed_runs)):
                yield remover


def _adopted_additions(
    log: StorageLog,
    references: SnapshotReferences,
    snapshots: Sequence[SnapshotJson],
    lists: Sequence[LoggedFile],
    main_count: int,
) -> Iterator[int]:
    """Yields the positions of snapshots outside main that added a file which main also references."""
    position_of: dict[int | None, int] = {snapshot.snapshot_id: at for at, snapshot in enumerate(snapshots)}
    for position in range(main_count, len(snapshots)):
        # A parent that has expired counts as having no files.
        parent = position_of.get(snapshots[position].parent_snapshot_id, -1)
        inherited = lists[parent].runs if parent >= 0 else []
        changed = sorted(set(lists[position].runs) ^ set(inherited))
        changed_files = chain.from_iterable(
            references.positions_of(manifest.runs) for manifest in log.manifests_in(changed)
        )
        for positions in changed_files:
            if positions[0] < main_count and _includes(positions, position) and not _includes(positions, parent):
                yield position
                break


def _respelled(log: StorageLog, references: SnapshotReferences) -> list[tuple[Positions, ...]]:
    """For each file whose path is written in several ways, the positions that reference each spelling."""
    if len(set(log.spellings)) < 2:
        return []
    first_numbers: dict[int, int] = {}
    repeats: defaultdict[int, list[int]] = defaultdict(list)
    for number, plain_hash in enumerate(log.plain_hashes):
        first = first_numbers.setdefault(plain_hash, number)
        if first != number:
            repeats[first].append(number)

    found = set()
    for first, others in repeats.items():
        by_spelling: list[Positions] = []
        for number in (first, *others):
            by_spelling += references.positions_of([number, number + 1])
        found.add(tuple(by_spelling))
    return sorted(spellings for spellings in found if len(spellings) > 1)


def includes_any(runs: Positions, ascending_positions: Sequence[int]) -> bool:
    """Whether the runs include at least one of these positions."""
    return any(
        bisect_left(ascending_positions, start) < bisect_left(ascending_positions, end) for start, end in pairs(runs)
    )


def _includes(runs: Positions, position: int) -> bool:
    return bisect_right(runs, position) % 2 == 1  # inside a run, an odd number of boundaries lie at or before it
