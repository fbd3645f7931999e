from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.action import Action, check_action

if TYPE_CHECKING:
    from ..models.remedy_statement import RemedyStatement


T = TypeVar("T", bound="Remedy")


@_attrs_define
class Remedy:
    """How to fix one health issue. Its SQL is for a person to review, and is never among a scheduler's statements.

    Attributes:
        code (str): The code of the issue.
        text (str):
        actions (list[Action]):
        sql (None | str): The main one of `statements`, if the table's engine can run it.
        statements (list[RemedyStatement]):
    """

    code: str
    text: str
    actions: list[Action]
    sql: None | str
    statements: list[RemedyStatement]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        code = self.code

        text = self.text

        actions = []
        for actions_item_data in self.actions:
            actions_item: str = actions_item_data
            actions.append(actions_item)

        sql: None | str
        sql = self.sql

        statements = []
        for statements_item_data in self.statements:
            statements_item = statements_item_data.to_dict()
            statements.append(statements_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "code": code,
                "text": text,
                "actions": actions,
                "sql": sql,
                "statements": statements,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.remedy_statement import RemedyStatement  # noqa: PLC0415

        d = dict(src_dict)
        code = d.pop("code")

        text = d.pop("text")

        actions = []
        _actions = d.pop("actions")
        for actions_item_data in _actions:
            actions_item = check_action(actions_item_data)

            actions.append(actions_item)

        def _parse_sql(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        sql = _parse_sql(d.pop("sql"))

        statements = []
        _statements = d.pop("statements")
        for statements_item_data in _statements:
            statements_item = RemedyStatement.from_dict(statements_item_data)

            statements.append(statements_item)

        remedy = cls(
            code=code,
            text=text,
            actions=actions,
            sql=sql,
            statements=statements,
        )

        remedy.additional_properties = d
        return remedy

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
