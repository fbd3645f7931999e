"""Replaces values in Iceberg's binary form by their *ranks*: small numbers in the order that Java sorts them.

Bounds of any type can then be compared as numpy arrays. Ranks from different calls cannot be compared.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from icelens.iceberg.schema import INTEGER_TYPES

Numbers = NDArray[np.int64]
Mask = NDArray[np.bool_]

_SIGN_BITS = 1 << 127 | 1 << 63  # the sign bits of the two halves of a UUID
_MOST_PACKED_BYTES = 64  # the longest text that numpy ranks; longer text is quicker with Python's sort
_BYTES_IN_A_STEP = 7  # text is compared in steps, as seven bytes and their count fit in one positive 64-bit number
# Masks that keep the first 0 to 7 of those bytes.
_FIRST_BYTES = np.array([(1 << 56) - (1 << 56 - 8 * count) for count in range(8)])


def rank(column_type: str, sizes: Numbers, values: bytes) -> tuple[Numbers, Mask]:
    """Each value's rank among the distinct values, and whether it is a valid value of the column's type.

    `values` has the values one after another, and `sizes` the length of each in bytes.
    """
    starts = np.cumsum(sizes) - sizes
    if column_type in (*INTEGER_TYPES, "float", "double"):
        numbers, is_valid = _decode_numbers(column_type, starts, sizes, values)
        return dense_ranks(numbers), is_valid
    sort_key = _sort_key(column_type)
    is_valid = np.full(len(sizes), sort_key is not None)
    if sort_key is bytes and sizes.max(initial=0) <= _MOST_PACKED_BYTES:
        return _rank_short_texts(starts, sizes, values), is_valid
    spans = zip(starts.tolist(), sizes.tolist(), strict=True)
    keys = list(map(sort_key or bytes, [values[start : start + size] for start, size in spans]))
    rank_of = {key: place for place, key in enumerate(sorted(set(keys)))}
    return np.fromiter(map(rank_of.__getitem__, keys), np.int64, len(keys)), is_valid


def dense_ranks(numbers: Numbers) -> Numbers:
    """Ranks numbers from 0 up. Equal numbers get the same rank, and no rank is left out."""
    if not len(numbers):
        return numbers
    least = int(numbers.min())
    if int(numbers.max()) - least < 4 * len(numbers):  # for numbers this close, counting is quicker than sorting
        offsets = numbers - least
        return (np.cumsum(np.bincount(offsets) > 0) - 1)[offsets]
    order = np.argsort(numbers)
    ordered = numbers[order]
    ranks = np.zeros_like(order)  # np.unique would need twice the memory
    ranks[order[1:]] = np.cumsum(ordered[1:] != ordered[:-1])
    return ranks


def _every_word(values: bytes, byte_order: str) -> Numbers:
    """A view in which item i is the 64-bit number that starts at byte i of `values`, padded with zeros."""
    padded = values + bytes(8 + _MOST_PACKED_BYTES)
    return np.ndarray(len(padded) - 7, f"{byte_order}i8", padded, strides=(1,))


def _rank_short_texts(starts: Numbers, sizes: Numbers, values: bytes) -> Numbers:
    """Ranks byte strings with numpy, comparing seven bytes at a time, and stopping early once all ranks differ.

    Each step also compares how many of the seven bytes a value has, so that a prefix sorts before a longer value.
    """
    ranks = np.zeros_like(sizes)
    every_word = _every_word(values, ">")
    for offset in range(0, sizes.max(initial=0), _BYTES_IN_A_STEP):
        counts = (sizes - offset).clip(0, _BYTES_IN_A_STEP).astype(np.int8)
        step_ranks = dense_ranks(8 * (every_word[offset:][starts] >> 8 & _FIRST_BYTES[counts]) + counts)
        ranks = dense_ranks(ranks * (step_ranks.max() + 1) + step_ranks)
        if ranks.max() == len(ranks) - 1:
            break
    return ranks


def _decode_numbers(column_type: str, starts: Numbers, sizes: Numbers, values: bytes) -> tuple[Numbers, Mask]:
    """Decodes numeric values into integers with the same order, and says which have a valid size for the type.

    A column that was promoted, as from int to long, has bounds of four bytes among those of eight.
    """
    is_narrow = sizes == 4
    numbers = _every_word(values, "<")[starts]
    narrow = numbers[is_narrow].astype(np.int32)
    if column_type in INTEGER_TYPES:
        numbers[is_narrow] = narrow
        # A date that was promoted to a timestamp has four-byte bounds in days, which cannot be compared.
        return numbers, (sizes == 8) | (is_narrow & (not column_type.startswith("timestamp")))
    with np.errstate(invalid="ignore"):
        numbers[is_narrow] = narrow.view(np.float32).astype(np.float64).view(np.int64)
    # Java's order: -0.0 is below 0.0, and NaN above everything.
    numbers[np.isnan(numbers.view(np.float64))] = np.iinfo(np.int64).max
    # The bits of a negative double sort backwards as an integer, so all but the sign are flipped.
    return np.where(numbers < 0, numbers ^ np.iinfo(np.int64).max, numbers), is_narrow | (sizes == 8)


def _sort_key(column_type: str) -> Callable[[bytes], Any] | None:
    """A function that turns a value's bytes into a key in Java's order, or None if the type has no known order."""
    if column_type in ("string", "binary", "boolean") or column_type.startswith("fixed"):
        return bytes
    if column_type.startswith("decimal"):
        return lambda bound: int.from_bytes(bound, signed=True)
    if column_type == "uuid":  # Java compares its two halves as signed numbers
        return lambda bound: int.from_bytes(bound) ^ _SIGN_BITS
    return None
