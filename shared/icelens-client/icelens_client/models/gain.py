from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Gain")


@_attrs_define
class Gain:
    """What the recommended actions would achieve together.

    The counts are net: merging 100 data files into 2 gives a `files_removed` of 98.

        Attributes:
            files_removed (int):  Default: 0.
            delete_files_removed (int):  Default: 0.
            manifests_removed (int):  Default: 0.
            bytes_freed (int | None): Null until the table has had storage accounting.
            usd_per_month (float | None): What the freed bytes save a month.
    """

    bytes_freed: int | None
    usd_per_month: float | None
    files_removed: int = 0
    delete_files_removed: int = 0
    manifests_removed: int = 0
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        files_removed = self.files_removed

        delete_files_removed = self.delete_files_removed

        manifests_removed = self.manifests_removed

        bytes_freed: int | None
        bytes_freed = self.bytes_freed

        usd_per_month: float | None
        usd_per_month = self.usd_per_month

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "files_removed": files_removed,
                "delete_files_removed": delete_files_removed,
                "manifests_removed": manifests_removed,
                "bytes_freed": bytes_freed,
                "usd_per_month": usd_per_month,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        files_removed = d.pop("files_removed")

        delete_files_removed = d.pop("delete_files_removed")

        manifests_removed = d.pop("manifests_removed")

        def _parse_bytes_freed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bytes_freed = _parse_bytes_freed(d.pop("bytes_freed"))

        def _parse_usd_per_month(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        usd_per_month = _parse_usd_per_month(d.pop("usd_per_month"))

        gain = cls(
            files_removed=files_removed,
            delete_files_removed=delete_files_removed,
            manifests_removed=manifests_removed,
            bytes_freed=bytes_freed,
            usd_per_month=usd_per_month,
        )

        gain.additional_properties = d
        return gain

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
