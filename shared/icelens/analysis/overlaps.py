"""Finds tables whose locations are equal, or lie inside one another."""

from collections.abc import Mapping
from itertools import chain, islice

from icelens.iceberg.locations import enclosing_keys
from icelens.names import TableName

MAX_LISTED_OVERLAPS = 10


def find_overlaps(folder_keys: Mapping[TableName, str | None]) -> dict[TableName, list[str]]:
    """For each table, the first few others that overlap it, in order of name."""
    located = sorted(((table, key) for table, key in folder_keys.items() if key), key=lambda pair: str(pair[0]))
    at: dict[str, list[TableName]] = {}
    inside: dict[str, list[TableName]] = {}
    for table, key in located:
        at.setdefault(key, []).append(table)
    for table, key in located:
        for around in enclosing_keys(key)[:-1]:
            if around in at:
                inside.setdefault(around, []).append(table)
    overlaps: dict[TableName, list[str]] = {table: [] for table in folder_keys}
    for table, key in located:
        lists = [inside.get(key, []), *(at.get(around, []) for around in enclosing_keys(key))]
        others = set(chain.from_iterable(islice(tables, MAX_LISTED_OVERLAPS + 1) for tables in lists)) - {table}
        overlaps[table] = sorted(map(str, others))[:MAX_LISTED_OVERLAPS]
    return overlaps
