"""Removes a REST catalog's secrets from the text that its server sends back, so that an error can quote that text."""

import re
from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby
from urllib.parse import quote, quote_plus, unquote

_SECRET_ENDINGS = ("credential", "token", "secret", "password", "authorization", "-key")
# Any name can be a gateway's key, so every header and `auth.*` property counts as a secret unless it is known not to.
_PUBLIC = re.compile(
    r"header\.(accept(-.*)?|content-type|user-agent|polaris-realm|x-client-version|x-iceberg-access-delegation)"
    r"|auth\.(type|impl|.*\.(scopes?|token-url|client-id|username))"
)
_SHORTEST_SECRET = 4  # a shorter value, such as a header's `1`, would match all over a message
_EXCERPT_LENGTH = 8  # this many characters in a row from a secret are removed, as a server may cut it short


class Secrets:
    """The secrets that have been configured for one catalog, or sent to it."""

    def __init__(self) -> None:
        self._spellings: set[str] = set()  # in lower case

    def add_properties(self, properties: Mapping[str, str]) -> None:
        """Adds the value of each property that could be a secret."""
        for key, value in properties.items():
            name = key.lower()
            if name.endswith(_SECRET_ENDINGS) or (
                name.startswith(("header.", "auth.")) and not _PUBLIC.fullmatch(name)
            ):
                self.add(value)

    def add(self, secret: str) -> None:
        """Adds a secret and its parts, each as it is and as it would be in a URL or a form."""
        for part in _parts_of(secret):
            if len(part) >= _SHORTEST_SECRET:
                spellings = (part, unquote(part), quote(part, errors="replace"), quote_plus(part, errors="replace"))
                self._spellings.update(spelling.lower() for spelling in spellings)

    def redact(self, text: str, max_length: int) -> str:
        """The start of a text, with `[secret]` in place of each secret and each excerpt of one."""
        spellings = self._spellings.copy()  # another thread may add one
        is_secret = [False] * min(len(text), max_length)
        for start in range(len(is_secret)):
            ahead = text[start : start + _EXCERPT_LENGTH].lower()
            lengths = [len(spelling) for spelling in spellings if ahead.startswith(spelling)]
            if len(ahead) >= _EXCERPT_LENGTH and any(ahead in spelling for spelling in spellings):
                lengths.append(_EXCERPT_LENGTH)
            length = max(lengths, default=0)
            is_secret[start : start + length] = [True] * length
        runs = groupby(zip(text[:max_length], is_secret, strict=False), key=lambda pair: pair[1])
        return "".join("[secret]" if is_hidden else "".join(letter for letter, _ in run) for is_hidden, run in runs)


def _parts_of(secret: str) -> set[str]:
    """A secret, and what a server may pick out of it: a cookie's value, the token after `Bearer`, or a password."""
    scheme, _, rest = secret.partition(" ")
    if scheme.lower() == "basic":
        with suppress(ValueError):
            return {rest, *_parts_of(b64decode(rest).decode())}
    if scheme.lower() == "bearer":
        secret = rest
    parts = {secret}
    for word in re.split(r"""[\s;,&"']+""", secret):
        parts |= {word, word.partition("=")[2], word.partition(":")[2]}
    return parts
