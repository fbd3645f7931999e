"""Declares every table property that IceLens reads, and finds their values for a table.

Some are Iceberg's or Athena's. The others, the *policy* properties, are IceLens's own: `icelens.*`, `compaction_skip`,
and the `icepack.*` names that it shares with Icepack, another maintenance tool. Their keys may have any case, stray
spaces, and `-` for `_`. They can also come from the *policy file*, which sets properties for tables by name pattern.

A value that cannot be parsed, or a key that looks misspelt, is recorded as a *problem*. The actions that depend on the
property then wait, because its default may not be what the owner meant.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache, partial
from typing import Any, Generic, TypeVar

from icelens.analysis.policy import parsers
from icelens.analysis.policy.mutes import Mutes, parse_mutes
from icelens.analysis.policy.sort_order import SortOrder, parse_sort_order
from icelens.clock import DAY_MS, HOUR_MS, MINUTE_MS
from icelens.iceberg import limits
from icelens.iceberg.limits import MIB
from icelens.models.maintenance import DELETING_ACTIONS, REWRITES, Action, PropertyProblem
from icelens.names import EngineName
from icelens.sizes import parse_size

T = TypeVar("T")

SET_ON_THE_TABLE = "table"  # the source of a property that neither the policy file nor the option --set gave
POLICY_PREFIX = "icepack."
THRESHOLD_PREFIX = "icelens.threshold."
_OWN_PREFIXES = (POLICY_PREFIX, "icelens.", "compaction")


@dataclass(frozen=True)
class Property(Generic[T]):
    """The declaration of one table property, whose parsed value has the type `T`."""

    key: str
    parse: Callable[[str], T]
    default: T
    affects: tuple[Action, ...] = ()  # the actions that are withheld while the value cannot be understood

    @property
    def is_read_by_iceberg(self) -> bool:
        """Whether this is one of Iceberg's own properties. Athena's keys have no dot."""
        return "." in self.key and not self.key.startswith(_OWN_PREFIXES)


_EXPIRY = (Action.EXPIRE_SNAPSHOTS,)
_COMPACTION = (Action.REWRITE_DATA_FILES,)
_DELETE_REWRITE = (Action.REWRITE_POSITION_DELETE_FILES,)
_BOTH_REWRITES = _COMPACTION + _DELETE_REWRITE

# Iceberg's properties.
TARGET_SIZE = Property("write.target-file-size-bytes", parsers.file_size, 512 * MIB, _COMPACTION)
DELETE_TARGET_SIZE = Property("write.delete.target-file-size-bytes", parsers.file_size, 64 * MIB, _DELETE_REWRITE)
DELETE_GRANULARITY = Property("write.delete.granularity", parsers.granularity, "file", _DELETE_REWRITE)
MANIFEST_TARGET_SIZE = Property("commit.manifest.target-size-bytes", parsers.file_size, 8 * MIB, REWRITES)
MAX_SNAPSHOT_AGE = Property("history.expire.max-snapshot-age-ms", parsers.whole_number, 5 * DAY_MS, _EXPIRY)
MIN_SNAPSHOTS = Property("history.expire.min-snapshots-to-keep", parsers.java_count, 1, _EXPIRY)
MAX_REF_AGE = Property[int | None]("history.expire.max-ref-age-ms", parsers.whole_number, None, _EXPIRY)
GC_ENABLED = Property("gc.enabled", parsers.java_boolean, True, _EXPIRY)
DELETE_OLD_METADATA = Property("write.metadata.delete-after-commit.enabled", parsers.java_boolean, False)
LOCATION_PROVIDER = Property("write.location-provider.impl", parsers.short_text, "")
DISTRIBUTION_MODE = Property("write.distribution-mode", lambda text: parsers.short_text(text).lower(), "")
MANIFEST_MERGE = Property("commit.manifest-merge.enabled", parsers.java_boolean, True)
DATA_PATH = Property[str | None]("write.data.path", str, None)
OBJECT_STORAGE = Property("write.object-storage.enabled", parsers.java_boolean, False)
OBJECT_STORAGE_PATH = Property[str | None]("write.object-storage.path", str, None)
FOLDER_STORAGE_PATH = Property[str | None]("write.folder-storage.path", str, None)
TABLE_OWNER = Property[str | None]("owner", parsers.short_text, None)

# Athena's properties.
VACUUM_AGE = Property("vacuum_max_snapshot_age_seconds", parsers.seconds_in_ms, 5 * DAY_MS, _EXPIRY)
VACUUM_MIN_SNAPSHOTS = Property("vacuum_min_snapshots_to_keep", parsers.count, 1, _EXPIRY)
ATHENA_FILE_THRESHOLD = Property("optimize_rewrite_data_file_threshold", parsers.count, 5)
ATHENA_DELETE_THRESHOLD = Property("optimize_rewrite_delete_file_threshold", parsers.count, 2)

# The policy properties, which docs/policy.md explains. Days, hours and minutes are parsed into milliseconds. Only
# `CADENCE_HOURS`, the least time between two runs of an action, stays in hours.
SKIP = Property("compaction_skip", parsers.boolean, False)  # true turns off all maintenance, and not only compaction
ENABLED = Property[bool | None]("icepack.maintenance_enabled", parsers.boolean, None)
CADENCE_HOURS = Property[float | None]("icepack.maintenance_cadence_hours", parsers.number, None)
POLICY_TARGET_SIZE = Property[int | None]("icepack.target_file_size_bytes", parsers.file_size, None, _COMPACTION)
MIN_INPUT_FILES = Property("icepack.min_input_files", parsers.count, 5, _COMPACTION)
POLICY_SNAPSHOT_AGE = Property[int | None]("icepack.max_snapshot_age_days", parsers.days_in_ms, None, _EXPIRY)
# How many delete files the whole table may have before they are rewritten.
TABLE_DELETE_THRESHOLD = Property("icepack.delete_file_threshold", parsers.whole_number, 5, _BOTH_REWRITES)
# A compaction selects a data file that has this many delete files, or has this share of its rows deleted.
FILE_DELETE_THRESHOLD = Property("icepack.rewrite_data_delete_file_threshold", parsers.count, 2, _COMPACTION)
DELETE_RATIO_THRESHOLD = Property("icepack.rewrite_data_delete_ratio_threshold", parsers.ratio, 0.1, _COMPACTION)

# How long the snapshots and the uncommitted files of a streaming job, or an unpublished write, are protected.
WRITER_STATE = Property("icelens.writer_state_days", parsers.days_in_ms, 35 * DAY_MS, DELETING_ACTIONS)
# The owner lets an expiry delete imported files.
OWNS_EXTERNAL_FILES = Property("icelens.owns_external_files", parsers.boolean, False)
DELETE_ORPHANS = Property("icelens.delete_orphans", parsers.boolean, False)  # a scheduler's statements delete orphans
# The owner has checked that Spark finds every column of the imported files.
NAME_MAPPING_CHECKED = Property("icelens.name_mapping_checked", parsers.boolean, False)
SORT_ORDER = Property[SortOrder | None]("icelens.sort_order", parse_sort_order, None, _COMPACTION)
ENGINE = Property[EngineName | None]("icelens.engine", parsers.engine, None, tuple(Action))
OWNER = Property[str | None]("icelens.owner", parsers.short_text, None)
MUTE = Property[Mutes]("icelens.mute", parse_mutes, {})  # the health issues to silence
# How long the table may go without new rows before its data is stale. Set to 0, it never is.
MAX_DATA_AGE = Property("icelens.max_data_age_hours", partial(parsers.in_ms, HOUR_MS), 0)
WATCH_VOLUME = Property("icelens.watch_volume", parsers.boolean, False)  # turns on the health check unusual_volume
MAX_REWRITE_BYTES = Property("icelens.max_rewrite_bytes", parse_size, 500 << 30, REWRITES)
# How long a partition must have gone without writes before it is rewritten.
QUIET_TIME = Property("icelens.quiet_minutes", partial(parsers.in_ms, MINUTE_MS), 30 * MINUTE_MS, _BOTH_REWRITES)
# The erasure deadline: how soon after their deletion rows must be gone from storage.
ERASE_WITHIN = Property[int | None]("icelens.erase_within_days", parsers.deadline_in_ms, None)


PROPERTIES: tuple[Property[Any], ...] = tuple(each for each in globals().values() if isinstance(each, Property))
# The wording for every message that suggests a lower value. It warns of 0, which switches off more than the protection.
LOWER_WRITER_STATE_ADVICE = (
    f"lower the property {WRITER_STATE.key}, which is how long IceLens waits for an idle job or write (but not to 0, "
    "as that also shortens time travel)"
)

_BY_KEY = {known.key: known for known in PROPERTIES}
# The *tuning* properties are the `icepack.*` ones that say how a table is maintained. Health checks ignore them.
_TUNING_KEYS = {key for key in _BY_KEY if key.startswith(POLICY_PREFIX)} - {ENABLED.key}
_OWN_KEYS = [known.key for known in PROPERTIES if known.key.startswith(_OWN_PREFIXES)]


def canonical_key(key: str) -> str:
    """A key in lower case and without spaces around it. In a policy property's key, `-` also becomes `_`."""
    tidy = key.strip().lower()
    return tidy.replace("-", "_") if tidy.startswith(_OWN_PREFIXES) else tidy


