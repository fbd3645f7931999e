"""Says which actions Spark cannot run on a table, or cannot run safely, and what would change that.

What Spark can do depends on its release of Iceberg, which users give in ICELENS_ICEBERG_RELEASE. `has_iceberg` is None
while that is unset, so `has_iceberg(...) is False` means that the release is known to be too old.
"""

from icelens.analysis.engines.changes import (
    Change,
    SetProperty,
)
from icelens.analysis.engines.engine import USE_TRINO
from icelens.analysis.engines.spark_rewrites import (
    name_parts,
)
from icelens.analysis.policy.properties import (
    DATA_PATH,
    FOLDER_STORAGE_PATH,
    NAME_MAPPING_CHECKED,
    OBJECT_STORAGE,
    OBJECT_STORAGE_PATH,
    SORT_ORDER,
    Property,
)
from icelens.analysis.table import Table
from icelens.iceberg import releases
from icelens.iceberg.name_mapping import NAME_MAPPING_KEY
from icelens.models.maintenance import Action
from icelens.text import listed

VARIABLE_START = "${"  # Spark substitutes variables in the names that a procedure gets, however they are escaped
# The first release whose compaction keeps row ids in each file format.
_LINEAGE_RELEASES = {"avro": releases.ROW_LINEAGE_IN_AVRO, "orc": releases.ROW_LINEAGE_IN_ORC}
_SET_THE_RELEASE = "If Spark has that release or a later one, name it in ICELENS_ICEBERG_RELEASE."
# The actions that write data files or delete files.
_WRITING_ACTIONS = (Action.REWRITE_DATA_FILES, Action.REWRITE_POSITION_DELETE_FILES)


def why_unable(table: Table, action: Action) -> str | None:
    """Why Spark would fail at this action or damage the table, and what to do about it. None if it can run it."""
    if any(VARIABLE_START in name for name in name_parts(table)):
        return "Spark reads ${ in the table's name as a variable, and would act on another table. Rename the table."
    if "time" in table.metadata.column_types:
        return (
            "The table has a column of type time, which Spark lacks. So Spark's procedures fail, and an expiry "
            f"fails only after it has committed. {USE_TRINO}"
        )
    if table.metadata.format_version >= 3 and table.settings.has_iceberg(releases.ROW_LINEAGE) is False:
        return (
            "Spark needs Iceberg 1.10 to maintain a table of format version 3 and keep its row lineage. "
            f"{_how_to_upgrade(table)}"
        )
    if table.metadata.dropped_source_count and table.settings.has_iceberg(releases.DROPPED_PARTITION_COLUMNS) is False:
        return (
            "Before Iceberg 1.10, Spark cannot read a table that has dropped a column that it was once partitioned by. "
            f"{_how_to_upgrade(table)}"
        )
    if action is Action.REMOVE_ORPHAN_FILES and table.settings.has_iceberg(releases.SAFE_ORPHAN_REMOVAL) is False:
        return (
            "Iceberg 1.0 deletes a live file as an orphan if its path is spelled in two ways, such as s3:// and "
            f"s3a://. Iceberg 1.1 does not. {_how_to_upgrade(table)}"
        )
    if action in _WRITING_ACTIONS and (refused := _refused_path_property(table)):
        return (
            f"From Iceberg 1.9, Spark cannot write to a table that sets {refused.key}, as Athena's tables do. Set "
            f"the table property {DATA_PATH.key} to the same folder. If Spark's Iceberg is older, name its release in "
            "ICELENS_ICEBERG_RELEASE instead."
        )
    if action is Action.REWRITE_DATA_FILES:
        return _why_a_compaction_fails(table) or _why_a_compaction_changes_rows(table)
    return None


def why_no_scheduled_orphan_deletion(table: Table) -> str | None:
    """A clause that says why the release of Iceberg is not known to delete orphans safely. None if it is."""
    if table.settings.has_iceberg(releases.SAFE_ORPHAN_REMOVAL):
        return None
    return (
        "it needs Iceberg 1.1 or later, as 1.0 can take a live file for an orphan. If Spark has such a release, name "
        "it in ICELENS_ICEBERG_RELEASE"
    )


