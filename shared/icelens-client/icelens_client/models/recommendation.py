from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.action import Action, check_action
from ..models.engine_name import EngineName, check_engine_name
from ..models.skip_reason import SkipReason, check_skip_reason

if TYPE_CHECKING:
    from ..models.cost import Cost
    from ..models.gain import Gain
    from ..models.maintenance_history import MaintenanceHistory
    from ..models.plan import Plan
    from ..models.policy import Policy
    from ..models.recommendation_evidence import RecommendationEvidence
    from ..models.remedy import Remedy
    from ..models.statement import Statement
    from ..models.storage_remedy import StorageRemedy
    from ..models.table_identity import TableIdentity
    from ..models.task import Task


T = TypeVar("T", bound="Recommendation")


@_attrs_define
class Recommendation:
    """The maintenance that would help a table now, its SQL, and the reasons for what is and is not advised.

    Attributes:
        table (TableIdentity): The table that a reply is about.
        evaluated_at (datetime.datetime):
        status_collected_at (datetime.datetime | None):
        summary (str):
        engine (EngineName): An engine for which IceLens writes SQL.
        recommended_actions (list[Action]):
        cures (list[str]): The codes of the issues whose remedies the statements carry out.
        gain (Gain): What the recommended actions would achieve together.

            The counts are net: merging 100 data files into 2 gives a `files_removed` of 98.
        cost (Cost): How much work the recommended actions would take together.
        skip_reasons (list[SkipReason]): Empty, or the one reason that nothing is recommended.
        awaits_enrolment (bool): Whether an expiry is due, and is left out only because the table is not enrolled.
        policy (Policy): The maintenance settings in force for the table, from its properties, the policy file and
            IceLens's settings.
        history (MaintenanceHistory): When the table was last compacted, and when maintenance is next allowed.

            `cadence_elapsed` says whether the cadence, the least time between two runs, allows another compaction now.
        evidence (RecommendationEvidence): The figures behind the recommended actions, by action.
        plan (None | Plan):
        statements (list[Statement]): The SQL for a scheduler, in the order to run it.
        remedies (list[Remedy]): One for each health issue.
        storage_remedies (list[StorageRemedy]): The SQL with which a person can free storage. It needs storage
            accounting, and an audit for orphans.
        tasks (list[Task]): What is left for a person to do.
        caveats (list[str]): What a person should know before running the statements.
        error (None | str): Why the table could not be read. The reply's status is still 200.
    """

    table: TableIdentity
    evaluated_at: datetime.datetime
    status_collected_at: datetime.datetime | None
    summary: str
    engine: EngineName
    recommended_actions: list[Action]
    cures: list[str]
    gain: Gain
    cost: Cost
    skip_reasons: list[SkipReason]
    awaits_enrolment: bool
    policy: Policy
    history: MaintenanceHistory
    evidence: RecommendationEvidence
    plan: None | Plan
    statements: list[Statement]
    remedies: list[Remedy]
    storage_remedies: list[StorageRemedy]
    tasks: list[Task]
    caveats: list[str]
    error: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.plan import Plan  # noqa: PLC0415

        table = self.table.to_dict()

        evaluated_at = self.evaluated_at.isoformat()

        status_collected_at: None | str
        if isinstance(self.status_collected_at, datetime.datetime):
            status_collected_at = self.status_collected_at.isoformat()
        else:
            status_collected_at = self.status_collected_at

        summary = self.summary

        engine: str = self.engine

        recommended_actions = []
        for recommended_actions_item_data in self.recommended_actions:
            recommended_actions_item: str = recommended_actions_item_data
            recommended_actions.append(recommended_actions_item)

        cures = self.cures

        gain = self.gain.to_dict()

        cost = self.cost.to_dict()

        skip_reasons = []
        for skip_reasons_item_data in self.skip_reasons:
            skip_reasons_item: str = skip_reasons_item_data
            skip_reasons.append(skip_reasons_item)

        awaits_enrolment = self.awaits_enrolment

        policy = self.policy.to_dict()

        history = self.history.to_dict()

        evidence = self.evidence.to_dict()

        plan: dict[str, Any] | None
        if isinstance(self.plan, Plan):
            plan = self.plan.to_dict()
        else:
            plan = self.plan

        statements = []
        for statements_item_data in self.statements:
            statements_item = statements_item_data.to_dict()
            statements.append(statements_item)

        remedies = []
        for remedies_item_data in self.remedies:
            remedies_item = remedies_item_data.to_dict()
            remedies.append(remedies_item)

        storage_remedies = []
        for storage_remedies_item_data in self.storage_remedies:
            storage_remedies_item = storage_remedies_item_data.to_dict()
            storage_remedies.append(storage_remedies_item)

        tasks = []
        for tasks_item_data in self.tasks:
            tasks_item = tasks_item_data.to_dict()
            tasks.append(tasks_item)

        caveats = self.caveats

        error: None | str
        error = self.error

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table": table,
                "evaluated_at": evaluated_at,
                "status_collected_at": status_collected_at,
                "summary": summary,
                "engine": engine,
                "recommended_actions": recommended_actions,
                "cures": cures,
                "gain": gain,
                "cost": cost,
                "skip_reasons": skip_reasons,
                "awaits_enrolment": awaits_enrolment,
                "policy": policy,
                "history": history,
                "evidence": evidence,
                "plan": plan,
                "statements": statements,
                "remedies": remedies,
                "storage_remedies": storage_remedies,
                "tasks": tasks,
                "caveats": caveats,
                "error": error,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.cost import Cost  # noqa: PLC0415
        from ..models.gain import Gain  # noqa: PLC0415
        from ..models.maintenance_history import MaintenanceHistory  # noqa: PLC0415
        from ..models.plan import Plan  # noqa: PLC0415
        from ..models.policy import Policy  # noqa: PLC0415
        from ..models.recommendation_evidence import RecommendationEvidence  # noqa: PLC0415
        from ..models.remedy import Remedy  # noqa: PLC0415
        from ..models.statement import Statement  # noqa: PLC0415
        from ..models.storage_remedy import StorageRemedy  # noqa: PLC0415
        from ..models.table_identity import TableIdentity  # noqa: PLC0415
        from ..models.task import Task  # noqa: PLC0415

        d = dict(src_dict)
        table = TableIdentity.from_dict(d.pop("table"))

        evaluated_at = datetime.datetime.fromisoformat(d.pop("evaluated_at"))

        def _parse_status_collected_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                status_collected_at_type_0 = datetime.datetime.fromisoformat(data)

                return status_collected_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        status_collected_at = _parse_status_collected_at(d.pop("status_collected_at"))

        summary = d.pop("summary")

        engine = check_engine_name(d.pop("engine"))

        recommended_actions = []
        _recommended_actions = d.pop("recommended_actions")
        for recommended_actions_item_data in _recommended_actions:
            recommended_actions_item = check_action(recommended_actions_item_data)

            recommended_actions.append(recommended_actions_item)

        cures = cast(list[str], d.pop("cures"))

        gain = Gain.from_dict(d.pop("gain"))

        cost = Cost.from_dict(d.pop("cost"))

        skip_reasons = []
        _skip_reasons = d.pop("skip_reasons")
        for skip_reasons_item_data in _skip_reasons:
            skip_reasons_item = check_skip_reason(skip_reasons_item_data)

            skip_reasons.append(skip_reasons_item)

        awaits_enrolment = d.pop("awaits_enrolment")

        policy = Policy.from_dict(d.pop("policy"))

        history = MaintenanceHistory.from_dict(d.pop("history"))

        evidence = RecommendationEvidence.from_dict(d.pop("evidence"))

        def _parse_plan(data: object) -> None | Plan:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                plan_type_0 = Plan.from_dict(data)

                return plan_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Plan, data)

        plan = _parse_plan(d.pop("plan"))

        statements = []
        _statements = d.pop("statements")
        for statements_item_data in _statements:
            statements_item = Statement.from_dict(statements_item_data)

            statements.append(statements_item)

        remedies = []
        _remedies = d.pop("remedies")
        for remedies_item_data in _remedies:
            remedies_item = Remedy.from_dict(remedies_item_data)

            remedies.append(remedies_item)

        storage_remedies = []
        _storage_remedies = d.pop("storage_remedies")
        for storage_remedies_item_data in _storage_remedies:
            storage_remedies_item = StorageRemedy.from_dict(storage_remedies_item_data)

            storage_remedies.append(storage_remedies_item)

        tasks = []
        _tasks = d.pop("tasks")
        for tasks_item_data in _tasks:
            tasks_item = Task.from_dict(tasks_item_data)

            tasks.append(tasks_item)

        caveats = cast(list[str], d.pop("caveats"))

        def _parse_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        error = _parse_error(d.pop("error"))

        recommendation = cls(
            table=table,
            evaluated_at=evaluated_at,
            status_collected_at=status_collected_at,
            summary=summary,
            engine=engine,
            recommended_actions=recommended_actions,
            cures=cures,
            gain=gain,
            cost=cost,
            skip_reasons=skip_reasons,
            awaits_enrolment=awaits_enrolment,
            policy=policy,
            history=history,
            evidence=evidence,
            plan=plan,
            statements=statements,
            remedies=remedies,
            storage_remedies=storage_remedies,
            tasks=tasks,
            caveats=caveats,
            error=error,
        )

        recommendation.additional_properties = d
        return recommendation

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
