"""Reads the table properties that steer the rules, as people type them."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from icelens.iceberg import limits
from icelens.iceberg.limits import MIB
from icelens.models.maintenance import PropertyProblem

T = TypeVar("T")

DAY_MS = 86_400_000
POLICY_PREFIX = "icepack."
_MAX_INT = 2**31 - 1
_MAX_FILE_SIZE = 2**60
_MAX_TEXT_LENGTH = 200

TARGET_SIZE = "write.target-file-size-bytes"
DELETE_TARGET_SIZE = "write.delete.target-file-size-bytes"
DELETE_GRANULARITY = "write.delete.granularity"
MANIFEST_TARGET_SIZE = "commit.manifest.target-size-bytes"
MAX_SNAPSHOT_AGE = "history.expire.max-snapshot-age-ms"
MIN_SNAPSHOTS = "history.expire.min-snapshots-to-keep"
MAX_REF_AGE = "history.expire.max-ref-age-ms"
GC_ENABLED = "gc.enabled"
SKIP = "compaction_skip"
ENABLED = "icepack.maintenance_enabled"
CADENCE = "icepack.maintenance_cadence_hours"
POLICY_TARGET_SIZE = "icepack.target_file_size_bytes"
MIN_INPUT_FILES = "icepack.min_input_files"
POLICY_SNAPSHOT_AGE = "icepack.max_snapshot_age_days"
TABLE_DELETE_THRESHOLD = "icepack.delete_file_threshold"
FILE_DELETE_THRESHOLD = "icepack.rewrite_data_delete_file_threshold"
DELETE_RATIO_THRESHOLD = "icepack.rewrite_data_delete_ratio_threshold"

_ICEBERG_KEYS = (
    TARGET_SIZE, DELETE_TARGET_SIZE, DELETE_GRANULARITY, MANIFEST_TARGET_SIZE,
    MAX_SNAPSHOT_AGE, MIN_SNAPSHOTS, MAX_REF_AGE, GC_ENABLED,
)  # fmt: skip
_POLICY_KEYS = (
    SKIP, ENABLED, CADENCE, POLICY_TARGET_SIZE, MIN_INPUT_FILES, POLICY_SNAPSHOT_AGE,
    TABLE_DELETE_THRESHOLD, FILE_DELETE_THRESHOLD, DELETE_RATIO_THRESHOLD,
)  # fmt: skip
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


def canonical_key(key: str) -> str:
    tidy = key.strip().lower()
    return tidy.replace("-", "_") if tidy.startswith((POLICY_PREFIX, "compaction-skip")) else tidy


def steering_properties(properties: Mapping[str, str]) -> dict[str, str]:
    """Those that a rule reads, and those that may have been meant to be."""
    names = {key: canonical_key(key) for key in properties}
    near = [key for key, name in names.items() if name in _ICEBERG_KEYS or name.startswith(("ic", "compaction"))]
    limits.enforce(len(near), limits.POLICY_PROPERTIES, "maintenance properties")
    return {
        key: properties[key]
        for key in near
        if names[key] in _ICEBERG_KEYS or names[key].startswith(POLICY_PREFIX) or _meant_key(names[key])
    }


def _meant_key(name: str) -> str | None:
    """The policy key that a name is, or looks like."""
    if name in _POLICY_KEYS:
        return name
    if name.startswith(POLICY_SNAPSHOT_AGE.removesuffix("_days")):
        return POLICY_SNAPSHOT_AGE
    return next(iter(get_close_matches(name[:_MAX_TEXT_LENGTH], _POLICY_KEYS, n=1, cutoff=0.9)), None)


class TableProperties:
    """A property that cannot be understood gets its default, a problem, and holds back the actions it steers."""

    def __init__(self, properties: Mapping[str, str]) -> None:
        self._problems: dict[str, PropertyProblem] = {}
        self._values: dict[str, str] = {}
        for key, value in steering_properties(properties).items():
            self._admit(key, value)

        self.target_size = self._read(TARGET_SIZE, _file_size) or 512 * MIB
        self.delete_target_size = self._read(DELETE_TARGET_SIZE, _file_size) or 64 * MIB
        self.manifest_target_size = self._read(MANIFEST_TARGET_SIZE, _file_size) or 8 * MIB
        self.deletes_by_partition = self._read(DELETE_GRANULARITY, str.lower) == "partition"
        self.max_snapshot_age_ms = self._read(MAX_SNAPSHOT_AGE, _whole)
        self.min_snapshots_to_keep = self._read(MIN_SNAPSHOTS, _count) or 1
        self.max_ref_age_ms = self._read(MAX_REF_AGE, _whole)
        self.gc_enabled = self._read(GC_ENABLED, _java_boolean) is not False and GC_ENABLED not in self._problems

        self.cadence_hours = self._read(CADENCE, _amount)
        self.compaction_target_size = self._read(POLICY_TARGET_SIZE, _file_size) or self.target_size
        self.min_input_files = self._read(MIN_INPUT_FILES, _count) or 5
        age_days = self._read(POLICY_SNAPSHOT_AGE, _amount)
        self.policy_snapshot_age_ms = None if age_days is None else round(age_days * DAY_MS)
        table_delete_threshold = self._read(TABLE_DELETE_THRESHOLD, _whole)
        self.table_delete_threshold = 5 if table_delete_threshold is None else table_delete_threshold
        self.file_delete_threshold = self._read(FILE_DELETE_THRESHOLD, _count) or 2
        self.delete_ratio_threshold = self._read(DELETE_RATIO_THRESHOLD, _ratio) or 0.1

        enabled, skipped = self._read(ENABLED, _boolean), self._read(SKIP, _boolean)
        # None when the table says nothing either way.
        self.enrolled = False if skipped or self.objection(ENABLED, SKIP) else enabled

    @property
    def problems(self) -> list[PropertyProblem]:
        return list(self._problems.values())

    @property
    def icepack_config(self) -> dict[str, str]:
        return {key.removeprefix(POLICY_PREFIX): v for key, v in self._values.items() if key.startswith(POLICY_PREFIX)}

    def objection(self, *keys: str) -> str | None:
        """Why an action that these properties steer must wait, if it must."""
        problem = next((self._problems[key] for key in keys if key in self._problems), None)
        return f"The table property {problem.property} cannot be understood: {problem.message}." if problem else None

    def _admit(self, key: str, value: str) -> None:
        name = canonical_key(key)
        if self._values.setdefault(name, value).strip().lower() != value.strip().lower():
            self._object(name, key, value, "it is set twice, in different spellings and to different values")
        elif name in _ICEBERG_KEYS and key != name:
            self._object(name, key, self._values.pop(name), f"Iceberg only reads it when spelled {name}")
        elif name not in _ICEBERG_KEYS and (meant := _meant_key(name)) and meant != name:
            self._object(meant, key, value, f"it looks like a misspelling of {meant}")

    def _read(self, key: str, parse: Callable[[str], T]) -> T | None:
        if key not in self._values:
            return None
        try:
            # Spark reads gc.enabled for itself, spaces and all.
            return parse(self._values[key] if key == GC_ENABLED else self._values[key].strip())
        except ValueError as error:
            self._object(key, key, self._values[key], str(error))
            return None

    def _object(self, steers: str, key: str, value: str, message: str) -> None:
        self._problems[steers] = PropertyProblem(property=key, value=value[:_MAX_TEXT_LENGTH], message=message)


def _boolean(text: str) -> bool:
    if text.lower() not in _BOOLEANS:
        raise ValueError("expected true or false")
    return _BOOLEANS[text.lower()]


def _java_boolean(text: str) -> bool:
    if text.strip().lower() != "false" and text.lower() != "true":
        raise ValueError("Iceberg takes anything but a bare true for false")
    return text.lower() == "true"


def _whole(text: str) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,19}(\.0)?", text):
        raise ValueError("expected a whole number, with no unit or separator")
    return int(text.removesuffix(".0"))


def _count(text: str) -> int:
    if _whole(text) < 1:
        raise ValueError("expected 1 or more")
    return min(_whole(text), _MAX_INT)


def _file_size(text: str) -> int:
    if _whole(text) < 2:
        raise ValueError("expected a size in bytes, 2 or more")
    return min(_whole(text), _MAX_FILE_SIZE)


def _amount(text: str) -> float:
    if not re.fullmatch(r"\+?([0-9]{1,12}(\.[0-9]*)?|\.[0-9]+)", text):
        raise ValueError("expected a number that is not negative, with no unit")
    return float(text)


def _ratio(text: str) -> float:
    if not 0 < _amount(text) <= 1:
        raise ValueError("expected a number above 0 and at most 1")
    return float(text)
