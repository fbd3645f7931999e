"""Reads the name of a partition or sort transform, such as `day` or `bucket[16]`."""

import re
from typing import NamedTuple


class Transform(NamedTuple):
    """A transform's function, such as `bucket`, and the text between its brackets, which is empty if it has none."""

    function: str
    argument: str

    @property
    def width(self) -> int | None:
        """The number of buckets, or the width of a truncation. None if the argument is not a positive number."""
        if re.fullmatch(r"[0-9]{1,10}", self.argument):
            return int(self.argument) or None
        return None


def parse_transform(text: str) -> Transform:
    """Splits a transform's name: `bucket[16]` gives the function `bucket` and the argument `16`."""
    function, _, argument = text.removesuffix("]").partition("[")
    return Transform(function, argument)


def bucket_count(text: str) -> int | None:
    """The number of buckets of a `bucket[N]` transform, or None for any other transform."""
    transform = parse_transform(text)
    return transform.width if transform.function == "bucket" else None
