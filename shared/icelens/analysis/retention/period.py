"""Works out how long a table keeps its snapshots, from its properties and from any AWS service that expires them.

Besides Iceberg's and Athena's properties, there is `icepack.max_snapshot_age_days`, which IceLens shares with the tool
Icepack. It steers the recommended expiry, but no engine reads it, and health checks ignore it.
"""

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

# Iceberg's and Athena's retention properties.
_OWN_PROPERTIES: tuple[Property[Any], ...] = (
    MAX_SNAPSHOT_AGE,
    MIN_SNAPSHOTS,
    MAX_REF_AGE,
    VACUUM_AGE,
    VACUUM_MIN_SNAPSHOTS,
)


class RetentionPeriod(NamedTuple):
    """How long a table keeps its snapshots, and how many it keeps at least."""

    own_age_ms: int  # the retention without `icepack.max_snapshot_age_days`. Health goes by this
    age_ms: int  # the retention with that property. Recommendations go by this
    min_kept_count: int  # how many of a branch's newest snapshots stay, whatever their age
    is_known: bool  # false if one of Iceberg's or Athena's retention properties cannot be understood


def find_retention_period(
    properties: TableProperties, managed: Managed | None, age_property: Property[int]
) -> RetentionPeriod:
    """Combine the table's retention settings. Of the ages that are set, the longest counts.

    `managed` has the settings of any AWS service that maintains the table.

    `age_property` is the property that the table's engine reads. It counts even if unset, with its default.
    `icepack.max_snapshot_age_days` can shorten that default, but never an age that is set.
    """
    set_ages_ms = [properties[each] for each in (MAX_SNAPSHOT_AGE, VACUUM_AGE) if properties.is_set(each)]
    own_age_ms = max([properties[age_property], *set_ages_ms])
    if managed and managed.snapshot_age_ms:  # a service ignores the table's properties
        own_age_ms = managed.snapshot_age_ms
        set_ages_ms = [own_age_ms]

    policy_age_ms = properties[POLICY_SNAPSHOT_AGE]
    replaces_the_default = policy_age_ms is not None and not set_ages_ms
    age_ms = policy_age_ms or 0
    if not replaces_the_default:
        age_ms = max(age_ms, own_age_ms)

    min_kept_count = max(properties[MIN_SNAPSHOTS], properties[VACUUM_MIN_SNAPSHOTS])
    if managed and managed.min_snapshots_to_keep:
        min_kept_count = managed.min_snapshots_to_keep
    is_known = not any(properties.is_unknown(each) for each in _OWN_PROPERTIES)
    return RetentionPeriod(own_age_ms, age_ms, min_kept_count, is_known)
