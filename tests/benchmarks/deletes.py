"""Tables with many deletes."""

import msgspec

from icelens.analysis.report import judge
from icelens.analysis.surroundings import Surroundings
from icelens.clock import Deadline, utc_now
from icelens.lake.catalogs.path import open_path
from icelens.lake.files import FileReader
from icelens.lake.reader import TableReader
from icelens.models.inspection import AdviceOptions
from icelens.names import CatalogNames, TableName
from icelens.startup import load_settings
from tests.benchmarks.processes import ROOT, command_cost, python
from tests.benchmarks.rows import at_most, faster, noted, under
from tests.benchmarks.tables import measure
from tests.support.lake import checked

WORKER_MIB = 1024


def shaped(shape, count):
    folder = ROOT / ".build" / "bench" / f"{shape}-{count}"
    if not (folder / "truth.json").exists():
        python("gen_shapes", shape, count, folder)
    return folder / "metadata" / "v1.metadata.json"


def slice_of_many_partitions(count):
    """Every partition has work, and the budget is a tenth of it."""
    facts = TableReader(Deadline()).read_facts(open_path(str(shaped("dv_part", count)), FileReader(allow_local=True)))
    kb = len(msgspec.json.encode(facts)) / 1000
    yield f"The cached facts of `dv_part`, {count:,} partitions", f"{kb:.0f} kB", "", None
    around = Surroundings(TableName(("db",), "t"), utc_now(), CatalogNames("lake"), location_check=checked(facts))
    options = AdviceOptions(max_bytes=facts.plans.compaction.input_bytes // 10)
    advice = judge(facts, around, load_settings(), utc_now(), options).recommendation
    kb = sum(len(statement.sql) for statement in advice.statements) / 1000
    yield "Its statements, with a budget of a tenth", f"{kb:.1f} kB", "", None


def run(scale, postgres_url):
    for shape, count, most_mib in (
        ("cdc", 10**6, 300),
        ("global_eq", 10**6, 250),
        ("dv", 10**6, 250),
        ("dv_part", 200_000, 250),
        ("wide_key", 200_000, WORKER_MIB),
    ):
        found = measure("worker", shaped(shape, count // scale), 1)
        work = f"A worker's read of `{shape}`, {count // scale:,} data files, in {found.cpu:.1f} s"
        yield under(work, found.mib, most_mib, "MiB")

    yield from slice_of_many_partitions(200_000 // scale)

    for shape, count in (("cdc_bounds", 100_000 // scale), ("late_key", 30_000 // scale)):
        small = measure("worker", shaped(shape, count), 3).cpu
        large = measure("worker", shaped(shape, 10 * count), 1).cpu
        walk = measure("walk", shaped(shape, count), 1).cpu
        yield faster(f"`{shape}`, {count:,} data files and as many deletes, against the walk", small, walk, 5)
        yield at_most("Ten times as many", large, small, 12)

    refused = command_cost("status", shaped("too_many", 1), exit_code=1)
    assert "live files" in refused.output
    yield noted("Refusing a table of too many files", f"{refused.seconds:.2f} s, {refused.mib:.0f} MiB")
