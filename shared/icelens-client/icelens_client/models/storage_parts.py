from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StorageParts")


@_attrs_define
class StorageParts:
    """A breakdown of the stored bytes. The parts add up to the total.

    Attributes:
        live_bytes (int): The data and delete files of main's current snapshot.
        history_bytes (int): The files that only other snapshots keep, apart from `pinned_bytes`. Files of expired
            snapshots count here until IceLens has seen that they are gone.
        pinned_bytes (int): The files that only tags and branches keep. No expiry frees them until those refs are
            dropped, or reach their end date.
        metadata_bytes (int): Manifests, manifest lists, statistics files and metadata.json files.
        orphan_bytes (int): The files in the table's folders that no snapshot needs. Unlike the table's own
            `orphan_bytes`, it includes those that orphan removal would or must leave: new or hidden ones, and any that may
            be another's.
    """

    live_bytes: int
    history_bytes: int
    pinned_bytes: int
    metadata_bytes: int
    orphan_bytes: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        live_bytes = self.live_bytes

        history_bytes = self.history_bytes

        pinned_bytes = self.pinned_bytes

        metadata_bytes = self.metadata_bytes

        orphan_bytes = self.orphan_bytes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "live_bytes": live_bytes,
                "history_bytes": history_bytes,
                "pinned_bytes": pinned_bytes,
                "metadata_bytes": metadata_bytes,
                "orphan_bytes": orphan_bytes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        live_bytes = d.pop("live_bytes")

        history_bytes = d.pop("history_bytes")

        pinned_bytes = d.pop("pinned_bytes")

        metadata_bytes = d.pop("metadata_bytes")

        orphan_bytes = d.pop("orphan_bytes")

        storage_parts = cls(
            live_bytes=live_bytes,
            history_bytes=history_bytes,
            pinned_bytes=pinned_bytes,
            metadata_bytes=metadata_bytes,
            orphan_bytes=orphan_bytes,
        )

        storage_parts.additional_properties = d
        return storage_parts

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
