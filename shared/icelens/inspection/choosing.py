"""The settings and the names that follow from a choice of catalog, for the commands and the library alike."""

from icelens.inspection.targets import is_a_path
from icelens.lake.catalogs.opening import choose_catalog, find_further_key
from icelens.settings import Settings
from icelens.startup import load_settings


def settings_for(catalog: str | None, **overrides: str | None) -> Settings:
    return choose_catalog(load_settings(**overrides), catalog)


def prefix_of(catalog: str | None) -> str:
    """The prefix of a further catalog, or none. Its tables keep their names, which the policy file goes by."""
    key = find_further_key(settings_for(None), catalog) if catalog else None
    return f"{key}:" if key else ""


def with_prefix(prefix: str, name: str) -> str:
    name = name.strip()
    return name if name.lower().startswith(prefix) else prefix + name


def locate_target(catalog: str | None, target: str) -> tuple[Settings, str]:
    prefix = "" if is_a_path(target.strip()) else prefix_of(catalog)
    return (settings_for(None), with_prefix(prefix, target)) if prefix else (settings_for(catalog), target)
