"""Tables with many deletes, beside the first release."""

from dataclasses import replace

import msgspec

from icelens.analysis.report import judge
from icelens.analysis.surroundings import Surroundings
from icelens.clock import Deadline, utc_now
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import Files
from icelens.lake.reader import read_facts
from icelens.names import CatalogNames, TableName
from icelens.startup import load_settings
from tests.benchmarks.baseline import ROOT, command_cost, first_release
from tests.benchmarks.tables import at_most, faster, generated, measure, python


def shaped(shape, count):
    folder = ROOT / ".build" / "bench" / f"{shape}-{count}"
    if not (folder / "truth.json").exists():
        python("gen_shapes", shape, count, folder)
    return folder / "metadata" / "v1.metadata.json"


def status_cost(checkout, table):
    """Less the CPU that the command takes to start, as it shows on a table of ten files."""
    start_up = min(command_cost(checkout, "status", generated(10, 1))[0] for _ in range(3))
    cpu, mib = command_cost(checkout, "status", table)
    return cpu - start_up, mib


def slice_of_many_partitions(count):
    """Every partition has work, and the budget is a tenth of it."""
    facts = read_facts(open_path(str(shaped("dv_part", count)), Files(allow_local=True)), Deadline())
    kb = len(msgspec.json.encode(facts)) / 1000
    yield f"The cached facts of `dv_part`, {count:,} partitions", f"{kb:.0f} kB", "", None
    around = Surroundings.unexplored(TableName(("db",), "t"), utc_now(), CatalogNames("lake"))
    around = replace(around, max_bytes=facts.counts.compaction.input_bytes // 10)
    advice = judge(facts, around, load_settings(), utc_now()).recommendation
    kb = sum(len(statement.sql) for statement in advice.statements) / 1000
    yield "Its statements, with a budget of a tenth", f"{kb:.1f} kB", "", None


def run(scale, postgres_url):
    old = first_release()
    for shape, count, most_mib in (
        ("cdc", 10**6, 300),
        ("global_eq", 10**6, 250),
        ("dv", 10**6, 250),
        ("dv_part", 200_000, 250),
    ):
        table = shaped(shape, count // scale)
        (cpu, mib), (old_cpu, old_mib) = (status_cost(checkout, table) for checkout in (ROOT, old))
        yield at_most(f"`icelens status` of `{shape}`, {count // scale:,} data files", cpu, old_cpu, 0.5)
        yield "Its peak memory", f"{mib:.0f} MiB against {old_mib:.0f} MiB", f"under {most_mib} MiB", mib < most_mib

    yield from slice_of_many_partitions(200_000 // scale)

    size = 100_000 // scale
    small, large = (
        measure("status", shaped("cdc_bounds", count), runs).cpu for count, runs in ((size, 3), (10 * size, 1))
    )
    walk = measure("walk", shaped("cdc_bounds", size), 1).cpu
    yield faster(f"`cdc_bounds`, {size:,} data files and as many deletes, against the walk", small, walk, 5)
    yield at_most("Ten times as many", large, small, 12)
    plain = generated(size, 100 // scale)
    ours, theirs = (min(status_cost(checkout, plain)[0] for _ in range(3)) for checkout in (ROOT, old))
    yield at_most(f"`icelens status` of the {size:,} files above", ours, theirs, 1)
