"""The `unclustered` health check: a sorted table's files overlap on the sort column, so filters skip few of them."""

from icelens.analysis.engines.changes import SetProperty
from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.planning.overlap import LOOKUP_SHARE, LOOKUP_TARGETS
from icelens.analysis.status import percent
from icelens.analysis.table import Table
from icelens.models.maintenance import Action
from icelens.text import byte_size, counted, printable


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report the partitions in which a filter on one value of the sort column reads too much."""
    unclustered = table.backlog.unclustered
    sort_column = table.metadata.sort_column
    if sort_column is None or not unclustered.partition_count:
        return None
    name = printable(sort_column.column.name)
    place = f" in {counted(unclustered.partition_count, 'partition')}" if table.metadata.partition_spec else ""
    return Finding(
        f"The table is sorted by {name}, but its files overlap, so a look-up of one value reads "
        f"{byte_size(unclustered.lookup_bytes)} of {byte_size(unclustered.size_bytes)}{place}.",
        {
            "sort_column": name,
            "unclustered_partition_count": unclustered.partition_count,
            "unclustered_bytes": unclustered.size_bytes,
            "lookup_bytes": unclustered.lookup_bytes,
            "lookup_pct": percent(unclustered.lookup_bytes, unclustered.size_bytes),
            "threshold_bytes": LOOKUP_TARGETS * table.counts.sizes.target_bytes,
            "threshold_pct": 100 * LOOKUP_SHARE,
        },
    )


def fix(table: Table) -> Fix:
    """Advise a sort, and fuller column bounds where the recorded ones cannot tell the files apart."""
    unclustered = table.backlog.unclustered
    sentences = []
    actions: tuple[Action, ...] = ()
    change = None
    if unclustered.sortable_count and table.engine.sorts_across_files:
        if table.plans.sort.worthwhile.gain:  # some partition is still worth sorting
            sentences.append("Sort the partitions whose files overlap, with rewrite_data_files.")
            actions = (Action.REWRITE_DATA_FILES,)
        else:
            sentences.append("Two compactions in a row left the overlap, so no sort is advised until the next write.")
    # A partition is not sortable if its files' bounds are missing or truncated, as they would still seem to overlap.
    if unclustered.sortable_count < unclustered.partition_count and table.metadata.sort_column:
        mode = table.metadata.sort_column.bounds  # the column's metrics mode, such as truncate(16)
        change = SetProperty(mode.key, mode.longer)
        sentences.append(
            "Some files have no bounds for the sort column, or bounds truncated to a prefix that their values share. "
            f"A sort alone would not fix that. Set {printable(mode.key)} to {mode.longer}, and IceLens will then "
            "advise the sort."
        )
    if not table.engine.sorts_across_files:
        sentences.append(
            f"{table.engine.name.title()}'s compaction does not fix this, because the files that it writes still "
            "overlap. Sort the table with Spark: --engine spark prints the statements."
        )
    return Fix(" ".join(sentences), actions, change)


CHECK = Check(
    code="unclustered",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    why_it_matters="Each write sorts only its own rows, so the files' ranges overlap, and a filter on the sort column "
    "reads them all. Spark's usual compaction leaves them alone once they are of the right size.",
    when_raised="The table has a sort order, its own or `icelens.sort_order`, whose first field after any identity "
    "partition columns is a plain column. The issue is a warning when, in some partition, a look-up on that column "
    f"reads {LOOKUP_TARGETS} times the target file size and {LOOKUP_SHARE:.0%} of the partition. A z-ordered "
    "table does not get this issue.",
    what_to_do="[Sort those partitions](slow-queries.md#fix-an-overlap) with Spark.",
)
