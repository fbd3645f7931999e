"""Why a query is slow. These replies hold counts and sizes, and never a bound's value."""

from enum import StrEnum

from icelens.models.base import Model, TableIdentity, Timestamp


class ColumnProfile(Model):
    name: str
    type: str
    size_bytes: int
    null_count: int | None
    files_without_bounds: int
    lookup_bytes: int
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
    data_bytes: int | None
    exact: bool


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
    read: ReadFiles
    manifest_count: int
    opened_manifest_count: int
    findings: list[ScanFinding]
    notes: list[str]
