from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.health_label import HealthLabel, check_health_label

if TYPE_CHECKING:
    from ..models.task import Task


T = TypeVar("T", bound="TableWithTasks")


@_attrs_define
class TableWithTasks:
    """A table that needs a person, and why. Its recommendation has any SQL.

    Attributes:
        database (str):
        table_name (str):
        owner (None | str):
        health_status (HealthLabel): A table's health status: the severity of its worst issue that is not muted.
        collected_at (datetime.datetime):
        bytes_freed (int | None): The sum of its tasks. Null if none has a figure.
        usd_per_month (float | None): What the freed bytes save a month.
        tasks (list[Task]):
    """

    database: str
    table_name: str
    owner: None | str
    health_status: HealthLabel
    collected_at: datetime.datetime
    bytes_freed: int | None
    usd_per_month: float | None
    tasks: list[Task]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        database = self.database

        table_name = self.table_name

        owner: None | str
        owner = self.owner

        health_status: str = self.health_status

        collected_at = self.collected_at.isoformat()

        bytes_freed: int | None
        bytes_freed = self.bytes_freed

        usd_per_month: float | None
        usd_per_month = self.usd_per_month

        tasks = []
        for tasks_item_data in self.tasks:
            tasks_item = tasks_item_data.to_dict()
            tasks.append(tasks_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "database": database,
                "table_name": table_name,
                "owner": owner,
                "health_status": health_status,
                "collected_at": collected_at,
                "bytes_freed": bytes_freed,
                "usd_per_month": usd_per_month,
                "tasks": tasks,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.task import Task  # noqa: PLC0415

        d = dict(src_dict)
        database = d.pop("database")

        table_name = d.pop("table_name")

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        health_status = check_health_label(d.pop("health_status"))

        collected_at = datetime.datetime.fromisoformat(d.pop("collected_at"))

        def _parse_bytes_freed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bytes_freed = _parse_bytes_freed(d.pop("bytes_freed"))

        def _parse_usd_per_month(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        usd_per_month = _parse_usd_per_month(d.pop("usd_per_month"))

        tasks = []
        _tasks = d.pop("tasks")
        for tasks_item_data in _tasks:
            tasks_item = Task.from_dict(tasks_item_data)

            tasks.append(tasks_item)

        table_with_tasks = cls(
            database=database,
            table_name=table_name,
            owner=owner,
            health_status=health_status,
            collected_at=collected_at,
            bytes_freed=bytes_freed,
            usd_per_month=usd_per_month,
            tasks=tasks,
        )

        table_with_tasks.additional_properties = d
        return table_with_tasks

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