def is_policy_key(key: str) -> bool:
    """Whether a canonical key names one of IceLens's own properties, and not Iceberg's or Athena's."""
    return key in _OWN_KEYS


def relevant_properties(properties: Mapping[str, str]) -> dict[str, str]:
    """The properties that IceLens reads, and likely misspellings. The rest are dropped, as they can hold secrets."""
    candidates = {}  # the canonical key, by the key as it was typed
    for key in properties:
        name = canonical_key(key)
        if name in _BY_KEY or name.startswith(("ic", "compaction")):  # "ic" catches typos in icepack and icelens
            candidates[key] = name
    limits.enforce(len(candidates), limits.POLICY_PROPERTIES, "maintenance properties")
    open_ended = (POLICY_PREFIX, THRESHOLD_PREFIX)  # any key with one of these prefixes is kept
    return {
        key: properties[key] for key, name in candidates.items() if name.startswith(open_ended) or _intended_key(name)
    }


@lru_cache(maxsize=1024)
def _intended_key(name: str) -> str | None:
    """The known key that a canonical key is, or is probably a misspelling of. None if there is none.

    A wrong unit counts as a misspelling, as in `icepack.max_snapshot_age_hours`.
    """
    if name in _BY_KEY:
        return name
    for with_unit in (POLICY_SNAPSHOT_AGE.key, WRITER_STATE.key, ERASE_WITHIN.key):
        if name.startswith(with_unit.removesuffix("_days")):
            return with_unit
    matches = get_close_matches(name[: parsers.MAX_TEXT_LENGTH], _OWN_KEYS, n=1, cutoff=0.9)  # at least 90% alike
    return matches[0] if matches else None


