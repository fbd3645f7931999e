from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.compaction_plan_strategy import CompactionPlanStrategy, check_compaction_plan_strategy

if TYPE_CHECKING:
    from ..models.amount import Amount
    from ..models.compaction_plan_options import CompactionPlanOptions
    from ..models.partition_gain import PartitionGain


T = TypeVar("T", bound="CompactionPlan")


@_attrs_define
class CompactionPlan:
    """What `rewrite_data_files` would do.

    `files_over_delete_threshold` counts the input files that are chosen because of their deletes.

        Attributes:
            summary (str):
            reason (None | str):
            input_file_count (int):
            input_bytes (int):
            estimated_output_file_count (int):
            exact (bool): Whether the input is known file by file. It is false for Trino and Athena. For Spark it is false
                if the rewrite is limited to a number of files, which Spark then chooses, if one partition's files exceed 100
                GiB, or if the table is past one of IceLens's limits.
            files_over_delete_threshold (int):
            top_partitions (list[PartitionGain]): The partitions of the whole table that would gain most, whether or not
                this compaction takes them.
            options (CompactionPlanOptions):
            strategy (CompactionPlanStrategy):
            sort_order (None | str):
            remaining (Amount): A number of distinct files, and their size.

                A Puffin file counts once and in full, however many deletion vectors it holds.
    """

    summary: str
    reason: None | str
    input_file_count: int
    input_bytes: int
    estimated_output_file_count: int
    exact: bool
    files_over_delete_threshold: int
    top_partitions: list[PartitionGain]
    options: CompactionPlanOptions
    strategy: CompactionPlanStrategy
    sort_order: None | str
    remaining: Amount
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        summary = self.summary

        reason: None | str
        reason = self.reason

        input_file_count = self.input_file_count

        input_bytes = self.input_bytes

        estimated_output_file_count = self.estimated_output_file_count

        exact = self.exact

        files_over_delete_threshold = self.files_over_delete_threshold

        top_partitions = []
        for top_partitions_item_data in self.top_partitions:
            top_partitions_item = top_partitions_item_data.to_dict()
            top_partitions.append(top_partitions_item)

        options = self.options.to_dict()

        strategy: str = self.strategy

        sort_order: None | str
        sort_order = self.sort_order

        remaining = self.remaining.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "summary": summary,
                "reason": reason,
                "input_file_count": input_file_count,
                "input_bytes": input_bytes,
                "estimated_output_file_count": estimated_output_file_count,
                "exact": exact,
                "files_over_delete_threshold": files_over_delete_threshold,
                "top_partitions": top_partitions,
                "options": options,
                "strategy": strategy,
                "sort_order": sort_order,
                "remaining": remaining,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.amount import Amount  # noqa: PLC0415
        from ..models.compaction_plan_options import CompactionPlanOptions  # noqa: PLC0415
        from ..models.partition_gain import PartitionGain  # noqa: PLC0415

        d = dict(src_dict)
        summary = d.pop("summary")

        def _parse_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reason = _parse_reason(d.pop("reason"))

        input_file_count = d.pop("input_file_count")

        input_bytes = d.pop("input_bytes")

        estimated_output_file_count = d.pop("estimated_output_file_count")

        exact = d.pop("exact")

        files_over_delete_threshold = d.pop("files_over_delete_threshold")

        top_partitions = []
        _top_partitions = d.pop("top_partitions")
        for top_partitions_item_data in _top_partitions:
            top_partitions_item = PartitionGain.from_dict(top_partitions_item_data)

            top_partitions.append(top_partitions_item)

        options = CompactionPlanOptions.from_dict(d.pop("options"))

        strategy = check_compaction_plan_strategy(d.pop("strategy"))

        def _parse_sort_order(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        sort_order = _parse_sort_order(d.pop("sort_order"))

        remaining = Amount.from_dict(d.pop("remaining"))

        compaction_plan = cls(
            summary=summary,
            reason=reason,
            input_file_count=input_file_count,
            input_bytes=input_bytes,
            estimated_output_file_count=estimated_output_file_count,
            exact=exact,
            files_over_delete_threshold=files_over_delete_threshold,
            top_partitions=top_partitions,
            options=options,
            strategy=strategy,
            sort_order=sort_order,
            remaining=remaining,
        )

        compaction_plan.additional_properties = d
        return compaction_plan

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
