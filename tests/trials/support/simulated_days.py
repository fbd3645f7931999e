"""Spark's tables in a REST catalog, through days that pass in no time.

Spark lives in the present, so each table's past is moved back. IceLens's clock is moved ahead by as much, and it is
shown the tables' times to match.
"""

import json
import re
from datetime import datetime, timedelta

from tests.trials.support.spark_table import DAY_MS


class SimulatedDays:
    def __init__(self, rest, clock):
        self._rest = rest
        self._clock = clock
        self._tables = []
        self.ahead_ms = 0

    def watch(self, table):
        self._tables.append(table)
        self._rest.tables[table.database, table.name] = _View(table, self)
        return table

    def pass_hours(self, hours):
        for table in self._tables:
            table.wait(hours / 24)
        self.ahead_ms += int(hours / 24 * DAY_MS)
        self._clock.shift(timedelta(hours=hours))

    def for_spark(self, sql):
        def earlier(match):
            return (
                f"older_than => TIMESTAMP '{datetime.fromisoformat(match[1]) - timedelta(milliseconds=self.ahead_ms)}'"
            )

        return re.sub(r"older_than => TIMESTAMP '(.*?)'", earlier, sql)


class _View:
    """The catalog asks for the location first, and then for the document that goes with it."""

    def __init__(self, table, days):
        self._table = table
        self._days = days

    @property
    def metadata_location(self):
        versions = self._table.folder.glob("metadata/v*.metadata.json")  # a commit removes the hint for a moment
        self._file = max(versions, key=lambda file: int(file.name[1:].partition(".")[0]))
        return str(self._file)

    @property
    def document(self):
        metadata = json.loads(self._file.read_text())
        for entry in (*metadata["snapshots"], *metadata["snapshot-log"], *metadata["metadata-log"]):
            entry["timestamp-ms"] += self._days.ahead_ms
        metadata["last-updated-ms"] += self._days.ahead_ms
        return json.dumps(metadata).encode()
