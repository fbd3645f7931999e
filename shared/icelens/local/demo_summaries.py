"""The counters in the summary of a demo snapshot, under the names that Iceberg's Java library gives them."""

from pyiceberg.manifest import DataFile, DataFileContent

# For each group of files: the keys for its data files, its rows, its delete files, its position deletes and its bytes.
_ADDED = ("added-data-files", "added-records", "added-delete-files", "added-position-deletes", "added-files-size")
_REMOVED = (
    "deleted-data-files",
    "deleted-records",
    "removed-delete-files",
    "removed-position-deletes",
    "removed-files-size",
)
_TOTAL = ("total-data-files", "total-records", "total-delete-files", "total-position-deletes", "total-files-size")


def count_changes(before: list[DataFile], after: list[DataFile]) -> dict[str, str]:
    """The counters of a commit, given the table's live files before and after it. Only a total is written if zero."""
    changes = _count(_ADDED, _without(after, before)) | _count(_REMOVED, _without(before, after))
    counts = {key: count for key, count in changes.items() if count} | _count(_TOTAL, after)
    return {key: str(count) for key, count in counts.items()} | {"total-equality-deletes": "0"}


def _without(files: list[DataFile], others: list[DataFile]) -> list[DataFile]:
    paths = {file.file_path for file in others}
    return [file for file in files if file.file_path not in paths]


def _count(keys: tuple[str, ...], files: list[DataFile]) -> dict[str, int]:
    data = [file.record_count for file in files if file.content == DataFileContent.DATA]
    deletes = [file.record_count for file in files if file.content != DataFileContent.DATA]
    size_bytes = sum(file.file_size_in_bytes for file in files)
    return dict(zip(keys, (len(data), sum(data), len(deletes), sum(deletes), size_bytes), strict=True))
