"""Plans a scan as Java does, to find out which files a filter makes an engine read.

Manifests are skipped by their partition summaries, then files by their partition values, and last by their column
statistics.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from icelens.iceberg.digest import DATA
from icelens.iceberg.filters.evaluation import (
    ValueRanges,
    find_ranges,
    may_match,
    ranges_of_files,
    ranges_of_manifests,
    ranges_of_partitions,
)
from icelens.iceberg.filters.expressions import Expression, Predicate
from icelens.iceberg.filters.projection import project
from icelens.iceberg.layout import Manifest
from icelens.iceberg.manifest_list import FieldSummary, ListedManifest
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.partition_values import bytes_of, split_key
from icelens.iceberg.statistics.bounds import FileStatistics
from icelens.iceberg.statistics.files import LiveFileArrays, list_files
from icelens.iceberg.statistics.ranks import Mask, Numbers


class PlannedScan(NamedTuple):
    """The result of planning a scan.

    Every array has an item for each live file of the manifests that were opened, delete files included.
    """

    manifests: Sequence[Manifest]
    files: LiveFileArrays
    is_in_partition: Mask  # whether the file's partition passes the filter
    is_read: Mask  # whether its statistics do too, so that the scan reads it
    ranges: dict[int, ValueRanges]  # the files' bounds on each column of the filter, by field id

    @property
    def is_data(self) -> Mask:
        is_data: Mask = self.files.kinds == DATA
        return is_data

    def statistics(self, field_id: int) -> FileStatistics:
        """One column's statistics, with an item for each of the scan's files."""
        return _statistics(field_id, self.manifests)


class ScanPlanner:
    """Plans the scan of one filter in two steps: `manifests_to_open`, and then `plan` on those manifests."""

    def __init__(self, metadata: TableMetadata, expression: Expression, skips_single_values: bool) -> None:
        """`skips_single_values` is whether the Iceberg release skips, for `x != 5`, a file in which x is always 5."""
        self._metadata = metadata
        self._expression = expression
        self._skips_single_values = skips_single_values
        # The filter on partition values that follows from the filter on columns, for each spec.
        self.projections = {spec_id: project(expression, spec) for spec_id, spec in metadata.specs.items()}

    def manifests_to_open(
        self, manifests: Sequence[ListedManifest], summaries: Sequence[list[FieldSummary]]
    ) -> list[ListedManifest]:
        """The manifests that may have live files, and whose partition summaries do not rule the filter out.

        A manifest that lacks a summary for each field of its spec is not tested.
        """
        is_open = np.array([each.live_count != 0 for each in manifests], bool)
        indexes_by_spec: dict[int, list[int]] = {}
        for index, (manifest, summary) in enumerate(zip(manifests, summaries, strict=False)):
            spec = self._metadata.specs.get(-1 if manifest.spec_id is None else manifest.spec_id)
            if spec and len(summary) == len(spec.fields):
                indexes_by_spec.setdefault(spec.spec_id, []).append(index)
        for spec_id, indexes in indexes_by_spec.items():
            is_open[indexes] &= self._test_summaries(spec_id, [summaries[index] for index in indexes])
        return [manifest for manifest, is_opened in zip(manifests, is_open, strict=True) if is_opened]

    def plan(self, manifests: Sequence[Manifest]) -> PlannedScan:
        """Decides which files the scan reads. The manifests need the statistics of the filter's columns."""
        files = list_files(manifests)
        is_in_partition = self._test_partitions(files.partition_keys)[files.partitions]
        ranges = find_ranges(
            self._expression,
            lambda field_id, tests: ranges_of_files(_statistics(field_id, manifests), tests, self._skips_single_values),
        )
        is_read = is_in_partition & may_match(self._expression, ranges, len(files.sizes))
        # Java judges by statistics only where there is a filter, and then skips a file with no rows.
        if self._expression is not True:
            is_read &= ~_is_empty(manifests, files.records)
        return PlannedScan(manifests, files, is_in_partition, is_read, ranges)

    def _test_summaries(self, spec_id: int, summaries: list[list[FieldSummary]]) -> Mask:
        """Which manifests of one spec could hold a match, given each one's partition summaries."""
        ranges = find_ranges(
            self.projections[spec_id],
            lambda at, tests: ranges_of_manifests([each[at] for each in summaries], tests, self._skips_single_values),
        )
        return may_match(self.projections[spec_id], ranges, len(summaries))

    def _test_partitions(self, keys: list[tuple[int, bytes]]) -> Mask:
        """Which partitions could hold a match, given each one's spec id and packed values."""
        matches = np.ones(len(keys), bool)
        indexes_by_spec: dict[int, list[int]] = {}
        for index, (spec_id, _) in enumerate(keys):
            indexes_by_spec.setdefault(spec_id, []).append(index)
        for spec_id, indexes in indexes_by_spec.items():
            if self.projections[spec_id] is not True:
                matches[indexes] = self._test_values(spec_id, [split_key(keys[index][1]) for index in indexes])
        return matches

    def _test_values(self, spec_id: int, rows: list[list[bytes]]) -> Mask:
        """Which partitions of one spec could hold a match, given the packed value of each field of each."""
        projection = self.projections[spec_id]

        def read_field(at: int, predicates: list[Predicate]) -> ValueRanges:
            values = [bytes_of(row[at]) if at < len(row) else None for row in rows]
            return ranges_of_partitions(values, predicates)

        return may_match(projection, find_ranges(projection, read_field), len(rows))


def _statistics(field_id: int, manifests: Sequence[Manifest]) -> FileStatistics:
    """One column's statistics for all the live files of these manifests."""
    return FileStatistics.of(field_id, [(each.digest, 0, each.digest.file_count) for each in manifests])


def _is_empty(manifests: Sequence[Manifest], records: Numbers) -> Mask:
    """Which files are known to have no rows.

    `records` has 0 for an unknown record count too. So if any count in a manifest is unknown, none of its files is
    taken to be empty.
    """
    are_counted = np.array([not each.digest.uncounted_file_count for each in manifests], bool)
    is_empty: Mask = (records == 0) & np.repeat(are_counted, [each.digest.file_count for each in manifests])
    return is_empty
