from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.period import Period
    from ..models.table_usage import TableUsage


T = TypeVar("T", bound="UsageByTable")


@_attrs_define
class UsageByTable:
    """One page of the tables that were maintained in some whole months, with the most bytes freed first.

    Attributes:
        period (None | Period): The sum over every page. Its `since` is later than that of `/usage` if the store has
            only totals for the first days. Null if it has no figures by table for any day of the period.
        usd_per_gib_month (float):
        tables (list[TableUsage]):
        table_count (int):
        next_offset (int | None): The `offset` of the next page. Null on the last page.
    """

    period: None | Period
    usd_per_gib_month: float
    tables: list[TableUsage]
    table_count: int
    next_offset: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.period import Period  # noqa: PLC0415

        period: dict[str, Any] | None
        if isinstance(self.period, Period):
            period = self.period.to_dict()
        else:
            period = self.period

        usd_per_gib_month = self.usd_per_gib_month

        tables = []
        for tables_item_data in self.tables:
            tables_item = tables_item_data.to_dict()
            tables.append(tables_item)

        table_count = self.table_count

        next_offset: int | None
        next_offset = self.next_offset

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "period": period,
                "usd_per_gib_month": usd_per_gib_month,
                "tables": tables,
                "table_count": table_count,
                "next_offset": next_offset,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.period import Period  # noqa: PLC0415
        from ..models.table_usage import TableUsage  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_period(data: object) -> None | Period:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                period_type_0 = Period.from_dict(data)

                return period_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Period, data)

        period = _parse_period(d.pop("period"))

        usd_per_gib_month = d.pop("usd_per_gib_month")

        tables = []
        _tables = d.pop("tables")
        for tables_item_data in _tables:
            tables_item = TableUsage.from_dict(tables_item_data)

            tables.append(tables_item)

        table_count = d.pop("table_count")

        def _parse_next_offset(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        next_offset = _parse_next_offset(d.pop("next_offset"))

        usage_by_table = cls(
            period=period,
            usd_per_gib_month=usd_per_gib_month,
            tables=tables,
            table_count=table_count,
            next_offset=next_offset,
        )

        usage_by_table.additional_properties = d
        return usage_by_table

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
