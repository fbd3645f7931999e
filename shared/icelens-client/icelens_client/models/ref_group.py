from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RefGroup")


@_attrs_define
class RefGroup:
    """Tags and branches that keep the same files, so that those go only with all of them. It can be a single ref.

    Attributes:
        names (list[str]): Up to ten of the refs.
        ref_count (int):
        held_bytes (int): How much more an expiry would delete without all of these refs.
    """

    names: list[str]
    ref_count: int
    held_bytes: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        names = self.names

        ref_count = self.ref_count

        held_bytes = self.held_bytes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "names": names,
                "ref_count": ref_count,
                "held_bytes": held_bytes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        names = cast(list[str], d.pop("names"))

        ref_count = d.pop("ref_count")

        held_bytes = d.pop("held_bytes")

        ref_group = cls(
            names=names,
            ref_count=ref_count,
            held_bytes=held_bytes,
        )

        ref_group.additional_properties = d
        return ref_group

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
