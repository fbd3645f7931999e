"""Validates the ICELENS_THRESHOLDS settings. Each health check defines its own, so `settings.py` cannot."""

from pydantic import ConfigDict, create_model

from icelens.settings import Options


def validate_options(options: Options) -> None:
    """Raise pydantic's ValidationError for an unknown or invalid threshold, with the setting's name as its location."""
    if not options.thresholds:
        return
    from icelens.analysis.health import CHECKS  # late, as it would slow every start

    bases = tuple(dict.fromkeys(check.thresholds for check in CHECKS if check.thresholds.model_fields))
    thresholds = create_model("AllThresholds", __base__=bases, __config__=ConfigDict(extra="forbid"))
    create_model("Rules", thresholds=(thresholds, ...))(thresholds=options.thresholds)
