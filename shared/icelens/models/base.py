"""What all models share."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, PlainSerializer, WithJsonSchema

from icelens.clock import iso_time
from icelens.names import TableName

Timestamp = Annotated[
    datetime,
    PlainSerializer(iso_time, when_used="json"),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]
Source = Literal["live", "cached"]
Evidence = dict[str, bool | int | float | str | list[str] | None]


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        defer_build=True,  # a process uses few of the models, and building them all would slow its start
        json_schema_serialization_defaults_required=True,  # a field with a default is still in every reply
    )


class NamedTable(Model):
    database: str
    table_name: str


class TableIdentity(NamedTable):
    location: str | None
    format_version: int | None

    @classmethod
    def of(cls, name: TableName, location: str | None = None, format_version: int | None = None) -> Self:
        return cls(database=name.database, table_name=name.name, location=location, format_version=format_version)


class TableMessage(Model):
    """A message on a queue that names one table."""

    namespace: tuple[str, ...]
    table_name: str

    @property
    def table(self) -> TableName:
        return TableName(self.namespace, self.table_name)
