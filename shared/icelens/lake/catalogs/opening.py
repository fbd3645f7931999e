"""Opens the catalogs that the settings name, and gives each only the secret that is meant for it.

The *main* catalog is ICELENS_CATALOG. The *other* catalogs are in ICELENS_OTHER_CATALOGS, and their databases have the
catalog's name as a prefix, as in `staging:sales`. A table's *pointer* is the metadata file that its catalog says is
current.

The main and the other catalogs together are the *watched* ones. A *discovery* catalog (ICELENS_DISCOVERY_CATALOG), if
there is one, lists the tables that the main one then loads.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from icelens.analysis.surroundings.incomplete_search import with_unasked_catalogs
from icelens.analysis.surroundings.neighbours import Neighbours
from icelens.clock import Deadline
from icelens.errors import ConfigurationError, IceLensError, NotFound
from icelens.iceberg.locations import is_same_file
from icelens.lake.catalogs.athena import find_athenas_catalogs
from icelens.lake.catalogs.base import Catalog
from icelens.lake.catalogs.config import SECRET_KEY, CatalogConfig, all_catalog_configs, catalog_config
from icelens.lake.catalogs.watched import Connection, WatchedCatalog
from icelens.names import MAIN_CATALOG, TableName, same_catalog
from icelens.settings import Settings

_TYPES = ("glue", "rest", "sql", "hive", "dynamodb", "bigquery")


class Catalogs:
    """All the catalogs that IceLens watches: the main one, and any others."""

    def __init__(
        self, main: WatchedCatalog, others: Sequence[WatchedCatalog] = (), discovery: str | None = None
    ) -> None:
        self.main = main
        self.others = others
        self._discovery = discovery  # the name of a catalog that lists the main one's tables
        if others:
            for catalog in self:
                catalog.other_prefixes = [each.names.prefix for each in others if each is not catalog]

    @classmethod
    def from_open_catalog(cls, catalog: Catalog) -> "Catalogs":
        """Makes an existing client the main and only catalog."""
        config = CatalogConfig(catalog.name, catalog.name, dict(catalog.properties))
        return cls(WatchedCatalog(config, config.names(MAIN_CATALOG), lambda: Connection(catalog, catalog)))

    def __iter__(self) -> Iterator[WatchedCatalog]:
        return iter([self.main, *self.others])

    def of(self, table: TableName) -> WatchedCatalog:
        """The catalog that a table is in, going by its name's prefix."""
        key, colon, _ = table.namespace[0].partition(":")
        if not colon:
            return self.main
        return next((each for each in self.others if same_catalog(each.key, key)), self.main)

    def has_label(self, label: str) -> bool:
        """Whether a label such as `prod (glue)`, which IceLens's Postgres store recorded, is the main catalog's."""
        return same_catalog(label, self.main.label)

    def show_the_same_tables(self, first: WatchedCatalog, second: WatchedCatalog) -> bool:
        """Whether the settings say that two catalogs serve the same tables, so a commit in one shows in the other."""
        if first.config.declares_same_tables_as(second.name) or second.config.declares_same_tables_as(first.name):
            return True
        pairs = ((first, second), (second, first))
        return any(one is self.main and same_catalog(other.name, self._discovery or "") for one, other in pairs)

    def find_common_pointer(self, first: TableName, second: TableName, deadline: Deadline) -> str | None:
        """The metadata file that both tables point at, or None if they differ.

        A commit can land between the two requests, so it tries a second time.
        """
        for _ in range(2):
            one = self.of(first).open_table(first, deadline).pointer.metadata_location
            other = self.of(second).open_table(second, deadline).pointer.metadata_location
            if is_same_file(one, other):
                return one
        return None

    def confirm_aliases(self, name: TableName, neighbours: Neighbours, deadline: Deadline) -> Neighbours:
        """Checks a table's *aliases*, its names in other catalogs, and returns `neighbours` with the result.

        An alias whose pointer now differs is dropped, and so counts as a separate table that shares this one's files.
        If a catalog cannot be asked, the search for tables that share files (`neighbours`) is marked incomplete, which
        withholds statements that delete files.
        """
        aliases = []
        unasked = {}
        for alias in neighbours.aliases:
            try:
                if self.of(alias.name).key != alias.catalog_key and alias.is_listed:
                    raise ConfigurationError("the catalog is in the store, but is not being watched")
                if not alias.is_listed or self.find_common_pointer(name, alias.name, deadline):
                    aliases.append(alias)
            except NotFound:
                aliases.append(alias._replace(is_listed=False))
            except IceLensError:
                aliases.append(alias)
                unasked[alias.catalog_key] = (
                    f"catalog {alias.catalog_key or self.main.name} could not be asked about {alias.name}"
                )
        return neighbours._replace(
            aliases=aliases, incomplete_search=with_unasked_catalogs(neighbours.incomplete_search, unasked)
        )

    def including_unwatched(self) -> "Catalogs":
        """These catalogs, and every other one in PyIceberg's configuration."""
        unwatched = [_open_other(config.name) for config in self.unwatched()]
        return Catalogs(self.main, [*self.others, *unwatched], self._discovery)

    def unwatched(self) -> list[CatalogConfig]:
        """The catalogs in PyIceberg's configuration that IceLens does not watch."""
        known = [self._discovery or "", *(catalog.name for catalog in self)]
        return [each for each in all_catalog_configs() if not any(same_catalog(each.name, name) for name in known)]


