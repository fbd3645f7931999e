from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.storage_remedy_part import StorageRemedyPart, check_storage_remedy_part

if TYPE_CHECKING:
    from ..models.remedy_statement import RemedyStatement


T = TypeVar("T", bound="StorageRemedy")


@_attrs_define
class StorageRemedy:
    """How a person can free one part of a table's storage, whether or not it raises a health issue.

    Attributes:
        part (StorageRemedyPart): `refs` is what only tags and branches keep.
        bytes_ (int): The size of the part. Those of `old_snapshots` and `orphans` add up to `reclaimable_bytes`.
        text (str):
        statements (list[RemedyStatement]): Empty if the SQL is withheld. `text` then says why.
        caveats (list[str]): What to know before running these statements.
        issue_code (None | str): The health issue whose remedy already has this advice. Null if there is none.
    """

    part: StorageRemedyPart
    bytes_: int
    text: str
    statements: list[RemedyStatement]
    caveats: list[str]
    issue_code: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        part: str = self.part

        bytes_ = self.bytes_

        text = self.text

        statements = []
        for statements_item_data in self.statements:
            statements_item = statements_item_data.to_dict()
            statements.append(statements_item)

        caveats = self.caveats

        issue_code: None | str
        issue_code = self.issue_code

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "part": part,
                "bytes": bytes_,
                "text": text,
                "statements": statements,
                "caveats": caveats,
                "issue_code": issue_code,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.remedy_statement import RemedyStatement  # noqa: PLC0415

        d = dict(src_dict)
        part = check_storage_remedy_part(d.pop("part"))

        bytes_ = d.pop("bytes")

        text = d.pop("text")

        statements = []
        _statements = d.pop("statements")
        for statements_item_data in _statements:
            statements_item = RemedyStatement.from_dict(statements_item_data)

            statements.append(statements_item)

        caveats = cast(list[str], d.pop("caveats"))

        def _parse_issue_code(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        issue_code = _parse_issue_code(d.pop("issue_code"))

        storage_remedy = cls(
            part=part,
            bytes_=bytes_,
            text=text,
            statements=statements,
            caveats=caveats,
            issue_code=issue_code,
        )

        storage_remedy.additional_properties = d
        return storage_remedy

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
