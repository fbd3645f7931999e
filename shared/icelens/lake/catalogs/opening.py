"""Opens the catalogs that the settings name, each with its own secret."""

from collections.abc import Iterator, Sequence
from functools import partial

from icelens.analysis.surroundings.incomplete_search import with_unasked_catalogs
from icelens.analysis.surroundings.neighbours import Neighbours
from icelens.clock import Deadline
from icelens.errors import ConfigurationError, IceLensError, NotFound
from icelens.iceberg.locations import is_same_file
from icelens.lake.catalogs.base import Catalog
from icelens.lake.catalogs.config import SECRET_KEY, CatalogConfig, all_catalog_configs, catalog_config
from icelens.lake.catalogs.watched import Connection, WatchedCatalog
from icelens.names import MAIN_CATALOG, TableName, same_catalog
from icelens.settings import Settings

_TYPES = ("glue", "rest", "sql", "hive", "dynamodb", "bigquery")


class Catalogs:
    """The main catalog, and the further ones."""

    def __init__(
        self, main: WatchedCatalog, others: Sequence[WatchedCatalog] = (), discovery: str | None = None
    ) -> None:
        self.main = main
        self.others = others
        self._discovery = discovery
        if others:
            for catalog in self:
                catalog.other_prefixes = [each.names.prefix for each in others if each is not catalog]

    @classmethod
    def from_open_catalog(cls, catalog: Catalog) -> "Catalogs":
        """For a catalog that is open already."""
        config = CatalogConfig(catalog.name, catalog.name, dict(catalog.properties))
        return cls(WatchedCatalog(config, config.names(MAIN_CATALOG), lambda: Connection(catalog, catalog)))

    def __iter__(self) -> Iterator[WatchedCatalog]:
        return iter([self.main, *self.others])

    def of(self, table: TableName) -> WatchedCatalog:
        key, colon, _ = table.namespace[0].partition(":")
        return next((each for each in self.others if colon and same_catalog(each.key, key)), self.main)

    def has_label(self, label: str) -> bool:
        return same_catalog(label, self.main.label)

    def show_the_same_tables(self, first: WatchedCatalog, second: WatchedCatalog) -> bool:
        """Whether the settings say that a commit in one moves the other's pointer too."""
        if first.declares_same_tables_as(second.name) or second.declares_same_tables_as(first.name):
            return True
        pairs = ((first, second), (second, first))
        return any(one is self.main and same_catalog(other.name, self._discovery or "") for one, other in pairs)

    def find_common_pointer(self, first: TableName, second: TableName, deadline: Deadline) -> str | None:
        """The metadata file that both names point at. A commit can come between two looks, so it asks twice."""
        for _ in range(2):
            one, other = (
                self.of(name).open_table(name, deadline).pointer.metadata_location for name in (first, second)
            )
            if is_same_file(one, other):
                return one
        return None

    def confirm_aliases(self, name: TableName, neighbours: Neighbours, deadline: Deadline) -> Neighbours:
        """A view whose pointer has gone its own way is a twin. One that cannot be asked holds the deletions back."""
        views = []
        unasked = {}
        for view in neighbours.aliases:
            try:
                if self.of(view.name).key != view.catalog_key and view.is_listed:
                    raise ConfigurationError("only the store knows of the catalog")
                if not view.is_listed or self.find_common_pointer(name, view.name, deadline):
                    views.append(view)
            except NotFound:
                views.append(view._replace(is_listed=False))
            except IceLensError:
                views.append(view)
                unasked[view.catalog_key] = (
                    f"catalog {view.catalog_key or self.main.name} cannot be asked about {view.name}"
                )
        return neighbours._replace(
            aliases=views, incomplete_search=with_unasked_catalogs(neighbours.incomplete_search, unasked)
        )

    def including_unwatched(self) -> "Catalogs":
        """Every configured catalog."""
        unwatched = [_open_further(config.name) for config in self.unwatched()]
        return Catalogs(self.main, [*self.others, *unwatched], self._discovery)

    def unwatched(self) -> list[CatalogConfig]:
        known = [self._discovery or "", *(catalog.name for catalog in self)]
        return [each for each in all_catalog_configs() if not any(same_catalog(each.name, name) for name in known)]


