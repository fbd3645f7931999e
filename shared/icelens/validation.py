"""Validates the thresholds, whose meaning lies in the health checks."""

from functools import cache

from pydantic import BaseModel, ConfigDict, create_model

from icelens.settings import Options


def validate_options(options: Options) -> None:
    """Raises pydantic's ValidationError, located as the option is."""
    if options.thresholds:
        _model().model_validate({"thresholds": options.thresholds})


@cache
def _model() -> type[BaseModel]:
    """Built only where an option needs it, as these imports would slow every start."""
    from icelens.analysis.health import CHECKS

    bases = tuple(dict.fromkeys(check.thresholds for check in CHECKS if check.thresholds.model_fields))
    thresholds = create_model("AllThresholds", __base__=bases, __config__=ConfigDict(extra="forbid"))
    return create_model("Rules", thresholds=(thresholds, ...))
