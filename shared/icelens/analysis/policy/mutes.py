"""Parses the property `icelens.mute`, which silences health issues: `small_files until 2027-03-01, manifests`."""

import re

from icelens.clock import LAST_MS, from_millis, parse_time, to_millis
from icelens.errors import ConfigurationError

Mutes = dict[str, int | None]  # by issue code, when its mute ends in epoch milliseconds, or None for never

# The codes that do more than keep an issue out of the health status.
ROWS_LOST = "rows_lost"  # also lets an expiry remove the snapshot from before the loss
SCHEMA = "schema"  # is no issue, and stops the alerts on changes to the schema

_MUTE = re.compile(r"([a-z_-]+)(?:\s+until\s+(\S.*))?", re.IGNORECASE)


def parse_mutes(text: str) -> Mutes:
    """Parse issue codes separated by commas or newlines, each with an optional end. Raises ValueError if malformed."""
    mutes: Mutes = {}
    entries = [entry.strip() for entry in re.split(r"[,\n]", text)]
    for entry in filter(None, entries):
        if not (match := _MUTE.fullmatch(entry)):
            raise ValueError(
                "expected issue codes separated by commas, such as manifests, small_files until 2027-03-01"
            )
        code, end_text = match.groups()
        try:
            end = parse_time("a mute's end", end_text) if end_text else None
        except ConfigurationError:
            raise ValueError("expected a mute to end at an ISO date, such as 2027-03-01") from None
        mutes[code.lower().replace("-", "_")] = to_millis(end) if end else None
    return mutes


def is_muted(mutes: Mutes, code: str, now_ms: int) -> bool:
    return code in mutes and now_ms < (mutes[code] or LAST_MS)


def write_mutes(mutes: Mutes) -> str:
    """Write mutes as the property's value. An end is in UTC, to the minute."""
    return ", ".join(f"{code} until {from_millis(end):%Y-%m-%dT%H:%M}" if end else code for code, end in mutes.items())
