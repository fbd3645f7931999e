"""Two demo tables with a history of maintenance. One is maintained every night, and one was until its job broke."""

from datetime import timedelta

from pyiceberg.catalog import load_catalog

from icelens.local.demo import CATALOG_NAME
from icelens.local.demo_table import DemoTable

_NAMES = ("ops.telemetry", "ops.traces")
# Five days, counted from when IceLens advised the expiry, which was a little before it runs.
_RETENTION = timedelta(days=5, minutes=10)
_NIGHTS_UNTIL_IT_BREAKS = 9


class MaintainedTables:
    """The two tables. Call `load` and then `maintain` once for each simulated day."""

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
