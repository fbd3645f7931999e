"""Asks the catalogs which table a user's name means, and which one they may have meant if there is none."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from icelens.clock import Deadline
from icelens.errors import IceLensError, NotFound, UnreadableTable
from icelens.lake.catalogs.opening import Catalogs
from icelens.lake.catalogs.watched import WatchedCatalog
from icelens.names import TableName
from icelens.settings import Options
from icelens.typed_names import CatalogAlias, choose_table, suggest_name, without_catalog

_SUGGESTION_SECONDS = 3


def catalog_aliases(catalogs: Iterable[WatchedCatalog], options: Options) -> list[CatalogAlias]:
    """Every name that the watched catalogs go by, in IceLens and in the SQL that it prints."""
    aliases = []
    for catalog in catalogs:
        names = [catalog.name, catalog.names.in_spark, catalog.names.in_trino]
        if not catalog.key:
            names += [options.spark_catalog, options.trino_catalog]
        aliases += [CatalogAlias(name, catalog.names.prefix) for name in names if name]
    return aliases


def find_table_name(catalogs: Catalogs, options: Options, typed: TableName, deadline: Deadline) -> TableName:
    """IceLens's name for the table that a user typed, perhaps with its catalog in front. The table may not exist."""
    return choose_table(typed, catalog_aliases(catalogs, options), partial(_may_exist, catalogs, deadline))


def _may_exist(catalogs: Catalogs, deadline: Deadline, name: TableName) -> bool:
    """Whether a table exists, or the catalog would not say. Another table must not be read in place of such a one."""
    catalog = catalogs.of(name)
    try:
        catalog.open_table(catalog.resolve(name, deadline), deadline)
    except NotFound:
        return False
    except UnreadableTable:
        # A name of a form that a catalog does not allow may be refused, and not reported as missing.
        is_flat = catalog.config.is_glue or catalog.is_s3_tables
        return "." not in name.name and not (is_flat and len(name.namespace) > 1)
    except IceLensError:
        pass
    return True


@contextmanager
def suggesting_names(catalogs: Catalogs, options: Options, name: TableName) -> Iterator[None]:
    """Adds to an error from reading a table the name that the user may have meant."""
    try:
        yield
    except NotFound as error:
        add_suggestion(error, catalogs.of(name), options, name)
        raise
    except IceLensError as error:
        for database in without_catalog(name.database, catalog_aliases(catalogs, options)):
            error.add_hint(f"if the name starts with its catalog, write {database}.{name.name}")
        raise


def add_suggestion(error: NotFound, catalog: WatchedCatalog, options: Options, missing: TableName) -> None:
    """Adds a near name to the error. If the catalog cannot list its names in time, the error stays as it is."""
    deadline = Deadline(_SUGGESTION_SECONDS)
    prefix = catalog.names.prefix
    namespaces = {missing.database: catalog.names.own(missing).namespace}

    def list_databases() -> list[str]:
        found = catalog.connection.discovery.list_namespaces_near(namespaces[missing.database], deadline)
        by_database = {prefix + ".".join(namespace): namespace for namespace in found}
        namespaces.update(by_database)
        return [database for database in by_database if not options.excludes(database)]

    def list_tables(database: str) -> list[str]:
        with suppress(NotFound, UnreadableTable):  # as most catalogs answer for a database that does not exist
            return catalog.connection.discovery.list_table_names(namespaces[database], deadline)
        return []

    with suppress(IceLensError):
        if hint := deadline.wait_for(partial(suggest_name, missing, list_tables, list_databases), "listing names"):
            error.add_hint(hint)
