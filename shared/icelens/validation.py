"""Validates the options whose meaning lies in the checks and the engines."""

from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, create_model

from icelens.settings import Options


def validate_options(options: Options) -> None:
    """Raises pydantic's ValidationError, located as the option is."""
    if options.thresholds or options.engine != Options.model_fields["engine"].default:
        _model().model_validate({"thresholds": options.thresholds, "engine": options.engine.lower()})


@cache
def _model() -> type[BaseModel]:
    """Built only where an option needs it, as these imports would slow every start."""
    from icelens.analysis.advice.engines import ENGINES
    from icelens.analysis.health import CHECKS

    bases = tuple(dict.fromkeys(check.thresholds for check in CHECKS if check.thresholds.model_fields))
    thresholds = create_model("AllThresholds", __base__=bases, __config__=ConfigDict(extra="forbid"))
    engine_name: Any = Literal[tuple(engine.rules.name.value for engine in ENGINES)]
    return create_model("Rules", thresholds=(thresholds, ...), engine=(engine_name, ...))
