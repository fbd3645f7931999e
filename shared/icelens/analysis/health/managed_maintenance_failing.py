"""Maintenance that AWS is meant to do, and does not."""

from icelens.analysis.health.check import Check, Finding, Fix, NoThresholds
from icelens.analysis.policy.properties import MAX_SNAPSHOT_AGE, MIN_SNAPSHOTS
from icelens.analysis.surroundings.managed import SERVICE_NAMES
from icelens.analysis.table import Table
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.models.base import Evidence
from icelens.models.maintenance import Action
from icelens.text import listed


def _obstacles(table: Table) -> list[str]:
    """Any one of these stops S3 Tables from expiring any snapshot of the table."""
    managed = table.managed
    if not (managed and managed.service == "s3tables" and managed.does(Action.EXPIRE_SNAPSHOTS)):
        return []
    keys = [known.key for known in (MAX_SNAPSHOT_AGE, MIN_SNAPSHOTS) if table.properties.is_set(known)]
    refs = [f"{ref.type} {ref.name}" for ref in table.metadata.tree.refs if ref.name != MAIN_BRANCH]
    return [*keys, *refs[:10]]


def find(table: Table, _: NoThresholds) -> Finding | None:
    managed = table.managed
    obstacles = _obstacles(table)
    if not (managed and (managed.failures or obstacles)):
        return None
    sentences = [
        f"The last {action} by {SERVICE_NAMES[managed.service]} failed: {error.rstrip('.')}."
        for action, error in managed.failures.items()
    ]
    if any(action not in managed.actions for action in managed.failures):
        sentences.append("The job is now off, which Glue does after four failures in a row.")
    if obstacles:
        sentences.insert(0, f"S3 Tables expires no snapshot of a table with {listed(obstacles)}.")
    evidence: Evidence = {
        "failed_actions": list(map(str, managed.failures)),
        "obstacles": obstacles,
        "threshold_count": 1,
    }
    return Finding(" ".join(sentences), {"service": managed.service, **evidence})


def cure(table: Table) -> Fix:
    if obstacles := _obstacles(table):
        return Fix(f"Remove {listed(obstacles)}, or turn the table's snapshot management off and expire it yourself.")
    return Fix(
        "Fix the cause that the service gives, which is often a right that its role lacks. Or turn that job off, and "
        "IceLens will advise it. The service is asked once a day."
    )


CHECK = Check(
    code="managed_maintenance_failing",
    thresholds=NoThresholds,
    find=find,
    fix=cure,
    source="service",
    needs_maintenance=False,
    why_it_matters="Nobody maintains the table, because everyone takes it that AWS does.",
    when_raised="The issue is a warning when the last run of a [managed job](engines.md#managed-maintenance) failed. "
    "In S3 Tables it is also raised for a tag, a branch or a `history.expire.*` retention, each of which stops "
    "snapshot management.",
    what_to_do="Fix the cause that the message names, or turn the service's job off.",
)
