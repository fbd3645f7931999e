"""Reads catalogs' properties from PyIceberg's configuration: .pyiceberg.yaml and the PYICEBERG_* variables."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from icelens.errors import ConfigurationError
from icelens.names import CatalogNames, same_catalog
from icelens.text import is_true

_TYPE_BY_URI = {"http": "rest", "thrift": "hive", "sqlite": "sql", "postgresql": "sql"}
SECRET_KEY = "icelens.secret-arn"  # the catalog property that names a secret in Secrets Manager
TOKEN_SECRET_KEY = "icelens.token-secret-arn"  # the same for a secret that holds a fixed bearer token
_SAME_TABLES = "icelens.same-tables-as"  # the catalog property that names other catalogs with the very same tables
_LOGIN_KEYS = (SECRET_KEY, TOKEN_SECRET_KEY, "credential", "token", "auth.type", "header.authorization")


class CatalogConfig(NamedTuple):
    """One catalog's name and properties. Nested YAML keys are joined with dots."""

    name: str  # as the user spelled it, such as glue_catalog
    key: str  # the name it was looked up by, or else PyIceberg's spelling, such as glue-catalog
    properties: dict[str, str]

    @property
    def configured_name(self) -> str | None:
        """The name, or None if no such catalog is configured."""
        return self.name if self.properties else None

    @property
    def kind(self) -> str:
        """The catalog's `type`, or the one that its uri implies. Empty if neither says."""
        if "py-catalog-impl" in self.properties:
            return "custom"
        if kind := self.properties.get("type"):
            return kind.lower()
        uri = self.properties.get("uri", "").lower()
        return next((kind for start, kind in _TYPE_BY_URI.items() if uri.startswith(start)), "")

    @property
    def is_glue(self) -> bool:
        """Whether this is AWS Glue, through its own API or its Iceberg REST endpoint."""
        is_pyicebergs_class = self.properties.get("py-catalog-impl", "").endswith(".GlueCatalog")
        return self.kind == "glue" or is_pyicebergs_class or self.properties.get("rest.signing-name") == "glue"

    @property
    def glue_id(self) -> str | None:
        """Which Glue catalog this is: an account, or ACCOUNT:CATALOG for a nested one. None for the caller's own."""
        if self.kind != "rest":
            return self.properties.get("glue.id")
        return self.properties.get("warehouse") or self.properties.get("prefix", "").removeprefix("catalogs/") or None

    def declares_same_tables_as(self, other_name: str) -> bool:
        """Whether this catalog's `icelens.same-tables-as` names the other."""
        named = self.properties.get(_SAME_TABLES, "").split(",")
        return any(same_catalog(name.strip(), other_name) for name in named)

    def names(self, key: str) -> CatalogNames:
        """The catalog's names in IceLens, Spark and Trino.

        `key` is what IceLens puts before its databases: `staging` gives `staging:sales`, and an empty key gives no
        prefix.
        """
        properties = self.properties
        return CatalogNames(
            self.name, key, properties.get("icelens.spark-catalog"), properties.get("icelens.trino-catalog")
        )

    @property
    def has_login(self) -> bool:
        """Whether the properties give the catalog credentials of its own."""
        return any(map(self.properties.get, _LOGIN_KEYS)) or is_true(self.properties.get("rest.sigv4-enabled"))


def catalog_config(name: str | None, *, required: bool = True) -> CatalogConfig:
    """Finds a catalog by name. With no name, it takes the only catalog or else the default one.

    Unless it is `required`, a catalog that is not configured comes back with no properties.
    """
    with _pyiceberg_config() as config:
        known = config.get_known_catalogs()
        key = name
        if key is None:
            key = known[0] if len(known) == 1 else config.get_default_catalog_name()
        found = config.get_catalog_config(key) or config.get_catalog_config(key.replace("_", "-"))
        if not found and required:
            configured = [_user_spelling(config, each) for each in known]
            raise ConfigurationError(_describe_missing(key, configured, is_chosen=name is not None))
        return CatalogConfig(name or _user_spelling(config, key), key, dict(_flatten(found or {}, "")))


def _describe_missing(key: str, configured: list[str], *, is_chosen: bool) -> str:
    """The error for a catalog that is not configured. `is_chosen` says that the user gave its name."""
    if not configured:
        prefix = _variable_prefix(key)
        return (
            f"no catalog named {key}, as none is configured yet; for AWS Glue, set {prefix}TYPE=glue, and for a REST "
            f"catalog, set {prefix}URI to its URL (docs/configuration.md shows logins and ~/.pyiceberg.yaml)"
        )
    missing = f"no catalog named {key} (configured: {', '.join(configured)})"
    if not is_chosen:
        return f"{missing}; choose one, as in --catalog {configured[0]} or ICELENS_CATALOG={configured[0]}"
    return (
        f"{missing}; add it to .pyiceberg.yaml, or correct the name where you gave it (--catalog, or an ICELENS_* "
        "variable such as ICELENS_CATALOG)"
    )


def all_catalog_configs() -> list[CatalogConfig]:
    with _pyiceberg_config() as config:
        return [
            CatalogConfig(_user_spelling(config, key), key, dict(_flatten(config.get_catalog_config(key) or {}, "")))
            for key in config.get_known_catalogs()
        ]


def _user_spelling(config: Any, key: str) -> str:
    """The catalog's name as its user writes it, which is how printed SQL must name it.

    PyIceberg turns GLUE_CATALOG in a variable into glue-catalog, but the user calls it glue_catalog.
    """
    if "-" not in key or key in (config._from_configuration_files() or {}).get("catalog", {}):
        return key
    is_from_variable = any(variable.upper().startswith(_variable_prefix(key)) for variable in os.environ)
    return key.replace("-", "_") if is_from_variable else key


def _variable_prefix(key: str) -> str:
    return f"PYICEBERG_CATALOG__{key.upper().replace('-', '_')}__"


@contextmanager
def _pyiceberg_config() -> Iterator[Any]:
    """Loads PyIceberg's configuration, and turns its errors into ones that quote no secret."""
    from pyiceberg.utils.config import Config
    from strictyaml import YAMLError

    try:
        yield Config()
    except YAMLError as error:
        # The error's own text quotes the line, which may hold a credential.
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "it is not plain text"
        line = mark.line + 1 if mark else 1
        raise ConfigurationError(
            f".pyiceberg.yaml is not valid; correct line {line}: {problem}; write one property on each line, indent "
            "with spaces, and use no {} or [] outside quotes"
        ) from None
    except UnicodeDecodeError:
        raise ConfigurationError(".pyiceberg.yaml must be saved as UTF-8") from None
    except (AttributeError, OSError, ValueError):
        raise ConfigurationError(
            "the catalog configuration cannot be read; check that .pyiceberg.yaml is readable and has `catalog:`, "
            "then a name, then its properties, each indented further, and that each environment variable is named "
            "PYICEBERG_CATALOG__<NAME>__<PROPERTY>"
        ) from None


def _flatten(values: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    """Yields nested settings as flat pairs: `{"s3": {"region": "x"}}` gives `("s3.region", "x")`."""
    for key, value in values.items():
        name = prefix + key.strip()
        if isinstance(value, dict):
            yield from _flatten(value, f"{name}.")
            continue
        if name.startswith("auth."):
            name = name.replace("_", "-")
        if isinstance(value, list):
            value = ",".join(map(str, value))
        text = value.strip()
        if text or name.startswith("header."):  # an empty header turns a default one off
            yield name, text
