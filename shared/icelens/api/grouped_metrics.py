"""Prometheus metrics for each database, owner or table, as `/metrics?by=` serves them.

Each grouping has metric names of its own, so that scraping several counts nothing twice.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from fastapi import HTTPException
from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from icelens.store.read.groups import KEY_COLUMNS, Grouping

# AWS Lambda allows a reply of 6 MB, counted after it has escaped every quote and line end, so this leaves room.
_MAX_BYTES = 5_000_000
MAX_GROUPS = 6_000  # more groups than this cannot fit in a reply, so the request is refused before any is written
_HEALTH_STATUSES = ("healthy", "warning", "critical", "unassessed")
# For each gauge: the end of its name, the column that it is read from, and its help text.
_GAUGES = (
    ("stale", "stale_count", "Tables whose report is missing or out of date."),
    ("failing", "failing_count", "Tables whose latest collection failed."),
    ("due", "due_count", "Tables with maintenance due."),
    ("stalled", "stalled_count", "Tables whose maintenance has stalled: their work is long overdue."),
    ("data_bytes", "total_data_size_bytes", "The size of the live data files."),
    ("data_files", "data_file_count", "Live data files."),
    ("records", "total_records", "Rows in the live data files, including any that are marked as deleted."),
    ("delete_files", "delete_file_count", "Live delete files."),
    ("manifests", "manifest_count", "Manifests of the current snapshot."),
    ("snapshots", "snapshot_count", "Snapshots in the table metadata."),
    ("stored_bytes", "stored_bytes", "Bytes stored, with old snapshots, by the tables whose storage is measured."),
    ("reclaimable_bytes", "reclaimable_bytes", "Stored bytes that maintenance can free."),
    ("last_data_commit_timestamp_seconds", "last_data_commit_seconds", "When rows were last added."),
)


class _GroupCollector(Collector):
    """Turns the store's sums, one row for each group, into Prometheus gauges."""

    def __init__(self, by: Grouping, rows: list[dict[str, Any]]) -> None:
        self._by = by
        self._rows = [([row[column] or "" for column in KEY_COLUMNS[by]], row) for row in rows]

    def collect(self) -> Iterator[GaugeMetricFamily]:
        health = self._gauge("health", "Tables with each health status.", "health")
        issues = self._gauge("issues", "Tables with each issue that is not muted.", "code")
        for label_values, row in self._rows:
            for status in _HEALTH_STATUSES:
                if row[status] or self._by != "table":  # a single table gets a series only for the status that it has
                    health.add_metric([*label_values, status], row[status])
            for code, count in sorted(Counter((row["issue_codes"] or "").split()).items()):
                issues.add_metric([*label_values, code], count)
        yield health
        yield issues
        for name, column, description in _GAUGES:
            gauge = self._gauge(name, description)
            for label_values, row in self._rows:
                if row[column] is not None:
                    gauge.add_metric(label_values, float(row[column]))
            yield gauge

    def _gauge(self, name: str, description: str, *labels: str) -> GaugeMetricFamily:
        keys = [column.removesuffix("_name") for column in KEY_COLUMNS[self._by]]
        return GaugeMetricFamily(f"icelens_{self._by}_{name}", description, labels=[*keys, *labels])


def write_grouped_metrics(by: Grouping, rows: list[dict[str, Any]]) -> bytes:
    """Write the groups' metrics in Prometheus's text format, or answer 413 if they would not fit in a reply."""
    if len(rows) <= MAX_GROUPS:
        text = generate_latest(_GroupCollector(by, rows))
        if len(text) <= _MAX_BYTES:
            return text
    raise HTTPException(
        413, f"the series for each {by} would exceed Lambda's limit of 6 MB: filter them with ?database= or ?owner="
    )
