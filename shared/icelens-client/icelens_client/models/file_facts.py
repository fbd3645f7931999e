from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.size_bin import SizeBin


T = TypeVar("T", bound="FileFacts")


@_attrs_define
class FileFacts:
    """The live data files and delete files of the main branch's current snapshot.

    Attributes:
        data_file_count (int):
        delete_file_count (int):
        position_delete_file_count (int):
        equality_delete_file_count (int):
        deletion_vector_count (int): Each deletion vector also counts as a position delete file.
        total_data_size_bytes (int): The size of the data files alone.
        total_records (int): The rows in the data files, before deletes.
        avg_file_size_bytes (int | None):
        min_file_size_bytes (int | None):
        max_file_size_bytes (int | None):
        files_per_gb (float | None): The number of data files per GiB (2^30 bytes) of data.
        delete_file_ratio (float | None): The number of delete files per data file.
        file_size_bins (list[SizeBin]): A histogram of data file sizes. The last bin has the large files, and the one
            before it those that are near the target size.
    """

    data_file_count: int
    delete_file_count: int
    position_delete_file_count: int
    equality_delete_file_count: int
    deletion_vector_count: int
    total_data_size_bytes: int
    total_records: int
    avg_file_size_bytes: int | None
    min_file_size_bytes: int | None
    max_file_size_bytes: int | None
    files_per_gb: float | None
    delete_file_ratio: float | None
    file_size_bins: list[SizeBin]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        data_file_count = self.data_file_count

        delete_file_count = self.delete_file_count

        position_delete_file_count = self.position_delete_file_count

        equality_delete_file_count = self.equality_delete_file_count

        deletion_vector_count = self.deletion_vector_count

        total_data_size_bytes = self.total_data_size_bytes

        total_records = self.total_records

        avg_file_size_bytes: int | None
        avg_file_size_bytes = self.avg_file_size_bytes

        min_file_size_bytes: int | None
        min_file_size_bytes = self.min_file_size_bytes

        max_file_size_bytes: int | None
        max_file_size_bytes = self.max_file_size_bytes

        files_per_gb: float | None
        files_per_gb = self.files_per_gb

        delete_file_ratio: float | None
        delete_file_ratio = self.delete_file_ratio

        file_size_bins = []
        for file_size_bins_item_data in self.file_size_bins:
            file_size_bins_item = file_size_bins_item_data.to_dict()
            file_size_bins.append(file_size_bins_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "data_file_count": data_file_count,
                "delete_file_count": delete_file_count,
                "position_delete_file_count": position_delete_file_count,
                "equality_delete_file_count": equality_delete_file_count,
                "deletion_vector_count": deletion_vector_count,
                "total_data_size_bytes": total_data_size_bytes,
                "total_records": total_records,
                "avg_file_size_bytes": avg_file_size_bytes,
                "min_file_size_bytes": min_file_size_bytes,
                "max_file_size_bytes": max_file_size_bytes,
                "files_per_gb": files_per_gb,
                "delete_file_ratio": delete_file_ratio,
                "file_size_bins": file_size_bins,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.size_bin import SizeBin  # noqa: PLC0415

        d = dict(src_dict)
        data_file_count = d.pop("data_file_count")

        delete_file_count = d.pop("delete_file_count")

        position_delete_file_count = d.pop("position_delete_file_count")

        equality_delete_file_count = d.pop("equality_delete_file_count")

        deletion_vector_count = d.pop("deletion_vector_count")

        total_data_size_bytes = d.pop("total_data_size_bytes")

        total_records = d.pop("total_records")

        def _parse_avg_file_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        avg_file_size_bytes = _parse_avg_file_size_bytes(d.pop("avg_file_size_bytes"))

        def _parse_min_file_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        min_file_size_bytes = _parse_min_file_size_bytes(d.pop("min_file_size_bytes"))

        def _parse_max_file_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        max_file_size_bytes = _parse_max_file_size_bytes(d.pop("max_file_size_bytes"))

        def _parse_files_per_gb(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        files_per_gb = _parse_files_per_gb(d.pop("files_per_gb"))

        def _parse_delete_file_ratio(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        delete_file_ratio = _parse_delete_file_ratio(d.pop("delete_file_ratio"))

        file_size_bins = []
        _file_size_bins = d.pop("file_size_bins")
        for file_size_bins_item_data in _file_size_bins:
            file_size_bins_item = SizeBin.from_dict(file_size_bins_item_data)

            file_size_bins.append(file_size_bins_item)

        file_facts = cls(
            data_file_count=data_file_count,
            delete_file_count=delete_file_count,
            position_delete_file_count=position_delete_file_count,
            equality_delete_file_count=equality_delete_file_count,
            deletion_vector_count=deletion_vector_count,
            total_data_size_bytes=total_data_size_bytes,
            total_records=total_records,
            avg_file_size_bytes=avg_file_size_bytes,
            min_file_size_bytes=min_file_size_bytes,
            max_file_size_bytes=max_file_size_bytes,
            files_per_gb=files_per_gb,
            delete_file_ratio=delete_file_ratio,
            file_size_bins=file_size_bins,
        )

        file_facts.additional_properties = d
        return file_facts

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
