"""Summarises where a table's *external files* lie: those outside its data folders.

Such files were imported, or come from a writer that arranges its files in its own way. There can be very many, so they
are summed up as a few *folder keys*. The key `a/b/*/` stands for the files directly in `a/b`, and `a/b/` for the files
at any depth below it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from icelens.iceberg.locations import Placement, comparable_key
from icelens.text import is_true

MAX_EXTERNAL_FOLDERS = 50


def may_share_files(key: str, other_key: str | None) -> bool:
    """Whether two folder keys overlap: they are equal, or one lies inside the other."""
    return other_key is not None and (key.startswith(other_key) or other_key.startswith(key))


def keys_of_folders(folders: Collection[bytes]) -> list[str]:
    """The folder keys for the files directly in these folders.

    Each folder is the start of a path as a manifest spells it, up to and including its last slash.
    """
    # Merged first, because a manifest can name a thousand folders, and `comparable_key` is slow.
    merged = merge_folders(f"{folder.decode(errors='replace') or '/'}*/" for folder in folders)
    return merge_folders(filter(None, map(comparable_key, merged)))


def folders_outside(placement: Placement, paths: Iterable[str]) -> list[str]:
    """The folder keys for those of these files that lie in neither the table's location nor its write paths."""
    prefixes = placement.path_prefixes()
    folders = {path.rpartition("/")[0] for path in paths if not path.startswith(prefixes)}
    return merge_folders(f"{key}*/" for key in map(comparable_key, folders) if key)


def importable_folders(location: str, properties: Mapping[str, str]) -> list[str]:
    """The folder, if any, from which the table may have imported files that do not look external.

    That is its `write.data.path`, if it lies outside the table's location. Other tables may write to such a folder too,
    and a file that was imported from it looks like one of the table's own. Returns its folder key, or an empty list.
    """
    data_key = comparable_key(properties.get("write.data.path", "").strip())
    if data_key is None or data_key.startswith(comparable_key(location) or location):
        return []
    # With the object-storage layout, the folder is meant to be shared. Each table's files are then scattered over
    # hashed subfolders, so the add_files procedure has no one folder to import them from.
    return [] if is_true(properties.get("write.object-storage.enabled", "")) else [f"{data_key}*/"]


def merge_folders(keys: Iterable[str]) -> list[str]:
    """Reduces folder keys to at most `MAX_EXTERNAL_FOLDERS`, by replacing the deepest with their parents until they
    fit.

    For example, `a/b/*/` becomes `a/b/`, and then `a/`. If even the top-level folders are too many, the rest are
    dropped.
    """
    distinct = set(keys)
    if len(distinct) <= MAX_EXTERNAL_FOLDERS:
        return sorted(distinct)
    by_depth: defaultdict[int, set[str]] = defaultdict(set)
    for key in distinct:
        # The slashes of a scheme do not count. A local path has no scheme.
        by_depth[key.partition("://")[2].count("/") or key.count("/")].add(key)

    depth = max(by_depth, default=0)
    while depth > 1 and sum(map(len, by_depth.values())) > MAX_EXTERNAL_FOLDERS:
        parents = {key[: key.rindex("/", 0, -1) + 1] for key in by_depth.pop(depth, ())}
        by_depth[depth - 1] |= parents
        depth -= 1
    return sorted(set().union(*by_depth.values()))[:MAX_EXTERNAL_FOLDERS]
