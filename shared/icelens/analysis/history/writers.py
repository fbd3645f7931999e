"""Finds the jobs that recently wrote to a table, from the keys that engines leave in snapshot summaries."""

from itertools import islice

from msgspec import Struct

from icelens.analysis.history.last_write import newest_write_snapshot
from icelens.clock import DAY_MS, HOUR_MS
from icelens.iceberg.metadata import Summary, TableMetadata, count_in
from icelens.iceberg.snapshots import SnapshotTree
from icelens.iceberg.writers import Committer, engine_title, read_committer, recognise_writer

_RECENT_MS = 7 * DAY_MS  # counted back from the newest write, because the stored result must not depend on the clock
_MAX_SNAPSHOTS = 2_000  # how many of main's newest snapshots are looked at
_MAX_WRITERS = 10
_MAX_SUMMARY_COUNT = 2**50  # a larger count in a snapshot's summary is cut to this


class WriterMeasure(Struct):
    """The recent commits of one writer: a streaming job, or all the runs of one batch job."""

    engine: str  # such as "spark", "kafka-connect" or "unknown"
    is_streaming: bool
    job: str | None  # the name or id of the newest run
    last_ms: int  # the time of the newest commit
    first_ms: int  # the time of the oldest one
    commit_count: int = 0
    run_count: int = 0  # how many different job names or ids the commits have
    counted_commit_count: int = 0  # the commits whose summaries count added files. The fields below sum over these
    file_count: int = 0  # the data and delete files added
    size_bytes: int = 0
    partition_count: int = 0  # the partitions changed, each counted once for every commit that changed it
    user: str | None = None  # who made the newest commit, if its summary says

    @property
    def engine_title(self) -> str:
        """The engine's name for a message, such as "Kafka Connect"."""
        return engine_title(self.engine)

    @property
    def commits_per_hour(self) -> float | None:
        span_ms = self.last_ms - self.first_ms
        return (self.commit_count - 1) * HOUR_MS / span_ms if span_ms > 0 else None

    @property
    def files_per_commit(self) -> float | None:
        return self.file_count / self.counted_commit_count if self.counted_commit_count else None

    @property
    def mean_file_size(self) -> int | None:
        return self.size_bytes // self.file_count if self.file_count and self.size_bytes else None


def measure_writers(metadata: TableMetadata, tree: SnapshotTree) -> list[WriterMeasure]:
    """The latest few jobs that wrote to main in the week up to its last write, newest first. Rewrites do not count."""
    writers: dict[tuple[str, bool, str], WriterMeasure] = {}
    seen_runs: set[tuple[str, str]] = set()
    since_ms = None
    for snapshot in islice(tree.main_history(), _MAX_SNAPSHOTS):
        if snapshot.operation.is_replace:
            continue
        if since_ms is None:
            since_ms = snapshot.written_ms - _RECENT_MS
        if snapshot.written_ms < since_ms:
            break
        summary = metadata.snapshots[snapshot.snapshot_id].read_summary()
        run = recognise_writer(summary)
        series = str(run.series)  # what all the runs of one job have in common
        key = run.engine, run.is_streaming, series
        if key not in writers:
            _, user, job, _ = read_committer(summary)
            written_ms = snapshot.written_ms
            writers[key] = WriterMeasure(run.engine, run.is_streaming, job, written_ms, written_ms, user=user)
        run_key = series, str(run.job)
        if run_key not in seen_runs:
            seen_runs.add(run_key)
            writers[key].run_count += 1
        _add_commit(writers[key], snapshot.written_ms, summary)
    return list(writers.values())[:_MAX_WRITERS]


def find_last_writer(metadata: TableMetadata, tree: SnapshotTree) -> Committer | None:
    """Who committed the newest snapshot that is no rewrite, on any branch. None if its summary does not say."""
    snapshot = newest_write_snapshot(tree)
    if snapshot is None:
        return None
    committer = read_committer(metadata.snapshots[snapshot.snapshot_id].read_summary())
    return None if committer.engine == "unknown" else committer


def _add_commit(writer: WriterMeasure, written_ms: int, summary: Summary) -> None:
    def count(key: str) -> int:
        return min(count_in(summary, key) or 0, _MAX_SUMMARY_COUNT)

    writer.commit_count += 1
    writer.first_ms = min(writer.first_ms, written_ms)
    if file_count := count("added-data-files") + count("added-delete-files"):
        writer.counted_commit_count += 1
        writer.file_count += file_count
        writer.size_bytes += count("added-files-size")
        writer.partition_count += count("changed-partition-count")
