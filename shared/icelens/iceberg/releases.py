"""The first release of Iceberg's Java library that has each thing. Spark refuses an option that it does not know."""

SAFE_ORPHAN_REMOVAL = (1, 1)
SORT_BY_TABLE_ORDER = (1, 2)
POSITION_DELETE_REWRITE = (1, 3)
FILTERED_DELETE_REWRITE = (1, 4)
TRANSFORMS_IN_FILTERS = (1, 4)
FAST_FORWARD = (1, 4)
DANGLING_DELETE_REMOVAL = (1, 7)
DELETE_RATIO = (1, 8)
OLD_WRITE_PATHS_REFUSED = (1, 9)
FAILED_COMMIT_LIMIT = (1, 9)  # 1.6 to 1.8 have the option, but fail a call with one file group after it commits
SCHEMA_REMOVAL = (1, 10)
PREFIX_LISTING = (1, 10)
ROW_LINEAGE = (1, 10)
DROPPED_PARTITION_COLUMNS = (1, 10)
FILE_LIMIT = (1, 10)
DELETES_ON_DROPPED_COLUMNS = (1, 11)
FILE_LIMIT_IN_SORTS = (1, 11)  # 1.10 writes as many files as the whole file group would fill
DELETE_REWRITE_BESIDE_COLLECTIONS = (1, 11)
SINGLE_VALUE_SKIPPING = (1, 11)
ROW_LINEAGE_IN_AVRO = (1, 11)
ROW_LINEAGE_IN_ORC = (1, 12)
ROW_LINEAGE_IN_MANIFEST_REWRITES = (1, 12)
EXCLUSIVE_DANGLING_DELETE_REMOVAL = (1, 12)  # it fails if another commit lands while it runs
MANIFEST_REWRITE_OF_DROPPED_PARTITION_COLUMNS = (1, 12)
ZORDER_OF_NULL_BOOLEANS = (1, 12)
