"""Finds the places in a table's history at which an engine's expiry would delete a file that is still needed."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from icelens.iceberg.metadata import SnapshotJson
from icelens.iceberg.storage.storage_log import LoggedFile, StorageLog, pairs
from icelens.iceberg.storage.walk import Walk

Positions = tuple[int, ...]  # runs of positions in the line of snapshots


class Hazards(Struct):
    """Snapshots are given by their positions in a line that starts with main's ancestry, newest first."""

    main_count: int  # how many of the line are main's
    # An expiry that goes by what each snapshot changed deletes what main's removed, and what the others added.
    undone_removals: set[int]  # main's snapshots that removed a file which they, or later ones, hold again
    adopted_additions: set[int]  # the other snapshots that added a file which main's hold
    # Engines compare paths as text, and so take these for several files.
    respelled: list[tuple[Positions, ...]]  # for a file that is written in several ways, who holds each spelling


def find_hazards(
    log: StorageLog, walk: Walk, snapshots: Sequence[SnapshotJson], lists: Sequence[LoggedFile], main_count: int
) -> Hazards:
    return Hazards(
        main_count=main_count,
        undone_removals=set(_undone_removals(log, walk, main_count)),
        adopted_additions=set(_adopted_additions(log, walk, snapshots, lists, main_count)),
        respelled=_respelled(log, walk),
    )


def _undone_removals(log: StorageLog, walk: Walk, main_count: int) -> Iterator[int]:
    for manifest, holders in zip(log.manifests, walk.manifest_holders.runs, strict=True):
        if manifest.removed_runs and holders and holders[0] < main_count:
            # Later snapshots can carry the manifest along, so the oldest that lists it made the removal.
            remover = max(min(end, main_count) for start, end in pairs(holders) if start < main_count) - 1
            if any(file_holders[0] <= remover for file_holders in walk.holders_of(manifest.removed_runs)):
                yield remover


def _adopted_additions(
    log: StorageLog, walk: Walk, snapshots: Sequence[SnapshotJson], lists: Sequence[LoggedFile], main_count: int
) -> Iterator[int]:
    position_of: dict[int | None, int] = {snapshot.snapshot_id: at for at, snapshot in enumerate(snapshots)}
    for position in range(main_count, len(snapshots)):
        parent = position_of.get(snapshots[position].parent_snapshot_id, -1)  # a lost parent is taken to hold nothing
        inherited = lists[parent].runs if parent >= 0 else []
        changed = sorted(set(lists[position].runs) ^ set(inherited))
        for holders in (each for manifest in log.manifests_in(changed) for each in walk.holders_of(manifest.runs)):
            if holders[0] < main_count and _holds(holders, position) and not _holds(holders, parent):
                yield position
                break


def _respelled(log: StorageLog, walk: Walk) -> list[tuple[Positions, ...]]:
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
        found.add(tuple(each for number in (first, *others) for each in walk.holders_of([number, number + 1])))
    return sorted(spellings for spellings in found if len(spellings) > 1)


def includes_any(holders: Positions, ascending_positions: Sequence[int]) -> bool:
    return any(
        bisect_left(ascending_positions, start) < bisect_left(ascending_positions, end) for start, end in pairs(holders)
    )


def _holds(holders: Positions, position: int) -> bool:
    return bisect_right(holders, position) % 2 == 1
