from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.all_files import AllFiles
    from ..models.read_files import ReadFiles
    from ..models.scan_finding import ScanFinding
    from ..models.scanned_files import ScannedFiles
    from ..models.table_identity import TableIdentity


T = TypeVar("T", bound="Explanation")


@_attrs_define
class Explanation:
    """How many files a filter reads after each step of scan planning, and why.

    Attributes:
        table (TableIdentity): The table that a reply is about.
        collected_at (datetime.datetime):
        summary (str):
        total (AllFiles): All of the table's live data files, before any is skipped.
        after_partitions (ScannedFiles): The data files that are left after one step of scan planning.
        read (ReadFiles): The data files that a query reads, and the delete files that apply to them.
        manifest_count (int):
        opened_manifest_count (int): The manifests that the filter could not skip.
        findings (list[ScanFinding]):
        notes (list[str]):
    """

    table: TableIdentity
    collected_at: datetime.datetime
    summary: str
    total: AllFiles
    after_partitions: ScannedFiles
    read: ReadFiles
    manifest_count: int
    opened_manifest_count: int
    findings: list[ScanFinding]
    notes: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        table = self.table.to_dict()

        collected_at = self.collected_at.isoformat()

        summary = self.summary

        total = self.total.to_dict()

        after_partitions = self.after_partitions.to_dict()

        read = self.read.to_dict()

        manifest_count = self.manifest_count

        opened_manifest_count = self.opened_manifest_count

        findings = []
        for findings_item_data in self.findings:
            findings_item = findings_item_data.to_dict()
            findings.append(findings_item)

        notes = self.notes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table": table,
                "collected_at": collected_at,
                "summary": summary,
                "total": total,
                "after_partitions": after_partitions,
                "read": read,
                "manifest_count": manifest_count,
                "opened_manifest_count": opened_manifest_count,
                "findings": findings,
                "notes": notes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.all_files import AllFiles  # noqa: PLC0415
        from ..models.read_files import ReadFiles  # noqa: PLC0415
        from ..models.scan_finding import ScanFinding  # noqa: PLC0415
        from ..models.scanned_files import ScannedFiles  # noqa: PLC0415
        from ..models.table_identity import TableIdentity  # noqa: PLC0415

        d = dict(src_dict)
        table = TableIdentity.from_dict(d.pop("table"))

        collected_at = datetime.datetime.fromisoformat(d.pop("collected_at"))

        summary = d.pop("summary")

        total = AllFiles.from_dict(d.pop("total"))

        after_partitions = ScannedFiles.from_dict(d.pop("after_partitions"))

        read = ReadFiles.from_dict(d.pop("read"))

        manifest_count = d.pop("manifest_count")

        opened_manifest_count = d.pop("opened_manifest_count")

        findings = []
        _findings = d.pop("findings")
        for findings_item_data in _findings:
            findings_item = ScanFinding.from_dict(findings_item_data)

            findings.append(findings_item)

        notes = cast(list[str], d.pop("notes"))

        explanation = cls(
            table=table,
            collected_at=collected_at,
            summary=summary,
            total=total,
            after_partitions=after_partitions,
            read=read,
            manifest_count=manifest_count,
            opened_manifest_count=opened_manifest_count,
            findings=findings,
            notes=notes,
        )

        explanation.additional_properties = d
        return explanation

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
