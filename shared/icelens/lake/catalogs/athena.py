"""Decides which catalogs' tables may get Athena's statements.

Those statements name no catalog, and act on the Glue of the account and the region where Athena runs. One that is meant
for another catalog's table would change that Glue's table of the same name.

Only the configuration decides, and AWS is never asked, so every worker comes to the same answer. Athena is taken to run
in the account of the default AWS credentials. A Glue catalog that may be another account's gets no statements.
"""

import os
from collections.abc import Sequence

from icelens.aws_properties import setting
from icelens.lake.catalogs.config import CatalogConfig
from icelens.text import is_true

_MARK = "icelens.athena"  # the catalog property by which a user says whether Athena queries this catalog
_ACCOUNT = "icelens.athena-account"  # the catalog property with the id of the account where Athena runs


def find_athenas_catalogs(
    main: CatalogConfig,
    others: Sequence[CatalogConfig] = (),
    unwatched: Sequence[CatalogConfig] = (),
    discovery: CatalogConfig | None = None,
) -> list[CatalogConfig]:
    """The watched catalogs whose tables Athena would find under their own names.

    `unwatched` are the catalogs that are only configured, and `discovery` is one that lists the main one's tables.
    """
    # A Glue that lists the tables says more about whose they are than a catalog of another type that loads them.
    if discovery and discovery.is_glue and not main.is_glue and _MARK not in main.properties:
        return [main if each is discovery else each for each in _choose(discovery, others, unwatched)]
    return _choose(main, others, unwatched)


def _choose(
    main: CatalogConfig, others: Sequence[CatalogConfig], unwatched: Sequence[CatalogConfig]
) -> list[CatalogConfig]:
    """The catalogs that the user has marked, or else the account's own Glue, or else one that stands for it."""
    watched = [main, *others]
    if any(map(_is_marked, (*watched, *unwatched))):
        return list(filter(_is_marked, watched))
    own = list(filter(_is_own_glue, watched))
    if not own:
        return [main] if _stands_for_glue(main, others, unwatched) else []
    # Each region has a Glue of its own. If several are watched, Athena's is the main one, or else the default region's.
    is_clear = main in own or len(set(map(_region_of, own))) == 1
    region = _region_of(own[0]) if is_clear else _default_region()
    return [each for each in own if _region_of(each) == region]


def _stands_for_glue(main: CatalogConfig, others: Sequence[CatalogConfig], unwatched: Sequence[CatalogConfig]) -> bool:
    """Whether a main catalog of another type may be taken to show Glue's tables, as a federated one does."""
    if _MARK in main.properties or main.properties.get("rest.signing-name") == "s3tables":
        return False
    separate = [each for each in unwatched if not (_is_own_glue(each) and main.declares_same_tables_as(each.name))]
    return not any(each.is_glue for each in (main, *others, *separate))


def _is_marked(config: CatalogConfig) -> bool:
    return is_true(config.properties.get(_MARK))


def _is_own_glue(config: CatalogConfig) -> bool:
    """Whether a catalog that the user has not marked is certainly the default Glue of the account where Athena runs."""
    if _MARK in config.properties or not config.is_glue:
        return False
    athenas_account = config.properties.get(_ACCOUNT)
    if config.glue_id:  # that of a nested catalog, such as ACCOUNT:s3tablescatalog/BUCKET, equals no account
        return config.glue_id == athenas_account
    # With no id, Glue answers for the account of the credentials.
    if setting(config.properties, "glue", "access-key-id"):
        return False
    if role_arn := setting(config.properties, "glue", "role-arn"):
        return role_arn.split(":")[4:5] == [athenas_account]
    return setting(config.properties, "glue", "profile-name") in (None, os.environ.get("AWS_PROFILE", "default"))


def _region_of(config: CatalogConfig) -> str | None:
    properties = config.properties
    return properties.get("rest.signing-region") or setting(properties, "glue", "region") or _default_region()


def _default_region() -> str | None:
    """The region that the environment names. Reading a profile's would need boto3, which is slow to import."""
    return os.environ.get("AWS_DEFAULT_REGION")
