from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.task_kind import TaskKind, check_task_kind
from ..models.task_severity_type_0 import TaskSeverityType0, check_task_severity_type_0

T = TypeVar("T", bound="Task")


@_attrs_define
class Task:
    """Something that a person must do for a table, because no scheduler will. The table's remedies have any SQL.

    Attributes:
        kind (TaskKind): Why it is left to a person. No scheduler runs a `remedy`. Work is `blocked` by a safety rule,
            the engine, the budget or a writer that never pauses. `maintenance_off` includes a database outside the
            allowlist.
        code (None | str): The code of its health issue, if it has one.
        severity (None | TaskSeverityType0):
        problem (str):
        reason (str): What to do, and what keeps a scheduler from doing it.
        bytes_freed (int | None): Null if it frees none, or that is not measured. A table's tasks add up.
        files_removed (int): The files and manifests that a blocked rewrite would remove. Default: 0.
    """

    kind: TaskKind
    code: None | str
    severity: None | TaskSeverityType0
    problem: str
    reason: str
    bytes_freed: int | None
    files_removed: int = 0
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        kind: str = self.kind

        code: None | str
        code = self.code

        severity: None | str
        if isinstance(self.severity, str):
            severity = self.severity
        else:
            severity = self.severity

        problem = self.problem

        reason = self.reason

        bytes_freed: int | None
        bytes_freed = self.bytes_freed

        files_removed = self.files_removed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "kind": kind,
                "code": code,
                "severity": severity,
                "problem": problem,
                "reason": reason,
                "bytes_freed": bytes_freed,
                "files_removed": files_removed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_task_kind(d.pop("kind"))

        def _parse_code(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        code = _parse_code(d.pop("code"))

        def _parse_severity(data: object) -> None | TaskSeverityType0:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                severity_type_0 = check_task_severity_type_0(data)

                return severity_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | TaskSeverityType0, data)

        severity = _parse_severity(d.pop("severity"))

        problem = d.pop("problem")

        reason = d.pop("reason")

        def _parse_bytes_freed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bytes_freed = _parse_bytes_freed(d.pop("bytes_freed"))

        files_removed = d.pop("files_removed")

        task = cls(
            kind=kind,
            code=code,
            severity=severity,
            problem=problem,
            reason=reason,
            bytes_freed=bytes_freed,
            files_removed=files_removed,
        )

        task.additional_properties = d
        return task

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
