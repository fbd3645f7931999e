from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.finding_code import FindingCode, check_finding_code

T = TypeVar("T", bound="ScanFinding")


@_attrs_define
class ScanFinding:
    """One cause for which a filter reads more than it needs, and what would help.

    Attributes:
        code (FindingCode): The kinds of cause for which a filter reads more than it needs.
        column (None | str):
        message (str):
        remedy (str):
    """

    code: FindingCode
    column: None | str
    message: str
    remedy: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        code: str = self.code

        column: None | str
        column = self.column

        message = self.message

        remedy = self.remedy

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "code": code,
                "column": column,
                "message": message,
                "remedy": remedy,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        code = check_finding_code(d.pop("code"))

        def _parse_column(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        column = _parse_column(d.pop("column"))

        message = d.pop("message")

        remedy = d.pop("remedy")

        scan_finding = cls(
            code=code,
            column=column,
            message=message,
            remedy=remedy,
        )

        scan_finding.additional_properties = d
        return scan_finding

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
