from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.table_counts_databases import TableCountsDatabases
    from ..models.table_counts_issues import TableCountsIssues
    from ..models.table_counts_owners import TableCountsOwners
    from ..models.table_counts_states import TableCountsStates


T = TypeVar("T", bound="TableCounts")


@_attrs_define
class TableCounts:
    """The number of tables for each value of the filters `issue`, `owner`, `state` and `database`.

    Each count applies every filter but its own, so it tells how many tables choosing that value would list. With
    `owner=ann`, for example, `states` counts only that owner's tables, and `owners` still counts every owner's.

        Attributes:
            issues (TableCountsIssues):
            owners (TableCountsOwners):
            owner_count (int): How many owners there are, which can be more than are listed.
            states (TableCountsStates):
            databases (TableCountsDatabases):
    """

    issues: TableCountsIssues
    owners: TableCountsOwners
    owner_count: int
    states: TableCountsStates
    databases: TableCountsDatabases
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        issues = self.issues.to_dict()

        owners = self.owners.to_dict()

        owner_count = self.owner_count

        states = self.states.to_dict()

        databases = self.databases.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "issues": issues,
                "owners": owners,
                "owner_count": owner_count,
                "states": states,
                "databases": databases,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.table_counts_databases import TableCountsDatabases  # noqa: PLC0415
        from ..models.table_counts_issues import TableCountsIssues  # noqa: PLC0415
        from ..models.table_counts_owners import TableCountsOwners  # noqa: PLC0415
        from ..models.table_counts_states import TableCountsStates  # noqa: PLC0415

        d = dict(src_dict)
        issues = TableCountsIssues.from_dict(d.pop("issues"))

        owners = TableCountsOwners.from_dict(d.pop("owners"))

        owner_count = d.pop("owner_count")

        states = TableCountsStates.from_dict(d.pop("states"))

        databases = TableCountsDatabases.from_dict(d.pop("databases"))

        table_counts = cls(
            issues=issues,
            owners=owners,
            owner_count=owner_count,
            states=states,
            databases=databases,
        )

        table_counts.additional_properties = d
        return table_counts

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
