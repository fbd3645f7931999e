from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RunFigures")


@_attrs_define
class RunFigures:
    """What one maintenance run did, or was predicted to do.

    For a rewrite, the counts are of the kind of file that it rewrites. For an expiry, they are of all that it deleted.

        Attributes:
            files_removed (int | None):
            files_added (int | None):
            bytes_rewritten (int | None): The size of a rewrite's input files. Null for a rewrite of manifests, whose
                summary does not say.
            bytes_freed (int | None): The bytes that an expiry deleted. Null until storage accounting has seen that its
                files are gone. If several expiries ran between two accountings, the last gets all the bytes. It leaves out
                statistics files, and snapshots that came and went between two accountings. Files that Trino and Athena delete
                one expiry later count if the next accounting sees them gone.
    """

    files_removed: int | None
    files_added: int | None
    bytes_rewritten: int | None
    bytes_freed: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        files_removed: int | None
        files_removed = self.files_removed

        files_added: int | None
        files_added = self.files_added

        bytes_rewritten: int | None
        bytes_rewritten = self.bytes_rewritten

        bytes_freed: int | None
        bytes_freed = self.bytes_freed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "files_removed": files_removed,
                "files_added": files_added,
                "bytes_rewritten": bytes_rewritten,
                "bytes_freed": bytes_freed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_files_removed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        files_removed = _parse_files_removed(d.pop("files_removed"))

        def _parse_files_added(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        files_added = _parse_files_added(d.pop("files_added"))

        def _parse_bytes_rewritten(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bytes_rewritten = _parse_bytes_rewritten(d.pop("bytes_rewritten"))

        def _parse_bytes_freed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bytes_freed = _parse_bytes_freed(d.pop("bytes_freed"))

        run_figures = cls(
            files_removed=files_removed,
            files_added=files_added,
            bytes_rewritten=bytes_rewritten,
            bytes_freed=bytes_freed,
        )

        run_figures.additional_properties = d
        return run_figures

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
