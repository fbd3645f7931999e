from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ManifestPlan")


@_attrs_define
class ManifestPlan:
    """What `rewrite_manifests` would do.

    Attributes:
        summary (str):
        reason (None | str):
        input_manifest_count (int):
        estimated_output_manifest_count (int):
    """

    summary: str
    reason: None | str
    input_manifest_count: int
    estimated_output_manifest_count: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        summary = self.summary

        reason: None | str
        reason = self.reason

        input_manifest_count = self.input_manifest_count

        estimated_output_manifest_count = self.estimated_output_manifest_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "summary": summary,
                "reason": reason,
                "input_manifest_count": input_manifest_count,
                "estimated_output_manifest_count": estimated_output_manifest_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        summary = d.pop("summary")

        def _parse_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reason = _parse_reason(d.pop("reason"))

        input_manifest_count = d.pop("input_manifest_count")

        estimated_output_manifest_count = d.pop("estimated_output_manifest_count")

        manifest_plan = cls(
            summary=summary,
            reason=reason,
            input_manifest_count=input_manifest_count,
            estimated_output_manifest_count=estimated_output_manifest_count,
        )

        manifest_plan.additional_properties = d
        return manifest_plan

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
