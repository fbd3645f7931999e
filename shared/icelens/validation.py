"""Validates the ICELENS_THRESHOLDS settings.

`settings.py` cannot do that, because each health check defines its own thresholds.
"""

from pydantic import ConfigDict, create_model

from icelens.settings import Options


def validate_options(options: Options) -> None:
    """Raise pydantic's ValidationError for an unknown or invalid threshold, naming the setting in its `loc`."""
    if not options.thresholds:
        return
    from icelens.analysis.health import CHECKS  # imported here, as it would slow every start

    bases = tuple(dict.fromkeys(check.thresholds for check in CHECKS if check.thresholds.model_fields))
    thresholds = create_model("AllThresholds", __base__=bases, __config__=ConfigDict(extra="forbid"))
    create_model("Rules", thresholds=(thresholds, ...))(thresholds=options.thresholds)


def describe_invalid(message: str) -> str:
    """One of pydantic's messages, without the "Value error" that it puts in front of a validator's own words."""
    return message.removeprefix("Value error, ")
