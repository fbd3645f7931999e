"""Finds the commits in which streaming sinks keep their progress. A sink walks back to its own from a branch's head."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from icelens.iceberg.snapshots import Snapshot, SnapshotTree
from icelens.iceberg.writers import BATCH_WRITER_KEYS
from icelens.text import printable

# Any other summary key may be a sink's progress. The tree has already left out the spec's plain counters.
_HARMLESS_KEYS = {
    *("replace-partitions", "partition-summaries-included", "entries-processed", "source-snapshot-id"),
    *("added-equality-delete-files", "removed-equality-delete-files"),
    *("added-equality-deletes", "removed-equality-deletes"),
    *("wap.id", "wap.branch", "published-wap-id"),
    *("engine-name", "engine-version", "iceberg-version", "app-id", "app-name", "spark.app.name", "trino_user"),
    *BATCH_WRITER_KEYS,
}
_SINK_NAMES = {"flink": "a Flink sink", "kafka-connect": "a Kafka Connect sink", "spark": "a Spark streaming sink"}


class SinkCommit(NamedTuple):
    depth: int  # how many commits lie between it and the head
    reason: str
    is_last: bool = True  # false for one that only tells two sinks apart


def find_sink_commits(tree: SnapshotTree, line: list[int]) -> Iterator[SinkCommit]:
    """`line` has the indexes of a branch's commits, newest first."""
    commits = [tree.snapshots[index] for index in line]
    yield from _of_known_sinks(tree, commits)
    yield from _of_unknown_sinks(tree, commits)


def _of_known_sinks(tree: SnapshotTree, commits: list[Snapshot]) -> Iterator[SinkCommit]:
    """A Flink job is taken to be restored as a later one with the same operator, unless their commits interleave."""
    last_depths: dict[tuple[str, str], dict[int, int]] = {}  # for each operator, of the last commit of each job
    unproven: dict[tuple[str, str], list[int]] = {}  # the older jobs that are not yet seen to run beside a newer one
    for depth, commit in enumerate(commits):
        if commit.streaming_writer is None:
            continue
        sink = tree.streaming_writers[commit.streaming_writer]
        name = _SINK_NAMES[sink.engine]
        jobs = last_depths.setdefault((sink.engine, sink.identity), {})
        waiting = unproven.setdefault((sink.engine, sink.identity), [])
        if not jobs:
            yield SinkCommit(depth, f"the last commit of {name}")
        elif commit.streaming_writer not in jobs:
            waiting.append(depth)
        last_depth = jobs.setdefault(commit.streaming_writer, depth)
        if waiting and waiting[-1] > last_depth:
            # Without this commit, the next expiry would take the paused job for an earlier run of the other.
            yield SinkCommit(depth, "a commit which shows that two Flink jobs write side by side", is_last=False)
        while waiting and waiting[-1] > last_depth:
            yield SinkCommit(waiting.pop(), f"the last commit of {name}")


def _of_unknown_sinks(tree: SnapshotTree, commits: list[Snapshot]) -> Iterator[SinkCommit]:
    seen_groups: set[str] = set()
    for depth, commit in enumerate(commits):
        known_engine = "" if commit.streaming_writer is None else tree.streaming_writers[commit.streaming_writer].engine
        for group, key in _unknown_groups(tree.summary_keys_of(commit), known_engine).items():
            if group not in seen_groups:
                seen_groups.add(group)
                yield SinkCommit(depth, f"the last commit with {printable(key)}, where a sink may keep its progress")


@lru_cache(maxsize=256)
def _unknown_groups(keys: tuple[str, ...], known_engine: str) -> dict[str, str]:
    """One of the keys that are not known to be harmless, for each word that such keys start with."""
    groups = {_first_word(key): key for key in keys if key not in _HARMLESS_KEYS and not key.startswith("manifests-")}
    if known_engine:
        groups.pop(_first_word(known_engine), None)
    return groups


def _first_word(key: str) -> str:
    return re.split(r"[._-]", key, maxsplit=1)[0]
