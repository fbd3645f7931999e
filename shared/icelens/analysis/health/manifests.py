"""The `manifests` health check: the current snapshot has many manifests that a rewrite would merge."""

from pydantic import BaseModel

from icelens.analysis.health import causes
from icelens.analysis.health.check import Check, Count, Finding, Fix
from icelens.analysis.safety.rewrites import why_the_specs_fail_a_manifest_rewrite
from icelens.analysis.table import Table
from icelens.models.maintenance import Action
from icelens.text import counted


class Thresholds(BaseModel):
    """The limits at which `manifests` is raised. `when_raised` below explains them."""

    manifests_warning_count: Count = 100
    manifests_critical_count: Count = 1_000


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report the manifests that a rewrite would remove, unless the partition specs would make that rewrite fail."""
    removable = table.backlog.removable_manifest_count
    total = table.counts.manifests.count
    is_critical = removable > limits.manifests_critical_count
    threshold = limits.manifests_critical_count if is_critical else limits.manifests_warning_count
    if removable <= threshold or why_the_specs_fail_a_manifest_rewrite(table):
        return None
    return Finding(
        f"Query planning goes through {counted(total, 'manifest')}. Rewriting them would remove {removable:,}.",
        {"manifest_count": total, "removable_manifest_count": removable, "threshold_count": threshold},
        is_critical,
    )


def fix(table: Table) -> Fix:
    rewrite = Fix(
        "Rewrite the manifests into a few large ones. This changes no data file.", (Action.REWRITE_MANIFESTS,)
    )
    return rewrite.with_cause(causes.cause_of_many_manifests(table))


CHECK = Check(
    code="manifests",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    why_it_matters="A query must fetch the manifests before it can start, and each is a request of its own.",
    when_raised="The issue is a warning when a rewrite would remove more than {manifests_warning_count} manifests, and "
    "critical when it would remove more than {manifests_critical_count}. It is not raised where the table's partition "
    "specs would make Spark's `rewrite_manifests` fail.",
    what_to_do="Run `rewrite_manifests`.",
)
