from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.managed_maintenance import ManagedMaintenance
    from ..models.policy_icepack_config import PolicyIcepackConfig
    from ..models.policy_sources import PolicySources
    from ..models.property_problem import PropertyProblem


T = TypeVar("T", bound="Policy")


@_attrs_define
class Policy:
    """The maintenance settings in force for the table, from its properties, the policy file and IceLens's settings.

    Attributes:
        source (Literal['icepack_table_properties']):  Default: 'icepack_table_properties'.
        maintenance_enabled (bool | None):
        opt_in_mode (bool): The setting ICELENS_MAINTENANCE_OPT_IN.
        enrolled (bool | None): Whether the table is enrolled, which allows IceLens to print SQL that deletes its files.
            Null if it was not read.
        maintenance_cadence_hours (float | int | None): The property `icepack.maintenance_cadence_hours`, if it is set.
        effective_cadence_hours (float | int): The least time between two runs of an action: that property, or else
            ICELENS_MAINTENANCE_CADENCE_HOURS.
        icepack_config (PolicyIcepackConfig): The `icepack.*` properties, without that prefix.
        problems (list[PropertyProblem]): The properties whose names look misspelt, or whose values cannot be parsed or
            cannot be met, such as an `icelens.erase_within_days` that is shorter than the snapshot retention.
        sources (PolicySources): Where each property was set, such as on the table or in the policy file.
        managed_maintenance (ManagedMaintenance | None):
    """

    maintenance_enabled: bool | None
    opt_in_mode: bool
    enrolled: bool | None
    maintenance_cadence_hours: float | int | None
    effective_cadence_hours: float | int
    icepack_config: PolicyIcepackConfig
    problems: list[PropertyProblem]
    sources: PolicySources
    managed_maintenance: ManagedMaintenance | None
    source: Literal["icepack_table_properties"] = "icepack_table_properties"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.managed_maintenance import ManagedMaintenance  # noqa: PLC0415

        source = self.source

        maintenance_enabled: bool | None
        maintenance_enabled = self.maintenance_enabled

        opt_in_mode = self.opt_in_mode

        enrolled: bool | None
        enrolled = self.enrolled

        maintenance_cadence_hours: float | int | None
        maintenance_cadence_hours = self.maintenance_cadence_hours

        effective_cadence_hours: float | int
        effective_cadence_hours = self.effective_cadence_hours

        icepack_config = self.icepack_config.to_dict()

        problems = []
        for problems_item_data in self.problems:
            problems_item = problems_item_data.to_dict()
            problems.append(problems_item)

        sources = self.sources.to_dict()

        managed_maintenance: dict[str, Any] | None
        if isinstance(self.managed_maintenance, ManagedMaintenance):
            managed_maintenance = self.managed_maintenance.to_dict()
        else:
            managed_maintenance = self.managed_maintenance

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "source": source,
                "maintenance_enabled": maintenance_enabled,
                "opt_in_mode": opt_in_mode,
                "enrolled": enrolled,
                "maintenance_cadence_hours": maintenance_cadence_hours,
                "effective_cadence_hours": effective_cadence_hours,
                "icepack_config": icepack_config,
                "problems": problems,
                "sources": sources,
                "managed_maintenance": managed_maintenance,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.managed_maintenance import ManagedMaintenance  # noqa: PLC0415
        from ..models.policy_icepack_config import PolicyIcepackConfig  # noqa: PLC0415
        from ..models.policy_sources import PolicySources  # noqa: PLC0415
        from ..models.property_problem import PropertyProblem  # noqa: PLC0415

        d = dict(src_dict)
        source = cast(Literal["icepack_table_properties"], d.pop("source"))
        if source != "icepack_table_properties":
            raise ValueError(f"source must match const 'icepack_table_properties', got '{source}'")

        def _parse_maintenance_enabled(data: object) -> bool | None:
            if data is None:
                return data
            return cast(bool | None, data)

        maintenance_enabled = _parse_maintenance_enabled(d.pop("maintenance_enabled"))

        opt_in_mode = d.pop("opt_in_mode")

        def _parse_enrolled(data: object) -> bool | None:
            if data is None:
                return data
            return cast(bool | None, data)

        enrolled = _parse_enrolled(d.pop("enrolled"))

        def _parse_maintenance_cadence_hours(data: object) -> float | int | None:
            if data is None:
                return data
            return cast(float | int | None, data)

        maintenance_cadence_hours = _parse_maintenance_cadence_hours(d.pop("maintenance_cadence_hours"))

        def _parse_effective_cadence_hours(data: object) -> float | int:
            return cast(float | int, data)

        effective_cadence_hours = _parse_effective_cadence_hours(d.pop("effective_cadence_hours"))

        icepack_config = PolicyIcepackConfig.from_dict(d.pop("icepack_config"))

        problems = []
        _problems = d.pop("problems")
        for problems_item_data in _problems:
            problems_item = PropertyProblem.from_dict(problems_item_data)

            problems.append(problems_item)

        sources = PolicySources.from_dict(d.pop("sources"))

        def _parse_managed_maintenance(data: object) -> ManagedMaintenance | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                managed_maintenance_type_0 = ManagedMaintenance.from_dict(data)

                return managed_maintenance_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ManagedMaintenance | None, data)

        managed_maintenance = _parse_managed_maintenance(d.pop("managed_maintenance"))

        policy = cls(
            source=source,
            maintenance_enabled=maintenance_enabled,
            opt_in_mode=opt_in_mode,
            enrolled=enrolled,
            maintenance_cadence_hours=maintenance_cadence_hours,
            effective_cadence_hours=effective_cadence_hours,
            icepack_config=icepack_config,
            problems=problems,
            sources=sources,
            managed_maintenance=managed_maintenance,
        )

        policy.additional_properties = d
        return policy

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
