from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.action import Action, check_action
from ..models.managed_maintenance_service import ManagedMaintenanceService, check_managed_maintenance_service

T = TypeVar("T", bound="ManagedMaintenance")


@_attrs_define
class ManagedMaintenance:
    """The maintenance that AWS Glue or S3 Tables does for the table.

    If that is not known, `actions` is null and `error` says why.

        Attributes:
            service (ManagedMaintenanceService):
            checked_at (datetime.datetime | None):
            actions (list[Action] | None):
            snapshot_retention_hours (float | None):
            min_snapshots_to_keep (int | None):
            target_file_size_bytes (int | None):
            error (None | str):
    """

    service: ManagedMaintenanceService
    checked_at: datetime.datetime | None
    actions: list[Action] | None
    snapshot_retention_hours: float | None
    min_snapshots_to_keep: int | None
    target_file_size_bytes: int | None
    error: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        service: str = self.service

        checked_at: None | str
        if isinstance(self.checked_at, datetime.datetime):
            checked_at = self.checked_at.isoformat()
        else:
            checked_at = self.checked_at

        actions: list[str] | None
        if isinstance(self.actions, list):
            actions = []
            for actions_type_0_item_data in self.actions:
                actions_type_0_item: str = actions_type_0_item_data
                actions.append(actions_type_0_item)

        else:
            actions = self.actions

        snapshot_retention_hours: float | None
        snapshot_retention_hours = self.snapshot_retention_hours

        min_snapshots_to_keep: int | None
        min_snapshots_to_keep = self.min_snapshots_to_keep

        target_file_size_bytes: int | None
        target_file_size_bytes = self.target_file_size_bytes

        error: None | str
        error = self.error

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "service": service,
                "checked_at": checked_at,
                "actions": actions,
                "snapshot_retention_hours": snapshot_retention_hours,
                "min_snapshots_to_keep": min_snapshots_to_keep,
                "target_file_size_bytes": target_file_size_bytes,
                "error": error,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        service = check_managed_maintenance_service(d.pop("service"))

        def _parse_checked_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                checked_at_type_0 = datetime.datetime.fromisoformat(data)

                return checked_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        checked_at = _parse_checked_at(d.pop("checked_at"))

        def _parse_actions(data: object) -> list[Action] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                actions_type_0 = []
                _actions_type_0 = data
                for actions_type_0_item_data in _actions_type_0:
                    actions_type_0_item = check_action(actions_type_0_item_data)

                    actions_type_0.append(actions_type_0_item)

                return actions_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Action] | None, data)

        actions = _parse_actions(d.pop("actions"))

        def _parse_snapshot_retention_hours(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        snapshot_retention_hours = _parse_snapshot_retention_hours(d.pop("snapshot_retention_hours"))

        def _parse_min_snapshots_to_keep(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        min_snapshots_to_keep = _parse_min_snapshots_to_keep(d.pop("min_snapshots_to_keep"))

        def _parse_target_file_size_bytes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        target_file_size_bytes = _parse_target_file_size_bytes(d.pop("target_file_size_bytes"))

        def _parse_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        error = _parse_error(d.pop("error"))

        managed_maintenance = cls(
            service=service,
            checked_at=checked_at,
            actions=actions,
            snapshot_retention_hours=snapshot_retention_hours,
            min_snapshots_to_keep=min_snapshots_to_keep,
            target_file_size_bytes=target_file_size_bytes,
            error=error,
        )

        managed_maintenance.additional_properties = d
        return managed_maintenance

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
