"""Wording that the errors of catalogs and storage share.

An error reads `step: cause; what to do`, with no full stop, because callers put it inside their own sentences. The part
after the cause must have no `: ` and nothing that varies by table: `doctor` groups failures by the text after the last
`: `, and picks its advice by words in the error.
"""

import re

USUALLY_TEMPORARY = "this is usually temporary, so try again later"
CHECK_MISSING_FILE = "check the path, or ask the table's owner to restore the file"

_REPEATED_STATUS = re.compile(r"^(HTTP (\d{3}))(?: +(?:HTTP )?\2:?(?= |$))+")


def without_repeated_status(text: str) -> str:
    """Turns `HTTP 500 500` into `HTTP 500`. Some servers give the status again as the error's code."""
    return _REPEATED_STATUS.sub(r"\1", text).strip()
