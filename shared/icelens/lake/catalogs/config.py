"""Finds a catalog in PyIceberg's configuration, and opens it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from icelens.clock import Deadline
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.base import Catalog, Listing
from icelens.settings import Options, Settings

_TYPES = ("glue", "rest", "sql", "hive", "dynamodb", "bigquery")
_TYPE_BY_URI = {"http": "rest", "thrift": "hive", "sqlite": "sql", "postgresql": "sql"}


class Catalogs(NamedTuple):
    discovery: Catalog
    loading: Catalog

    def list_tables(self, options: Options, deadline: Deadline) -> Listing:
        listing = self.discovery.list_tables(options, deadline)
        if self.discovery is not self.loading:  # a pointer from one catalog says nothing about another
            listing.tables = [listed._replace(pointer=None) for listed in listing.tables]
        return listing


def naming_the_catalog(settings: Settings) -> Settings:
    """The settings, with the catalog that an unset name stands for."""
    return settings.model_copy(update={"catalog": catalog_properties(settings.catalog)[0]})


def open_catalogs(settings: Settings) -> Catalogs:
    loading = open_catalog(settings.catalog, settings.catalog_secret_arn)
    if settings.discovery_catalog in (None, settings.catalog):
        return Catalogs(loading, loading)
    return Catalogs(open_catalog(settings.discovery_catalog, settings.catalog_secret_arn), loading)


def open_catalog(name: str | None, secret_arn: str | None = None) -> Catalog:
    """Checks the configuration, and contacts nothing."""
    name, properties = catalog_properties(name)
    by_uri = (kind for start, kind in _TYPE_BY_URI.items() if properties.get("uri", "").lower().startswith(start))
    kind = "custom" if "py-catalog-impl" in properties else properties.get("type", "").lower() or next(by_uri, "")
    if kind == "glue":
        from icelens.lake.catalogs.glue import GlueCatalog

        return GlueCatalog(properties)
    if kind == "rest":
        from icelens.lake.catalogs.rest.catalog import RestCatalog

        return RestCatalog(properties, secret_arn)
    if kind not in (*_TYPES, "custom"):
        raise ConfigurationError(f"the type of catalog {name} must be one of {', '.join(_TYPES)}, not {kind!r}")
    from icelens.lake.catalogs.metastore import MetastoreCatalog, SqlCatalog

    return SqlCatalog(name, properties) if kind == "sql" else MetastoreCatalog(name, kind, properties)


def catalog_properties(name: str | None, *, required: bool = True) -> tuple[str, dict[str, str]]:
    """The catalog's name and flat properties. With no name: the default catalog, or the only one."""
    from pyiceberg.utils.config import Config
    from strictyaml import YAMLError

    try:
        config = Config()
        known = config.get_known_catalogs()
        if name is None:
            name = known[0] if len(known) == 1 else config.get_default_catalog_name()
        # PyIceberg turns the underscores of a variable's name into hyphens.
        found = config.get_catalog_config(name) or config.get_catalog_config(name.replace("_", "-"))
    except YAMLError as error:
        # The error's own text quotes the line, which may hold a credential.
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "it is not plain text"
        raise ConfigurationError(f".pyiceberg.yaml, line {mark.line + 1 if mark else 1}: {problem}") from None
    except UnicodeDecodeError:
        raise ConfigurationError(".pyiceberg.yaml must be saved as UTF-8") from None
    except (AttributeError, OSError, ValueError):
        raise ConfigurationError(
            ".pyiceberg.yaml must be readable and hold `catalog:`, then a name, then its properties, each indented; "
            "a variable must be named PYICEBERG_CATALOG__<NAME>__<PROPERTY>"
        ) from None
    if not found and required:
        variable = f"PYICEBERG_CATALOG__{name.upper().replace('-', '_')}__TYPE"
        raise ConfigurationError(
            f"no catalog named {name} in .pyiceberg.yaml or {variable}; choose one with --catalog or ICELENS_CATALOG "
            f"(configured: {', '.join(known) or 'none'})"
        )
    return name, dict(_flatten(found or {}, ""))


def _flatten(values: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        name = prefix + key.strip()
        if isinstance(value, dict):
            yield from _flatten(value, f"{name}.")
            continue
        text = (",".join(map(str, value)) if isinstance(value, list) else value).strip()
        if text or name.startswith("header."):  # an empty header turns a default one off
            yield name.replace("_", "-") if name.startswith("auth.") else name, text
