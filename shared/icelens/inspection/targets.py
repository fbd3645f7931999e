"""Finds and reads the target of a command or of `icelens.inspect`.

A target is `database.table`, a metadata file or a table's folder. A plain name is in the main catalog, which is
ICELENS_CATALOG. A table in one of ICELENS_OTHER_CATALOGS has that catalog's prefix, as in `staging:sales.orders`. A
name can also be written as in SQL, with its catalog in front and with quotes.
"""

from collections import UserDict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from os.path import abspath, exists, expanduser
from typing import TypeVar

from icelens.analysis.policy.properties import relevant_properties
from icelens.analysis.policy.rules import MeasureSettings, measure_settings_for
from icelens.analysis.report import Report
from icelens.analysis.surroundings import Surroundings
from icelens.clock import Deadline, utc_now
from icelens.errors import MAYBE_MISSING, IceLensError, InvalidArgument, NotFound
from icelens.iceberg.locations import folder_key, normalize_location
from icelens.inspection.gathering import Sources
from icelens.inspection.history import read_history
from icelens.inspection.neighbour_search import NeighbourSearch
from icelens.inspection.reading import LoadedTable, load_listed_table, open_store
from icelens.lake.catalogs.athena import find_athenas_catalogs
from icelens.lake.catalogs.base import ListedTable, OpenedTable
from icelens.lake.catalogs.config import catalog_config
from icelens.lake.catalogs.finding import find_table_name, suggesting_names
from icelens.lake.catalogs.opening import Catalogs, check_policy, choose_catalog, find_other_catalog_key, open_catalogs
from icelens.lake.catalogs.path import name_from_location, open_path
from icelens.lake.files import S3_PREFIX, FileReader, is_local
from icelens.lake.reader import ReadProgress, TableCallback, TableReader, run_on_table
from icelens.models.history import CommitPage, TableHistory
from icelens.models.inspection import Needs
from icelens.names import MAIN_CATALOG, CatalogNames, EngineName, TableName, same_catalog
from icelens.settings import Settings
from icelens.startup import load_settings
from icelens.typed_names import is_a_path, with_prefix

# These paths may be URLs, which pathlib would mangle.
# ruff: noqa: PTH100, PTH110, PTH111

T = TypeVar("T")

_WHAT_IF_CAVEAT = (
    "This is a what-if, from --set or --as-of. Its statements may do what the table's real settings forbid today, so "
    "ask again without those options for SQL to run."
)
_PATH_CAVEATS = (
    "The table's name is guessed from its location. Check it before you run a statement.",
    "The table was given by its path, so IceLens cannot look for other tables that share its files. To have that "
    "checked, give it as database.table.",
)


class _DefaultProperties(UserDict[str, str]):
    """The properties of PyIceberg's default catalog, which configure access to S3. They are loaded on first use.

    Loading them takes longer than reading a small local table, which never needs them.
    """

    def __init__(self) -> None:
        pass  # UserDict.__init__ would set `data`, and so hide the lazy property below

    @cached_property
    def data(self) -> dict[str, str]:  # type: ignore[override]
        return catalog_config(None, required=False).properties


def settings_for(catalog: str | None, **overrides: str | None) -> Settings:
    """Load the settings from the environment. A `catalog`, as from --catalog, becomes the main one."""
    return choose_catalog(load_settings(**overrides), catalog)


def prefix_of(catalog: str | None) -> str:
    """The prefix of the catalog's tables, such as "staging:", if it is in ICELENS_OTHER_CATALOGS. Otherwise "".

    Under --catalog those tables keep their prefix, because the policy file matches them by it.
    """
    key = find_other_catalog_key(settings_for(None), catalog) if catalog else None
    return f"{key}:" if key else ""


def locate_target(catalog: str | None, target: str) -> tuple[Settings, str]:
    """Apply --catalog to a target. Returns the settings to read it with, and its full name or path."""
    target = expanduser(target.strip())
    prefix = "" if is_a_path(target) else prefix_of(catalog)
    if prefix:
        return settings_for(None), with_prefix(prefix, target)
    return settings_for(catalog), target


