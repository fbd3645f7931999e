"""One-off changes to a table, such as setting a property, that the remedy for a health issue can suggest.

A person runs these, not a scheduler. They are described here without SQL, and each engine writes its own.
"""

from typing import NamedTuple, assert_never

from icelens.clock import to_the_minute


class SetProperty(NamedTuple):
    """Sets a table property."""

    key: str
    value: int | str
    deletes: bool = False  # whether the new value makes later commits or expiries delete more files
    title: str | None = None  # says when to set it, if that is not a step of the cure


class UnsetProperty(NamedTuple):
    """Removes a table property."""

    key: str


class DropRef(NamedTuple):
    """Drops a branch or a tag."""

    name: str
    type: str  # "branch" or "tag"


class CreateTag(NamedTuple):
    """Tags a snapshot, which keeps it from every expiry for a time."""

    name: str
    snapshot_id: int
    retained_days: int  # counted from the snapshot's commit


class RetainTag(NamedTuple):
    """Gives a tag a maximum age, and leaves it on its snapshot."""

    name: str
    snapshot_id: int
    retained_days: int  # counted from the snapshot's commit
    ends_ms: int  # when those days are over


class SetCurrentSnapshot(NamedTuple):
    """Rolls main back, or forward, to a snapshot."""

    snapshot_id: int


class ReplacePartitionField(NamedTuple):
    """Replaces a field of the partition spec with another transform of a column."""

    field_name: str  # the partition field to replace
    transform: str  # the new transform, as table metadata writes it: "month" or "bucket[16]"
    column_path: tuple[str, ...]  # the source column's name, after the names of any structs that contain it


class DropPartitionField(NamedTuple):
    """Removes a field from the partition spec."""

    field_name: str


class ListOrphans:
    """Lists the orphan files and deletes none: a dry run of orphan removal."""


class DeleteOrphans:
    """Deletes the orphan files."""


Change = (
    SetProperty
    | UnsetProperty
    | DropRef
    | CreateTag
    | RetainTag
    | SetCurrentSnapshot
    | ReplacePartitionField
    | DropPartitionField
    | ListOrphans
    | DeleteOrphans
)


def deletes_files(change: Change) -> bool:
    """Whether the change causes files to be deleted, either at once or by a later commit or expiry."""
    if isinstance(change, SetProperty):
        return change.deletes
    return isinstance(change, DeleteOrphans | DropRef | RetainTag)


def describe_change(change: Change) -> str:
    """A title to show above the change's SQL."""
    match change:
        case SetProperty():
            return change.title or f"Set {change.key}"
        case UnsetProperty():
            return f"Unset {change.key}"
        case DropRef():
            return f"Drop {change.type} {change.name}, so that an expiry can free the files that only it keeps"
        case CreateTag():
            return f"Tag snapshot {change.snapshot_id}, so that no expiry removes it"
        case RetainTag():
            end = to_the_minute(change.ends_ms)
            return f"Keep tag {change.name} on snapshot {change.snapshot_id} until {end}, when an expiry may drop it"
        case SetCurrentSnapshot():
            return f"Roll back to snapshot {change.snapshot_id}"
        case ReplacePartitionField() | DropPartitionField():
            return "Change the partition spec"
        case ListOrphans():
            return "List the orphans, as a dry run"
        case DeleteOrphans():
            return "Delete the orphans"
        case _:
            assert_never(change)


class Cause(NamedTuple):
    """The cause of a health issue, in words for the user, and a change that would keep the issue from returning."""

    text: str
    change: Change | None = None
