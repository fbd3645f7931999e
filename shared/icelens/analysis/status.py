"""A table's status at a moment: its facts, and what the clock adds."""

from datetime import datetime

from icelens.analysis.cached import TableFacts
from icelens.analysis.expiry import count_expirable
from icelens.analysis.properties import TableProperties
from icelens.clock import to_millis
from icelens.models.base import TableIdentity
from icelens.models.status import SnapshotFacts, TableStatus
from icelens.names import TableName


def identify(table: TableName, facts: TableFacts) -> TableIdentity:
    return TableIdentity(
        database=table.database, table_name=table.name, location=facts.location, format_version=facts.format_version
    )


def status_at(table: TableName, facts: TableFacts, now: datetime) -> TableStatus:
    tree, now_ms = facts.snapshots, to_millis(now)

    def age_hours(timestamp_ms: int | None) -> float | None:
        # A writer's clock can be ahead of ours.
        return None if timestamp_ms is None else round(max(0, now_ms - timestamp_ms) / 3_600_000, 1)

    return TableStatus(
        table=identify(table, facts),
        collected_at=now,
        source="live",
        stale=False,
        collection=facts.collection,
        snapshot=SnapshotFacts(
            current_snapshot_id=tree.current_snapshot_id,
            current_snapshot_id_str=None if tree.current_snapshot_id is None else str(tree.current_snapshot_id),
            snapshot_count=len(tree.timestamps_ms),
            hours_since_last_snapshot=age_hours(tree.current_timestamp_ms),
            oldest_snapshot_age_hours=age_hours(min(tree.timestamps_ms, default=None)),
            expirable_snapshot_count=count_expirable(tree, TableProperties(facts.properties), now_ms),
        ),
        files=facts.files,
        derived=facts.derived,
        manifests=facts.manifests,
        partitions=facts.partitions,
        storage=facts.storage,
        last_error=None,
    )
