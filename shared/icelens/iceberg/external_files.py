"""A table's *strays* are its files outside its data folders: imported ones, or those of a writer with its own layout.

They are summed up as a few folder keys. `a/b/*/` stands for the files directly in `a/b`, and `a/b/` for any below it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from icelens.iceberg.locations import comparable_key
from icelens.text import is_true

MAX_EXTERNAL_FOLDERS = 50


def may_share_files(key: str, other_key: str | None) -> bool:
    return other_key is not None and (key.startswith(other_key) or other_key.startswith(key))


def keys_of_folders(folders: Collection[bytes]) -> list[str]:
    """The keys for the files directly in these folders, each of which is as a manifest spells it, up to its slash."""
    # Merged first, because a manifest can name a thousand, and making a key is slow.
    merged = merge_folders(f"{folder.decode(errors='replace') or '/'}*/" for folder in folders)
    return merge_folders(filter(None, map(comparable_key, merged)))


def importable_folders(location: str, properties: Mapping[str, str]) -> list[str]:
    """A data path that other tables may write to. Files imported from there look like the table's own."""
    data_key = comparable_key(properties.get("write.data.path", "").strip())
    if data_key is None or data_key.startswith(comparable_key(location) or location):
        return []
    # That layout is made to be shared, and scatters each table's files over folders that add_files cannot name.
    return [] if is_true(properties.get("write.object-storage.enabled", "")) else [f"{data_key}*/"]


def merge_folders(keys: Iterable[str]) -> list[str]:
    """At most `MAX_STRAY_FOLDERS` keys that cover these. The deepest give way to their parents."""
    distinct = set(keys)
    if len(distinct) <= MAX_EXTERNAL_FOLDERS:
        return sorted(distinct)
    by_depth: defaultdict[int, set[str]] = defaultdict(set)
    for key in distinct:
        by_depth[key.partition("://")[2].count("/") or key.count("/")].add(key)

    depth = max(by_depth, default=0)
    while depth > 1 and sum(map(len, by_depth.values())) > MAX_EXTERNAL_FOLDERS:
        by_depth[depth - 1] |= {key[: key.rindex("/", 0, -1) + 1] for key in by_depth.pop(depth, ())}
        depth -= 1
    return sorted(set().union(*by_depth.values()))[:MAX_EXTERNAL_FOLDERS]
