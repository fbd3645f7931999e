from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="PartitionFacts")


@_attrs_define
class PartitionFacts:
    """How the live files are spread over partitions.

    A partition is a spec id together with its values. Every field is null if the table was never partitioned.

        Attributes:
            partition_count (int | None):
            avg_files_per_partition (float | None):
            avg_partition_size_bytes (int | None):
            max_files_per_partition (int | None):
            partition_skew_ratio (float | None): The largest file count of a partition, divided by the mean.
            partitions_with_delete_files (int | None):
            largest_partition (None | str): The partition with the most bytes.
            largest_partition_pct (float | None): That partition's share of the bytes.
    """

    partition_count: int | None
    avg_files_per_partition: float | None
    avg_partition_size_bytes: int | None
    max_files_per_partition: int | None
    partition_skew_ratio: float | None
    partitions_with_delete_files: int | None
    largest_partition: None | str
    largest_partition_pct: float | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        partition_count: int | None
        partition_count = self.partition_count

        avg_files_per_partition: float | None
        avg_files_per_partition = self.avg_files_per_partition

        avg_partition_size_bytes: int | None
        avg_partition_size_bytes = self.avg_partition_size_bytes

        max_files_per_partition: int | None
        max_files_per_partition = self.max_files_per_partition

        partition_skew_ratio: float | None
        partition_skew_ratio = self.partition_skew_ratio

        partitions_with_delete_files: int | None
        partitions_with_delete_files = self.partitions_with_delete_files

        largest_partition: None | str
        largest_partition = self.largest_partition

        largest_partition_pct: float | None
        largest_partition_pct = self.largest_partition_pct

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "partition_count": partition_count,
                "avg_files_per_partition": avg_files_per_partition,
                "avg_partition_size_bytes": avg_partition_size_bytes,
                "max_files_per_partition": max_files_per_partition,
                "partition_skew_ratio": partition_skew_ratio,
                "partitions_with_delete_files": partitions_with_delete_files,
                "largest_partition": largest_partition,
                "largest_partition_pct": largest_partition_pct,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_partition_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        partition_count = _parse_partition_count(d.pop("partition_count"))

        def _parse_avg_files_per_partition(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        avg_files_per_partition = _parse_avg_files_per_partition(d.pop("avg_files_per_partition"))

        def _parse_avg_partition_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        avg_partition_size_bytes = _parse_avg_partition_size_bytes(d.pop("avg_partition_size_bytes"))

        def _parse_max_files_per_partition(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        max_files_per_partition = _parse_max_files_per_partition(d.pop("max_files_per_partition"))

        def _parse_partition_skew_ratio(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        partition_skew_ratio = _parse_partition_skew_ratio(d.pop("partition_skew_ratio"))

        def _parse_partitions_with_delete_files(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        partitions_with_delete_files = _parse_partitions_with_delete_files(d.pop("partitions_with_delete_files"))

        def _parse_largest_partition(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        largest_partition = _parse_largest_partition(d.pop("largest_partition"))

        def _parse_largest_partition_pct(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        largest_partition_pct = _parse_largest_partition_pct(d.pop("largest_partition_pct"))

        partition_facts = cls(
            partition_count=partition_count,
            avg_files_per_partition=avg_files_per_partition,
            avg_partition_size_bytes=avg_partition_size_bytes,
            max_files_per_partition=max_files_per_partition,
            partition_skew_ratio=partition_skew_ratio,
            partitions_with_delete_files=partitions_with_delete_files,
            largest_partition=largest_partition,
            largest_partition_pct=largest_partition_pct,
        )

        partition_facts.additional_properties = d
        return partition_facts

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
