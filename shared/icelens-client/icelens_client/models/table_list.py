from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.idle_total import IdleTotal
    from ..models.table_summary import TableSummary


T = TypeVar("T", bound="TableList")


@_attrs_define
class TableList:
    """One page of table summaries.

    Attributes:
        tables (list[TableSummary]):
        total_count (int):
        next_offset (int | None): The `offset` of the next page. Null on the last page.
        idle (IdleTotal | None | Unset): Only with `idle_days`.
    """

    tables: list[TableSummary]
    total_count: int
    next_offset: int | None
    idle: IdleTotal | None | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.idle_total import IdleTotal  # noqa: PLC0415

        tables = []
        for tables_item_data in self.tables:
            tables_item = tables_item_data.to_dict()
            tables.append(tables_item)

        total_count = self.total_count

        next_offset: int | None
        next_offset = self.next_offset

        idle: dict[str, Any] | None | Unset
        if isinstance(self.idle, Unset):
            idle = UNSET
        elif isinstance(self.idle, IdleTotal):
            idle = self.idle.to_dict()
        else:
            idle = self.idle

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "tables": tables,
                "total_count": total_count,
                "next_offset": next_offset,
            }
        )
        if idle is not UNSET:
            field_dict["idle"] = idle

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.idle_total import IdleTotal  # noqa: PLC0415
        from ..models.table_summary import TableSummary  # noqa: PLC0415

        d = dict(src_dict)
        tables = []
        _tables = d.pop("tables")
        for tables_item_data in _tables:
            tables_item = TableSummary.from_dict(tables_item_data)

            tables.append(tables_item)

        total_count = d.pop("total_count")

        def _parse_next_offset(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        next_offset = _parse_next_offset(d.pop("next_offset"))

        def _parse_idle(data: object) -> IdleTotal | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                idle_type_0 = IdleTotal.from_dict(data)

                return idle_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(IdleTotal | None | Unset, data)

        idle = _parse_idle(d.pop("idle", UNSET))

        table_list = cls(
            tables=tables,
            total_count=total_count,
            next_offset=next_offset,
            idle=idle,
        )

        table_list.additional_properties = d
        return table_list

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
