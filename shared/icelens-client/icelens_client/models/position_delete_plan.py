from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.position_delete_plan_options import PositionDeletePlanOptions


T = TypeVar("T", bound="PositionDeletePlan")


@_attrs_define
class PositionDeletePlan:
    """What `rewrite_position_delete_files` would do.

    Attributes:
        summary (str):
        reason (None | str):
        input_file_count (int):
        input_bytes (int):
        estimated_output_file_count (int):
        options (PositionDeletePlanOptions):
    """

    summary: str
    reason: None | str
    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int
    options: PositionDeletePlanOptions
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        summary = self.summary

        reason: None | str
        reason = self.reason

        input_file_count = self.input_file_count

        input_bytes = self.input_bytes

        estimated_output_file_count = self.estimated_output_file_count

        options = self.options.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "summary": summary,
                "reason": reason,
                "input_file_count": input_file_count,
                "input_bytes": input_bytes,
                "estimated_output_file_count": estimated_output_file_count,
                "options": options,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.position_delete_plan_options import PositionDeletePlanOptions  # noqa: PLC0415

        d = dict(src_dict)
        summary = d.pop("summary")

        def _parse_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reason = _parse_reason(d.pop("reason"))

        input_file_count = d.pop("input_file_count")

        input_bytes = d.pop("input_bytes")

        estimated_output_file_count = d.pop("estimated_output_file_count")

        options = PositionDeletePlanOptions.from_dict(d.pop("options"))

        position_delete_plan = cls(
            summary=summary,
            reason=reason,
            input_file_count=input_file_count,
            input_bytes=input_bytes,
            estimated_output_file_count=estimated_output_file_count,
            options=options,
        )

        position_delete_plan.additional_properties = d
        return position_delete_plan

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
