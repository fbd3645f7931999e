from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="CollectionFacts")


@_attrs_define
class CollectionFacts:
    """How complete and reliable the status's figures are.

    Attributes:
        scan_mode (Literal['metadata_inspector']):  Default: 'metadata_inspector'.
        exact (bool): False if `capped` is true, or if a file has no record count.
        capped (bool): Whether the table has more partitions than IceLens measures. Its file totals are still complete.
        warnings (list[str]): Anomalies in the metadata, such as a summary or a manifest list that disagrees with the
            manifests.
    """

    exact: bool
    capped: bool
    warnings: list[str]
    scan_mode: Literal["metadata_inspector"] = "metadata_inspector"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        scan_mode = self.scan_mode

        exact = self.exact

        capped = self.capped

        warnings = self.warnings

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "scan_mode": scan_mode,
                "exact": exact,
                "capped": capped,
                "warnings": warnings,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        scan_mode = cast(Literal["metadata_inspector"], d.pop("scan_mode"))
        if scan_mode != "metadata_inspector":
            raise ValueError(f"scan_mode must match const 'metadata_inspector', got '{scan_mode}'")

        exact = d.pop("exact")

        capped = d.pop("capped")

        warnings = cast(list[str], d.pop("warnings"))

        collection_facts = cls(
            scan_mode=scan_mode,
            exact=exact,
            capped=capped,
            warnings=warnings,
        )

        collection_facts.additional_properties = d
        return collection_facts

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
