from typing import Literal

CompactionPlanStrategy = Literal["binpack", "sort"]

COMPACTION_PLAN_STRATEGY_VALUES: set[CompactionPlanStrategy] = {
    "binpack",
    "sort",
}


def check_compaction_plan_strategy(value: str) -> CompactionPlanStrategy:
    if value in COMPACTION_PLAN_STRATEGY_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {COMPACTION_PLAN_STRATEGY_VALUES!r}")
