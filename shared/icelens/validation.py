"""Validates the settings ICELENS_THRESHOLDS and ICELENS_ALERT_CODES.

`settings.py` cannot do that, because each health check defines its own code and thresholds.
"""

import re
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, create_model

from icelens.settings import Options
from icelens.text import closest

# Pydantic's messages, as patterns, and what to say in their place. None quotes the value, which could be a secret.
_PLAIN_WORDS = {
    r"^Value error, ": "",  # what pydantic puts in front of a validator's own words
    r"^Extra inputs are not permitted": "there is no such setting, so correct the name or remove it",
    r"^Field required": "it is required, so add it",
    r"^List should have at least 1 item.*": "it is an empty list, so give at least one name or unset it",
    r"^Input should be a valid boolean.*": "set it to true or false",
    r"^Input should be a valid integer.*": "set it to a whole number, with no unit",
    r"^Input should be a (valid|finite) number.*": "set it to a number, with no unit",
    r"^Input should be a valid dictionary.*": "set it to a JSON object",
    r"^Input should be greater than or equal to": "set it to at least",
    r"^Input should be less than or equal to": "set it to at most",
    r"^Input should be greater than": "set it to more than",
    r"^Input should be": "set it to",
}


def validate_options(options: Options) -> None:
    """Raise pydantic's ValidationError for a wrong threshold or issue code, naming the setting in its `loc`."""
    if not options.thresholds and not options.alert_codes:
        return
    from icelens.analysis.health import CHECKS  # imported here, as it would slow every start

    bases = tuple(dict.fromkeys(check.thresholds for check in CHECKS if check.thresholds.model_fields))
    thresholds = create_model("AllThresholds", __base__=bases, __config__=ConfigDict(extra="forbid"))
    codes = Annotated[list[str], AfterValidator(check_issue_codes)]
    rules = create_model("Rules", thresholds=(thresholds, ...), alert_codes=(codes, ...))
    rules(thresholds=options.thresholds, alert_codes=options.alert_codes or [])


def check_issue_codes(codes: list[str]) -> list[str]:
    """Return the codes, or raise ValueError for one that no health check has."""
    from icelens.analysis.health import CHECKS

    known = [check.code for check in CHECKS]
    for code in codes:
        if code.lower() not in known:
            near = closest(code, known)
            advice = f"did you mean {near}?" if near else f"the codes are {', '.join(sorted(known))}"
            raise ValueError(f"{code!r} is not an issue code; {advice}")
    return codes


def describe_invalid(message: str) -> str:
    """One of pydantic's messages, reworded to say what to do."""
    for pattern, words in _PLAIN_WORDS.items():
        if re.match(pattern, message):
            return re.sub(pattern, words, message)
    return message
