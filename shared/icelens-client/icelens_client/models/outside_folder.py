from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.outside_folder_kind import OutsideFolderKind, check_outside_folder_kind

T = TypeVar("T", bound="OutsideFolder")


@_attrs_define
class OutsideFolder:
    """A folder that no watched table uses. Its figures leave out the tables and the other listed folders inside it.

    Attributes:
        location (str):
        kind (OutsideFolderKind): `dropped_table` has Iceberg metadata that no watched catalog points to. `other_format`
            has a Delta, Hudi or Paimon log, or is a Glue table that is not Iceberg. `unknown` is anything else.
        file_count (int | None): Null if the folder has not been listed since its table left. `bytes` is then what the
            table last stored.
        bytes_ (int):
        usd_per_month (float):
        last_written_at (datetime.datetime | None):
        is_lower_bound (bool): Whether the listing of the folder was cut off at a million objects.
        table (None | str): The table that last used the folder, or one that uses it and is not watched. Null if not
            known.
        metadata_location (None | str): A dropped table's newest metadata file.
    """

    location: str
    kind: OutsideFolderKind
    file_count: int | None
    bytes_: int
    usd_per_month: float
    last_written_at: datetime.datetime | None
    is_lower_bound: bool
    table: None | str
    metadata_location: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        location = self.location

        kind: str = self.kind

        file_count: int | None
        file_count = self.file_count

        bytes_ = self.bytes_

        usd_per_month = self.usd_per_month

        last_written_at: None | str
        if isinstance(self.last_written_at, datetime.datetime):
            last_written_at = self.last_written_at.isoformat()
        else:
            last_written_at = self.last_written_at

        is_lower_bound = self.is_lower_bound

        table: None | str
        table = self.table

        metadata_location: None | str
        metadata_location = self.metadata_location

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "location": location,
                "kind": kind,
                "file_count": file_count,
                "bytes": bytes_,
                "usd_per_month": usd_per_month,
                "last_written_at": last_written_at,
                "is_lower_bound": is_lower_bound,
                "table": table,
                "metadata_location": metadata_location,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        location = d.pop("location")

        kind = check_outside_folder_kind(d.pop("kind"))

        def _parse_file_count(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        file_count = _parse_file_count(d.pop("file_count"))

        bytes_ = d.pop("bytes")

        usd_per_month = d.pop("usd_per_month")

        def _parse_last_written_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                last_written_at_type_0 = datetime.datetime.fromisoformat(data)

                return last_written_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        last_written_at = _parse_last_written_at(d.pop("last_written_at"))

        is_lower_bound = d.pop("is_lower_bound")

        def _parse_table(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        table = _parse_table(d.pop("table"))

        def _parse_metadata_location(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        metadata_location = _parse_metadata_location(d.pop("metadata_location"))

        outside_folder = cls(
            location=location,
            kind=kind,
            file_count=file_count,
            bytes_=bytes_,
            usd_per_month=usd_per_month,
            last_written_at=last_written_at,
            is_lower_bound=is_lower_bound,
            table=table,
            metadata_location=metadata_location,
        )

        outside_folder.additional_properties = d
        return outside_folder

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
