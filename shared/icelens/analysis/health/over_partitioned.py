"""The `over_partitioned` health check: the partition spec is too fine for the amount of data."""

from pydantic import BaseModel

from icelens.analysis.health.check import Check, Count, Finding, Fix, Ratio
from icelens.analysis.health.coarser_spec import coarser_spec
from icelens.analysis.safety.ownership import ownership_of
from icelens.analysis.table import Table
from icelens.text import byte_size, counted


class Thresholds(BaseModel):
    """The limits at which `over_partitioned` is raised. `when_raised` below explains them."""

    over_partitioned_count: Count = 1_000
    over_partitioned_target_share: Ratio = 1 / 32


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report a spec with many partitions that are, on average, far smaller than one file of the target size."""
    partitions = table.counts.partitions
    # Partitions of older specs are left out: their spec has been changed already, and compaction merges them.
    if partitions is None or partitions.current_spec_count < max(2, limits.over_partitioned_count):
        return None
    count = partitions.current_spec_count
    average = partitions.current_spec_bytes // partitions.current_spec_count
    threshold_bytes = table.counts.sizes.target_bytes * limits.over_partitioned_target_share
    if average >= threshold_bytes:
        return None
    return Finding(
        f"{counted(count, 'partition')} hold {byte_size(average)} each on average. "
        "Compaction cannot merge files across partitions, so the table needs a coarser partition spec.",
        {
            "partition_count": count,
            "avg_partition_size_bytes": average,
            "threshold_count": limits.over_partitioned_count,
            "threshold_bytes": int(threshold_bytes),
        },
    )


def fix(table: Table) -> Fix:
    """Advise a spec coarse enough to end the issue, by making the partitions either large enough or few enough."""
    if ownership_of(table).is_mirror:
        return Fix("This table only mirrors a table of another format. Partition that table more coarsely.")
    factor = 1.0  # dividing the number of partitions by this would end the issue
    if partitions := table.counts.partitions:
        limits = CHECK.thresholds_of(table)
        wanted_bytes = table.counts.sizes.target_bytes * limits.over_partitioned_target_share
        factor_for_size = wanted_bytes * partitions.current_spec_count / max(1, partitions.current_spec_bytes)
        factor_for_count = partitions.current_spec_count / limits.over_partitioned_count
        factor = min(factor_for_size, factor_for_count)
    # Twice as coarse as is needed, so that the issue is not back next week.
    advice, change = coarser_spec(table, 2 * factor)
    return Fix(f"{advice} A compaction under the new spec merges the old partitions' files.", change=change)


CHECK = Check(
    code="over_partitioned",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    needs_maintenance=False,
    why_it_matters="A file belongs to one partition, so tiny partitions mean tiny files that no compaction can merge.",
    when_raised="The issue is a warning when the current spec has at least {over_partitioned_count} partitions, and "
    "their average size is under {over_partitioned_target_share} times the target file size.",
    what_to_do="Change to a coarser partition spec, such as months in place of hours. The remedy has the `ALTER "
    "TABLE`, unless the table's writers [would then lose or duplicate rows](safety.md#a-new-partition-spec).",
)