class TableProperties:
    """One table's parsed properties. `properties[TARGET_SIZE]` is the table's value, or else the default.

    A property that cannot be understood also has its default, and is listed in `problems`.
    """

    def __init__(
        self,
        values: dict[str, Any],
        texts: dict[str, str],
        problems: dict[str, PropertyProblem],
        sources: Mapping[str, str],
    ) -> None:
        # All four are by canonical key. A misspelt key's problem is under the key that was probably meant.
        self._values = values
        self._texts = texts  # the values as they were typed
        self._problems = problems
        self._sources = sources  # where each property was set

    def __getitem__(self, known: Property[T]) -> T:
        value: T = self._values.get(known.key, known.default)
        return value

    def is_set(self, known: Property[Any]) -> bool:
        """Whether the property is set, to a value that could be parsed."""
        return known.key in self._values

    def with_source(self, key: str) -> str:
        """A property's key and where it was set, for a message: "icelens.engine (policy file, rule 2)"."""
        name = canonical_key(key)
        if name not in self._texts:
            return f"{key} (default)"
        source = self._sources.get(name, SET_ON_THE_TABLE)
        return f"{key} ({'table property' if source == SET_ON_THE_TABLE else source})"

    def describe_problem(self, problem: PropertyProblem) -> str:
        """A sentence for the user that says which property is at fault, where it was set, and what is wrong."""
        return f"The setting {self.with_source(problem.property)} cannot be understood: {problem.message}."

    def problem_with(self, known: Property[Any]) -> PropertyProblem | None:
        return self._problems.get(known.key)

    def is_unknown(self, known: Property[Any]) -> bool:
        """Whether someone meant to set the property, but IceLens cannot tell to what."""
        return known.key in self._problems and known.key not in self._values

    def problems_holding_back(self, action: Action) -> dict[str, PropertyProblem]:
        """The problems that withhold an action, by the correctly spelt key of each one's property."""
        return {key: problem for key, problem in self._problems.items() if action in _BY_KEY[key].affects}

    @cached_property
    def has_tuning(self) -> bool:
        """Whether an `icepack.*` property changes how the table is maintained, and not only whether it is."""
        return not _TUNING_KEYS.isdisjoint([*self._values, *self._problems])

    def without_tuning(self) -> "TableProperties":
        """A copy without the `icepack.*` values and problems. Only `icepack.maintenance_enabled` is kept."""
        values = {key: value for key, value in self._values.items() if key not in _TUNING_KEYS}
        problems = {key: problem for key, problem in self._problems.items() if key not in _TUNING_KEYS}
        return TableProperties(values, self._texts, problems, self._sources)

    @property
    def problems(self) -> list[PropertyProblem]:
        return list(self._problems.values())

    @property
    def compaction_target_size(self) -> int:
        """The file size that compactions aim for. `icepack.target_file_size_bytes` beats Iceberg's property."""
        return self[POLICY_TARGET_SIZE] or self[TARGET_SIZE]

    @property
    def looser_delete_thresholds(self) -> list[str]:
        """The keys of the delete thresholds that are set above their defaults.

        Health checks go by the defaults, so with these a compaction may skip files that a health issue counts.
        """
        keys = []
        if self[FILE_DELETE_THRESHOLD] > FILE_DELETE_THRESHOLD.default:
            keys.append(FILE_DELETE_THRESHOLD.key)
        if self[DELETE_RATIO_THRESHOLD] > DELETE_RATIO_THRESHOLD.default:
            keys.append(DELETE_RATIO_THRESHOLD.key)
        return keys

    @property
    def maintenance_enabled(self) -> bool | None:
        """Whether maintenance is switched on or off. None if no property says, and false if one is not understood."""
        if self[SKIP] or self.problem_with(SKIP) or self.problem_with(ENABLED):
            return False
        return self[ENABLED]

    @property
    def deletes_orphans(self) -> bool:
        """Whether `icelens.delete_orphans` is true, and no misspelt or repeated key may have been meant as false."""
        return self[DELETE_ORPHANS] and not self.problem_with(DELETE_ORPHANS)

    @cached_property
    def thresholds(self) -> dict[str, str]:
        """The `icelens.threshold.*` properties, by name. They stay text, as each health check parses its own."""
        texts = {key: text for key, text in self._texts.items() if key.startswith(THRESHOLD_PREFIX)}
        return {key.removeprefix(THRESHOLD_PREFIX): text.strip() for key, text in texts.items()}

    @property
    def icepack_config(self) -> dict[str, str]:
        """Every `icepack.*` property as it was typed, by its key without that prefix."""
        policy = {key: text for key, text in self._texts.items() if key.startswith(POLICY_PREFIX)}
        return {key.removeprefix(POLICY_PREFIX): text for key, text in policy.items()}


