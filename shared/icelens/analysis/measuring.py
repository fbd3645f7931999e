"""Measures a table's files into facts, with a plan for every engine."""

from dataclasses import fields
from typing import Any

from icelens.analysis.engines import ENGINES
from icelens.analysis.facts import Facts, ManifestStats
from icelens.analysis.facts.counting import Counter
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.planning.planner import Planner, Plans
from icelens.analysis.policy.properties import read_properties
from icelens.analysis.policy.rules import MergedProperties, merge_properties
from icelens.clock import Deadline
from icelens.iceberg.layout import Layout


def measure_on_demand(layout: Layout, metadata: MetadataMeasure, deadline: Deadline) -> Facts:
    """Facts that skip what nobody asks for. They keep the layout, and so cannot be stored."""
    properties = read_properties(
        merge_properties(metadata.properties, MergedProperties(metadata.defaults, {})).properties
    )
    selections = {engine.name.value: engine.file_selection(properties) for engine in ENGINES if engine.file_selection}
    planner = Planner(layout, metadata, properties, selections, deadline)
    return Facts(metadata, Counter(planner), planner)


def complete_facts(facts: Facts, deadline: Deadline) -> Facts:
    """The same facts as plain values, which can be stored."""
    return Facts(
        facts.metadata, ManifestStats(**_values(facts.counts, deadline)), Plans(**_values(facts.plans, deadline))
    )


def _values(measures: ManifestStats | Plans, deadline: Deadline) -> dict[str, Any]:
    values = {}
    for field in fields(measures):
        deadline.check("planning the rewrites")
        value = getattr(measures, field.name)
        values[field.name] = Plans(**_values(value, deadline)) if isinstance(value, Plans) else value
    return values