def open_catalogs(settings: Settings) -> Catalogs:
    """Contacts nothing. A catalog that is watched alone has its configuration checked at once."""
    config = catalog_config(settings.catalog, required=not settings.other_catalogs)
    check_policy(settings, config)
    main = WatchedCatalog(config, config.names(MAIN_CATALOG), partial(_connect_main, settings))
    others: list[WatchedCatalog] = []
    for name in settings.other_catalogs or []:
        if not any(same_catalog(name, each.name) for each in (main, *others)):
            others.append(_open_further(name))
    if not others:
        main.connection  # noqa: B018
    catalogs = Catalogs(main, others, settings.discovery_catalog)
    if not (config.is_glue or settings.discovery_catalog):
        _give_athena_to_glue(catalogs)
    return catalogs


def _give_athena_to_glue(catalogs: Catalogs) -> None:
    """Athena's statements name no catalog, so they would act on Glue's table of the same name."""
    watched = [each for each in catalogs.others if each.config.is_glue]
    unwatched = [
        each for each in catalogs.unwatched() if each.is_glue and not catalogs.main.declares_same_tables_as(each.name)
    ]
    if watched or unwatched:
        catalogs.main.names = catalogs.main.names._replace(is_athenas=False)
    if len(watched) == 1:
        watched[0].names = watched[0].names._replace(is_athenas=True)


def _connect_main(settings: Settings) -> Connection:
    config = catalog_config(settings.catalog)
    loading = _open(config, _secret_of(config, settings))
    if settings.discovery_catalog is None or same_catalog(settings.discovery_catalog, config.name):
        return Connection(loading, loading)
    secret_arn = settings.discovery_catalog_secret_arn
    if secret_arn is None and config.kind != "rest":  # only a REST catalog has a use for it
        secret_arn = settings.catalog_secret_arn
    return Connection(_open(catalog_config(settings.discovery_catalog), secret_arn), loading)


def _open_further(name: str) -> WatchedCatalog:
    def connect() -> Connection:
        catalog = _open(catalog_config(name), secret_arn=None)
        return Connection(catalog, catalog)

    config = catalog_config(name, required=False)
    return WatchedCatalog(config, config.names(name.lower())._replace(is_athenas=False), connect)


def check_policy(settings: Settings, config: CatalogConfig) -> None:
    if settings.policy:
        from icelens.policy_file import check_rules_fit_catalog

        names = (config.name, settings.discovery_catalog, settings.spark_catalog, settings.trino_catalog)
        others = settings.other_catalogs or []
        check_rules_fit_catalog(settings.policy, names, is_flat=config.kind in ("glue", "hive"), others=others)


def find_other_catalog_key(settings: Settings, name: str) -> str | None:
    """The key of the further catalog with this name, if there is one."""
    found = next((each for each in settings.other_catalogs or [] if same_catalog(each, name)), None)
    if found is None or same_catalog(found, catalog_config(settings.catalog, required=False).name):
        return None
    return found.lower()


def choose_catalog(settings: Settings, name: str | None) -> Settings:
    """The settings under `--catalog`. What the environment says of its own catalog stays with that one."""
    if name is None:
        return settings
    chosen = settings.model_copy(update={"catalog": name})
    if settings.catalog and not same_catalog(settings.catalog, name):
        chosen = chosen.model_copy(update=dict.fromkeys(("spark_catalog", "trino_catalog", "discovery_catalog")))
    if settings.catalog_secret_arn is None:
        return chosen
    if owner := settings.catalog or catalog_config(None, required=False).configured_name:
        return chosen if same_catalog(owner, name) else chosen.model_copy(update={"catalog_secret_arn": None})
    takers = [config.name for config in all_catalog_configs() if config.kind == "rest" and not config.has_login]
    if len(takers) > 1:
        raise ConfigurationError(
            f"ICELENS_CATALOG_SECRET_ARN could be meant for any of {', '.join(takers)}: name its own in ICELENS_CATALOG"
        )
    return chosen


def _secret_of(config: CatalogConfig, settings: Settings) -> str | None:
    """Beside a login of the catalog's own, the secret is more likely another REST catalog's."""
    if settings.catalog_secret_arn is None or not config.has_login:
        return settings.catalog_secret_arn
    rest_count = sum(other.kind == "rest" for other in all_catalog_configs())
    return settings.catalog_secret_arn if rest_count == 1 else None


def _open(config: CatalogConfig, secret_arn: str | None) -> Catalog:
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
        raise ConfigurationError(f"the type of catalog {name} must be one of {', '.join(_TYPES)}, not {kind!r}")
    from icelens.lake.catalogs.metastore import MetastoreCatalog, SqlCatalog

    return SqlCatalog(name, properties) if kind == "sql" else MetastoreCatalog(name, kind, properties)
