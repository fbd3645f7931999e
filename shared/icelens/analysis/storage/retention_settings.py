"""Names the settings that decide how long a table keeps its snapshots, and where each was set, for messages."""

from icelens.analysis.policy.properties import (
    MAX_SNAPSHOT_AGE,
    MIN_SNAPSHOTS,
    POLICY_SNAPSHOT_AGE,
    VACUUM_AGE,
    VACUUM_MIN_SNAPSHOTS,
)
from icelens.analysis.surroundings.managed import SERVICE_NAMES
from icelens.analysis.table import Table


def retention_setting(table: Table) -> str:
    """The name of the property or the AWS service that sets how long the table's snapshots are kept."""
    properties = table.properties
    age_ms = table.expiry.period.age_ms
    if properties[POLICY_SNAPSHOT_AGE] == age_ms:
        return properties.with_source(POLICY_SNAPSHOT_AGE.key)
    if table.managed and table.managed.snapshot_age_ms:
        return SERVICE_NAMES[table.managed.service]
    for known in (MAX_SNAPSHOT_AGE, VACUUM_AGE):
        if properties.is_set(known) and properties[known] == age_ms:
            return properties.with_source(known.key)
    return properties.with_source(table.engine.expiry.age_property.key)


def min_count_setting(table: Table) -> str:
    """The name of the property or the AWS service that sets the least number of snapshots to keep."""
    properties = table.properties
    if table.managed and table.managed.min_snapshots_to_keep:
        return SERVICE_NAMES[table.managed.service]
    known = VACUUM_MIN_SNAPSHOTS if properties[VACUUM_MIN_SNAPSHOTS] > properties[MIN_SNAPSHOTS] else MIN_SNAPSHOTS
    return properties.with_source(known.key)
