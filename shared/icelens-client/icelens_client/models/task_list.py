from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.table_with_tasks import TableWithTasks


T = TypeVar("T", bound="TaskList")


@_attrs_define
class TaskList:
    """One page of the tables that need a person.

    Tables with a critical issue come first, led by those with no gain to measure, such as missing files. Otherwise the
    order is by gain: the number of files and manifests removed, plus one for each 128 MiB freed.

        Attributes:
            tables (list[TableWithTasks]):
            total_count (int):
            next_offset (int | None): The `offset` of the next page. Null on the last page.
    """

    tables: list[TableWithTasks]
    total_count: int
    next_offset: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        tables = []
        for tables_item_data in self.tables:
            tables_item = tables_item_data.to_dict()
            tables.append(tables_item)

        total_count = self.total_count

        next_offset: int | None
        next_offset = self.next_offset

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "tables": tables,
                "total_count": total_count,
                "next_offset": next_offset,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.table_with_tasks import TableWithTasks  # noqa: PLC0415

        d = dict(src_dict)
        tables = []
        _tables = d.pop("tables")
        for tables_item_data in _tables:
            tables_item = TableWithTasks.from_dict(tables_item_data)

            tables.append(tables_item)

        total_count = d.pop("total_count")

        def _parse_next_offset(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        next_offset = _parse_next_offset(d.pop("next_offset"))

        task_list = cls(
            tables=tables,
            total_count=total_count,
            next_offset=next_offset,
        )

        task_list.additional_properties = d
        return task_list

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
