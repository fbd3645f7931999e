from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StorageGroup")


@_attrs_define
class StorageGroup:
    """The storage of one database, of one owner, or of all tables.

    The byte counts cover only the tables that have had storage accounting.

    `stored_bytes` is the sum of five parts: the current snapshots' data and delete files (`live_bytes`), those that
    only tags and branches keep (`pinned_bytes`), those that only other snapshots keep
    (`history_bytes`), metadata files, and orphan files. `reclaimable_bytes` is what expiries and orphan removal would
    free.

        Attributes:
            name (None | str): The database or the owner. Null for the total, and for the tables with no owner.
            table_count (int):
            accounted_count (int): The tables that have had storage accounting.
            outdated_count (int): The tables whose report is missing or out of date, or whose latest collection failed.
            unaccounted_data_bytes (int | None): The live data of the tables that have not had storage accounting.
            stored_bytes (int | None):
            reclaimable_bytes (int | None):
            live_bytes (int | None):
            history_bytes (int | None):
            pinned_bytes (int | None):
            metadata_bytes (int | None):
            orphan_bytes (int | None):
            outside_bytes (int | None): The bytes in the buckets outside every watched table, which `/warehouse` lists. For
                a database or an owner, it is what their tables have left behind. Null if that has not been measured.
    """

    name: None | str
    table_count: int
    accounted_count: int
    outdated_count: int
    unaccounted_data_bytes: int | None
    stored_bytes: int | None
    reclaimable_bytes: int | None
    live_bytes: int | None
    history_bytes: int | None
    pinned_bytes: int | None
    metadata_bytes: int | None
    orphan_bytes: int | None
    outside_bytes: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name: None | str
        name = self.name

        table_count = self.table_count

        accounted_count = self.accounted_count

        outdated_count = self.outdated_count

        unaccounted_data_bytes: int | None
        unaccounted_data_bytes = self.unaccounted_data_bytes

        stored_bytes: int | None
        stored_bytes = self.stored_bytes

        reclaimable_bytes: int | None
        reclaimable_bytes = self.reclaimable_bytes

        live_bytes: int | None
        live_bytes = self.live_bytes

        history_bytes: int | None
        history_bytes = self.history_bytes

        pinned_bytes: int | None
        pinned_bytes = self.pinned_bytes

        metadata_bytes: int | None
        metadata_bytes = self.metadata_bytes

        orphan_bytes: int | None
        orphan_bytes = self.orphan_bytes

        outside_bytes: int | None
        outside_bytes = self.outside_bytes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "table_count": table_count,
                "accounted_count": accounted_count,
                "outdated_count": outdated_count,
                "unaccounted_data_bytes": unaccounted_data_bytes,
                "stored_bytes": stored_bytes,
                "reclaimable_bytes": reclaimable_bytes,
                "live_bytes": live_bytes,
                "history_bytes": history_bytes,
                "pinned_bytes": pinned_bytes,
                "metadata_bytes": metadata_bytes,
                "orphan_bytes": orphan_bytes,
                "outside_bytes": outside_bytes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        table_count = d.pop("table_count")

        accounted_count = d.pop("accounted_count")

        outdated_count = d.pop("outdated_count")

        def _parse_unaccounted_data_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        unaccounted_data_bytes = _parse_unaccounted_data_bytes(d.pop("unaccounted_data_bytes"))

        def _parse_stored_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        stored_bytes = _parse_stored_bytes(d.pop("stored_bytes"))

        def _parse_reclaimable_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        reclaimable_bytes = _parse_reclaimable_bytes(d.pop("reclaimable_bytes"))

        def _parse_live_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        live_bytes = _parse_live_bytes(d.pop("live_bytes"))

        def _parse_history_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        history_bytes = _parse_history_bytes(d.pop("history_bytes"))

        def _parse_pinned_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        pinned_bytes = _parse_pinned_bytes(d.pop("pinned_bytes"))

        def _parse_metadata_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        metadata_bytes = _parse_metadata_bytes(d.pop("metadata_bytes"))

        def _parse_orphan_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        orphan_bytes = _parse_orphan_bytes(d.pop("orphan_bytes"))

        def _parse_outside_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        outside_bytes = _parse_outside_bytes(d.pop("outside_bytes"))

        storage_group = cls(
            name=name,
            table_count=table_count,
            accounted_count=accounted_count,
            outdated_count=outdated_count,
            unaccounted_data_bytes=unaccounted_data_bytes,
            stored_bytes=stored_bytes,
            reclaimable_bytes=reclaimable_bytes,
            live_bytes=live_bytes,
            history_bytes=history_bytes,
            pinned_bytes=pinned_bytes,
            metadata_bytes=metadata_bytes,
            orphan_bytes=orphan_bytes,
            outside_bytes=outside_bytes,
        )

        storage_group.additional_properties = d
        return storage_group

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
