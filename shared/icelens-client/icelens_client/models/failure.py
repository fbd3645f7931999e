from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Failure")


@_attrs_define
class Failure:
    """A table that could not be read or is late, or a listing that failed.

    For a listing, `table_name` is null. If the whole catalog failed, `database` is null too.

        Attributes:
            database (None | str):
            table_name (None | str):
            error (str):
            failed_at (datetime.datetime):
            late (bool): Whether the table was not collected through no fault of its own. Default: False.
    """

    database: None | str
    table_name: None | str
    error: str
    failed_at: datetime.datetime
    late: bool = False
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        database: None | str
        database = self.database

        table_name: None | str
        table_name = self.table_name

        error = self.error

        failed_at = self.failed_at.isoformat()

        late = self.late

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "database": database,
                "table_name": table_name,
                "error": error,
                "failed_at": failed_at,
                "late": late,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_database(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        database = _parse_database(d.pop("database"))

        def _parse_table_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        table_name = _parse_table_name(d.pop("table_name"))

        error = d.pop("error")

        failed_at = datetime.datetime.fromisoformat(d.pop("failed_at"))

        late = d.pop("late")

        failure = cls(
            database=database,
            table_name=table_name,
            error=error,
            failed_at=failed_at,
            late=late,
        )

        failure.additional_properties = d
        return failure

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
