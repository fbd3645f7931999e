from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="PartitionGain")


@_attrs_define
class PartitionGain:
    """What a compaction would do to one partition.

    Attributes:
        partition (str):
        input_file_count (int):
        input_bytes (int):
        estimated_output_file_count (int):
    """

    partition: str
    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        partition = self.partition

        input_file_count = self.input_file_count

        input_bytes = self.input_bytes

        estimated_output_file_count = self.estimated_output_file_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "partition": partition,
                "input_file_count": input_file_count,
                "input_bytes": input_bytes,
                "estimated_output_file_count": estimated_output_file_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        partition = d.pop("partition")

        input_file_count = d.pop("input_file_count")

        input_bytes = d.pop("input_bytes")

        estimated_output_file_count = d.pop("estimated_output_file_count")

        partition_gain = cls(
            partition=partition,
            input_file_count=input_file_count,
            input_bytes=input_bytes,
            estimated_output_file_count=estimated_output_file_count,
        )

        partition_gain.additional_properties = d
        return partition_gain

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
