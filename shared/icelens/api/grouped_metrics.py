"""Metrics for each database, owner or table. Their names differ, so that scraping several counts nothing twice."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from fastapi import HTTPException
from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from icelens.store.read.groups import KEY_COLUMNS, Grouping

# Lambda allows 6 MB, after it has escaped every quote and line end.
_MOST_BYTES = 5_000_000
MOST_GROUPS = 6_000  # more would not fit once they had been collected, so they are refused unwritten
_LABELS = ("healthy", "warning", "critical", "unassessed")
_GAUGES = (
    ("stale", "stale_count", "Tables with no fresh report."),
    ("failing", "failing_count", "Tables whose latest collection failed."),
    ("due", "due_count", "Tables in the work queue."),
    ("stalled", "stalled_count", "Tables whose maintenance has stalled."),
    ("data_bytes", "total_data_size_bytes", "The size of the live data files."),
    ("data_files", "data_file_count", "Live data files."),
    ("delete_files", "delete_file_count", "Live delete files."),
    ("manifests", "manifest_count", "Manifests of the current snapshot."),
    ("snapshots", "snapshot_count", "Snapshots."),
    ("stored_bytes", "stored_bytes", "What the accounted tables store."),
    ("reclaimable_bytes", "reclaimable_bytes", "What maintenance would free of that."),
    ("last_data_commit_timestamp_seconds", "last_data_commit_seconds", "When rows were last added."),
)


class _Groups(Collector):
    def __init__(self, by: Grouping, rows: list[dict[str, Any]]) -> None:
        self._by = by
        self._rows = [([row[column] or "" for column in KEY_COLUMNS[by]], row) for row in rows]

    def collect(self) -> Iterator[GaugeMetricFamily]:
        health = self._gauge("health", "Tables with each label.", "health")
        issues = self._gauge("issues", "Tables with each issue that is not muted.", "code")
        for names, row in self._rows:
            for label in _LABELS:
                if row[label] or self._by != "table":
                    health.add_metric([*names, label], row[label])
            for code, count in sorted(Counter((row["issue_codes"] or "").split()).items()):
                issues.add_metric([*names, code], count)
        yield health
        yield issues
        for name, column, description in _GAUGES:
            gauge = self._gauge(name, description)
            for names, row in self._rows:
                if row[column] is not None:
                    gauge.add_metric(names, float(row[column]))
            yield gauge

    def _gauge(self, name: str, description: str, *labels: str) -> GaugeMetricFamily:
        keys = [column.removesuffix("_name") for column in KEY_COLUMNS[self._by]]
        return GaugeMetricFamily(f"icelens_{self._by}_{name}", description, labels=[*keys, *labels])


def write_groups(by: Grouping, rows: list[dict[str, Any]]) -> bytes:
    if len(rows) <= MOST_GROUPS:
        text = generate_latest(_Groups(by, rows))
        if len(text) <= _MOST_BYTES:
            return text
    raise HTTPException(
        413, f"the series for each {by} would pass Lambda's limit of 6 MB: filter them with ?database= or ?owner="
    )
