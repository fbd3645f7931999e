from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="DerivedFacts")


@_attrs_define
class DerivedFacts:
    """How the data files compare with the target size, and how the delete files apply to them.

    Each `_pct` is a percentage of the number of data files.

        Attributes:
            target_file_size_bytes (int): The table's write.target-file-size-bytes, which is 512 MiB by default.
            small_file_count (int): The data files under 75% of the target.
            small_file_pct (float | None):
            large_file_count (int): The data files over 180% of the target.
            large_file_pct (float | None):
            compactable_small_file_count (int): The small files that Spark's default size rules would rewrite.
            compactable_small_file_pct (float | None):
            compactable_small_file_bytes (int):
            compaction_file_reduction (int): How many fewer files a compaction by those rules would leave.
            position_deleted_record_count (int): The rows in position deletes that apply to a live file.
            dangling_delete_file_count (int): The delete files that apply to no live data file. Equality deletes are matched
                by their column bounds, as in Iceberg's Java library.
    """

    target_file_size_bytes: int
    small_file_count: int
    small_file_pct: float | None
    large_file_count: int
    large_file_pct: float | None
    compactable_small_file_count: int
    compactable_small_file_pct: float | None
    compactable_small_file_bytes: int
    compaction_file_reduction: int
    position_deleted_record_count: int
    dangling_delete_file_count: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        target_file_size_bytes = self.target_file_size_bytes

        small_file_count = self.small_file_count

        small_file_pct: float | None
        small_file_pct = self.small_file_pct

        large_file_count = self.large_file_count

        large_file_pct: float | None
        large_file_pct = self.large_file_pct

        compactable_small_file_count = self.compactable_small_file_count

        compactable_small_file_pct: float | None
        compactable_small_file_pct = self.compactable_small_file_pct

        compactable_small_file_bytes = self.compactable_small_file_bytes

        compaction_file_reduction = self.compaction_file_reduction

        position_deleted_record_count = self.position_deleted_record_count

        dangling_delete_file_count = self.dangling_delete_file_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "target_file_size_bytes": target_file_size_bytes,
                "small_file_count": small_file_count,
                "small_file_pct": small_file_pct,
                "large_file_count": large_file_count,
                "large_file_pct": large_file_pct,
                "compactable_small_file_count": compactable_small_file_count,
                "compactable_small_file_pct": compactable_small_file_pct,
                "compactable_small_file_bytes": compactable_small_file_bytes,
                "compaction_file_reduction": compaction_file_reduction,
                "position_deleted_record_count": position_deleted_record_count,
                "dangling_delete_file_count": dangling_delete_file_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        target_file_size_bytes = d.pop("target_file_size_bytes")

        small_file_count = d.pop("small_file_count")

        def _parse_small_file_pct(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        small_file_pct = _parse_small_file_pct(d.pop("small_file_pct"))

        large_file_count = d.pop("large_file_count")

        def _parse_large_file_pct(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        large_file_pct = _parse_large_file_pct(d.pop("large_file_pct"))

        compactable_small_file_count = d.pop("compactable_small_file_count")

        def _parse_compactable_small_file_pct(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        compactable_small_file_pct = _parse_compactable_small_file_pct(d.pop("compactable_small_file_pct"))

        compactable_small_file_bytes = d.pop("compactable_small_file_bytes")

        compaction_file_reduction = d.pop("compaction_file_reduction")

        position_deleted_record_count = d.pop("position_deleted_record_count")

        dangling_delete_file_count = d.pop("dangling_delete_file_count")

        derived_facts = cls(
            target_file_size_bytes=target_file_size_bytes,
            small_file_count=small_file_count,
            small_file_pct=small_file_pct,
            large_file_count=large_file_count,
            large_file_pct=large_file_pct,
            compactable_small_file_count=compactable_small_file_count,
            compactable_small_file_pct=compactable_small_file_pct,
            compactable_small_file_bytes=compactable_small_file_bytes,
            compaction_file_reduction=compaction_file_reduction,
            position_deleted_record_count=position_deleted_record_count,
            dangling_delete_file_count=dangling_delete_file_count,
        )

        derived_facts.additional_properties = d
        return derived_facts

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
