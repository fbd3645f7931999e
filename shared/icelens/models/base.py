"""The base classes and field types that all the models share."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, PlainSerializer, WithJsonSchema

from icelens.clock import iso_time
from icelens.names import TableName

MAX_LIMIT = 1500  # the most rows in one page of a list

Timestamp = Annotated[
    datetime,
    PlainSerializer(iso_time, when_used="json"),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]
Source = Literal["live", "cached"]  # whether the table was read for this request, or the reply is from the store
# The named figures behind a health issue or a recommended action.
Evidence = dict[str, bool | int | float | str | list[str] | None]


class Model(BaseModel):
    """The base of every model. Instances are immutable."""

    model_config = ConfigDict(
        frozen=True,
        defer_build=True,  # a process uses few of the models, and building them all would slow its start
        json_schema_serialization_defaults_required=True,  # a field with a default is still in every reply
    )


class NamedTable(Model):
    """The base of the models that are about one table, which they name."""

    database: str
    table_name: str


class TableIdentity(NamedTable):
    """The table that a reply is about."""

    location: str | None
    format_version: int | None

    @classmethod
    def of(cls, name: TableName, location: str | None = None, format_version: int | None = None) -> Self:
        return cls(database=name.database, table_name=name.name, location=location, format_version=format_version)


class TableMessage(Model):
    """The base of the queue messages that name one table."""

    namespace: tuple[str, ...]
    table_name: str

    @property
    def table(self) -> TableName:
        return TableName(self.namespace, self.table_name)
