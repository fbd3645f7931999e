"""Bounds on untrusted table content, each well above real use."""

from icelens.errors import PastALimit

MIB = 1 << 20

METADATA_BYTES = 256 * MIB
AVRO_FILE_BYTES = 256 * MIB
AVRO_HEADER_ENTRIES = 1_000
AVRO_SCHEMA_BYTES = 1 * MIB
AVRO_SCHEMA_DEPTH = 32
AVRO_SCHEMA_NODES = 10_000
INFLATED_BLOCK_BYTES = 128 * MIB
INFLATED_FILE_BYTES = 2048 * MIB
KEY_BYTES = 128 * MIB
NOTE_BYTES = 512 * MIB
EQUALITY_COLUMNS = 32
RECORDS_PER_FILE = 2_000_000
MANIFESTS = 200_000
LIVE_FILES = 20_000_000
ACCOUNTED_FILES = 5_000_000
ACCOUNTED_SNAPSHOTS = 200_000
PARTITIONS = 250_000
REFS = 500_000
POLICY_PROPERTIES = 1_000
FILTER_CHARACTERS = 8_000  # API Gateway takes a request line of 10,240 bytes
FILTER_DEPTH = 20
LOCATION_BYTES = 2_000  # a B-tree entry holds about 2,700; an S3 key has at most 1,024

FILE_BYTES = "bytes in one file"


def enforce(value: int, limit: int, what: str) -> None:
    if value > limit:
        raise PastALimit(f"past the limit of {limit:,} {what}")
