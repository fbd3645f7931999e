from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.action import Action, check_action
from ..models.engine_name import EngineName, check_engine_name
from ..models.health_label import HealthLabel, check_health_label

if TYPE_CHECKING:
    from ..models.cost import Cost
    from ..models.gain import Gain


T = TypeVar("T", bound="QueuedTable")


@_attrs_define
class QueuedTable:
    """A table with maintenance due, and what that would gain and cost.

    Attributes:
        database (str):
        table_name (str):
        owner (None | str):
        engine (EngineName): An engine for which IceLens writes SQL.
        health_status (HealthLabel): A table's health status: the severity of its worst issue that is not muted.
        actions (list[Action]):
        cures (list[str]): The codes of the issues that the work would end, or would lessen if it takes only some
            partitions. A dry run ends none.
        gain (Gain): What the recommended actions would achieve together.

            The counts are net: merging 100 data files into 2 gives a `files_removed` of 98.
        cost (Cost): How much work the recommended actions would take together.
        due_since (datetime.datetime | None): When the work became due, or the time of the last run if that left work
            undone.
        stalled (bool): Whether its work has been due for three times its cadence (the least time between two runs),
            with no run. If the table has never had one, only the time counts in which most tables of the same database,
            owner and engine got their work done. If a compaction is due, only a compaction counts as a run. A cadence of
            zero counts as a day.
    """

    database: str
    table_name: str
    owner: None | str
    engine: EngineName
    health_status: HealthLabel
    actions: list[Action]
    cures: list[str]
    gain: Gain
    cost: Cost
    due_since: datetime.datetime | None
    stalled: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        database = self.database

        table_name = self.table_name

        owner: None | str
        owner = self.owner

        engine: str = self.engine

        health_status: str = self.health_status

        actions = []
        for actions_item_data in self.actions:
            actions_item: str = actions_item_data
            actions.append(actions_item)

        cures = self.cures

        gain = self.gain.to_dict()

        cost = self.cost.to_dict()

        due_since: None | str
        if isinstance(self.due_since, datetime.datetime):
            due_since = self.due_since.isoformat()
        else:
            due_since = self.due_since

        stalled = self.stalled

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "database": database,
                "table_name": table_name,
                "owner": owner,
                "engine": engine,
                "health_status": health_status,
                "actions": actions,
                "cures": cures,
                "gain": gain,
                "cost": cost,
                "due_since": due_since,
                "stalled": stalled,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cost import Cost  # noqa: PLC0415
        from ..models.gain import Gain  # noqa: PLC0415

        d = dict(src_dict)
        database = d.pop("database")

        table_name = d.pop("table_name")

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        engine = check_engine_name(d.pop("engine"))

        health_status = check_health_label(d.pop("health_status"))

        actions = []
        _actions = d.pop("actions")
        for actions_item_data in _actions:
            actions_item = check_action(actions_item_data)

            actions.append(actions_item)

        cures = cast(list[str], d.pop("cures"))

        gain = Gain.from_dict(d.pop("gain"))

        cost = Cost.from_dict(d.pop("cost"))

        def _parse_due_since(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                due_since_type_0 = datetime.datetime.fromisoformat(data)

                return due_since_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        due_since = _parse_due_since(d.pop("due_since"))

        stalled = d.pop("stalled")

        queued_table = cls(
            database=database,
            table_name=table_name,
            owner=owner,
            engine=engine,
            health_status=health_status,
            actions=actions,
            cures=cures,
            gain=gain,
            cost=cost,
            due_since=due_since,
            stalled=stalled,
        )

        queued_table.additional_properties = d
        return queued_table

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
