from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast
from uuid import UUID

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.change_kind import ChangeKind, check_change_kind
from ..models.health_label import HealthLabel, check_health_label

if TYPE_CHECKING:
    from ..models.health_issue import HealthIssue
    from ..models.schema_change import SchemaChange


T = TypeVar("T", bound="HealthChange")


@_attrs_define
class HealthChange:
    """One change to a table, with its health before and after.

    Despite the name, it need not be a change of health: `kind` can also say that the table was dropped, for example. A
    health status can be missing only if the kind is neither `health` nor `new`.

        Attributes:
            id (UUID):
            database (str):
            table_name (str):
            changed_at (datetime.datetime):
            kind (ChangeKind): What happened to a table.
            owner (None | str):
            error (None | str):
            previous_health_status (HealthLabel | None):
            health_status (HealthLabel | None):
            previous_issue_codes (list[str]):
            issue_codes (list[str]):
            issues (list[HealthIssue]):
            message (None | str): What happened to the table's rows or its schema, in words.
            is_lapse (bool): Whether `rows_lost` has ended only by time, with the rows still missing.
            schema_changes (list[SchemaChange]): For the kind `schema`, up to 50 of the changes to columns.
    """

    id: UUID
    database: str
    table_name: str
    changed_at: datetime.datetime
    kind: ChangeKind
    owner: None | str
    error: None | str
    previous_health_status: HealthLabel | None
    health_status: HealthLabel | None
    previous_issue_codes: list[str]
    issue_codes: list[str]
    issues: list[HealthIssue]
    message: None | str
    is_lapse: bool
    schema_changes: list[SchemaChange]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = str(self.id)

        database = self.database

        table_name = self.table_name

        changed_at = self.changed_at.isoformat()

        kind: str = self.kind

        owner: None | str
        owner = self.owner

        error: None | str
        error = self.error

        previous_health_status: None | str
        if isinstance(self.previous_health_status, str):
            previous_health_status = self.previous_health_status
        else:
            previous_health_status = self.previous_health_status

        health_status: None | str
        if isinstance(self.health_status, str):
            health_status = self.health_status
        else:
            health_status = self.health_status

        previous_issue_codes = self.previous_issue_codes

        issue_codes = self.issue_codes

        issues = []
        for issues_item_data in self.issues:
            issues_item = issues_item_data.to_dict()
            issues.append(issues_item)

        message: None | str
        message = self.message

        is_lapse = self.is_lapse

        schema_changes = []
        for schema_changes_item_data in self.schema_changes:
            schema_changes_item = schema_changes_item_data.to_dict()
            schema_changes.append(schema_changes_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "database": database,
                "table_name": table_name,
                "changed_at": changed_at,
                "kind": kind,
                "owner": owner,
                "error": error,
                "previous_health_status": previous_health_status,
                "health_status": health_status,
                "previous_issue_codes": previous_issue_codes,
                "issue_codes": issue_codes,
                "issues": issues,
                "message": message,
                "is_lapse": is_lapse,
                "schema_changes": schema_changes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.health_issue import HealthIssue  # noqa: PLC0415
        from ..models.schema_change import SchemaChange  # noqa: PLC0415

        d = dict(src_dict)
        id = UUID(d.pop("id"))

        database = d.pop("database")

        table_name = d.pop("table_name")

        changed_at = datetime.datetime.fromisoformat(d.pop("changed_at"))

        kind = check_change_kind(d.pop("kind"))

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        def _parse_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        error = _parse_error(d.pop("error"))

        def _parse_previous_health_status(data: object) -> HealthLabel | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                previous_health_status_type_0 = check_health_label(data)

                return previous_health_status_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(HealthLabel | None, data)

        previous_health_status = _parse_previous_health_status(d.pop("previous_health_status"))

        def _parse_health_status(data: object) -> HealthLabel | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                health_status_type_0 = check_health_label(data)

                return health_status_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(HealthLabel | None, data)

        health_status = _parse_health_status(d.pop("health_status"))

        previous_issue_codes = cast(list[str], d.pop("previous_issue_codes"))

        issue_codes = cast(list[str], d.pop("issue_codes"))

        issues = []
        _issues = d.pop("issues")
        for issues_item_data in _issues:
            issues_item = HealthIssue.from_dict(issues_item_data)

            issues.append(issues_item)

        def _parse_message(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        message = _parse_message(d.pop("message"))

        is_lapse = d.pop("is_lapse")

        schema_changes = []
        _schema_changes = d.pop("schema_changes")
        for schema_changes_item_data in _schema_changes:
            schema_changes_item = SchemaChange.from_dict(schema_changes_item_data)

            schema_changes.append(schema_changes_item)

        health_change = cls(
            id=id,
            database=database,
            table_name=table_name,
            changed_at=changed_at,
            kind=kind,
            owner=owner,
            error=error,
            previous_health_status=previous_health_status,
            health_status=health_status,
            previous_issue_codes=previous_issue_codes,
            issue_codes=issue_codes,
            issues=issues,
            message=message,
            is_lapse=is_lapse,
            schema_changes=schema_changes,
        )

        health_change.additional_properties = d
        return health_change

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
