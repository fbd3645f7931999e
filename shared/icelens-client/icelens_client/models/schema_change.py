from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.schema_change_kind import SchemaChangeKind, check_schema_change_kind

T = TypeVar("T", bound="SchemaChange")


@_attrs_define
class SchemaChange:
    """One change to a column. `before` and `after` are its names if it was renamed, and otherwise its types.

    Attributes:
        kind (SchemaChangeKind): What happened to a column.
        column (str): The column's newest name, with dots if it is nested.
        before (None | str):
        after (None | str):
        first_written_at (datetime.datetime | None): When main first had a commit after the change. Null if none has, or
            it has expired.
    """

    kind: SchemaChangeKind
    column: str
    before: None | str
    after: None | str
    first_written_at: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        kind: str = self.kind

        column = self.column

        before: None | str
        before = self.before

        after: None | str
        after = self.after

        first_written_at: None | str
        if isinstance(self.first_written_at, datetime.datetime):
            first_written_at = self.first_written_at.isoformat()
        else:
            first_written_at = self.first_written_at

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "kind": kind,
                "column": column,
                "before": before,
                "after": after,
                "first_written_at": first_written_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_schema_change_kind(d.pop("kind"))

        column = d.pop("column")

        def _parse_before(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        before = _parse_before(d.pop("before"))

        def _parse_after(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        after = _parse_after(d.pop("after"))

        def _parse_first_written_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                first_written_at_type_0 = datetime.datetime.fromisoformat(data)

                return first_written_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        first_written_at = _parse_first_written_at(d.pop("first_written_at"))

        schema_change = cls(
            kind=kind,
            column=column,
            before=before,
            after=after,
            first_written_at=first_written_at,
        )

        schema_change.additional_properties = d
        return schema_change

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
