"""Tables in moto's Glue and S3, whose data files really exist."""

import os
from types import SimpleNamespace

from icelens.clock import Deadline
from icelens.collection.storage.warehouse_job import claim_warehouse_job, run_warehouse_job
from icelens.lake.catalogs.glue import GlueCatalog
from tests.support.fleet import Fleet
from tests.support.lake import File, Table
from tests.support.lambdas import register_in_glue

BUCKET = "s3://lakehouse/"


class BucketFleet(Fleet):
    def __init__(self, aws, database_url):
        super().__init__(SimpleNamespace(url=os.environ["AWS_ENDPOINT_URL"]), database_url, None)  # no REST catalog
        self.s3 = aws("s3")
        self.glue = aws("glue")
        self.catalog = GlueCatalog("lake", {})
        self.sizes = {}  # of every object, by its key
        self.deleted_bytes = 0
        self.names_in_glue = set()
        self.configure(warehouse_buckets="lakehouse")

    def put(self, location, data):
        key = location.partition("://")[2].removeprefix("lakehouse/")
        self.s3.put_object(Bucket="lakehouse", Key=key, Body=data)
        self.sizes[key] = len(data)

    def delete(self, *locations):
        keys = [location.removeprefix(BUCKET) for location in locations]
        self.s3.delete_objects(Bucket="lakehouse", Delete={"Objects": [{"Key": key} for key in keys]})
        self.deleted_bytes += sum(map(self.sizes.pop, keys))

    def purge(self, folder):
        self.delete(*[key for key in self.sizes if (BUCKET + key).startswith(f"{folder}/")])

    def bytes_under(self, folder=""):
        return sum(size for key, size in self.sizes.items() if key.startswith(folder))

    def files(self, table, *sizes, folder=None):
        """Data files that are in the bucket, and in no snapshot yet."""
        made = [File(size) for size in sizes]
        if folder:
            made = [File(file.size, path=f"{BUCKET}{folder}/{file.path.removeprefix('data/')}") for file in made]
        for file in made:
            self.put(self.path_of(table, file), bytes(file.size))
        return made

    def path_of(self, table, file):
        return file.path if "://" in file.path else f"{table.location}/{file.path}"

    def unlisted_table(self, folder, size=1000, **properties):
        table = Table(folder if "://" in folder else BUCKET + folder, self.put, **properties)
        return table.append(self.files(table, size, folder=properties.get("write.data.path", "")[len(BUCKET) :]))

    def table(self, name, location=None, size=1000, **properties):
        return self.register(name, self.unlisted_table(location or name.replace(".", "/"), size, **properties))

    def register(self, name, table):
        """Points the name at the table's newest metadata file."""
        if name in self.names_in_glue:
            self.drop(name)
        register_in_glue(self.glue, *name.split("."), table.metadata_location)
        self.names_in_glue.add(name)
        return table

    def drop(self, name):
        database, table = name.split(".")
        self.glue.delete_table(DatabaseName=database, Name=table)
        self.names_in_glue.remove(name)

    def walk(self, deadline=None):
        """Runs the walk's job if it is due, and returns whether it was."""
        is_due = claim_warehouse_job(self.collector)
        assert not (is_due and run_warehouse_job(self.collector, deadline or Deadline()))
        return is_due

    def settle(self):
        self.cycle()
        assert not any(self.account())
        self.walk()

    def bill(self, query=""):
        total = self.get(f"/storage{query}")["total"]
        return (total["stored_bytes"] or 0) + (total["outside_bytes"] or 0)


def kinds(warehouse):
    """Each folder's kind and table, by its path in the bucket."""
    return {each["location"].removeprefix(BUCKET): (each["kind"], each["table"]) for each in warehouse["folders"]}
