from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.checked_health_blind_spots import CheckedHealthBlindSpots
    from ..models.table_health import TableHealth


T = TypeVar("T", bound="CheckedHealth")


@_attrs_define
class CheckedHealth:
    """A table's health, and what could not be read for it. A pipeline should not pass on an issue that was not seen.

    Attributes:
        health (TableHealth): A table's health status and its issues.
        blind_spots (CheckedHealthBlindSpots): Why issues may be missing, for each source that failed: the `store`, the
            `catalog`'s other tables, the storage `accounting`, the `audit`, the search for `neighbours`, or the AWS
            `service`.
    """

    health: TableHealth
    blind_spots: CheckedHealthBlindSpots
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        health = self.health.to_dict()

        blind_spots = self.blind_spots.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "health": health,
                "blind_spots": blind_spots,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.checked_health_blind_spots import CheckedHealthBlindSpots  # noqa: PLC0415
        from ..models.table_health import TableHealth  # noqa: PLC0415

        d = dict(src_dict)
        health = TableHealth.from_dict(d.pop("health"))

        blind_spots = CheckedHealthBlindSpots.from_dict(d.pop("blind_spots"))

        checked_health = cls(
            health=health,
            blind_spots=blind_spots,
        )

        checked_health.additional_properties = d
        return checked_health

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
