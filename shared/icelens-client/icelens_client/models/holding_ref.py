from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.holding_ref_type import HoldingRefType, check_holding_ref_type

T = TypeVar("T", bound="HoldingRef")


@_attrs_define
class HoldingRef:
    """A tag or a branch that keeps snapshots which would otherwise expire.

    Attributes:
        name (str):
        type_ (HoldingRefType):
        held_snapshot_count (int):
        held_bytes (int | None): How much more an expiry would delete without this ref. Refs share files, so these do
            not add up.
        same_snapshot_as (list[str]): A few of the other refs that point at the same snapshot.
        held_together_bytes (int | None): How much more an expiry would delete without this ref and all the others at
            its snapshot.
    """

    name: str
    type_: HoldingRefType
    held_snapshot_count: int
    held_bytes: int | None
    same_snapshot_as: list[str]
    held_together_bytes: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        type_: str = self.type_

        held_snapshot_count = self.held_snapshot_count

        held_bytes: int | None
        held_bytes = self.held_bytes

        same_snapshot_as = self.same_snapshot_as

        held_together_bytes: int | None
        held_together_bytes = self.held_together_bytes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "type": type_,
                "held_snapshot_count": held_snapshot_count,
                "held_bytes": held_bytes,
                "same_snapshot_as": same_snapshot_as,
                "held_together_bytes": held_together_bytes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        type_ = check_holding_ref_type(d.pop("type"))

        held_snapshot_count = d.pop("held_snapshot_count")

        def _parse_held_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        held_bytes = _parse_held_bytes(d.pop("held_bytes"))

        same_snapshot_as = cast(list[str], d.pop("same_snapshot_as"))

        def _parse_held_together_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        held_together_bytes = _parse_held_together_bytes(d.pop("held_together_bytes"))

        holding_ref = cls(
            name=name,
            type_=type_,
            held_snapshot_count=held_snapshot_count,
            held_bytes=held_bytes,
            same_snapshot_as=same_snapshot_as,
            held_together_bytes=held_together_bytes,
        )

        holding_ref.additional_properties = d
        return holding_ref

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
