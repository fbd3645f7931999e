"""The models of the commands and routes `columns` and `explain`, which show why a query is slow.

They hold counts and sizes, and never the value of a column's bound.
"""

from enum import StrEnum

from pydantic import Field

from icelens.models.base import Model, TableIdentity, Timestamp


class ColumnProfile(Model):
    """One column's size and statistics, and how well a filter on it can skip files."""

    name: str
    type: str
    size_bytes: int = Field(description="The column's bytes, summed over the files that record them.")
    null_count: int | None = Field(
        description="The number of null values. It is itself null if any file does not record its count."
    )
    files_without_bounds: int = Field(
        description="The files that lack a bound for the column, unless all their values are null. Files that are "
        "older than the column count too."
    )
    lookup_bytes: int = Field(
        description="An estimate of the bytes that `column = value` reads. For each file, it finds the value in that "
        "file's range for which the most bytes must be read. It then averages those bytes, weighted by file size. A "
        "file without bounds is read for every value. If the table is bucketed by the column, each bucket is measured "
        "separately."
    )
    lookup_pct: float | None = Field(description="`lookup_bytes` as a percentage of the table's data bytes.")


class TableColumns(Model):
    """A profile of each of a table's columns."""

    table: TableIdentity
    collected_at: Timestamp
    data_file_count: int
    data_bytes: int
    columns: list[ColumnProfile]


class ScannedFiles(Model):
    """The data files that are left after one step of scan planning."""

    data_file_count: int
    data_bytes: int


class AllFiles(Model):
    """All of the table's live data files, before any is skipped."""

    data_file_count: int | None
    data_bytes: int | None = Field(
        description="If the filter let IceLens skip manifests, this comes from the snapshot's summary. It is then "
        "null if the summary's total is missing or wrong."
    )
    exact: bool = Field(
        description="False if `data_bytes` is unknown, or includes the delete files of manifests that were skipped."
    )


class ReadFiles(ScannedFiles):
    """The data files that a query reads, and the delete files that apply to them."""

    delete_file_count: int | None


class FindingCode(StrEnum):
    """The kinds of cause for which a filter reads more than it needs."""

    UNUSED_PART = "unused_part"  # a part of the filter, such as year(ts) = 2026, cannot be used to skip files
    PARTITIONS_MISSED = "partitions_missed"  # the filter rules out no partition
    NO_BOUNDS = "no_bounds"  # files have no bounds for a filtered column
    CUT_BOUNDS = "cut_bounds"  # bounds are truncated to a prefix that the values share
    OVERLAP = "overlap"  # the ranges of many files cover the same value
    DELETES = "deletes"  # many delete files must be applied


class ScanFinding(Model):
    """One cause for which a filter reads more than it needs, and what would help."""

    code: FindingCode
    column: str | None
    message: str
    remedy: str


class Explanation(Model):
    """How many files a filter reads after each step of scan planning, and why."""

    table: TableIdentity
    collected_at: Timestamp
    summary: str
    total: AllFiles
    after_partitions: ScannedFiles = Field(description="The files that are left after skipping by partition.")
    read: ReadFiles = Field(
        description="The files that are left after also skipping by column bounds, as Iceberg's Java library would "
        "plan."
    )
    manifest_count: int
    opened_manifest_count: int = Field(description="The manifests that the filter could not skip.")
    findings: list[ScanFinding]
    notes: list[str]
