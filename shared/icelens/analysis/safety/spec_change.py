"""The two ways in which a new partition spec makes a table's ordinary writers lose or double rows."""

from icelens.analysis.table import Table
from icelens.iceberg.snapshots import Operation

SPEC_CHANGE_RISKS = (
    "A new spec changes what a dynamic overwrite replaces, which can lose rows, and what an equality delete reaches, "
    "which can double the keys of an upsert."
)


def why_the_spec_must_stay(table: Table) -> str | None:
    tree = table.metadata.tree
    keys = {key for key_set in tree.key_sets for key in key_set}
    # Other writers, such as PyIceberg, leave no mark on a dynamic overwrite.
    changes = (commit for commit in tree.snapshots if commit.operation == Operation.OTHER_WRITE)
    if "replace-partitions" in keys or not all(map(tree.has_known_writer, changes)):
        return "This table's history has overwrites that may be dynamic: give those jobs explicit filters first."
    if any(map(tree.adds_equality_deletes, tree.snapshots)) or table.counts.files.equality_delete_file_count:
        return (
            "This table has equality deletes: stop their writer, change the spec, and compact with rewrite-all "
            "before it starts again."
        )
    return None
