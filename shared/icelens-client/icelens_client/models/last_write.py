from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="LastWrite")


@_attrs_define
class LastWrite:
    """A table's last write: a commit to any branch that was no rewrite, or a rollback. Maintenance is no write.

    Attributes:
        at (datetime.datetime): The table has not been written after this time.
        exact (bool): False if the last write may be older than `at`, as when its snapshot has expired, or if the table
            has no snapshot.
        writer (None | str): The user, the engine and the job, as far as the snapshot's summary says.
    """

    at: datetime.datetime
    exact: bool
    writer: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        at = self.at.isoformat()

        exact = self.exact

        writer: None | str
        writer = self.writer

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "at": at,
                "exact": exact,
                "writer": writer,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        at = datetime.datetime.fromisoformat(d.pop("at"))

        exact = d.pop("exact")

        def _parse_writer(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        writer = _parse_writer(d.pop("writer"))

        last_write = cls(
            at=at,
            exact=exact,
            writer=writer,
        )

        last_write.additional_properties = d
        return last_write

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
