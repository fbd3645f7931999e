from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.health_label import HealthLabel, check_health_label

if TYPE_CHECKING:
    from ..models.health_collection import HealthCollection
    from ..models.health_issue import HealthIssue
    from ..models.table_identity import TableIdentity


T = TypeVar("T", bound="TableHealth")


@_attrs_define
class TableHealth:
    """A table's health status and its issues.

    Attributes:
        table (TableIdentity): The table that a reply is about.
        assessed_at (datetime.datetime):
        status_collected_at (datetime.datetime):
        health_status (HealthLabel): A table's health status: the severity of its worst issue that is not muted.
        issues (list[HealthIssue]):
        collection (HealthCollection): Where a health assessment came from, and how far it can be relied on.
        error (None | str):
    """

    table: TableIdentity
    assessed_at: datetime.datetime
    status_collected_at: datetime.datetime
    health_status: HealthLabel
    issues: list[HealthIssue]
    collection: HealthCollection
    error: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        table = self.table.to_dict()

        assessed_at = self.assessed_at.isoformat()

        status_collected_at = self.status_collected_at.isoformat()

        health_status: str = self.health_status

        issues = []
        for issues_item_data in self.issues:
            issues_item = issues_item_data.to_dict()
            issues.append(issues_item)

        collection = self.collection.to_dict()

        error: None | str
        error = self.error

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table": table,
                "assessed_at": assessed_at,
                "status_collected_at": status_collected_at,
                "health_status": health_status,
                "issues": issues,
                "collection": collection,
                "error": error,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.health_collection import HealthCollection  # noqa: PLC0415
        from ..models.health_issue import HealthIssue  # noqa: PLC0415
        from ..models.table_identity import TableIdentity  # noqa: PLC0415

        d = dict(src_dict)
        table = TableIdentity.from_dict(d.pop("table"))

        assessed_at = datetime.datetime.fromisoformat(d.pop("assessed_at"))

        status_collected_at = datetime.datetime.fromisoformat(d.pop("status_collected_at"))

        health_status = check_health_label(d.pop("health_status"))

        issues = []
        _issues = d.pop("issues")
        for issues_item_data in _issues:
            issues_item = HealthIssue.from_dict(issues_item_data)

            issues.append(issues_item)

        collection = HealthCollection.from_dict(d.pop("collection"))

        def _parse_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        error = _parse_error(d.pop("error"))

        table_health = cls(
            table=table,
            assessed_at=assessed_at,
            status_collected_at=status_collected_at,
            health_status=health_status,
            issues=issues,
            collection=collection,
            error=error,
        )

        table_health.additional_properties = d
        return table_health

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
