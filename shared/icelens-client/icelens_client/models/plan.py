from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.compaction_plan import CompactionPlan
    from ..models.expiry_plan import ExpiryPlan
    from ..models.manifest_plan import ManifestPlan
    from ..models.orphan_plan import OrphanPlan
    from ..models.position_delete_plan import PositionDeletePlan


T = TypeVar("T", bound="Plan")


@_attrs_define
class Plan:
    """A prediction for each action, whether or not it is recommended.

    Attributes:
        expire_snapshots (ExpiryPlan): What `expire_snapshots` would do.
        remove_orphan_files (OrphanPlan): Whether `remove_orphan_files` is safe to run. It is a dry run, unless the
            table sets `icelens.delete_orphans`.

            `overlapping_tables` names the other tables with a folder at or inside this table's location. It is null if
            IceLens
            did not look.
        rewrite_data_files (CompactionPlan): What `rewrite_data_files` would do.

            `files_over_delete_threshold` counts the input files that are chosen because of their deletes.
        rewrite_position_delete_files (PositionDeletePlan): What `rewrite_position_delete_files` would do.
        rewrite_manifests (ManifestPlan): What `rewrite_manifests` would do.
    """

    expire_snapshots: ExpiryPlan
    remove_orphan_files: OrphanPlan
    rewrite_data_files: CompactionPlan
    rewrite_position_delete_files: PositionDeletePlan
    rewrite_manifests: ManifestPlan
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        expire_snapshots = self.expire_snapshots.to_dict()

        remove_orphan_files = self.remove_orphan_files.to_dict()

        rewrite_data_files = self.rewrite_data_files.to_dict()

        rewrite_position_delete_files = self.rewrite_position_delete_files.to_dict()

        rewrite_manifests = self.rewrite_manifests.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "expire_snapshots": expire_snapshots,
                "remove_orphan_files": remove_orphan_files,
                "rewrite_data_files": rewrite_data_files,
                "rewrite_position_delete_files": rewrite_position_delete_files,
                "rewrite_manifests": rewrite_manifests,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.compaction_plan import CompactionPlan  # noqa: PLC0415
        from ..models.expiry_plan import ExpiryPlan  # noqa: PLC0415
        from ..models.manifest_plan import ManifestPlan  # noqa: PLC0415
        from ..models.orphan_plan import OrphanPlan  # noqa: PLC0415
        from ..models.position_delete_plan import PositionDeletePlan  # noqa: PLC0415

        d = dict(src_dict)
        expire_snapshots = ExpiryPlan.from_dict(d.pop("expire_snapshots"))

        remove_orphan_files = OrphanPlan.from_dict(d.pop("remove_orphan_files"))

        rewrite_data_files = CompactionPlan.from_dict(d.pop("rewrite_data_files"))

        rewrite_position_delete_files = PositionDeletePlan.from_dict(d.pop("rewrite_position_delete_files"))

        rewrite_manifests = ManifestPlan.from_dict(d.pop("rewrite_manifests"))

        plan = cls(
            expire_snapshots=expire_snapshots,
            remove_orphan_files=remove_orphan_files,
            rewrite_data_files=rewrite_data_files,
            rewrite_position_delete_files=rewrite_position_delete_files,
            rewrite_manifests=rewrite_manifests,
        )

        plan.additional_properties = d
        return plan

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
