from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.erasure_holder_kind import ErasureHolderKind, check_erasure_holder_kind

T = TypeVar("T", bound="ErasureHolder")


@_attrs_define
class ErasureHolder:
    """Something that may keep deleted rows in storage, such as a tag, old snapshots or orphan files.

    Attributes:
        kind (ErasureHolderKind):
        name (None | str): The name of the tag or branch, or the path of the oldest orphan.
        deleted_since (datetime.datetime | None): The rows that it keeps were deleted at or after this time. Null if
            that cannot be told.
        description (str):
    """

    kind: ErasureHolderKind
    name: None | str
    deleted_since: datetime.datetime | None
    description: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        kind: str = self.kind

        name: None | str
        name = self.name

        deleted_since: None | str
        if isinstance(self.deleted_since, datetime.datetime):
            deleted_since = self.deleted_since.isoformat()
        else:
            deleted_since = self.deleted_since

        description = self.description

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "kind": kind,
                "name": name,
                "deleted_since": deleted_since,
                "description": description,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_erasure_holder_kind(d.pop("kind"))

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        def _parse_deleted_since(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deleted_since_type_0 = datetime.datetime.fromisoformat(data)

                return deleted_since_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deleted_since = _parse_deleted_since(d.pop("deleted_since"))

        description = d.pop("description")

        erasure_holder = cls(
            kind=kind,
            name=name,
            deleted_since=deleted_since,
            description=description,
        )

        erasure_holder.additional_properties = d
        return erasure_holder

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
