"""The largest sizes and counts that IceLens accepts from a table.

A table's files are untrusted, and could otherwise use up the memory. Each limit is well above real use.
"""

from icelens.errors import PastALimit

MIB = 1 << 20

METADATA_BYTES = 256 * MIB  # one metadata.json, after decompression
AVRO_FILE_BYTES = 256 * MIB  # one manifest or manifest list, as stored
AVRO_HEADER_ENTRIES = 1_000
AVRO_SCHEMA_BYTES = 1 * MIB
AVRO_SCHEMA_DEPTH = 32
AVRO_SCHEMA_NODES = 10_000  # the types in one Avro schema, after named types are expanded
INFLATED_BLOCK_BYTES = 128 * MIB  # one Avro block, after decompression
INFLATED_FILE_BYTES = 2048 * MIB  # all the blocks of one Avro file, after decompression
KEY_BYTES = 128 * MIB  # the partition values or paths that the Avro scanner (avro/scanner.py) keeps from one file
NOTE_BYTES = 512 * MIB  # the column statistics that the scanner keeps from one manifest
EQUALITY_COLUMNS = 32  # the columns whose bounds are used to match equality deletes; further ones are ignored
RECORDS_PER_FILE = 2_000_000  # in one Avro file
MANIFESTS = 200_000  # in one snapshot
LIVE_FILES = 20_000_000  # in one snapshot
ACCOUNTED_FILES = 5_000_000  # in all snapshots together, when working out which files each snapshot references
ACCOUNTED_SNAPSHOTS = 200_000  # the snapshots of a table, for the same work
PARTITIONS = 250_000  # in one snapshot; the files of further partitions count only in the table's totals
REFS = 500_000  # branches and tags
POLICY_PROPERTIES = 1_000  # the properties of one table that may configure its maintenance, such as `icelens.*`
FILTER_CHARACTERS = 8_000  # in a query's WHERE clause; it is sent in a URL, and API Gateway takes 10,240 bytes
FILTER_DEPTH = 20  # levels of parentheses and brackets in that clause
# A folder's location. It must fit in an entry of a Postgres index, which holds about 2,700 bytes. An S3 key has at most
# 1,024.
LOCATION_BYTES = 2_000

FILE_BYTES = "bytes in one file"  # the `what` to give `enforce` for the size of a file
NOT_MEASURED = "no setting raises this limit, so storage is not measured until the table keeps fewer"  # a `remedy`
_NO_WAY_AROUND = "IceLens cannot read that much, and no setting raises this limit"


def enforce(value: int, limit: int, what: str, remedy: str = _NO_WAY_AROUND) -> None:
    """Raises PastALimit if `value` is over `limit`. `what` names the things counted, and `remedy` says what to do."""
    if value > limit:
        raise PastALimit(f"past the limit of {limit:,} {what}; {remedy}")
