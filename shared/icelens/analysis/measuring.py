"""Measures a table's live files into *facts*: its statistics, and what each engine's rewrites would do to it.

A CLI command reads only the facts that it shows, so each is worked out on demand. A background worker works them all
out, and stores them.
"""

from typing import TypeVar, cast

from icelens.analysis.engines import ENGINES
from icelens.analysis.facts import Facts, ManifestStats
from icelens.analysis.facts.lazy_stats import LazyManifestStats
from icelens.analysis.facts.metadata import MetadataMeasure
from icelens.analysis.planning.planner import Planner, Plans
from icelens.analysis.policy.properties import read_properties
from icelens.analysis.policy.rules import MergedProperties, merge_properties
from icelens.clock import Deadline
from icelens.iceberg.layout import Layout

Stored = TypeVar("Stored", ManifestStats, Plans)


def measure_on_demand(layout: Layout, metadata: MetadataMeasure, deadline: Deadline) -> Facts:
    """Return facts that are each worked out when first read. They keep every file in memory, and cannot be stored."""
    merged = merge_properties(metadata.properties, MergedProperties(metadata.defaults, {}))
    properties = read_properties(merged.properties)
    selections = {engine.name.value: engine.file_selection(properties) for engine in ENGINES if engine.file_selection}
    planner = Planner(layout, metadata, properties, selections, deadline)
    # The casts hold because each object has every field of the type that it is cast to. Neither can be a subclass of
    # that type, as a Struct cannot define `__init__`.
    return Facts(metadata, cast(ManifestStats, LazyManifestStats(planner)), cast(Plans, planner))


def complete_facts(facts: Facts, deadline: Deadline) -> Facts:
    """Work out all that has not been read yet, and return the same facts as plain values, which can be stored."""
    counts = _read_every_field(facts.counts, ManifestStats, deadline)
    plans = _read_every_field(facts.plans, Plans, deadline)
    return Facts(facts.metadata, counts, plans)


def _read_every_field(lazy: object, stored_type: type[Stored], deadline: Deadline) -> Stored:
    """Build a `stored_type` from the attributes of the same names in `lazy`."""
    values = {}
    for name in stored_type.__struct_fields__:
        deadline.check("planning the rewrites")
        value = getattr(lazy, name)
        if isinstance(value, Planner):  # `when_erasing`, which is a second set of plans, also worked out on demand
            value = _read_every_field(value, Plans, deadline)
        values[name] = value
    return stored_type(**values)
