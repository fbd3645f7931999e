from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.inspection import Inspection
    from ..models.step import Step
    from ..models.stored_assessment_blind_spots import StoredAssessmentBlindSpots


T = TypeVar("T", bound="StoredAssessment")


@_attrs_define
class StoredAssessment:
    """A table's report as of its last collection. It has no SQL, which is safe only just after a live read.

    Attributes:
        id (int):
        inspection (Inspection): A table's status, health, recommendation and storage, all from one read.
        steps (list[Step]): The statements that are due, in the order to run them.
        rank_severity (int): The greater goes first in a script.
        rank_score (float): Orders the tables of one `rank_severity`. The greater goes first.
        blind_spots (StoredAssessmentBlindSpots): Why issues may be missing, as for `…/health/checked`.
        primary_alias (None | str): The table's name in another catalog, if it counts under that.
    """

    id: int
    inspection: Inspection
    steps: list[Step]
    rank_severity: int
    rank_score: float
    blind_spots: StoredAssessmentBlindSpots
    primary_alias: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        inspection = self.inspection.to_dict()

        steps = []
        for steps_item_data in self.steps:
            steps_item = steps_item_data.to_dict()
            steps.append(steps_item)

        rank_severity = self.rank_severity

        rank_score = self.rank_score

        blind_spots = self.blind_spots.to_dict()

        primary_alias: None | str
        primary_alias = self.primary_alias

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "inspection": inspection,
                "steps": steps,
                "rank_severity": rank_severity,
                "rank_score": rank_score,
                "blind_spots": blind_spots,
                "primary_alias": primary_alias,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.inspection import Inspection  # noqa: PLC0415
        from ..models.step import Step  # noqa: PLC0415
        from ..models.stored_assessment_blind_spots import StoredAssessmentBlindSpots  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        inspection = Inspection.from_dict(d.pop("inspection"))

        steps = []
        _steps = d.pop("steps")
        for steps_item_data in _steps:
            steps_item = Step.from_dict(steps_item_data)

            steps.append(steps_item)

        rank_severity = d.pop("rank_severity")

        rank_score = d.pop("rank_score")

        blind_spots = StoredAssessmentBlindSpots.from_dict(d.pop("blind_spots"))

        def _parse_primary_alias(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        primary_alias = _parse_primary_alias(d.pop("primary_alias"))

        stored_assessment = cls(
            id=id,
            inspection=inspection,
            steps=steps,
            rank_severity=rank_severity,
            rank_score=rank_score,
            blind_spots=blind_spots,
            primary_alias=primary_alias,
        )

        stored_assessment.additional_properties = d
        return stored_assessment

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
