"""A table whose snapshot summaries count rows as Iceberg's Java library does."""

import time
import uuid

from tests.support.lake import DAY_MS, DELETED, FULL, File, Table, position_deletes

SPARK = {"spark.app.id": "application_17", "app-name": "nightly", "engine-name": "spark"}
TRINO = {"trino_query_id": "20270101_q1", "trino_user": "ann"}


def rows(count, partition="a"):
    return File(FULL, partition, count)


class CountedTable(Table):
    """Times are in hours before the present."""

    def change(self, operation, hours_ago, added=(), removed=(), writer=SPARK, **summary):
        """Commits these files in place of those. `summary` overrides counters, and None leaves one out."""
        gone = {file.path for file in removed}
        live = [file for file in self.live_files() if file.path not in gone and file.status != DELETED]
        self.manifests = []
        for group in (live, added):
            for holds_deletes in (False, True):
                if part := [file for file in group if bool(file.content) == holds_deletes]:
                    self.add_manifest(part)
        counts = {}
        for files, keys in (
            (added, ("added-records", "added-position-deletes", "added-equality-deletes")),
            (removed, ("deleted-records", "removed-position-deletes", "removed-equality-deletes")),
            ([*live, *added], ("total-records", "total-position-deletes", "total-equality-deletes")),
        ):
            for content, key in enumerate(keys):
                counts[key] = sum(file.records for file in files if file.content == content)
            counts[keys[0].replace("records", "data-files")] = sum(not file.content for file in files)
            counts[keys[1].replace("position-deletes", "delete-files")] = sum(bool(file.content) for file in files)
        counts = {key: count for key, count in counts.items() if count or key.startswith("total")}
        counts |= {key.replace("_", "-"): value for key, value in summary.items()}
        texts = {key: str(value) for key, value in counts.items() if value is not None}
        self.metadata["last-updated-ms"] = int(time.time() * 1000 - hours_ago * DAY_MS / 24)
        self.commit({"operation": operation, **writer, **texts}, hours_ago / 24)
        self.snapshot["schema-id"] = self.metadata["current-schema-id"]
        return self.save()

    def load(self, count, hours_ago, partition="a", **options):
        return self.change("append", hours_ago, [rows(count, partition)], **options)

    def in_partitions(self, partitions):
        """The live data files of these partitions."""
        return [file for file in self.live_files() if file.partition in partitions and not file.content]

    def drop(self, partitions, hours_ago, **options):
        return self.change("delete", hours_ago, removed=self.in_partitions(partitions), **options)

    def delete_by_position(self, count, hours_ago, partition="a"):
        return self.change("delete", hours_ago, [position_deletes(self.in_partitions(partition)[0], count)])

    def loaded_daily(self, partitions="abcd", count=5000, last_hours_ago=30):
        for days, partition in zip(reversed(range(len(partitions))), partitions, strict=True):
            self.load(count, last_hours_ago + 24 * days, partition)
        return self

    def replace_table(self, count, hours_ago):
        """Starts a new ancestry, as CREATE OR REPLACE does."""
        self.manifests = []
        self.metadata["current-snapshot-id"] = None
        return self.load(count, hours_ago) if count else self.save()

    def create_again(self):
        """Becomes another, empty table of the same name, as after each run of a dbt model."""
        self.manifests = []
        return self.save({"table-uuid": str(uuid.uuid4()), "snapshots": [], "current-snapshot-id": None})

    def with_columns(self, *columns):
        """Makes a new schema current. Each column is an id, a name and a type, and comes after the column `p`."""
        fields = [{"id": number, "name": name, "type": kind} for number, name, kind in [(1, "p", "string"), *columns]]
        schemas = self.metadata["schemas"]
        schema = {"type": "struct", "schema-id": len(schemas), "fields": fields}
        return self.save({"schemas": [*schemas, schema], "current-schema-id": len(schemas)})

    @property
    def snapshot_id(self):
        return self.snapshot["snapshot-id"]

    def loss(self, **options):
        return next((issue for issue in self.health(**options).issues if issue.code == "rows_lost"), None)


def counted_table(fleet, name):
    """Adds such a table to a fleet's REST catalog."""
    table = fleet.rest.tables[tuple(name.split("."))] = CountedTable(fleet.folder / name.replace(".", "/"))
    return table
