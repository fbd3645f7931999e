from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.health_collection_source import HealthCollectionSource, check_health_collection_source

T = TypeVar("T", bound="HealthCollection")


@_attrs_define
class HealthCollection:
    """Where a health assessment came from, and how far it can be relied on.

    Attributes:
        source (HealthCollectionSource):
        stale (bool): Whether the report is out of date, which means older than ICELENS_STALE_AFTER_SECONDS.
        warnings (list[str]):
    """

    source: HealthCollectionSource
    stale: bool
    warnings: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        source: str = self.source

        stale = self.stale

        warnings = self.warnings

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "source": source,
                "stale": stale,
                "warnings": warnings,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        source = check_health_collection_source(d.pop("source"))

        stale = d.pop("stale")

        warnings = cast(list[str], d.pop("warnings"))

        health_collection = cls(
            source=source,
            stale=stale,
            warnings=warnings,
        )

        health_collection.additional_properties = d
        return health_collection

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
