from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.recommendation import Recommendation
    from ..models.table_health import TableHealth
    from ..models.table_status import TableStatus
    from ..models.table_storage import TableStorage


T = TypeVar("T", bound="Inspection")


@_attrs_define
class Inspection:
    """A table's status, health, recommendation and storage, all from one read.

    Attributes:
        status (TableStatus): What a table looks like: its snapshots, files, manifests, partitions and writers.
        health (TableHealth): A table's health status and its issues.
        recommendation (Recommendation): The maintenance that would help a table now, its SQL, and the reasons for what
            is and is not advised.
        storage (TableStorage): What a table stores, what that costs, and how much of it can be freed.

            The figures are null until storage accounting has read every snapshot. If that or the audit failed, `error` or
            `audit_error` says why.
        owner (None | str):
    """

    status: TableStatus
    health: TableHealth
    recommendation: Recommendation
    storage: TableStorage
    owner: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        status = self.status.to_dict()

        health = self.health.to_dict()

        recommendation = self.recommendation.to_dict()

        storage = self.storage.to_dict()

        owner: None | str
        owner = self.owner

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "status": status,
                "health": health,
                "recommendation": recommendation,
                "storage": storage,
                "owner": owner,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.recommendation import Recommendation  # noqa: PLC0415
        from ..models.table_health import TableHealth  # noqa: PLC0415
        from ..models.table_status import TableStatus  # noqa: PLC0415
        from ..models.table_storage import TableStorage  # noqa: PLC0415

        d = dict(src_dict)
        status = TableStatus.from_dict(d.pop("status"))

        health = TableHealth.from_dict(d.pop("health"))

        recommendation = Recommendation.from_dict(d.pop("recommendation"))

        storage = TableStorage.from_dict(d.pop("storage"))

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        inspection = cls(
            status=status,
            health=health,
            recommendation=recommendation,
            storage=storage,
            owner=owner,
        )

        inspection.additional_properties = d
        return inspection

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
