from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="OrphanPlan")


@_attrs_define
class OrphanPlan:
    """Whether `remove_orphan_files` is safe to run. It is a dry run, unless the table sets `icelens.delete_orphans`.

    `overlapping_tables` names the other tables with a folder at or inside this table's location. It is null if IceLens
    did not look.

        Attributes:
            summary (str):
            reason (None | str):
            dry_run (bool): Whether the scheduler's statement would only list the orphans.
            older_than (datetime.datetime | None): The statement deletes only orphans from before this time. Null for a dry
                run, or with no audit.
            overlapping_tables (list[str] | None):
            location_overlap_checked (bool): Whether the location of every other table is known.
    """

    summary: str
    reason: None | str
    dry_run: bool
    older_than: datetime.datetime | None
    overlapping_tables: list[str] | None
    location_overlap_checked: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        summary = self.summary

        reason: None | str
        reason = self.reason

        dry_run = self.dry_run

        older_than: None | str
        if isinstance(self.older_than, datetime.datetime):
            older_than = self.older_than.isoformat()
        else:
            older_than = self.older_than

        overlapping_tables: list[str] | None
        if isinstance(self.overlapping_tables, list):
            overlapping_tables = self.overlapping_tables

        else:
            overlapping_tables = self.overlapping_tables

        location_overlap_checked = self.location_overlap_checked

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "summary": summary,
                "reason": reason,
                "dry_run": dry_run,
                "older_than": older_than,
                "overlapping_tables": overlapping_tables,
                "location_overlap_checked": location_overlap_checked,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        summary = d.pop("summary")

        def _parse_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reason = _parse_reason(d.pop("reason"))

        dry_run = d.pop("dry_run")

        def _parse_older_than(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                older_than_type_0 = datetime.datetime.fromisoformat(data)

                return older_than_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        older_than = _parse_older_than(d.pop("older_than"))

        def _parse_overlapping_tables(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                overlapping_tables_type_0 = cast(list[str], data)

                return overlapping_tables_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        overlapping_tables = _parse_overlapping_tables(d.pop("overlapping_tables"))

        location_overlap_checked = d.pop("location_overlap_checked")

        orphan_plan = cls(
            summary=summary,
            reason=reason,
            dry_run=dry_run,
            older_than=older_than,
            overlapping_tables=overlapping_tables,
            location_overlap_checked=location_overlap_checked,
        )

        orphan_plan.additional_properties = d
        return orphan_plan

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