def open_catalogs(settings: Settings) -> Catalogs:
    """Sets up the watched catalogs, without contacting any. If there is only one, its configuration is checked now."""
    config = catalog_config(settings.catalog, required=not settings.other_catalogs)
    check_policy(settings, config)
    main = WatchedCatalog(config, config.names(MAIN_CATALOG), partial(_connect_main, settings))
    others: list[WatchedCatalog] = []
    for name in settings.other_catalogs or []:
        if not any(same_catalog(name, each.name) for each in (main, *others)):
            others.append(_open_other(name))
    if not others:
        main.connection  # noqa: B018 (making the clients checks the configuration)
    catalogs = Catalogs(main, others, settings.discovery_catalog)
    discovery = catalog_config(settings.discovery_catalog, required=False) if settings.discovery_catalog else None
    athenas = find_athenas_catalogs(config, [each.config for each in others], catalogs.unwatched(), discovery)
    for catalog in catalogs:
        catalog.names = catalog.names._replace(is_athenas=catalog.config in athenas)
    return catalogs


def _connect_main(settings: Settings) -> Connection:
    """Makes the main catalog's client, and the discovery catalog's if a different one lists the tables."""
    config = catalog_config(settings.catalog)
    loading = _open(config, _secret_of(config, settings))
    if settings.discovery_catalog is None or same_catalog(settings.discovery_catalog, config.name):
        return Connection(loading, loading)
    secret_arn = settings.discovery_catalog_secret_arn
    if secret_arn is None and config.kind != "rest":  # only a REST catalog has a use for it
        secret_arn = settings.catalog_secret_arn
    return Connection(_open(catalog_config(settings.discovery_catalog), secret_arn), loading)


def _open_other(name: str) -> WatchedCatalog:
    """Sets up a catalog other than the main one. It never gets the main catalog's secret."""

    def connect() -> Connection:
        catalog = _open(catalog_config(name), secret_arn=None)
        return Connection(catalog, catalog)

    config = catalog_config(name, required=False)
    return WatchedCatalog(config, config.names(name.lower())._replace(is_athenas=False), connect)


def check_policy(settings: Settings, config: CatalogConfig) -> None:
    """Raises if a table pattern in the policy file names its catalog wrongly, as in `prod.db.t` for `db.t`."""
    if settings.policy:
        from icelens.policy_file import check_rules_fit_catalog

        names = (config.name, settings.discovery_catalog, settings.spark_catalog, settings.trino_catalog)
        others = settings.other_catalogs or []
        check_rules_fit_catalog(settings.policy, names, is_flat=config.kind in ("glue", "hive"), others=others)


def find_other_catalog_key(settings: Settings, name: str) -> str | None:
    """The key (the prefix without its colon) of a catalog that ICELENS_OTHER_CATALOGS names.

    Returns None for any other name, and for the main catalog.
    """
    found = next((each for each in settings.other_catalogs or [] if same_catalog(each, name)), None)
    if found is None or same_catalog(found, catalog_config(settings.catalog, required=False).name):
        return None
    return found.lower()


def choose_catalog(settings: Settings, name: str | None) -> Settings:
    """Returns the settings with `--catalog` applied.

    The secret, the engines' catalog names and the discovery catalog belong to the catalog that the environment names.
    They are dropped if `--catalog` chooses another.
    """
    if name is None:
        return settings
    chosen = settings.model_copy(update={"catalog": name})
    if settings.catalog and not same_catalog(settings.catalog, name):
        chosen = chosen.model_copy(update=dict.fromkeys(("spark_catalog", "trino_catalog", "discovery_catalog")))
    if settings.catalog_secret_arn is None:
        return chosen
    if owner := settings.catalog or catalog_config(None, required=False).configured_name:
        return chosen if same_catalog(owner, name) else chosen.model_copy(update={"catalog_secret_arn": None})
    candidates = [config.name for config in all_catalog_configs() if config.kind == "rest" and not config.has_login]
    if len(candidates) > 1:
        raise ConfigurationError(
            f"ICELENS_CATALOG_SECRET_ARN could be meant for any of the catalogs {', '.join(candidates)}; "
            "set ICELENS_CATALOG to the catalog that the secret belongs to"
        )
    return chosen


def _secret_of(config: CatalogConfig, settings: Settings) -> str | None:
    """ICELENS_CATALOG_SECRET_ARN if the main catalog should use it, and otherwise None.

    If that catalog has credentials of its own, and is not the only REST catalog, the secret is more likely meant for
    another.
    """
    if settings.catalog_secret_arn is None or not config.has_login:
        return settings.catalog_secret_arn
    rest_count = sum(other.kind == "rest" for other in all_catalog_configs())
    return settings.catalog_secret_arn if rest_count == 1 else None


def _open(config: CatalogConfig, secret_arn: str | None) -> Catalog:
    """Makes the client for a catalog's type. Each is imported only when needed."""
    name = config.name
    kind = config.kind
    properties = config.properties
    if kind == "glue":
        from icelens.lake.catalogs.glue import GlueCatalog

        return GlueCatalog(name, properties)
    if kind == "rest":
        from icelens.lake.catalogs.rest.catalog import RestCatalog

        return RestCatalog(name, properties, properties.get(SECRET_KEY, secret_arn))
    if kind not in (*_TYPES, "custom"):
        raise ConfigurationError(
            f"the type of catalog {name} must be one of {', '.join(_TYPES)}, not {kind!r}; "
            "set its `type` in .pyiceberg.yaml or its PYICEBERG_CATALOG__* variables (rest for Polaris and the like)"
        )
    if kind == "sql":
        from icelens.lake.catalogs.sql import SqlCatalog

        return SqlCatalog(name, properties)
    from icelens.lake.catalogs.metastore import MetastoreCatalog

    return MetastoreCatalog(name, kind, properties)
