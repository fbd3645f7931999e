from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ManifestFacts")


@_attrs_define
class ManifestFacts:
    """The manifests of the current snapshot.

    `removable_manifest_count` is how many fewer there would be after `rewrite_manifests`.

        Attributes:
            manifest_count (int):
            total_manifest_size_bytes (int):
            removable_manifest_count (int):
    """

    manifest_count: int
    total_manifest_size_bytes: int
    removable_manifest_count: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        manifest_count = self.manifest_count

        total_manifest_size_bytes = self.total_manifest_size_bytes

        removable_manifest_count = self.removable_manifest_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "manifest_count": manifest_count,
                "total_manifest_size_bytes": total_manifest_size_bytes,
                "removable_manifest_count": removable_manifest_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        manifest_count = d.pop("manifest_count")

        total_manifest_size_bytes = d.pop("total_manifest_size_bytes")

        removable_manifest_count = d.pop("removable_manifest_count")

        manifest_facts = cls(
            manifest_count=manifest_count,
            total_manifest_size_bytes=total_manifest_size_bytes,
            removable_manifest_count=removable_manifest_count,
        )

        manifest_facts.additional_properties = d
        return manifest_facts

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