def inspect_target(
    target: str,
    settings: Settings,
    needs: Needs,
    path_maps: Sequence[str] = (),
    assignments: Sequence[str] = (),
    reader: TableReader | None = None,
) -> Report:
    """Read the target and build its report.

    `path_maps` are the values of --map-path, as FROM=TO. `assignments` are those of --set, as KEY=VALUE, and are used
    in place of the table's properties.
    """
    path_map = dict(map(_parse_path_map, path_maps))
    overrides = dict(map(_parse_assignment, assignments))
    reader = reader or TableReader(Deadline(), on_demand=True)
    catalogs = None
    if is_a_path(target):
        table = _read_path(target, reader, settings, path_map, overrides)
    else:
        catalogs, name = _find_in_catalog(target, settings, path_map, reader.deadline)
        managed = catalogs.of(name).look_up_managed([name], reader.deadline).get(name)
        with suggesting_names(catalogs, settings, name):
            table = load_listed_table(catalogs.of(name), ListedTable(name), managed, reader, settings, overrides)
    if overrides or (needs.as_of and needs.as_of > utc_now()):
        table = table._replace(observed=replace(table.observed, caveats=(*table.observed.caveats, _WHAT_IF_CAVEAT)))
    with open_store(settings, catalogs) as store:
        sources = Sources(store, catalogs, search=NeighbourSearch(catalogs, settings) if catalogs else None)
        return table.gather(sources, settings, needs, shows_progress=True)


def history_of_target(
    target: str, settings: Settings, path_maps: Sequence[str], page: CommitPage, engine: EngineName | None
) -> TableHistory:
    """Read the target's commits and schema changes."""
    reader = TableReader(Deadline())
    return read_history(
        reader, partial(inspect_target, target, settings, path_maps=path_maps, reader=reader), page, engine
    )


def run_on_target(target: str, settings: Settings, path_maps: list[str], callback: TableCallback[T]) -> T:
    """Open the target and run `callback` on it, for the commands that read a table themselves and need no report."""
    path_map = dict(map(_parse_path_map, path_maps))
    deadline = Deadline()
    if not is_a_path(target):
        catalogs, name = _find_in_catalog(target, settings, path_map, deadline)
        with suggesting_names(catalogs, settings, name):
            return run_on_table(catalogs.of(name), name, deadline, callback)
    opened = _open_path(target, settings, path_map)
    try:
        return callback(opened, None, deadline)
    except MAYBE_MISSING as error:
        if not path_map:
            _suggest_a_path_map(error, ReadProgress(opened.pointer, document=opened.read_document(deadline)))
        raise


def _find_in_catalog(
    target: str, settings: Settings, path_map: Mapping[str, str], deadline: Deadline
) -> tuple[Catalogs, TableName]:
    """Open the catalogs, and return them with the table's name as its catalog spells it."""
    if "." not in target:
        raise NotFound(f"no file or folder is named {target!r}: to read a table from the catalog, give database.table")
    typed = TableName.parse(target)
    catalogs = open_catalogs(settings)
    name = find_table_name(catalogs, settings, typed, deadline)
    catalog = catalogs.of(name)
    if ":" in name.namespace[0] and catalog is catalogs.main:
        _refuse_another_catalogs_prefix(name, catalogs)
    catalog.connection.loading.path_map = path_map
    return catalogs, catalog.resolve(name, deadline)


def _refuse_another_catalogs_prefix(name: TableName, catalogs: Catalogs) -> None:
    """Raise a helpful error if the name's prefix is the main catalog's name, or that of a catalog not in use.

    A catalog is not in use (not watched) if PyIceberg's configuration has it, but IceLens's settings do not name it.
    """
    key, _, rest = str(name).partition(":")
    if same_catalog(key, catalogs.main.name):
        raise NotFound(f"{key} is the main catalog, whose tables have no prefix: use the name {rest}")
    if any(same_catalog(key, config.name) for config in catalogs.unwatched()):
        raise NotFound(
            f"catalog {key} is not watched: name it in ICELENS_OTHER_CATALOGS, or use `{rest} --catalog {key}`"
        )


