from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.amount import Amount
    from ..models.missing_files import MissingFiles


T = TypeVar("T", bound="StorageAudit")


@_attrs_define
class StorageAudit:
    """What an audit found when it listed the table's folders.

    Attributes:
        audited_at (datetime.datetime):
        table_changed_since (bool): Whether the table has had a commit since the audit.
        listed (Amount): A number of distinct files, and their size.

            A Puffin file counts once and in full, however many deletion vectors it holds.
        orphans (Amount | None): What Spark's remove_orphan_files would delete: the files over three days old that no
            snapshot needs, unless a name in their path starts with _ or a dot. Null if an old snapshot could not be read.
        old_metadata (Amount): A number of distinct files, and their size.

            A Puffin file counts once and in full, however many deletion vectors it holds.
        missing (MissingFiles): The files that the current snapshot needs, but that an audit did not find intact.
    """

    audited_at: datetime.datetime
    table_changed_since: bool
    listed: Amount
    orphans: Amount | None
    old_metadata: Amount
    missing: MissingFiles
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.amount import Amount  # noqa: PLC0415

        audited_at = self.audited_at.isoformat()

        table_changed_since = self.table_changed_since

        listed = self.listed.to_dict()

        orphans: dict[str, Any] | None
        if isinstance(self.orphans, Amount):
            orphans = self.orphans.to_dict()
        else:
            orphans = self.orphans

        old_metadata = self.old_metadata.to_dict()

        missing = self.missing.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "audited_at": audited_at,
                "table_changed_since": table_changed_since,
                "listed": listed,
                "orphans": orphans,
                "old_metadata": old_metadata,
                "missing": missing,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.amount import Amount  # noqa: PLC0415
        from ..models.missing_files import MissingFiles  # noqa: PLC0415

        d = dict(src_dict)
        audited_at = datetime.datetime.fromisoformat(d.pop("audited_at"))

        table_changed_since = d.pop("table_changed_since")

        listed = Amount.from_dict(d.pop("listed"))

        def _parse_orphans(data: object) -> Amount | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                orphans_type_0 = Amount.from_dict(data)

                return orphans_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Amount | None, data)

        orphans = _parse_orphans(d.pop("orphans"))

        old_metadata = Amount.from_dict(d.pop("old_metadata"))

        missing = MissingFiles.from_dict(d.pop("missing"))

        storage_audit = cls(
            audited_at=audited_at,
            table_changed_since=table_changed_since,
            listed=listed,
            orphans=orphans,
            old_metadata=old_metadata,
            missing=missing,
        )

        storage_audit.additional_properties = d
        return storage_audit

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
