"""The first release of Iceberg's Java library that has each thing. Spark refuses an option that it does not know."""

POSITION_DELETE_REWRITE = (1, 3)
FILTERED_DELETE_REWRITE = (1, 4)
TRANSFORMS_IN_FILTERS = (1, 4)
FAILED_COMMIT_LIMIT = (1, 6)
DANGLING_DELETE_REMOVAL = (1, 7)
DELETE_RATIO = (1, 8)
OLD_WRITE_PATHS_REFUSED = (1, 9)
SCHEMA_REMOVAL = (1, 10)
PREFIX_LISTING = (1, 10)
ROW_LINEAGE = (1, 10)
FILE_LIMIT = (1, 10)
DELETES_ON_DROPPED_COLUMNS = (1, 11)
