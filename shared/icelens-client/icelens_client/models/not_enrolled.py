from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="NotEnrolled")


@_attrs_define
class NotEnrolled:
    """The work that is missing from the queue because its tables are not enrolled.

    IceLens prints SQL that deletes files only for tables whose owners have enrolled them.

        Attributes:
            expiry_count (int): The tables for which an expiry is due.
            erasure_deadline_count (int): The tables whose deleted rows must leave storage within
                `icelens.erase_within_days`, which takes an expiry.
            note (str): The two counts in words, and how to enrol a table.
    """

    expiry_count: int
    erasure_deadline_count: int
    note: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        expiry_count = self.expiry_count

        erasure_deadline_count = self.erasure_deadline_count

        note = self.note

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "expiry_count": expiry_count,
                "erasure_deadline_count": erasure_deadline_count,
                "note": note,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        expiry_count = d.pop("expiry_count")

        erasure_deadline_count = d.pop("erasure_deadline_count")

        note = d.pop("note")

        not_enrolled = cls(
            expiry_count=expiry_count,
            erasure_deadline_count=erasure_deadline_count,
            note=note,
        )

        not_enrolled.additional_properties = d
        return not_enrolled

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
