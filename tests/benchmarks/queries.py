"""`explain` against other planners, and `columns` against a status."""

from tests.benchmarks.rows import at_most, faster
from tests.benchmarks.tables import generated, measure

# None rules out a manifest, so every planner reads them all.
FILTERS = {"a bucketed number": "id = 5000000", "a number": "col_28 = 5000000", "text": "col_7 = 'alpha_1'"}


def run(scale, postgres_url):
    size = 100_000 // scale
    table = generated(size, 100 // scale, "--plain")
    for kind, where in FILTERS.items():
        ours = measure("explain", table, 5, where)
        for reader, peer, target in (("polars", "Polars's planner", 2), ("plan_files", "PyIceberg's `plan_files`", 15)):
            theirs = measure(reader, table, 3, where)
            assert theirs.planned == ours.planned, (where, peer, theirs, ours)
            yield faster(f"`explain` of {kind}, {size:,} files, against {peer}", ours.cpu, theirs.cpu, target)
    yield at_most(
        "`columns` of that table, against its status", measure("columns", table).cpu, measure("status", table).cpu, 4
    )
    for work, metadata in (
        (f"{10 * size:,} files", generated(10 * size, 1_000 // scale)),
        (f"{size // 5:,} files of 1,000 columns", generated(size // 5, 100 // scale, "--columns=1000")),
    ):
        found = measure("columns", metadata, 1)
        yield f"`columns` of {work}", f"{found.mib:.0f} MiB, {found.cpu:.1f} s", "under 500 MiB", found.mib < 500
