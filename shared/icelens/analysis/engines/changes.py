"""Changes to a table that a remedy can ask a person for. Each engine writes them in its own SQL."""

from typing import NamedTuple, assert_never


class SetProperty(NamedTuple):
    key: str
    value: int | str
    deletes: bool = False  # later commits or expiries then delete what they would have kept


class UnsetProperty(NamedTuple):
    key: str


class DropRef(NamedTuple):
    name: str
    type: str  # branch or tag


class ReplacePartitionField(NamedTuple):
    field_name: str
    transform: str  # as the spec writes it: month, or bucket[16]
    column_path: tuple[str, ...]


class DropPartitionField(NamedTuple):
    field_name: str


class ListOrphans:
    """An orphan removal as a dry run."""


class DeleteOrphans:
    """An orphan removal that is no dry run."""


Change = (
    SetProperty | UnsetProperty | DropRef | ReplacePartitionField | DropPartitionField | ListOrphans | DeleteOrphans
)


def deletes_files(change: Change) -> bool:
    return isinstance(change, DeleteOrphans | DropRef) or (isinstance(change, SetProperty) and change.deletes)


def describe_change(change: Change) -> str:
    match change:
        case SetProperty():
            return f"Set {change.key}"
        case UnsetProperty():
            return f"Unset {change.key}"
        case DropRef():
            return f"Drop {change.type} {change.name}, so that expiry frees what only it holds"
        case ReplacePartitionField() | DropPartitionField():
            return "Change the partition spec"
        case ListOrphans():
            return "List the orphans, as a dry run"
        case DeleteOrphans():
            return "Delete the orphans"
        case _:
            assert_never(change)


class Cause(NamedTuple):
    """What lies behind an issue, and the change that would stop it."""

    text: str
    change: Change | None = None
