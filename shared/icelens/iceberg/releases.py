"""The first release of Iceberg's Java library that has each feature or fix, as (major, minor).

The SQL that IceLens prints must fit the user's release, as Spark refuses an option that it does not know.
"""

SAFE_ORPHAN_REMOVAL = (1, 1)  # 1.0 takes a live file for an orphan if its path is spelled in two ways
SORT_BY_TABLE_ORDER = (1, 2)  # a sorting compaction finds the table's own sort order if it is given none
TAGS = (1, 2)  # ALTER TABLE ... CREATE TAG
POSITION_DELETE_REWRITE = (1, 3)  # the rewrite_position_delete_files procedure
FILTERED_DELETE_REWRITE = (1, 4)  # `where` in rewrite_position_delete_files
TRANSFORMS_IN_FILTERS = (1, 4)  # functions such as bucket() in a procedure's `where`
FAST_FORWARD = (1, 4)  # the fast_forward procedure
DANGLING_DELETE_REMOVAL = (1, 7)  # the remove-dangling-deletes option
DELETE_RATIO = (1, 8)  # the delete-ratio-threshold option
OLD_WRITE_PATHS_REFUSED = (1, 9)  # writes refuse write.object-storage.path and write.folder-storage.path
# The partial-progress.max-failed-commits option. 1.6 to 1.8 have it too, but there a compaction of only one file group
# commits, and then reports a failure.
FAILED_COMMIT_LIMIT = (1, 9)
SCHEMA_REMOVAL = (1, 10)  # clean_expired_metadata in expire_snapshots
PREFIX_LISTING = (1, 10)  # prefix_listing in remove_orphan_files
ROW_LINEAGE = (1, 10)  # maintenance keeps the row lineage of format version 3
DROPPED_PARTITION_COLUMNS = (1, 10)  # Spark can read a table that has dropped a former partition column
FILE_LIMIT = (1, 10)  # the max-files-to-rewrite option
DELETES_ON_DROPPED_COLUMNS = (1, 11)  # equality deletes that name a dropped column can be applied
# The max-files-to-rewrite option works in a sorting compaction. 1.10 reads only the allowed files, but spreads their
# rows over as many output files as the whole file group would fill.
FILE_LIMIT_IN_SORTS = (1, 11)
DELETE_REWRITE_BESIDE_COLLECTIONS = (1, 11)  # rewrite_position_delete_files works with array and map columns
SINGLE_VALUE_SKIPPING = (1, 11)  # `!=` and NOT IN skip a file or manifest that has only the excluded value
ROW_LINEAGE_IN_AVRO = (1, 11)  # a compaction keeps the row lineage of Avro data files
ROW_LINEAGE_IN_ORC = (1, 12)  # a compaction keeps the row lineage of ORC data files
ROW_LINEAGE_IN_MANIFEST_REWRITES = (1, 12)  # rewrite_manifests keeps row ids
EXCLUSIVE_DANGLING_DELETE_REMOVAL = (1, 12)  # remove-dangling-deletes fails if another commit lands while it runs
# The rewrite_manifests procedure works on a table that has dropped a former partition column.
MANIFEST_REWRITE_OF_DROPPED_PARTITION_COLUMNS = (1, 12)
ZORDER_OF_NULL_BOOLEANS = (1, 12)  # a z-order works on a boolean column that has nulls
