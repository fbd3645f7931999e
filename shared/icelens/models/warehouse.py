"""The models of what lies in the buckets outside every watched table.

A *walk* is one listing of the buckets, which enters no watched table.
"""

from typing import Literal

from pydantic import Field

from icelens.models.base import Model, Timestamp

FolderKind = Literal["dropped_table", "other_format", "unknown"]


class OutsideFolder(Model):
    """A folder that no watched table uses. Its figures leave out the tables and the other listed folders inside it."""

    location: str
    kind: FolderKind = Field(
        description="`dropped_table` has Iceberg metadata that no watched catalog points to. `other_format` has a "
        "Delta, Hudi or Paimon log, or is a Glue table that is not Iceberg. `unknown` is anything else."
    )
    file_count: int | None = Field(
        description="Null if the folder has not been listed since its table left. `bytes` is then what the table "
        "last stored."
    )
    bytes: int
    usd_per_month: float
    last_written_at: Timestamp | None
    is_lower_bound: bool = Field(description="Whether the listing of the folder was cut off at a million objects.")
    table: str | None = Field(
        description="The table that last used the folder, or one that uses it and is not watched. Null if not known."
    )
    metadata_location: str | None = Field(description="A dropped table's newest metadata file.")


class UnlistedFolder(Model):
    """A bucket or a folder that could not be listed."""

    location: str
    error: str


class Warehouse(Model):
    """What lies outside every watched table. Another catalog may own any of it, so none of it is called reclaimable."""

    locations: list[str] = Field(description="The buckets and folders that were walked.")
    walked_at: Timestamp | None = Field(description="When the last walk of them began. Null if none has finished.")
    bytes: int | None = Field(description="The sum over the folders of all pages. Null if nothing has been measured.")
    usd_per_month: float | None
    is_partial: bool = Field(description="Whether more than `bytes` may lie outside the tables. `notes` says why.")
    unlisted: list[UnlistedFolder]
    notes: list[str]
    folders: list[OutsideFolder] = Field(description="Largest first.")
    folder_count: int
    next_offset: int | None = Field(description="The `offset` of the next page. Null on the last page.")
