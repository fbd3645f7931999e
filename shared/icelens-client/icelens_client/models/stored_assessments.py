from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.failure import Failure
    from ..models.stored_assessment import StoredAssessment


T = TypeVar("T", bound="StoredAssessments")


@_attrs_define
class StoredAssessments:
    """The reports of some of a scan's tables.

    Attributes:
        tables (list[StoredAssessment]):
        failures (list[Failure]): The tables that have had no current report since they were listed.
        remaining_ids (list[int]): The tables that did not fit the reply's size or time. Ask again.
    """

    tables: list[StoredAssessment]
    failures: list[Failure]
    remaining_ids: list[int]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        tables = []
        for tables_item_data in self.tables:
            tables_item = tables_item_data.to_dict()
            tables.append(tables_item)

        failures = []
        for failures_item_data in self.failures:
            failures_item = failures_item_data.to_dict()
            failures.append(failures_item)

        remaining_ids = self.remaining_ids

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "tables": tables,
                "failures": failures,
                "remaining_ids": remaining_ids,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.failure import Failure  # noqa: PLC0415
        from ..models.stored_assessment import StoredAssessment  # noqa: PLC0415

        d = dict(src_dict)
        tables = []
        _tables = d.pop("tables")
        for tables_item_data in _tables:
            tables_item = StoredAssessment.from_dict(tables_item_data)

            tables.append(tables_item)

        failures = []
        _failures = d.pop("failures")
        for failures_item_data in _failures:
            failures_item = Failure.from_dict(failures_item_data)

            failures.append(failures_item)

        remaining_ids = cast(list[int], d.pop("remaining_ids"))

        stored_assessments = cls(
            tables=tables,
            failures=failures,
            remaining_ids=remaining_ids,
        )

        stored_assessments.additional_properties = d
        return stored_assessments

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
