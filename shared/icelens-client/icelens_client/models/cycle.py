from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Cycle")


@_attrs_define
class Cycle:
    """One round of collection, which lists the catalogs and reads every table.

    Attributes:
        id (int):
        started_at (datetime.datetime):
        finished_at (datetime.datetime | None):
        complete (bool): Whether every discovered table has been collected or has failed.
        discovery_source (str): What listed the tables: `glue`, `polaris` or the catalog's type.
        discovered_count (int):
        collected_count (int):
        failed_count (int):
        abandoned_count (int): The part of `failed_count` that is late: the tables that were not collected through no
            fault of their own. They are not failing, and send no alert.
        listing_failure_count (int): The databases and catalogs that could not be listed.
    """

    id: int
    started_at: datetime.datetime
    finished_at: datetime.datetime | None
    complete: bool
    discovery_source: str
    discovered_count: int
    collected_count: int
    failed_count: int
    abandoned_count: int
    listing_failure_count: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        started_at = self.started_at.isoformat()

        finished_at: None | str
        if isinstance(self.finished_at, datetime.datetime):
            finished_at = self.finished_at.isoformat()
        else:
            finished_at = self.finished_at

        complete = self.complete

        discovery_source = self.discovery_source

        discovered_count = self.discovered_count

        collected_count = self.collected_count

        failed_count = self.failed_count

        abandoned_count = self.abandoned_count

        listing_failure_count = self.listing_failure_count

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "started_at": started_at,
                "finished_at": finished_at,
                "complete": complete,
                "discovery_source": discovery_source,
                "discovered_count": discovered_count,
                "collected_count": collected_count,
                "failed_count": failed_count,
                "abandoned_count": abandoned_count,
                "listing_failure_count": listing_failure_count,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        started_at = datetime.datetime.fromisoformat(d.pop("started_at"))

        def _parse_finished_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                finished_at_type_0 = datetime.datetime.fromisoformat(data)

                return finished_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        finished_at = _parse_finished_at(d.pop("finished_at"))

        complete = d.pop("complete")

        discovery_source = d.pop("discovery_source")

        discovered_count = d.pop("discovered_count")

        collected_count = d.pop("collected_count")

        failed_count = d.pop("failed_count")

        abandoned_count = d.pop("abandoned_count")

        listing_failure_count = d.pop("listing_failure_count")

        cycle = cls(
            id=id,
            started_at=started_at,
            finished_at=finished_at,
            complete=complete,
            discovery_source=discovery_source,
            discovered_count=discovered_count,
            collected_count=collected_count,
            failed_count=failed_count,
            abandoned_count=abandoned_count,
            listing_failure_count=listing_failure_count,
        )

        cycle.additional_properties = d
        return cycle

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
