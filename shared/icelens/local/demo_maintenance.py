"""The demo tables that have a history of maintenance."""

from datetime import timedelta

from pyiceberg.catalog import load_catalog

from icelens.local.demo import CATALOG_NAME
from icelens.local.demo_table import DemoTable
from icelens.local.demo_warehouse import LargeTable

_NAMES = ("ops.telemetry", "ops.traces")
# Five days, counted from when IceLens advised the expiry, which was a little before it runs.
_RETENTION = timedelta(days=5, minutes=10)
_NIGHTS_UNTIL_IT_BREAKS = 9
_WEEKLY_BUILDS = (("dw.orders", "sales-team", 20), ("dw.sessions", "web-team", 15))  # each with its owner and files


class MaintainedTables:
    """Two small tables. One is maintained every night, and one was until its job broke.

    Call `load` and then `maintain` once for each simulated day.
    """

    def __init__(self, properties: dict[str, str]) -> None:
        catalog = load_catalog(CATALOG_NAME, **properties)
        self._tables = [DemoTable(catalog, name) for name in _NAMES]
        self._night_count = 0

    def load(self) -> None:
        """Append one day's small files to each table."""
        for table in self._tables:
            table.append([table.data_file(table.random.uniform(14, 22)) for _ in range(12)], hours_ago=2)
            table.commit()

    def maintain(self) -> None:
        """Run one night's compaction and expiry. The second table gets none once its job has broken."""
        self._night_count += 1
        is_broken = self._night_count > _NIGHTS_UNTIL_IT_BREAKS
        for table in self._tables[:1] if is_broken else self._tables:
            table.compact_last_append()
            table.commit()
            table.expire(_RETENTION)


class RebuiltTables:
    """Two large tables, which start with last week's build. Call `rebuild` once for each simulated week."""

    def __init__(self, properties: dict[str, str]) -> None:
        catalog = load_catalog(CATALOG_NAME, **properties)
        self._file_counts = {LargeTable(catalog, name, owner): count for name, owner, count in _WEEKLY_BUILDS}
        for table, file_count in self._file_counts.items():
            table.append(table.files(file_count), hours_ago=24 * 7)

    def rebuild(self, late_table: str | None = None) -> None:
        """Replace each table's files, and expire the build before the last. `late_table` gets only the expiry."""
        for table, file_count in self._file_counts.items():
            if ".".join(table.table.name()) != late_table:
                table.overwrite(table.files(file_count), hours_ago=0)
                table.commit()
            table.expire(_RETENTION)
