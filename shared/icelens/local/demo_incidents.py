"""Three demo tables whose files are in order, and whose data is not."""

from pyiceberg.catalog import Catalog
from pyiceberg.types import StringType

from icelens.local.demo_table import TARGET_KIB, DemoTable


def write_incidents(catalog: Catalog) -> None:
    """Write a table that has lost rows, one whose columns have changed, and one whose last load was far too small."""
    _lost_rows(DemoTable(catalog, "mart.revenue"))
    _changed_columns(DemoTable(catalog, "mart.members"))
    _small_load(DemoTable(catalog, "mart.signups", properties={"icelens.watch_volume": "true"}))


def _load(table: DemoTable, days_ago: int, kib: float = TARGET_KIB) -> None:
    """Stage one run of the table's nightly Spark job."""
    writer = {"spark.app.id": f"application_{100 - days_ago}", "app-name": f"load-{table.table.name()[-1]}"}
    file = table.data_file(kib * table.random.uniform(0.9, 1.1), days_ago)
    table.append([file], hours_ago=24 * days_ago + 8, writer=writer)


def _lost_rows(table: DemoTable) -> None:
    """Someone's DELETE in Trino took four of the table's six days."""
    for days_ago in reversed(range(6)):
        _load(table, days_ago)
    table.delete_first_appends(4, hours_ago=3, writer={"trino_query_id": "00042_k7m2q", "trino_user": "dana"})
    table.commit()


def _changed_columns(table: DemoTable) -> None:
    """A column was added four days ago. Yesterday it was dropped, and another was renamed."""
    for days_ago in reversed(range(6)):
        if days_ago == 4:
            with table.update_schema() as schema:
                schema.add_column("email", StringType())
        if days_ago == 1:
            with table.update_schema() as schema:
                schema.delete_column("email").rename_column("id", "member_id")
        _load(table, days_ago)
        table.commit()  # each night, or the snapshot log would show that main passed over some loads


def _small_load(table: DemoTable) -> None:
    """After eleven ordinary nights, the last one brought a twentieth of the rows."""
    for days_ago in range(11, 0, -1):
        _load(table, days_ago)
    _load(table, 0, TARGET_KIB / 20)
    table.commit()
