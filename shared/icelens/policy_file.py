"""Reads the policy file: YAML rules that each give IceLens's table properties to the tables that match some patterns.

Those properties are `icelens.*`, and the `icepack.*` of Icepack, another maintenance tool, which IceLens honours too. A
mistake in the file is an error that names the rule and the field.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import yaml

from icelens.analysis.health import find_setting_problems
from icelens.analysis.policy.properties import THRESHOLD_PREFIX, canonical_key, is_policy_key, read_properties
from icelens.errors import ConfigurationError, during
from icelens.names import same_catalog
from icelens.settings import PolicyRule

_MAX_BYTES = 1 << 20
_FIELDS = {"tables", "properties"}
# Matches what a pattern may not hold: quotes, spaces, the wildcards of SQL and of regular expressions, and a final $.
_NOT_IN_A_PATTERN = re.compile(r"[^\w.:*?\[\]!@#=&~$-]|\$\Z|\[(?!.*\])")
_ENGINES_CATALOGS = ("spark_catalog", "glue_catalog", "awsdatacatalog")  # what Spark and Athena commonly call a catalog


class _Loader(yaml.CBaseLoader):
    """A YAML loader that refuses repeated keys, and keeps every value as text.

    Table properties are text too, so `no` must not become false, nor `010` a number.
    """

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        counts = Counter(str(key.value) for key, _ in node.value)
        for key, _ in node.value:
            if counts[str(key.value)] > 1:
                raise ConfigurationError(
                    f"line {key.start_mark.line + 1}: {key.value} is given twice, so keep only one"
                )
        return super().construct_mapping(node, deep)


def read_policy_file(path: Path) -> list[PolicyRule]:
    with during(f"the policy file {path}"):
        try:
            if path.stat().st_size > _MAX_BYTES:
                raise ConfigurationError("it is past the limit of 1 MiB. Use wildcards to shorten it")
            document = yaml.load(path.read_bytes(), _Loader) or {"rules": None}
        except OSError as error:
            raise ConfigurationError(f"it cannot be read: {error.strerror}") from None
        except (RecursionError, yaml.YAMLError) as error:
            raise ConfigurationError(
                f"it is not valid YAML in UTF-8: {' '.join(str(error).split())}. Indent with spaces, and put quotes "
                "around a pattern that starts with * or ["
            ) from None
        if (
            not isinstance(document, dict)
            or set(document) != {"rules"}
            or not isinstance(document["rules"] or [], list)
        ):
            raise ConfigurationError("expected one field, rules, with a list of rules. docs/policy.md has an example")
        # A file that was cut short would otherwise drop its retention rules in silence.
        if not isinstance(document["rules"], list):
            raise ConfigurationError(
                "it has no rules. If it was emptied by mistake, restore it. To run with no rules, write rules: []"
            )
        rules = []
        for number, rule in enumerate(document["rules"], 1):
            with during(f"rule {number}"):
                rules.append(_read_rule(rule))
        return rules


def _read_rule(rule: Any) -> PolicyRule:
    if not isinstance(rule, dict):
        raise ConfigurationError("expected the fields tables and properties")
    if unknown := rule.keys() - _FIELDS:
        raise ConfigurationError(
            f"{min(unknown)}: a rule has only the fields tables and properties. Correct the name, or put a table "
            "property under properties"
        )
    patterns = [pattern.strip() for pattern in _as_text("tables", rule.get("tables", "")).split(",") if pattern.strip()]
    for pattern in patterns or [""]:
        _check_pattern(pattern)
    if not isinstance(rule.get("properties"), dict):
        raise ConfigurationError("properties: expected names with their values, such as `icelens.owner: finance`")
    properties = {canonical_key(key): _as_text(key, value).strip() for key, value in rule["properties"].items()}
    if len(properties) < len(rule["properties"]):
        raise ConfigurationError("properties: one is given twice, in different spellings. Keep only one")
    parsed = read_properties(properties)
    for problem in (*parsed.problems, *find_setting_problems(parsed)):
        raise ConfigurationError(f"{problem.property}: {problem.message}")
    for key in properties:
        if not (is_policy_key(key) or key.startswith(THRESHOLD_PREFIX)):
            raise ConfigurationError(
                f"{key}: the file can set only IceLens's own settings, the icelens.* and icepack.* properties in "
                "docs/policy.md. Correct the name, or set it on the table with ALTER TABLE"
            )
    return PolicyRule(tables=patterns, properties=properties)


def _check_pattern(pattern: str) -> None:
    """Refuse a pattern that could match no table. Its tables would keep the default retention, with nobody told."""
    if odd := _NOT_IN_A_PATTERN.search(pattern):
        raise ConfigurationError(
            f"tables: {pattern} holds {odd[0]!a}, which a pattern may not. Write plain names with * and ? as "
            "wildcards, and commas between patterns. If a name really holds that character, write ? in "
            "its place"
        )
    parts = pattern.split(".")
    if not all(parts) or (len(parts) == 1 and not pattern.endswith("*")):
        raise ConfigurationError("tables: expected patterns such as finance.* or web.events")


def check_rules_fit_catalog(
    rules: Sequence[PolicyRule], catalog_names: Collection[str | None], is_flat: bool, others: Collection[str] = ()
) -> None:
    """Refuse a pattern that has the catalog in front, as in an engine's SQL: `prod.db.t` for `db.t`.

    `catalog_names` are all the names of the main catalog (ICELENS_CATALOG), its own first. `is_flat` says that it has
    no nested namespaces. `others` are the names in ICELENS_OTHER_CATALOGS, whose tables are written `staging:db.t`.
    """
    names = [name for name in (*catalog_names, *_ENGINES_CATALOGS) if name]
    for number, rule in enumerate(rules, 1):
        for pattern in rule.tables:
            first, *rest = pattern.split(".")
            if ":" in first or (len(rest) > 1 and first.lower() in map(str.lower, others)):
                _check_prefix(number, pattern, catalog_names, others)
                continue
            is_catalog = any(same_catalog(first, name) for name in names)
            # `prod.*` is allowed, as catalog prod may have a database prod. A database spark_catalog is unlikely.
            is_whole_catalog = rest == ["*"] and first.lower() in _ENGINES_CATALOGS
            if is_whole_catalog or (len(rest) > 1 and (is_flat or is_catalog)):
                is_ambiguous = is_whole_catalog or not is_flat
                escaped = f"[{first[0]}]{pattern[1:]}"
                advice = f". If {first} really is a namespace, write {escaped}" if is_ambiguous else ""
                raise ConfigurationError(
                    f"the policy file: rule {number}: tables: {pattern} starts with a catalog's name. A pattern "
                    f"matches database.table, so write {'.'.join(rest)}{advice}"
                )


def _check_prefix(number: int, pattern: str, main_names: Collection[str | None], others: Collection[str]) -> None:
    """Refuse a pattern whose `catalog:` prefix is misspelt, or names the main catalog. `number` is its rule's.

    A prefix that is unknown here is allowed. It may be meant for another deployment, which shares the file.
    """
    place = f"the policy file: rule {number}: tables: {pattern}"
    key, colon, rest = pattern.partition(":")
    if not colon:
        raise ConfigurationError(f"{place} starts with a catalog's name. Write {pattern.replace('.', ':', 1)}")
    for name in others:
        if same_catalog(name, key) and name.lower() != key.lower():
            raise ConfigurationError(f"{place} must spell its catalog as ICELENS_OTHER_CATALOGS does: {name}:{rest}")
    main_name = next(iter(main_names), None) or ""
    if same_catalog(key, main_name):
        raise ConfigurationError(
            f"{place} names the main catalog, whose tables have no prefix. Write {rest}, or watch it as one of "
            "ICELENS_OTHER_CATALOGS"
        )


def _as_text(field: str, value: Any) -> str:
    """A YAML value as text. The items of a list are joined with commas."""
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise ConfigurationError(f"{field}: expected a value, or a list of values")
    return ", ".join(items)
