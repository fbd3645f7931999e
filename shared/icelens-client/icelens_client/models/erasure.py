from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.erasure_holder import ErasureHolder


T = TypeVar("T", bound="Erasure")


@_attrs_define
class Erasure:
    """Up to which time the table's deleted rows are really gone from storage.

    A delete only hides rows, until their files are rewritten and the old files deleted. No row that was deleted before
    `erased_before` is in any file under the table's locations.

        Attributes:
            erased_before (datetime.datetime | None):
            reason (None | str): Why `erased_before` is null, or is earlier than every time in `held_by`.
            held_by (list[ErasureHolder]): What may keep rows that were deleted later. The one with the earliest deletions
                comes first.
            deadline_days (float | None): The property `icelens.erase_within_days`, if it is set.
            caveat (str):
    """

    erased_before: datetime.datetime | None
    reason: None | str
    held_by: list[ErasureHolder]
    deadline_days: float | None
    caveat: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        erased_before: None | str
        if isinstance(self.erased_before, datetime.datetime):
            erased_before = self.erased_before.isoformat()
        else:
            erased_before = self.erased_before

        reason: None | str
        reason = self.reason

        held_by = []
        for held_by_item_data in self.held_by:
            held_by_item = held_by_item_data.to_dict()
            held_by.append(held_by_item)

        deadline_days: float | None
        deadline_days = self.deadline_days

        caveat = self.caveat

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "erased_before": erased_before,
                "reason": reason,
                "held_by": held_by,
                "deadline_days": deadline_days,
                "caveat": caveat,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.erasure_holder import ErasureHolder  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_erased_before(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                erased_before_type_0 = datetime.datetime.fromisoformat(data)

                return erased_before_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        erased_before = _parse_erased_before(d.pop("erased_before"))

        def _parse_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reason = _parse_reason(d.pop("reason"))

        held_by = []
        _held_by = d.pop("held_by")
        for held_by_item_data in _held_by:
            held_by_item = ErasureHolder.from_dict(held_by_item_data)

            held_by.append(held_by_item)

        def _parse_deadline_days(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        deadline_days = _parse_deadline_days(d.pop("deadline_days"))

        caveat = d.pop("caveat")

        erasure = cls(
            erased_before=erased_before,
            reason=reason,
            held_by=held_by,
            deadline_days=deadline_days,
            caveat=caveat,
        )

        erasure.additional_properties = d
        return erasure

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
