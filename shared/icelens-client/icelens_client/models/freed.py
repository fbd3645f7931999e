from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.amount import Amount


T = TypeVar("T", bound="Freed")


@_attrs_define
class Freed:
    """The files that an expiry would delete.

    Attributes:
        content (Amount): A number of distinct files, and their size.

            A Puffin file counts once and in full, however many deletion vectors it holds.
        metadata (Amount): A number of distinct files, and their size.

            A Puffin file counts once and in full, however many deletion vectors it holds.
        usd_per_month (float): What deleting them saves a month.
    """

    content: Amount
    metadata: Amount
    usd_per_month: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        content = self.content.to_dict()

        metadata = self.metadata.to_dict()

        usd_per_month = self.usd_per_month

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "content": content,
                "metadata": metadata,
                "usd_per_month": usd_per_month,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.amount import Amount  # noqa: PLC0415

        d = dict(src_dict)
        content = Amount.from_dict(d.pop("content"))

        metadata = Amount.from_dict(d.pop("metadata"))

        usd_per_month = d.pop("usd_per_month")

        freed = cls(
            content=content,
            metadata=metadata,
            usd_per_month=usd_per_month,
        )

        freed.additional_properties = d
        return freed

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
