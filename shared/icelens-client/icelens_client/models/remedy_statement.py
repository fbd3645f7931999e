from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.engine_name import EngineName, check_engine_name

T = TypeVar("T", bound="RemedyStatement")


@_attrs_define
class RemedyStatement:
    """One SQL statement of a remedy, for a person to review and run.

    Attributes:
        summary (str):
        engine (EngineName): An engine for which IceLens writes SQL.
        sql (str):
        deletes (bool): Whether it deletes files, at once or by later commits and expiries.
    """

    summary: str
    engine: EngineName
    sql: str
    deletes: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        summary = self.summary

        engine: str = self.engine

        sql = self.sql

        deletes = self.deletes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "summary": summary,
                "engine": engine,
                "sql": sql,
                "deletes": deletes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        summary = d.pop("summary")

        engine = check_engine_name(d.pop("engine"))

        sql = d.pop("sql")

        deletes = d.pop("deletes")

        remedy_statement = cls(
            summary=summary,
            engine=engine,
            sql=sql,
            deletes=deletes,
        )

        remedy_statement.additional_properties = d
        return remedy_statement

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
