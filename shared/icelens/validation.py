"""Validates the thresholds, whose meaning lies in the health checks."""

from pydantic import ConfigDict, create_model

from icelens.settings import Options


def validate_options(options: Options) -> None:
    """Raises pydantic's ValidationError, located as the option is."""
    if not options.thresholds:
        return
    from icelens.analysis.health import CHECKS  # late, as it would slow every start

    bases = tuple(dict.fromkeys(check.thresholds for check in CHECKS if check.thresholds.model_fields))
    thresholds = create_model("AllThresholds", __base__=bases, __config__=ConfigDict(extra="forbid"))
    create_model("Rules", thresholds=(thresholds, ...))(thresholds=options.thresholds)
