from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.outside_folder import OutsideFolder
    from ..models.unlisted_folder import UnlistedFolder


T = TypeVar("T", bound="Warehouse")


@_attrs_define
class Warehouse:
    """What lies outside every watched table. Another catalog may own any of it, so none of it is called reclaimable.

    Attributes:
        locations (list[str]): The buckets and folders that were walked.
        walked_at (datetime.datetime | None): When the last walk of them began. Null if none has finished.
        bytes_ (int | None): The sum over the folders of all pages. Null if nothing has been measured.
        usd_per_month (float | None):
        is_partial (bool): Whether more than `bytes` may lie outside the tables. `notes` says why.
        unlisted (list[UnlistedFolder]):
        notes (list[str]):
        folders (list[OutsideFolder]): Largest first.
        folder_count (int):
        next_offset (int | None): The `offset` of the next page. Null on the last page.
    """

    locations: list[str]
    walked_at: datetime.datetime | None
    bytes_: int | None
    usd_per_month: float | None
    is_partial: bool
    unlisted: list[UnlistedFolder]
    notes: list[str]
    folders: list[OutsideFolder]
    folder_count: int
    next_offset: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        locations = self.locations

        walked_at: None | str
        if isinstance(self.walked_at, datetime.datetime):
            walked_at = self.walked_at.isoformat()
        else:
            walked_at = self.walked_at

        bytes_: int | None
        bytes_ = self.bytes_

        usd_per_month: float | None
        usd_per_month = self.usd_per_month

        is_partial = self.is_partial

        unlisted = []
        for unlisted_item_data in self.unlisted:
            unlisted_item = unlisted_item_data.to_dict()
            unlisted.append(unlisted_item)

        notes = self.notes

        folders = []
        for folders_item_data in self.folders:
            folders_item = folders_item_data.to_dict()
            folders.append(folders_item)

        folder_count = self.folder_count

        next_offset: int | None
        next_offset = self.next_offset

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "locations": locations,
                "walked_at": walked_at,
                "bytes": bytes_,
                "usd_per_month": usd_per_month,
                "is_partial": is_partial,
                "unlisted": unlisted,
                "notes": notes,
                "folders": folders,
                "folder_count": folder_count,
                "next_offset": next_offset,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.outside_folder import OutsideFolder  # noqa: PLC0415
        from ..models.unlisted_folder import UnlistedFolder  # noqa: PLC0415

        d = dict(src_dict)
        locations = cast(list[str], d.pop("locations"))

        def _parse_walked_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                walked_at_type_0 = datetime.datetime.fromisoformat(data)

                return walked_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        walked_at = _parse_walked_at(d.pop("walked_at"))

        def _parse_bytes_(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bytes_ = _parse_bytes_(d.pop("bytes"))

        def _parse_usd_per_month(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        usd_per_month = _parse_usd_per_month(d.pop("usd_per_month"))

        is_partial = d.pop("is_partial")

        unlisted = []
        _unlisted = d.pop("unlisted")
        for unlisted_item_data in _unlisted:
            unlisted_item = UnlistedFolder.from_dict(unlisted_item_data)

            unlisted.append(unlisted_item)

        notes = cast(list[str], d.pop("notes"))

        folders = []
        _folders = d.pop("folders")
        for folders_item_data in _folders:
            folders_item = OutsideFolder.from_dict(folders_item_data)

            folders.append(folders_item)

        folder_count = d.pop("folder_count")

        def _parse_next_offset(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        next_offset = _parse_next_offset(d.pop("next_offset"))

        warehouse = cls(
            locations=locations,
            walked_at=walked_at,
            bytes_=bytes_,
            usd_per_month=usd_per_month,
            is_partial=is_partial,
            unlisted=unlisted,
            notes=notes,
            folders=folders,
            folder_count=folder_count,
            next_offset=next_offset,
        )

        warehouse.additional_properties = d
        return warehouse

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
