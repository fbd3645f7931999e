"""Reads the version in a metadata file's name, such as `00012-<uuid>.metadata.json` or `v12.metadata.json`."""

import re

_METADATA_NAME = re.compile(r"(?P<stem>[^.].*?)(\.gz|\.gzip|\.zstd?)?\.metadata\.json(\.gz|\.zstd?)?")
_VERSION = re.compile(r"(?P<letter>v?)(?P<digits>\d{1,30})([-.].*)?")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


def stem_of(name: str) -> str | None:
    """A metadata file's name without `.metadata.json` or a compression suffix. None for any other kind of file."""
    match = _METADATA_NAME.fullmatch(name)
    return match["stem"] if match else None


def version_in(stem: str) -> int | None:
    """The version number at the start of a name that `stem_of` returned, if it has one."""
    match = _match_version(stem)
    return int(match["digits"]) if match else None


def version_of(location: str) -> int | None:
    """The version in the name of a metadata file. None for any other file, and for a name that has none."""
    return version_in(stem_of(location.rpartition("/")[2]) or "")


def start_of_next_name(location: str) -> str | None:
    """How the name of the next metadata file will start: `00013` after `00012-…`, and `v13` after `v12`."""
    match = _match_version(stem_of(location.rpartition("/")[2]) or "")
    if match is None:
        return None
    digits = match["digits"]
    return match["letter"] + str(int(digits) + 1).zfill(len(digits))


def _match_version(stem: str) -> re.Match[str] | None:
    """Matches the version at the start of a stem. A bare UUID has none, even if it starts with digits."""
    return None if _UUID.fullmatch(stem) else _VERSION.fullmatch(stem)
