"""Loads the settings, and stops the start if one is wrong."""

import gc
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_settings import SettingsError

from icelens.errors import ConfigurationError
from icelens.settings import ENV_PREFIX, Settings
from icelens.validation import validate_options

_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # a large table makes many that all stay until it has been measured


@cache
def _freeze_the_imports() -> None:
    """They stay until the process ends, so no collection need look through them."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def load_settings(**overrides: Any) -> Settings:
    _freeze_the_imports()
    try:
        settings = Settings(**{name: value for name, value in overrides.items() if value is not None})
        validate_options(settings)
    except ValidationError as error:
        problems = [
            f"{ENV_PREFIX}{'__'.join(map(str, problem['loc'])).upper()}: {problem['msg']}" for problem in error.errors()
        ]
        raise ConfigurationError("; ".join(problems)) from None
    except SettingsError:
        raise ConfigurationError(
            f"{ENV_PREFIX}THRESHOLDS: set each as {ENV_PREFIX}THRESHOLDS__<NAME>, or all as a JSON object"
        ) from None
    if settings.policy_file:
        from icelens.policy_file import read_policy_file

        settings.policy = read_policy_file(Path(settings.policy_file).expanduser())
    return settings
