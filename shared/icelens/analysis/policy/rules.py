"""Joins a table's own properties with those that the policy file gives it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from icelens.analysis.policy.properties import (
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

# The policy file's keys by which facts are measured. tests/analysis/facts/test_facts.py notices one that is missing.
_DELETE_THRESHOLDS = (FILE_DELETE_THRESHOLD, DELETE_RATIO_THRESHOLD)
MEASURING_KEYS = {
    known.key
    for known in (POLICY_TARGET_SIZE, MIN_INPUT_FILES, *_DELETE_THRESHOLDS, SORT_ORDER, QUIET_TIME, ERASE_WITHIN)
}
# Of these, the longer retention, the stricter guard and the shorter deadline win, wherever they are set.
_SAFER: dict[Property[Any], Callable[[Any, Any], Any]] = {
    POLICY_SNAPSHOT_AGE: max,
    WRITER_STATE: max,
    OWNS_EXTERNAL_FILES: min,
    NAME_MAPPING_CHECKED: min,
    ERASE_WITHIN: min,
}


class MergedProperties(NamedTuple):
    properties: dict[str, str]
    sources: dict[str, str]  # by key


class MeasureSettings(NamedTuple):
    """The settings from outside a table by which its files are measured."""

    overrides: dict[str, str]  # these beat the table's own properties
    defaults: dict[str, str]  # these give way to them


NO_MEASURE_SETTINGS = MeasureSettings({}, {})


def policy_file_properties(options: Options, name: TableName) -> MergedProperties:
    joined = MergedProperties({}, {})
    for number in _covering_rules(options, name):
        joined = merge_properties(options.policy[number - 1].properties, joined, f"policy file, rule {number}")
    return joined


def _covering_rules(options: Options, name: TableName) -> list[int]:
    covering = options.indexed_policy.patterns_covering(str(name)) if options.policy else []
    return sorted({number for number, _ in covering})


def properties_in_force(own: Mapping[str, str], options: Options, name: TableName) -> TableProperties:
    return read_properties(merge_properties(own, policy_file_properties(options, name)).properties)


def measure_settings_for(options: Options, name: TableName, overrides: Mapping[str, str]) -> MeasureSettings:
    given = policy_file_properties(options, name).properties
    return MeasureSettings(dict(overrides), {key: text for key, text in given.items() if key in MEASURING_KEYS})


def find_near_miss(options: Options, name: TableName, in_force: TableProperties) -> int | None:
    """The number of a rule that would keep more of the table's snapshots, and covers it but for a name in front.

    That name may be the one that some engine has for the catalog, or a namespace that others are nested in.
    """
    is_nested = "." in name.database
    near = options.indexed_policy.patterns_nearly_covering(str(name)) if options.policy else []
    numbers = {number for number, pattern in near if not (is_nested and pattern.partition(".")[2].startswith("*"))}
    for number in sorted(numbers.difference(_covering_rules(options, name))):
        given = read_properties(options.policy[number - 1].properties)
        keeps_longer = (given[POLICY_SNAPSHOT_AGE] or 0) > (in_force[POLICY_SNAPSHOT_AGE] or 0)
        protects_longer = given.is_set(WRITER_STATE) and given[WRITER_STATE] > in_force[WRITER_STATE]
        turns_maintenance_off = given.maintenance_enabled is False and in_force.maintenance_enabled is None
        if keeps_longer or protects_longer or turns_maintenance_off:
            return number
    return None


def merge_properties(
    own: Mapping[str, str], given: MergedProperties, source: str = SET_ON_THE_TABLE
) -> MergedProperties:
    winners = {key for key in given.properties if key not in map(canonical_key, own)}
    if given.properties.keys() - winners:
        own_values = read_properties(own)
        given_values = read_properties(given.properties)
        for known, safer in _SAFER.items():
            both_set = own_values.is_set(known) and given_values.is_set(known)
            if both_set and safer(own_values[known], given_values[known]) != own_values[known]:
                winners.add(known.key)
    kept = {key: text for key, text in own.items() if canonical_key(key) not in winners}
    return MergedProperties(
        kept | {key: given.properties[key] for key in sorted(winners)},
        {canonical_key(key): source for key in kept} | {key: given.sources.get(key, "") for key in sorted(winners)},
    )
