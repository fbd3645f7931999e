"""Finds the snapshots in whose summaries streaming writers, such as Flink's sinks, keep their progress.

A writer that restarts walks back from its branch's current snapshot to its own last commit, to see where it left off.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from icelens.iceberg.snapshots import Snapshot, SnapshotTree
from icelens.iceberg.writers import BATCH_WRITER_KEYS
from icelens.text import printable

# The summary keys that are known to hold no writer's progress. Any other may. The spec's plain counters, such as
# `added-records`, need no place here, because `SnapshotTree` has left them out.
_HARMLESS_KEYS = {
    *("replace-partitions", "partition-summaries-included", "entries-processed", "source-snapshot-id"),
    *("added-equality-delete-files", "removed-equality-delete-files"),
    *("added-equality-deletes", "removed-equality-deletes"),
    *("wap.id", "wap.branch", "published-wap-id"),
    *("engine-name", "engine-version", "iceberg-version", "app-id", "app-name", "spark.app.name", "trino_user"),
    *BATCH_WRITER_KEYS,
}
_WRITER_NAMES = {"flink": "a Flink sink", "kafka-connect": "a Kafka Connect sink", "spark": "a Spark streaming sink"}


class ProgressSnapshot(NamedTuple):
    """A snapshot that must stay so that a streaming writer can resume."""

    depth: int  # its place in the branch's ancestry, where the branch's current snapshot has 0
    reason: str  # what the snapshot is, for the user
    is_last: bool = True  # it is a writer's last commit. False for one that only tells two writers apart


def find_progress_snapshots(tree: SnapshotTree, ancestry: list[int]) -> Iterator[ProgressSnapshot]:
    """Yield the snapshots that one branch's streaming writers need. `ancestry` has its indexes, newest first."""
    snapshots = [tree.snapshots[index] for index in ancestry]
    yield from _find_for_known_writers(tree, snapshots)
    yield from _find_for_unknown_writers(tree, snapshots)


def _find_for_known_writers(tree: SnapshotTree, snapshots: list[Snapshot]) -> Iterator[ProgressSnapshot]:
    """Yield the last commit of each Flink, Kafka Connect or Spark streaming writer.

    A Flink job gets a new id when it is restored, while its operator keeps its own. So an older job with the same
    operator is taken for an earlier run of the newer job, and needs nothing, unless their commits interleave. With the
    newest first, the commits B B A A are one job that was restored, and B A B A are two jobs.
    """
    # For each operator, the depth of each job's last commit.
    last_depths: dict[tuple[str, str], dict[int, int]] = {}
    # For each operator, the depths of the last commits of the jobs that so far look like earlier runs.
    presumed_earlier_runs: dict[tuple[str, str], list[int]] = {}
    for depth, snapshot in enumerate(snapshots):
        job = snapshot.streaming_writer
        if job is None:
            continue
        writer = tree.streaming_writers[job]
        name = _WRITER_NAMES[writer.engine]
        jobs = last_depths.setdefault((writer.engine, writer.identity), {})
        earlier_runs = presumed_earlier_runs.setdefault((writer.engine, writer.identity), [])
        if not jobs:
            yield ProgressSnapshot(depth, f"the last commit of {name}")
        elif job not in jobs:
            earlier_runs.append(depth)
        last_depth = jobs.setdefault(job, depth)
        # Any job whose last commit lies between this commit and this job's last one has run beside this job.
        if earlier_runs and earlier_runs[-1] > last_depth:
            # Without this commit, the next expiry would take the paused job for an earlier run of the other.
            yield ProgressSnapshot(depth, "a commit which shows that two Flink jobs write side by side", is_last=False)
        while earlier_runs and earlier_runs[-1] > last_depth:
            yield ProgressSnapshot(earlier_runs.pop(), f"the last commit of {name}")


def _find_for_unknown_writers(tree: SnapshotTree, snapshots: list[Snapshot]) -> Iterator[ProgressSnapshot]:
    """Yield the last commit with each kind of unknown summary key, as it may hold some other writer's progress.

    Keys with the same first word, such as `acme.offset` and `acme-batch`, count as one kind.
    """
    seen_words: set[str] = set()
    for depth, snapshot in enumerate(snapshots):
        job = snapshot.streaming_writer
        known_engine = "" if job is None else tree.streaming_writers[job].engine
        for word, key in _unknown_keys_by_first_word(tree.summary_keys_of(snapshot), known_engine).items():
            if word not in seen_words:
                seen_words.add(word)
                reason = (
                    f"the last commit with {printable(key)} in its summary, which may be a streaming job's progress"
                )
                yield ProgressSnapshot(depth, reason)


@lru_cache(maxsize=256)
def _unknown_keys_by_first_word(keys: tuple[str, ...], known_engine: str) -> dict[str, str]:
    """One example for each first word among the keys that are neither harmless nor the known engine's own."""
    unknown = {_first_word(key): key for key in keys if key not in _HARMLESS_KEYS and not key.startswith("manifests-")}
    if known_engine:
        unknown.pop(_first_word(known_engine), None)
    return unknown


def _first_word(key: str) -> str:
    return re.split(r"[._-]", key, maxsplit=1)[0]