def _open_path(target: str, settings: Settings, path_map: Mapping[str, str]) -> OpenedTable:
    """Open a metadata file or a table's folder, with the S3 settings of the chosen or the default catalog."""
    properties: Mapping[str, str] = _DefaultProperties()
    if settings.catalog or settings.policy:
        config = catalog_config(settings.catalog, required=settings.catalog is not None)
        check_policy(settings, config)
        properties = config.properties
    return open_path(target, FileReader(properties, is_local(target), path_map))


def _read_path(
    target: str, reader: TableReader, settings: Settings, path_map: Mapping[str, str], overrides: Mapping[str, str]
) -> LoadedTable:
    """Read the table at a path. Its name is guessed from its location."""
    opened = _open_path(target, settings, path_map)
    reader.measure_settings = MeasureSettings(dict(overrides), {})
    reader.progress.files = opened.files
    try:
        facts = reader.read_facts(opened)
    except IceLensError as error:
        if reader.progress.metadata and not path_map:
            _suggest_a_path_map(error, reader.progress)
        raise
    name = name_from_location(facts.metadata.placement.location)
    reader.measure_settings = measure_settings_for(settings, name, overrides)
    # The policy file gives tables properties by name, and the name is known only after the first read. If those
    # properties affect the figures, as a target file size does, the table is read again.
    if reader.measure_settings.defaults:
        facts = reader.read_facts(opened)
    catalog = CatalogNames(None)
    if settings.catalog:
        config = catalog_config(settings.catalog)
        catalog = config.names(MAIN_CATALOG)._replace(is_athenas=config in find_athenas_catalogs(config))
    observed = Surroundings(name, opened.pointer.read_at, catalog, caveats=_PATH_CAVEATS)
    return LoadedTable(facts, observed, reader, partial(open_path, target, opened.files))


def _suggest_a_path_map(error: IceLensError, progress: ReadProgress) -> None:
    """Add a hint about --map-path to the error, if the table is not where its metadata says that it is."""
    placement = progress.placement()
    folder = progress.guessed_location()
    if placement is None or folder is None:
        return
    if is_local(folder):
        folder = abspath(normalize_location(folder)).removesuffix("/metadata")
    if not folder_key(folder).startswith(placement.path_prefixes()):
        error.add_hint(f"if this is a copy of the table, pass --map-path {placement.location}={folder}")


def _parse_path_map(text: str) -> tuple[str, str]:
    """Split a value of --map-path into the path that the metadata records and the path to read instead.

    Either path may contain `=`, as in `s3://b/env=prod=/tmp/copy`. So it splits at the `=` that is followed by an
    existing local path or an S3 URI.
    """
    valid = []
    for at, char in enumerate(text):
        if char != "=":
            continue
        recorded = text[:at].strip()
        actual = normalize_location(expanduser(text[at + 1 :].strip()))
        if recorded and (actual.startswith(S3_PREFIX) or exists(actual)):
            valid.append((recorded, actual))
    if len(valid) != 1:
        raise InvalidArgument(f"--map-path takes FROM=TO, where TO is a folder that exists or is in S3, not {text!r}")
    return valid[0]


def _parse_assignment(text: str) -> tuple[str, str]:
    """Split a value of --set into a property's key and value."""
    key, equals, value = text.partition("=")
    if not equals:
        raise InvalidArgument(f"--set takes KEY=VALUE, not {text!r}")
    if not relevant_properties({key: value}):
        raise InvalidArgument(
            f"--set: IceLens does not use the property {key!r}. docs/policy.md lists those that it does"
        )
    return key.strip(), value.strip()
