"""The `metadata_size` health check: the table's metadata.json is large."""

from pydantic import BaseModel

from icelens.analysis.engines.changes import SetProperty
from icelens.analysis.health.check import Check, Count, Finding, Fix
from icelens.analysis.policy.properties import (
    LOWER_WRITER_STATE_ADVICE,
    MAX_SNAPSHOT_AGE,
    MIN_SNAPSHOTS,
    POLICY_SNAPSHOT_AGE,
)
from icelens.analysis.safety.verdicts import may_free_history
from icelens.analysis.table import Table
from icelens.clock import HOUR_MS
from icelens.models.maintenance import Action
from icelens.text import byte_size, duration


class Thresholds(BaseModel):
    """The limits at which `metadata_size` is raised. `when_raised` below explains them."""

    metadata_warning_bytes: Count = 10 << 20
    metadata_critical_bytes: Count = 50 << 20


def find(table: Table, limits: Thresholds) -> Finding | None:
    """Report a large metadata.json, unless nothing could bring it under the threshold."""
    metadata = table.metadata
    size = metadata.size_bytes
    is_critical = size >= limits.metadata_critical_bytes
    threshold = limits.metadata_critical_bytes if is_critical else limits.metadata_warning_bytes
    # Nothing fixes a current schema that is too large by itself.
    if size < threshold or metadata.current_schema_bytes >= threshold:
        return None
    # If no expiry is allowed, only the properties and the metadata log can shrink, and that must be enough.
    if size - metadata.property_bytes - metadata.log_bytes >= threshold and not may_free_history(table):
        return None
    snapshot_count = len(metadata.tree.snapshots)
    return Finding(
        f"metadata.json is {byte_size(size)}. That slows every query, which reads it, and every commit, which "
        "rewrites it.",
        {"metadata_size_bytes": size, "snapshot_count": snapshot_count, "threshold_bytes": threshold},
        is_critical,
    )


def is_fixed_by_expiry(table: Table) -> bool:
    """Whether an expiry would bring metadata.json under the warning threshold."""
    return table.expiry.metadata_bytes_after < CHECK.thresholds_of(table).metadata_warning_bytes


def fix(table: Table) -> Fix:
    """Advise an expiry if that is enough. Otherwise name what takes the room, and say how to shrink it."""
    expiry = table.expiry
    metadata = table.metadata
    if is_fixed_by_expiry(table) and may_free_history(table):
        return Fix("Expire the old snapshots, with the schemas that only they use.", (Action.EXPIRE_SNAPSHOTS,))

    # `cause_bytes` is the size from which the properties or the metadata log are blamed: half of what an expiry would
    # leave. If no expiry is allowed, the issue is raised only because of those two, so the larger one is blamed.
    cause_bytes = expiry.metadata_bytes_after / 2
    if not may_free_history(table):
        cause_bytes = max(metadata.property_bytes, metadata.log_bytes)
    if metadata.property_bytes >= cause_bytes:
        return Fix(
            f"The table's properties take {byte_size(metadata.property_bytes)}. Find the large ones with SHOW "
            "TBLPROPERTIES, and unset those that nothing needs."
        )
    if metadata.log_bytes >= cause_bytes:
        return Fix(
            f"The metadata log, which lists earlier metadata files, takes {byte_size(metadata.log_bytes)}. Lower "
            "write.metadata.previous-versions-max, which Iceberg sets to 100 by default.",
            change=SetProperty("write.metadata.previous-versions-max", 100, deletes=True),
        )

    # What is left belongs to snapshots that something keeps.
    text = f"Even after an expiry, metadata.json would take about {byte_size(expiry.metadata_bytes_after)}."
    kept_by_refs_count = sum(kept.snapshot_count for kept in expiry.outcome.kept_by_refs)
    if 2 * kept_by_refs_count > len(expiry.outcome.retained):
        return Fix(
            f"{text} Drop the tags and branches that keep old snapshots, if nobody needs them, or lower "
            f"{MIN_SNAPSHOTS.key}. Either shortens time travel."
        )
    # `unprotected_outcome` is what the expiry would keep if no writer or reader still needed an old snapshot.
    if len(expiry.outcome.retained) > 2 * len(expiry.unprotected_outcome.retained):
        if expiry.protection.ways_back:
            return Fix(f"{text} Its snapshots are kept until the issue rows_lost ends, or you mute it.")
        return Fix(
            f"{text} Most of its snapshots are kept for a writer that has stopped. If that writer will not resume, "
            f"{LOWER_WRITER_STATE_ADVICE}."
        )

    # The retention itself keeps too much, so it is scaled down to fit the threshold.
    share = CHECK.thresholds_of(table).metadata_warning_bytes / expiry.metadata_bytes_after
    hours = max(1, int(expiry.period.age_ms * share / 2 / HOUR_MS))  # half, to leave room for a day's commits
    if table.properties.is_set(POLICY_SNAPSHOT_AGE):  # otherwise the longer of the two retentions would apply
        text += f" Unset {table.properties.with_source(POLICY_SNAPSHOT_AGE.key)} first."
    return Fix(
        f"{text} Commit less often, or lower {MAX_SNAPSHOT_AGE.key} to {hours * HOUR_MS} (about {duration(hours)}), "
        "which shortens time travel.",
        change=SetProperty(MAX_SNAPSHOT_AGE.key, hours * HOUR_MS, deletes=True),
    )


CHECK = Check(
    code="metadata_size",
    thresholds=Thresholds,
    find=find,
    fix=fix,
    why_it_matters="Every query reads `metadata.json`, every commit writes it again, and some catalogs refuse a large "
    "one.",
    when_raised="The issue is a warning when the uncompressed file reaches {metadata_warning_bytes}, and critical at "
    "{metadata_critical_bytes}.",
    what_to_do="Run `expire_snapshots`, which can also remove unused schemas. If what the retention keeps is too much "
    "by itself, the remedy names the cause: the retention, tags and branches, or large properties.",
)
