"""What makes a table decay, where its writers' commits and its properties show that."""

from icelens.analysis.engines.changes import Cause, SetProperty
from icelens.analysis.health.coarser_spec import coarser_spec
from icelens.analysis.history.writers import WriterMeasure
from icelens.analysis.policy.properties import DISTRIBUTION_MODE, MANIFEST_MERGE
from icelens.analysis.table import Table
from icelens.text import byte_size

_FREQUENT_COMMITS_AN_HOUR = 30
_LEAST_COMMITS = 5
_MANY_PARTITIONS = 10
_FEW_PARTITIONS = 5
_SMALL_SHARE = 1 / 8  # of the target
_INTERVAL_SETTINGS = {
    "flink": "execution.checkpointing.interval",
    "kafka-connect": "iceberg.control.commit.interval-ms",
    "spark": "its processing-time trigger",
}


def of_small_files(table: Table) -> Cause | None:
    limit = _SMALL_SHARE * table.counts.sizes.target_bytes
    writers = [writer for writer in table.metadata.writers if (writer.mean_file_size or limit) < limit]
    writer = max(writers, key=lambda writer: writer.file_count, default=None)
    if writer is None:
        return None
    partitions_a_commit = writer.partition_count / writer.counted_commit_count
    files = f"{writer.file_count / writer.counted_commit_count:,.0f} files of {byte_size(writer.mean_file_size or 0)}"
    mode = table.properties[DISTRIBUTION_MODE] or ("none" if writer.engine == "flink" else "")  # Flink's default
    if mode == "none" and partitions_a_commit >= 2 and writer.file_count >= 2 * writer.partition_count:
        return Cause(
            f"{_name(writer)} writes {files} in each commit, because with {DISTRIBUTION_MODE.key}=none every task "
            "writes to every partition. Set that to hash.",
            SetProperty(DISTRIBUTION_MODE.key, "hash"),
        )
    if cause := _frequent_commits(writer):
        return cause
    partitions = table.counts.partitions
    if partitions and partitions_a_commit >= _MANY_PARTITIONS and partitions.size_bytes < limit * partitions.count:
        text = f"{_name(writer)} spreads each commit over {partitions_a_commit:,.0f} partitions, as {files}."
        warning, change = coarser_spec(table, partitions_a_commit / _FEW_PARTITIONS)
        return Cause(f"{text} The partition spec is too fine for the data. {warning}", change)
    return None


def of_many_manifests(table: Table) -> Cause | None:
    if not table.properties[MANIFEST_MERGE]:
        return Cause(
            f"Writers never merge them, because {MANIFEST_MERGE.key} is false.", SetProperty(MANIFEST_MERGE.key, "true")
        )
    return of_many_commits(table)


def of_many_commits(table: Table) -> Cause | None:
    writer = max(table.metadata.writers, key=lambda writer: writer.commit_count, default=None)
    return _frequent_commits(writer) if writer else None


def _frequent_commits(writer: WriterMeasure) -> Cause | None:
    rate = writer.commits_per_hour or 0
    if writer.commit_count < _LEAST_COMMITS or rate < _FREQUENT_COMMITS_AN_HOUR:
        return None
    setting = _INTERVAL_SETTINGS.get(writer.engine) if writer.is_streaming else None
    advice = f"Raise {setting}." if setting else "Have it write more rows in each commit."
    return Cause(f"{_name(writer)} commits about every {max(1, 3600 / rate):,.0f} s. {advice}")


def _name(writer: WriterMeasure) -> str:
    if writer.engine == "unknown":
        return "An unknown writer"
    return f"The {writer.engine} job {writer.job}" if writer.job else f"A {writer.engine} job"
