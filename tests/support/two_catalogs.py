"""Glue on moto as the main catalog, and a REST catalog called staging, both configured as a user would."""

import boto3

from icelens.lake.catalogs.opening import open_catalogs
from tests.support.fleet import Fleet
from tests.support.lake import Table

STAGING = "PYICEBERG_CATALOG__STAGING__"


class TwoCatalogs(Fleet):
    def __init__(self, rest, database_url, monkeypatch):
        monkeypatch.setenv("PYICEBERG_CATALOG__LAKE__TYPE", "glue")
        monkeypatch.setenv(f"{STAGING}URI", rest.url)
        monkeypatch.setenv("ICELENS_CATALOG", "lake")
        monkeypatch.setenv("ICELENS_OTHER_CATALOGS", "staging")
        self.glue = boto3.client("glue")
        self.s3 = boto3.client("s3")
        self.glue.create_database(DatabaseInput={"Name": "sales"})
        super().__init__(rest, database_url, None)

    def open_catalogs(self):
        return open_catalogs(self.settings)

    def new_table(self, folder):
        def write(location, data):
            self.s3.put_object(Bucket="lakehouse", Key=location.removeprefix("s3://lakehouse/"), Body=data)

        return Table(f"s3://lakehouse/{folder}", write)

    def in_glue(self, name, table):
        """Call it again after a commit."""
        parameters = {"table_type": "ICEBERG", "metadata_location": table.metadata_location}
        entry = {"Name": name, "Parameters": parameters, "StorageDescriptor": {"Location": table.location}}
        exists = any(each["Name"] == name for each in self.glue.get_tables(DatabaseName="sales")["TableList"])
        (self.glue.update_table if exists else self.glue.create_table)(DatabaseName="sales", TableInput=entry)
        return table

    def in_staging(self, name, table):
        """It then follows the table's commits, as a federating catalog does."""
        self.rest.tables["sales", name] = table
        return table

    def register_in_staging(self, name, table):
        self.rest.register(("sales", name), table.metadata_location, table.document)

    def queued(self):
        return sorted(f"{row['database']}.{row['table_name']}" for row in self.get("/maintenance/queue")["queue"])
