"""How long a table keeps its snapshots: by its own properties, by a service that maintains it, and by its policy."""

from typing import Any, NamedTuple

from icelens.analysis.policy.properties import (
    MAX_REF_AGE,
    MAX_SNAPSHOT_AGE,
    MIN_SNAPSHOTS,
    POLICY_SNAPSHOT_AGE,
    VACUUM_AGE,
    VACUUM_MIN_SNAPSHOTS,
    Property,
    TableProperties,
)
from icelens.analysis.surroundings.managed import Managed

_OWN_PROPERTIES: tuple[Property[Any], ...] = (
    MAX_SNAPSHOT_AGE,
    MIN_SNAPSHOTS,
    MAX_REF_AGE,
    VACUUM_AGE,
    VACUUM_MIN_SNAPSHOTS,
)


class RetentionPeriod(NamedTuple):
    own_age_ms: int  # which health goes by
    age_ms: int  # with the policy, which advice goes by
    min_kept_count: int
    is_known: bool  # false if one of the table's own properties cannot be understood


def find_retention_period(
    properties: TableProperties, managed: Managed | None, age_property: Property[int]
) -> RetentionPeriod:
    """Of the ages that are set, the longest counts. `age_property` is the one that the engine reads, set or not."""
    own_ages_ms = [properties[each] for each in (MAX_SNAPSHOT_AGE, VACUUM_AGE) if properties.is_set(each)]
    own_age_ms = max([properties[age_property], *own_ages_ms])
    if managed and managed.snapshot_age_ms:  # a service ignores the table's properties
        own_age_ms = managed.snapshot_age_ms
        own_ages_ms = [own_age_ms]

    age_ms = properties[POLICY_SNAPSHOT_AGE]
    if age_ms is None or own_ages_ms:
        age_ms = max(age_ms or 0, own_age_ms)

    min_kept_count = max(properties[MIN_SNAPSHOTS], properties[VACUUM_MIN_SNAPSHOTS])
    if managed and managed.min_snapshots_to_keep:
        min_kept_count = managed.min_snapshots_to_keep
    return RetentionPeriod(
        own_age_ms, age_ms, min_kept_count, is_known=not any(map(properties.is_unknown, _OWN_PROPERTIES))
    )
