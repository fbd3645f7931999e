from typing import Literal

TableSort = Literal[
    "avg_file_size_bytes",
    "collected_at",
    "compactable_small_file_pct",
    "data_file_count",
    "delete_file_count",
    "format_version",
    "health_status",
    "history_bytes",
    "hours_since_last_data_commit",
    "idle_bytes",
    "idle_days",
    "issue_count",
    "live_bytes",
    "manifest_count",
    "metadata_bytes",
    "name",
    "orphan_bytes",
    "owner",
    "pinned_bytes",
    "reclaimable_bytes",
    "small_file_pct",
    "snapshot_count",
    "stored_bytes",
    "total_data_size_bytes",
    "total_records",
]

TABLE_SORT_VALUES: set[TableSort] = {
    "avg_file_size_bytes",
    "collected_at",
    "compactable_small_file_pct",
    "data_file_count",
    "delete_file_count",
    "format_version",
    "health_status",
    "history_bytes",
    "hours_since_last_data_commit",
    "idle_bytes",
    "idle_days",
    "issue_count",
    "live_bytes",
    "manifest_count",
    "metadata_bytes",
    "name",
    "orphan_bytes",
    "owner",
    "pinned_bytes",
    "reclaimable_bytes",
    "small_file_pct",
    "snapshot_count",
    "stored_bytes",
    "total_data_size_bytes",
    "total_records",
}


def check_table_sort(value: str) -> TableSort:
    if value in TABLE_SORT_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {TABLE_SORT_VALUES!r}")
