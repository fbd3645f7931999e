from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.not_enrolled import NotEnrolled
    from ..models.queued_table import QueuedTable


T = TypeVar("T", bound="WorkQueue")


@_attrs_define
class WorkQueue:
    """One page of the tables with maintenance due.

    Work that erases deleted rows within `icelens.erase_within_days` goes first, by the nearest deadline. Then comes
    work that cures a critical issue, then work that cures a warning, and then the rest. Within each of those three,
    the order is by gain / (1 + GiB rewritten). The gain is the number of files, delete files and manifests removed,
    plus one for each 128 MiB freed.

        Attributes:
            queue (list[QueuedTable]):
            not_enrolled (None | NotEnrolled): Null if no work is waiting for enrolment. The filters `database` and `owner`
                apply to it.
            total_count (int):
            next_offset (int | None): The `offset` of the next page. Null on the last page.
    """

    queue: list[QueuedTable]
    not_enrolled: None | NotEnrolled
    total_count: int
    next_offset: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.not_enrolled import NotEnrolled  # noqa: PLC0415

        queue = []
        for queue_item_data in self.queue:
            queue_item = queue_item_data.to_dict()
            queue.append(queue_item)

        not_enrolled: dict[str, Any] | None
        if isinstance(self.not_enrolled, NotEnrolled):
            not_enrolled = self.not_enrolled.to_dict()
        else:
            not_enrolled = self.not_enrolled

        total_count = self.total_count

        next_offset: int | None
        next_offset = self.next_offset

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "queue": queue,
                "not_enrolled": not_enrolled,
                "total_count": total_count,
                "next_offset": next_offset,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.not_enrolled import NotEnrolled  # noqa: PLC0415
        from ..models.queued_table import QueuedTable  # noqa: PLC0415

        d = dict(src_dict)
        queue = []
        _queue = d.pop("queue")
        for queue_item_data in _queue:
            queue_item = QueuedTable.from_dict(queue_item_data)

            queue.append(queue_item)

        def _parse_not_enrolled(data: object) -> None | NotEnrolled:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                not_enrolled_type_0 = NotEnrolled.from_dict(data)

                return not_enrolled_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | NotEnrolled, data)

        not_enrolled = _parse_not_enrolled(d.pop("not_enrolled"))

        total_count = d.pop("total_count")

        def _parse_next_offset(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        next_offset = _parse_next_offset(d.pop("next_offset"))

        work_queue = cls(
            queue=queue,
            not_enrolled=not_enrolled,
            total_count=total_count,
            next_offset=next_offset,
        )

        work_queue.additional_properties = d
        return work_queue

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
