from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.column_profile import ColumnProfile
    from ..models.table_identity import TableIdentity


T = TypeVar("T", bound="TableColumns")


@_attrs_define
class TableColumns:
    """A profile of each of a table's columns.

    Attributes:
        table (TableIdentity): The table that a reply is about.
        collected_at (datetime.datetime):
        data_file_count (int):
        data_bytes (int):
        columns (list[ColumnProfile]):
    """

    table: TableIdentity
    collected_at: datetime.datetime
    data_file_count: int
    data_bytes: int
    columns: list[ColumnProfile]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        table = self.table.to_dict()

        collected_at = self.collected_at.isoformat()

        data_file_count = self.data_file_count

        data_bytes = self.data_bytes

        columns = []
        for columns_item_data in self.columns:
            columns_item = columns_item_data.to_dict()
            columns.append(columns_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table": table,
                "collected_at": collected_at,
                "data_file_count": data_file_count,
                "data_bytes": data_bytes,
                "columns": columns,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.column_profile import ColumnProfile  # noqa: PLC0415
        from ..models.table_identity import TableIdentity  # noqa: PLC0415

        d = dict(src_dict)
        table = TableIdentity.from_dict(d.pop("table"))

        collected_at = datetime.datetime.fromisoformat(d.pop("collected_at"))

        data_file_count = d.pop("data_file_count")

        data_bytes = d.pop("data_bytes")

        columns = []
        _columns = d.pop("columns")
        for columns_item_data in _columns:
            columns_item = ColumnProfile.from_dict(columns_item_data)

            columns.append(columns_item)

        table_columns = cls(
            table=table,
            collected_at=collected_at,
            data_file_count=data_file_count,
            data_bytes=data_bytes,
            columns=columns,
        )

        table_columns.additional_properties = d
        return table_columns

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
