"""Turns a TARGET argument and its options into an inspected table."""

from os.path import exists, expanduser

from icelens.analysis.properties import steering_properties
from icelens.analysis.recommendation import Subject
from icelens.clock import Deadline
from icelens.errors import ConfigurationError, NotFound
from icelens.iceberg.locations import normalize_location
from icelens.lake.catalogs.config import catalog_properties, open_catalog
from icelens.lake.catalogs.path import name_from_location, open_path
from icelens.lake.files import S3_PREFIX, Files, is_local
from icelens.lake.reader import inspect_table, read_facts
from icelens.names import TableName
from icelens.settings import Settings

# These paths may be URLs, which pathlib would mangle.
# ruff: noqa: PTH110, PTH111


def is_path(target: str) -> bool:
    return "/" in target or ".metadata.json" in target or exists(expanduser(target.strip()))


def inspect_target(target: str, settings: Settings, path_maps: list[str], assignments: list[str]) -> Subject:
    path_map, overrides = dict(map(_parse_path_map, path_maps)), dict(map(_parse_assignment, assignments))
    target, deadline = expanduser(target.strip()), Deadline()
    if is_path(target):
        _, properties = catalog_properties(settings.catalog, required=settings.catalog is not None)
        opened = open_path(target, Files(properties, is_local(target), path_map))
        facts = read_facts(opened, deadline, overrides=overrides)
        caveats = ("The table's name is guessed from its location.",)
        return Subject(name_from_location(facts.location), facts, opened.pointer.read_at, caveats=caveats)
    if "." not in target:
        raise NotFound(f"{target!r} is not a file, a folder or of the form database.table")
    table = TableName.parse(target)
    catalog = open_catalog(settings.catalog, settings.catalog_secret_arn)
    catalog.path_map = path_map
    table = catalog.resolve(table, deadline)
    pointer, facts = inspect_table(catalog, table, deadline, overrides=overrides)
    return Subject(table, facts, pointer.read_at)


def _parse_path_map(text: str) -> tuple[str, str]:
    """Either path may hold an equals sign, so the split is the one whose TO is a real place."""
    splits = [(text[:at].strip(), expanduser(text[at + 1 :].strip())) for at, char in enumerate(text) if char == "="]
    places = [(recorded, normalize_location(actual)) for recorded, actual in splits]
    valid = [pair for pair in places if pair[0] and (pair[1].startswith(S3_PREFIX) or exists(pair[1]))]
    if len(valid) != 1:
        raise ConfigurationError(
            f"--map-path takes FROM=TO, where TO is a folder that exists or is in S3, not {text!r}"
        )
    return valid[0]


def _parse_assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ConfigurationError(f"--set takes KEY=VALUE, not {text!r}")
    if not steering_properties({key: value}):
        raise ConfigurationError(f"--set: no rule reads the property {key!r}")
    return key.strip(), value.strip()
