from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.engine_name import EngineName, check_engine_name

if TYPE_CHECKING:
    from ..models.failure import Failure
    from ..models.table_to_scan import TableToScan


T = TypeVar("T", bound="ScanListing")


@_attrs_define
class ScanListing:
    """One page of the tables that a scan's patterns name. Every field but the two lists is the same on each page.

    Attributes:
        tables (list[TableToScan]):
        failures (list[Failure]): The tables that are failing, out of date or not collected yet, and the listings that
            failed.
        next_after (int | None): The `after` of the next page. Null on the last page.
        engine (EngineName): An engine for which IceLens writes SQL.
        usd_per_gib_month (float):
        included (list[str]): The patterns that the scan is limited to.
        excluded (list[str]): The setting ICELENS_EXCLUDE_DATABASES.
        non_iceberg_count (int): The tables of other formats that the patterns name.
    """

    tables: list[TableToScan]
    failures: list[Failure]
    next_after: int | None
    engine: EngineName
    usd_per_gib_month: float
    included: list[str]
    excluded: list[str]
    non_iceberg_count: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        tables = []
        for tables_item_data in self.tables:
            tables_item = tables_item_data.to_dict()
            tables.append(tables_item)

        failures = []
        for failures_item_data in self.failures:
            failures_item = failures_item_data.to_dict()
            failures.append(failures_item)

        next_after: int | None
        next_after = self.next_after

        engine: str = self.engine

        usd_per_gib_month = self.usd_per_gib_month

        included = self.included

        excluded = self.excluded

        non_iceberg_count = self.non_iceberg_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "tables": tables,
                "failures": failures,
                "next_after": next_after,
                "engine": engine,
                "usd_per_gib_month": usd_per_gib_month,
                "included": included,
                "excluded": excluded,
                "non_iceberg_count": non_iceberg_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.failure import Failure  # noqa: PLC0415
        from ..models.table_to_scan import TableToScan  # noqa: PLC0415

        d = dict(src_dict)
        tables = []
        _tables = d.pop("tables")
        for tables_item_data in _tables:
            tables_item = TableToScan.from_dict(tables_item_data)

            tables.append(tables_item)

        failures = []
        _failures = d.pop("failures")
        for failures_item_data in _failures:
            failures_item = Failure.from_dict(failures_item_data)

            failures.append(failures_item)

        def _parse_next_after(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        next_after = _parse_next_after(d.pop("next_after"))

        engine = check_engine_name(d.pop("engine"))

        usd_per_gib_month = d.pop("usd_per_gib_month")

        included = cast(list[str], d.pop("included"))

        excluded = cast(list[str], d.pop("excluded"))

        non_iceberg_count = d.pop("non_iceberg_count")

        scan_listing = cls(
            tables=tables,
            failures=failures,
            next_after=next_after,
            engine=engine,
            usd_per_gib_month=usd_per_gib_month,
            included=included,
            excluded=excluded,
            non_iceberg_count=non_iceberg_count,
        )

        scan_listing.additional_properties = d
        return scan_listing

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
