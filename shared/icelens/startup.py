"""Loads the settings, and stops the start if one is wrong."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_settings import SettingsError

from icelens.errors import ConfigurationError
from icelens.process import freeze_the_imports
from icelens.settings import ENV_PREFIX, Settings
from icelens.validation import describe_invalid, validate_options


def load_settings(**overrides: Any) -> Settings:
    """Read the settings from the environment, and the policy file (properties for tables, by name) if one is set.

    A keyword argument that is not None takes the place of its variable: `catalog=` of ICELENS_CATALOG, for example.
    """
    freeze_the_imports()
    try:
        settings = Settings(**{name: value for name, value in overrides.items() if value is not None})
        validate_options(settings)
    except ValidationError as error:
        problems = [
            f"{ENV_PREFIX}{'__'.join(map(str, problem['loc'])).upper()}: {describe_invalid(problem['msg'])}"
            for problem in error.errors()
        ]
        raise ConfigurationError("; ".join(problems)) from None
    except SettingsError:
        raise ConfigurationError(
            f"{ENV_PREFIX}THRESHOLDS: it is not valid JSON. Give a JSON object, or unset it and use one variable for "
            f"each threshold, as in {ENV_PREFIX}THRESHOLDS__SMALL_FILES_WARNING_PCT=40"
        ) from None
    if settings.policy_file:
        from icelens.policy_file import read_policy_file

        settings.policy = read_policy_file(Path(settings.policy_file).expanduser())
    return settings
