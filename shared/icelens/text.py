"""How values are written for people."""

import heapq
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from os.path import commonprefix

_MAX_COMPARED = 200  # choices that `closest` compares in full, which is slow


def printable(text: str) -> str:
    """Escape the characters that a terminal would obey or Postgres would refuse: controls, NUL and lone surrogates."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def without_quoted_text(message: str) -> str:
    """Hide what a database's error quotes. After a typo in a URL, a quoted host or user can be part of the password."""
    return re.sub(r"""(["']).*?\1""", "…", message)


def byte_size(count: float) -> str:
    """A size such as `1.5 GiB`."""
    for unit in ("B", "KiB", "MiB", "GiB", "TiB", "PiB"):
        if count < 1024 or unit == "PiB":
            break
        count /= 1024
    return f"{round(count, 1):g} {unit}"


def dollars(usd: float) -> str:
    return "under $0.01" if 0 < usd < 0.005 else f"${usd:,.2f}"


def counted(count: int, noun: str) -> str:
    """A number with its noun, such as `1 file` or `1,200 files`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str], most: int = 3) -> str:
    """Names as a phrase: `a`, `a and b`, `a, b and c`, or `a, b, c and others`."""
    shown = [*names[:most], "others"] if len(names) > most else list(names)
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} and {shown[-1]}"


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that a mistyped word most resembles, in any case. None if it resembles none."""
    word = word.lower()
    by_lower_case = {choice.lower(): choice for choice in choices}

    def shared_ends(choice: str) -> int:  # a typo leaves what is before it and after it as it was
        return len(commonprefix([word, choice])) + len(commonprefix([word[::-1], choice[::-1]]))  # noqa: RUF071

    matches = get_close_matches(word, heapq.nlargest(_MAX_COMPARED, by_lower_case, key=shared_ends), n=1)
    return by_lower_case[matches[0]] if matches else None


def duration(hours: float) -> str:
    """A length of time, rounded to one unit: `40 minutes`, `30 hours` or `3 days`."""
    if hours < 1:
        return counted(round(hours * 60), "minute")
    return counted(round(hours), "hour") if hours < 48 else counted(round(hours / 24), "day")


def is_true(text: str | None) -> bool:
    """Whether a catalog's property means true, by PyIceberg's rule."""
    return (text or "").strip().lower() in ("true", "t", "yes", "y", "on", "1")
