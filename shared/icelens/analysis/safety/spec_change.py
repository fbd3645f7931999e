"""Checks whether a new partition spec could make a table's ordinary writers lose rows or double them."""

from icelens.analysis.table import Table
from icelens.iceberg.snapshots import Operation

SPEC_CHANGE_RISKS = (
    "A new partition spec changes what a dynamic overwrite replaces, which can lose rows. It also changes what an "
    "equality delete reaches, which can make an upsert leave duplicate rows."
)


def why_the_spec_must_stay(table: Table) -> str | None:
    """Why IceLens prints no SQL to change the partition spec, or None if it may.

    It prints none if the table has overwrites that may be dynamic, or equality deletes.
    """
    tree = table.metadata.tree
    keys = {key for key_set in tree.key_sets for key in key_set}
    # Only a known writer, such as Spark, marks a dynamic overwrite with the summary key replace-partitions. Others,
    # such as PyIceberg, leave no mark.
    changes = (snapshot for snapshot in tree.snapshots if snapshot.operation == Operation.OTHER_WRITE)
    if "replace-partitions" in keys or not all(map(tree.has_known_writer, changes)):
        return (
            "This table's history has overwrites that may be dynamic. Give those jobs explicit filters for good, and "
            "make sure that no job writes equality deletes. Only then make the spec coarser."
        )
    if any(map(tree.adds_equality_deletes, tree.snapshots)) or table.counts.files.equality_delete_file_count:
        return (
            "This table has equality deletes, so stop their writer first. Then make the spec coarser, and run "
            "rewrite_data_files with its rewrite-all option before that writer starts again."
        )
    return None