def read_properties(properties: Mapping[str, str], sources: Mapping[str, str] | None = None) -> TableProperties:
    """Parse a table's properties. `sources` says, by key, where each was set if that was not on the table."""
    values: dict[str, Any] = {}
    texts: dict[str, str] = {}
    problems: dict[str, PropertyProblem] = {}
    for key, text in relevant_properties(properties).items():
        name = canonical_key(key)
        earlier_text = texts.setdefault(name, text)
        meant = _intended_key(name)
        if meant is None:
            continue  # a threshold, or another tool's icepack.* key
        known = _BY_KEY[meant]
        try:
            _check_spelling(key, known)
            if earlier_text.strip().lower() != text.strip().lower():
                raise ValueError("it is set twice, under two spellings of its key and to different values")
            values[meant] = known.parse(text.strip())
            _check_that_engines_can_parse(text, known)
        except ValueError as error:
            problems[meant] = PropertyProblem(property=key, value=text[: parsers.MAX_TEXT_LENGTH], message=str(error))
    return TableProperties(values, texts, problems, sources or {})


def _check_spelling(key: str, known: Property[Any]) -> None:
    """Raise ValueError unless the key is spelled so that the property takes effect."""
    if known.is_read_by_iceberg and key != known.key:
        raise ValueError(f"Iceberg only reads it when spelled {known.key}")
    if canonical_key(key) != known.key:
        raise ValueError(f"it looks like a misspelling of {known.key}, which IceLens reads")


def _check_that_engines_can_parse(text: str, known: Property[Any]) -> None:
    """Raise ValueError for stray spaces or a trailing `.0` in one of Iceberg's own properties.

    Iceberg parses those as they stand, and a procedure fails on what it cannot parse.
    """
    bare = text.strip().removesuffix(".0")
    if known.is_read_by_iceberg and text != bare:
        raise ValueError(f"Iceberg cannot parse a value with spaces around it or a trailing .0, so write {bare}")
