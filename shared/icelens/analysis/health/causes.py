"""Finds why small files, delete files or manifests build up, from a table's recent writers and its properties.

A rewrite clears them only for a while, so the health checks add the cause to their fix.
"""

from icelens.analysis.engines.changes import Cause, SetProperty
from icelens.analysis.health.coarser_spec import coarser_spec
from icelens.analysis.history.writers import WriterMeasure
from icelens.analysis.policy.properties import DISTRIBUTION_MODE, MANIFEST_MERGE
from icelens.analysis.table import Table
from icelens.text import byte_size, counted

_FREQUENT_COMMITS_AN_HOUR = 30
_MIN_COMMITS = 5  # with fewer, a writer's commit rate is not judged
_MANY_PARTITIONS = 10  # a commit that changes this many partitions may mean that the spec is too fine
_WANTED_PARTITIONS = 5  # how many partitions a commit should change under a coarser spec
_TINY_FILE_SHARE = 1 / 8  # a file under this share of the target file size is tiny
# What sets the time between a streaming writer's commits, by engine.
_INTERVAL_SETTINGS = {
    "flink": "execution.checkpointing.interval",
    "kafka-connect": "iceberg.control.commit.interval-ms",
    "spark": "the interval of its processing-time trigger",
}


def cause_of_small_files(table: Table) -> Cause | None:
    """Explain why the writer that adds the most tiny files does so.

    The possible causes, in the order in which they are tried: every task writes to every partition, the writer commits
    very often, or the partition spec is too fine.
    """
    tiny_bytes = _TINY_FILE_SHARE * table.counts.sizes.target_bytes
    writers = [each for each in table.metadata.writers if each.mean_file_size and each.mean_file_size < tiny_bytes]
    writer = max(writers, key=lambda writer: writer.file_count, default=None)
    if writer is None:
        return None
    partitions_per_commit = writer.partition_count / writer.counted_commit_count
    files = f"{writer.file_count / writer.counted_commit_count:,.0f} files of {byte_size(writer.mean_file_size or 0)}"

    mode = table.properties[DISTRIBUTION_MODE]
    if not mode and writer.engine == "flink":
        mode = "none"  # Flink's default
    # Two or more files for each partition that a commit changes suggest that several tasks write to each.
    if mode == "none" and partitions_per_commit >= 2 and writer.file_count >= 2 * writer.partition_count:
        return Cause(
            f"{_name(writer)} writes {files} in each commit. Every task writes to every partition, because "
            f"{table.properties.with_source(DISTRIBUTION_MODE.key)} is none. Set that to hash.",
            SetProperty(DISTRIBUTION_MODE.key, "hash"),
        )

    if cause := _frequent_commits(writer):
        return cause

    partitions = table.counts.partitions
    has_tiny_partitions = partitions is not None and partitions.size_bytes < tiny_bytes * partitions.count
    if has_tiny_partitions and partitions_per_commit >= _MANY_PARTITIONS:
        text = f"{_name(writer)} spreads each commit over {partitions_per_commit:,.0f} partitions, as {files}."
        advice, change = coarser_spec(table, partitions_per_commit / _WANTED_PARTITIONS)
        return Cause(f"{text} The partition spec is too fine for the data. {advice}", change)
    return None


def cause_of_many_manifests(table: Table) -> Cause | None:
    """Explain many manifests: manifest merging is turned off, or a writer commits very often."""
    if not table.properties[MANIFEST_MERGE]:
        return Cause(
            f"Writers never merge manifests, because {table.properties.with_source(MANIFEST_MERGE.key)} is false. Set "
            "that to true.",
            SetProperty(MANIFEST_MERGE.key, "true"),
        )
    return cause_of_many_commits(table)


def cause_of_many_commits(table: Table) -> Cause | None:
    """Name the writer with the most commits, if it commits very often."""
    writer = max(table.metadata.writers, key=lambda writer: writer.commit_count, default=None)
    return _frequent_commits(writer) if writer else None


def _frequent_commits(writer: WriterMeasure) -> Cause | None:
    """Say how to make a writer commit less often, if it commits at least every two minutes."""
    rate = writer.commits_per_hour or 0
    if writer.commit_count < _MIN_COMMITS or rate < _FREQUENT_COMMITS_AN_HOUR:
        return None
    setting = _INTERVAL_SETTINGS.get(writer.engine) if writer.is_streaming else None
    advice = f"To make it commit less often, raise {setting}." if setting else "Have it write more rows in each commit."
    seconds = max(1, round(3600 / rate))
    return Cause(f"{_name(writer)} commits about every {counted(seconds, 'second')}. {advice}")


def _name(writer: WriterMeasure) -> str:
    """Name a writer at the start of a sentence, as in "The Flink job orders" or "A Spark job"."""
    if writer.engine == "unknown":
        return "An unknown writer"
    return f"The {writer.engine_title} job {writer.job}" if writer.job else f"A {writer.engine_title} job"