def _how_to_upgrade(table: Table) -> str:
    """The advice for a user whose release of Iceberg is set, and is too old."""
    return f"ICELENS_ICEBERG_RELEASE is {table.settings.iceberg_release}, so upgrade Iceberg and update that setting."


def _why_a_compaction_fails(table: Table) -> str | None:
    """Why rewrite_data_files would fail on the table's columns or sort order. None if it would not."""
    risks = table.counts.rewrite_risks
    order = table.properties[SORT_ORDER]
    if order and any(VARIABLE_START in "".join(each.path) for each in order.fields):
        return (
            f"A column in {table.properties.with_source(SORT_ORDER.key)} has ${{ in its name, which Spark reads as a "
            "variable. Rename the column, or remove it from that setting."
        )
    if table.metadata.is_sorted and not order and table.settings.has_iceberg(releases.SORT_BY_TABLE_ORDER) is False:
        return (
            "Before Iceberg 1.2, Spark's compaction does not find the table's sort order. Name the same columns in "
            f"the table property {SORT_ORDER.key}, or upgrade Iceberg and update ICELENS_ICEBERG_RELEASE."
        )
    if risks.reserved_names:
        return (
            f"Spark cannot read the table, because the column name {listed(risks.reserved_names)} is also that of one "
            "of Iceberg's metadata columns. Rename the column, or use Trino (--engine trino)."
        )
    if risks.null_boolean_names and not table.settings.has_iceberg(releases.ZORDER_OF_NULL_BOOLEANS):
        return (
            "Before Iceberg 1.12, Spark cannot z-order by a boolean column that has nulls, and "
            f"{listed(risks.null_boolean_names)} may have some. Remove it from "
            f"{table.properties.with_source(SORT_ORDER.key)}. {_SET_THE_RELEASE}"
        )
    return None


def _why_a_compaction_changes_rows(table: Table) -> str | None:
    """Why a compaction would succeed, but lose values or change row ids."""
    risks = table.counts.rewrite_risks
    if risks.unmapped_names and not table.properties[NAME_MAPPING_CHECKED]:
        return (
            f"Some imported files have no column that is spelled {listed(risks.unmapped_names)}. If they spell it in a "
            "different case, a compaction in Spark would replace its values with nulls. Add their spelling to "
            f"the table property {NAME_MAPPING_KEY}, or use Trino (--engine trino). If Spark already reads that "
            f"column correctly from those files, set the table property {NAME_MAPPING_CHECKED.key} to true."
        )
    for file_format in reversed(risks.lineage_file_formats):  # ORC first, as it needs the later release
        release = _LINEAGE_RELEASES[file_format]
        if not table.settings.has_iceberg(release):
            return (
                f"Before Iceberg {release[0]}.{release[1]}, a compaction in Spark changes the row ids of a table of "
                f"format version 3 that has or writes {file_format.upper()} files. {_SET_THE_RELEASE} Otherwise "
                "upgrade Iceberg first."
            )
    return None


def _refused_path_property(table: Table) -> Property[str | None] | None:
    """The table's deprecated write path property, if it has one that makes recent releases refuse to write."""
    properties = table.properties
    if properties.is_set(DATA_PATH) or table.settings.has_iceberg(releases.OLD_WRITE_PATHS_REFUSED) is False:
        return None
    if properties[OBJECT_STORAGE] and properties.is_set(OBJECT_STORAGE_PATH):
        return OBJECT_STORAGE_PATH
    return FOLDER_STORAGE_PATH if properties.is_set(FOLDER_STORAGE_PATH) else None


def enabling_change(table: Table, action: Action) -> Change | None:
    """The change that lets Spark write to a table with a deprecated write path: copy it to `write.data.path`."""
    refused = _refused_path_property(table) if action in _WRITING_ACTIONS else None
    folder = table.properties[refused] if refused else None
    return SetProperty(DATA_PATH.key, folder) if folder else None
