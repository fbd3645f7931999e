"""Why a query is slow. These replies hold counts and sizes, and never a bound's value."""

from enum import StrEnum

from pydantic import Field

from icelens.models.base import Model, TableIdentity, Timestamp


class ColumnProfile(Model):
    name: str
    type: str
    size_bytes: int = Field(description="The column's bytes, summed over the files that record them.")
    null_count: int | None = Field(description="Null if any file lacks the count.")
    files_without_bounds: int = Field(
        description="The files that lack a bound and are not all null, those from before the column included."
    )
    lookup_bytes: int = Field(
        description="About what `column = value` reads. Each file gets the most bytes that overlap at one place in "
        "its range, and this is the mean of those by size. A file without bounds overlaps every other. A "
        "column's buckets are measured apart."
    )
    lookup_pct: float | None


class TableColumns(Model):
    table: TableIdentity
    collected_at: Timestamp
    data_file_count: int
    data_bytes: int
    columns: list[ColumnProfile]


class ScannedFiles(Model):
    data_file_count: int
    data_bytes: int


class AllFiles(Model):
    data_file_count: int | None
    data_bytes: int | None = Field(
        description="Where manifests were ruled out, this comes from the snapshot's summary. Null if that is missing "
        "or wrong."
    )
    exact: bool = Field(
        description="False if the bytes are unknown, or include the delete files of manifests that were ruled out."
    )


class ReadFiles(ScannedFiles):
    delete_file_count: int | None


class FindingCode(StrEnum):
    UNUSED_PART = "unused_part"
    PARTITIONS_MISSED = "partitions_missed"
    NO_BOUNDS = "no_bounds"
    CUT_BOUNDS = "cut_bounds"
    OVERLAP = "overlap"
    DELETES = "deletes"


class ScanFinding(Model):
    code: FindingCode
    column: str | None
    message: str
    remedy: str


class Explanation(Model):
    table: TableIdentity
    collected_at: Timestamp
    summary: str
    total: AllFiles
    after_partitions: ScannedFiles
    read: ReadFiles = Field(description="The files that are left after the bounds, as in Java's scan planning.")
    manifest_count: int
    opened_manifest_count: int
    findings: list[ScanFinding]
    notes: list[str]
