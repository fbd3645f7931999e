"""Merges a table's own properties with those that the policy file gives it.

The policy file is a list of rules, numbered from 1. Each sets properties for the tables that match its patterns. A
later rule beats an earlier one, and the table's own property beats the file, except for the properties in `_SAFER`.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from icelens.analysis.policy.properties import (
    DELETE_ORPHANS,
    DELETE_RATIO_THRESHOLD,
    ERASE_WITHIN,
    FILE_DELETE_THRESHOLD,
    MIN_INPUT_FILES,
    NAME_MAPPING_CHECKED,
    OWNS_EXTERNAL_FILES,
    POLICY_SNAPSHOT_AGE,
    POLICY_TARGET_SIZE,
    QUIET_TIME,
    SET_ON_THE_TABLE,
    SORT_ORDER,
    WRITER_STATE,
    Property,
    TableProperties,
    canonical_key,
    read_properties,
)
from icelens.names import TableName
from icelens.settings import Options

_DELETE_THRESHOLDS = (FILE_DELETE_THRESHOLD, DELETE_RATIO_THRESHOLD)
# The policy file's keys that affect how a table's files are measured, so that a change means measuring them again.
# tests/analysis/facts/test_facts.py notices one that is missing.
MEASURING_KEYS = {
    known.key
    for known in (POLICY_TARGET_SIZE, MIN_INPUT_FILES, *_DELETE_THRESHOLDS, SORT_ORDER, QUIET_TIME, ERASE_WITHIN)
}
# For these properties the safer of two values wins, wherever it is set: the longer retention, the stricter safety
# rule, and the shorter deadline for erasing deleted rows. Each has the function that picks the safer value.
_SAFER: dict[Property[Any], Callable[[Any, Any], Any]] = {
    POLICY_SNAPSHOT_AGE: max,
    WRITER_STATE: max,
    OWNS_EXTERNAL_FILES: min,
    NAME_MAPPING_CHECKED: min,
    DELETE_ORPHANS: min,
    ERASE_WITHIN: min,
}


class MergedProperties(NamedTuple):
    """Properties as text, merged from several places, and where each came from."""

    properties: dict[str, str]
    sources: dict[str, str]  # by canonical key, such as "table" or "policy file, rule 2"


class MeasureSettings(NamedTuple):
    """Properties that are set elsewhere than on a table, and affect the figures computed from its manifests.

    An example is a target file size, which decides which files count as small.
    """

    overrides: dict[str, str]  # these beat the table's own properties
    defaults: dict[str, str]  # from the policy file. The table's own properties beat these


NO_MEASURE_SETTINGS = MeasureSettings({}, {})


def policy_file_properties(options: Options, name: TableName) -> MergedProperties:
    """The properties that the policy file gives a table, merged from every rule that matches it."""
    merged = MergedProperties({}, {})
    for number in _covering_rules(options, name):
        merged = merge_properties(options.policy[number - 1].properties, merged, f"policy file, rule {number}")
    return merged


def _covering_rules(options: Options, name: TableName) -> list[int]:
    """The numbers of the rules that match a table, in order."""
    covering = options.indexed_policy.patterns_covering(str(name)) if options.policy else []
    return sorted({number for number, _ in covering})


def properties_in_force(own: Mapping[str, str], options: Options, name: TableName) -> TableProperties:
    """A table's own properties merged with the policy file's, and parsed."""
    merged = merge_properties(own, policy_file_properties(options, name))
    return read_properties(merged.properties, merged.sources)


def measure_settings_for(options: Options, name: TableName, overrides: Mapping[str, str]) -> MeasureSettings:
    """A table's measure settings: these overrides, and whatever in the policy file affects its measurement."""
    given = policy_file_properties(options, name).properties
    return MeasureSettings(dict(overrides), {key: text for key, text in given.items() if key in MEASURING_KEYS})


def find_near_miss(options: Options, name: TableName, in_force: TableProperties) -> int | None:
    """The number of a rule that would keep more of the table's files, and was probably meant to match it.

    Such a rule's pattern matches once its first name is removed, as `lake.sales.*` does for `sales.orders`. There,
    `lake` may be what some engine calls the catalog, or a parent namespace. A rule that turns maintenance off counts
    too. The result is None if there is no such rule.
    """
    is_nested = "." in name.database
    near = options.indexed_policy.patterns_nearly_covering(str(name)) if options.policy else []
    # Without its first name, `sales.*` would match any table in a nested namespace, which shows nothing.
    numbers = {number for number, pattern in near if not (is_nested and pattern.partition(".")[2].startswith("*"))}
    for number in sorted(numbers.difference(_covering_rules(options, name))):
        if _keeps_more(read_properties(options.policy[number - 1].properties), in_force):
            return number
    return None


def _keeps_more(given: TableProperties, in_force: TableProperties) -> bool:
    """Whether a rule's properties would keep files that those in force let an expiry or an orphan removal delete."""
    keeps_longer = (given[POLICY_SNAPSHOT_AGE] or 0) > (in_force[POLICY_SNAPSHOT_AGE] or 0)
    protects_longer = given.is_set(WRITER_STATE) and given[WRITER_STATE] > in_force[WRITER_STATE]
    is_off = given.maintenance_enabled is False
    turns_maintenance_off = is_off and in_force.maintenance_enabled is None
    keeps_orphans = in_force.deletes_orphans and (
        is_off or (given.is_set(DELETE_ORPHANS) and not given.deletes_orphans)
    )
    return keeps_longer or protects_longer or turns_maintenance_off or keeps_orphans


def merge_properties(
    own: Mapping[str, str], given: MergedProperties, source: str = SET_ON_THE_TABLE
) -> MergedProperties:
    """Lay the properties `own` over those `given`. Where both set one, `own` wins, unless the other value is safer.

    `source` says where `own` was set.
    """
    winners = {key for key in given.properties if key not in map(canonical_key, own)}  # the keys for which `given` wins
    if given.properties.keys() - winners:  # some property is set in both
        own_values = read_properties(own)
        given_values = read_properties(given.properties)
        for known, safer in _SAFER.items():
            both_set = own_values.is_set(known) and given_values.is_set(known)
            if both_set and safer(own_values[known], given_values[known]) != own_values[known]:
                winners.add(known.key)
    kept = {key: text for key, text in own.items() if canonical_key(key) not in winners}
    merged = MergedProperties(kept, {canonical_key(key): source for key in kept})
    for key in sorted(winners):
        merged.properties[key] = given.properties[key]
        merged.sources[key] = given.sources.get(key, "")
    return merged
