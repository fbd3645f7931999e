"""The `managed_maintenance_failing` health check: AWS is meant to maintain the table, and is failing to.

The service that does so is Glue's table optimizer or S3 Tables.
"""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.policy.properties import MAX_SNAPSHOT_AGE, MIN_SNAPSHOTS
from icelens.analysis.surroundings.managed import SERVICE_NAMES
from icelens.analysis.table import Table
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.models.base import Evidence
from icelens.models.maintenance import Action
from icelens.text import listed


def _obstacles(table: Table) -> list[str]:
    """Name the table's retention properties, tags and branches, each of which stops S3 Tables' snapshot expiry."""
    managed = table.managed
    if not (managed and managed.service == "s3tables" and managed.does(Action.EXPIRE_SNAPSHOTS)):
        return []
    keys = [known.key for known in (MAX_SNAPSHOT_AGE, MIN_SNAPSHOTS) if table.properties.is_set(known)]
    refs = [f"{ref.type} {ref.name}" for ref in table.metadata.tree.refs if ref.name != MAIN_BRANCH]
    return [*keys, *refs[:10]]


def find(table: Table, _: NoThresholds) -> Finding | None:
    """Report the service's failed jobs, and anything that stops S3 Tables from expiring snapshots."""
    managed = table.managed
    obstacles = _obstacles(table)
    if not (managed and (managed.failures or obstacles)):
        return None
    sentences = [
        f"The last run of {action} by {SERVICE_NAMES[managed.service]} failed: {error.rstrip('.')}."
        for action, error in managed.failures.items()
    ]
    if any(action not in managed.actions for action in managed.failures):
        sentences.append("The job is now turned off. Glue does that after four failures in a row.")
    if obstacles:
        sentences.insert(0, f"S3 Tables expires none of the table's snapshots while it has {listed(obstacles)}.")
    evidence: Evidence = {
        "failed_actions": list(map(str, managed.failures)),
        "obstacles": obstacles,
        "threshold_count": 1,
    }
    return Finding(" ".join(sentences), {"service": managed.service, **evidence})


def fix(table: Table) -> Fix:
    if obstacles := _obstacles(table):
        return Fix(
            f"If you need {listed(obstacles)}, turn off the table's snapshot management in S3 Tables and expire its "
            f"snapshots yourself. If not, remove {'it' if len(obstacles) == 1 else 'them'}. S3 Tables then expires "
            "snapshots by its own retention, which may be shorter, so check that first."
        )
    return Fix(
        "Fix the error that the service reports, which is often a permission that its IAM role lacks. Or turn that "
        "job off, and IceLens will recommend the work instead. IceLens asks the service again once a day."
    )


CHECK = Check(
    code="managed_maintenance_failing",
    thresholds=NoThresholds,
    find=find,
    fix=fix,
    source="service",
    needs_maintenance=False,
    why_it_matters="Nobody maintains the table, because everyone assumes that AWS does.",
    when_raised="The issue is a warning when the last run of a [managed job](engines.md#managed-maintenance) failed. "
    "In S3 Tables it is also raised for a tag, a branch or a `history.expire.*` retention, each of which stops "
    "snapshot management.",
    what_to_do="Fix the cause that the message names, or turn the service's job off.",
)
