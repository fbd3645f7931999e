"""Makes a Parquet file sparse, so that it lists as larger than the disk that it takes."""

from pathlib import Path

_PARQUET_TAIL_BYTES = 8  # the footer's length, and the magic number


def pad_parquet(path: Path, size_bytes: int) -> None:
    """Grow a Parquet file to this size with a hole before its footer. Readers skip the hole."""
    content = path.read_bytes()
    footer_bytes = int.from_bytes(content[-_PARQUET_TAIL_BYTES:][:4], "little") + _PARQUET_TAIL_BYTES
    with path.open("r+b") as file:
        file.truncate(len(content) - footer_bytes)
        file.seek(size_bytes - footer_bytes)
        file.write(content[-footer_bytes:])
