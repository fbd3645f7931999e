"""Who has lately written to a table, from the keys that engines leave in snapshot summaries."""

from msgspec import Struct

from icelens.clock import DAY_MS, HOUR_MS
from icelens.iceberg.metadata import Summary, TableMetadata, count_in
from icelens.iceberg.snapshots import SnapshotTree
from icelens.iceberg.writers import recognise_writer
from icelens.text import printable

_RECENT_MS = 7 * DAY_MS  # before the newest write, as facts know no clock
_MAX_COMMITS = 2_000
_MAX_WRITERS = 10
_MAX_NAME_LENGTH = 200


class WriterMeasure(Struct):
    engine: str
    is_streaming: bool
    job: str | None  # of its newest run
    last_ms: int
    first_ms: int
    commit_count: int = 0
    run_count: int = 0
    counted_commit_count: int = 0  # those whose summaries have figures
    file_count: int = 0
    size_bytes: int = 0
    partition_count: int = 0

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
    """The most recent first. Maintenance is no writer."""
    writers: dict[tuple[str, bool, str], WriterMeasure] = {}
    seen_runs: set[tuple[str, str]] = set()
    since_ms = None
    for _, commit in zip(range(_MAX_COMMITS), tree.main_history(), strict=False):
        if commit.operation.is_replace:
            continue
        if since_ms is None:
            since_ms = commit.written_ms - _RECENT_MS
        if commit.written_ms < since_ms:
            break
        summary = metadata.snapshots[commit.snapshot_id].read_summary()
        run = recognise_writer(summary)
        key = run.engine, run.is_streaming, str(run.series)
        if key not in writers:
            job = printable(str(run.job)[:_MAX_NAME_LENGTH]) if run.job else None
            writers[key] = WriterMeasure(run.engine, run.is_streaming, job, commit.written_ms, commit.written_ms)
        writers[key].run_count += (key[2], str(run.job)) not in seen_runs
        seen_runs.add((key[2], str(run.job)))
        _add_commit(writers[key], commit.written_ms, summary)
    return list(writers.values())[:_MAX_WRITERS]


def _add_commit(writer: WriterMeasure, written_ms: int, summary: Summary) -> None:
    def figure(key: str) -> int:
        return min(count_in(summary, key) or 0, 2**50)

    writer.commit_count += 1
    writer.first_ms = min(writer.first_ms, written_ms)
    if file_count := figure("added-data-files") + figure("added-delete-files"):
        writer.counted_commit_count += 1
        writer.file_count += file_count
        writer.size_bytes += figure("added-files-size")
        writer.partition_count += figure("changed-partition-count")
