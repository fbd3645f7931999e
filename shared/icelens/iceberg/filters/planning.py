"""Scan planning: first the manifests, then the partitions, and last each file's statistics."""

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
from icelens.iceberg.filters.expressions import Expression
from icelens.iceberg.filters.projection import project
from icelens.iceberg.layout import Manifest
from icelens.iceberg.manifest_list import FieldSummary, ListedManifest
from icelens.iceberg.metadata import TableMetadata
from icelens.iceberg.partition_values import bytes_of, split_key
from icelens.iceberg.statistics.bounds import FileStatistics
from icelens.iceberg.statistics.files import LiveFileArrays, list_files
from icelens.iceberg.statistics.ranks import Mask, Numbers


class PlannedScan(NamedTuple):
    """Every array has a place for each live file of the manifests that were opened, delete files included."""

    manifests: Sequence[Manifest]
    files: LiveFileArrays
    is_in_partition: Mask
    is_read: Mask
    ranges: dict[int, ValueRanges]  # by column id

    @property
    def is_data(self) -> Mask:
        is_data: Mask = self.files.kinds == DATA
        return is_data

    def statistics(self, field_id: int) -> FileStatistics:
        return _statistics(field_id, self.manifests)


class ScanPlanner:
    def __init__(self, metadata: TableMetadata, expression: Expression, skips_single_values: bool) -> None:
        self._metadata = metadata
        self._expression = expression
        self._skips_single_values = skips_single_values
        self.projections = {spec_id: project(expression, spec) for spec_id, spec in metadata.specs.items()}

    def manifests_to_open(
        self, manifests: Sequence[ListedManifest], summaries: Sequence[list[FieldSummary]]
    ) -> list[ListedManifest]:
        is_open = np.array([each.live_count != 0 for each in manifests], bool)
        places_by_spec: dict[int, list[int]] = {}
        for place, (manifest, summary) in enumerate(zip(manifests, summaries, strict=False)):
            spec = self._metadata.specs.get(-1 if manifest.spec_id is None else manifest.spec_id)
            if spec and len(summary) == len(spec.fields):
                places_by_spec.setdefault(spec.spec_id, []).append(place)
        for spec_id, places in places_by_spec.items():
            is_open[places] &= self._test_summaries(spec_id, [summaries[place] for place in places])
        return [manifest for manifest, is_opened in zip(manifests, is_open, strict=True) if is_opened]

    def plan(self, manifests: Sequence[Manifest]) -> PlannedScan:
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
        ranges = find_ranges(
            self.projections[spec_id],
            lambda at, tests: ranges_of_manifests([each[at] for each in summaries], tests, self._skips_single_values),
        )
        return may_match(self.projections[spec_id], ranges, len(summaries))

    def _test_partitions(self, keys: list[tuple[int, bytes]]) -> Mask:
        matches = np.ones(len(keys), bool)
        places_by_spec: dict[int, list[int]] = {}
        for place, (spec_id, _) in enumerate(keys):
            places_by_spec.setdefault(spec_id, []).append(place)
        for spec_id, places in places_by_spec.items():
            if self.projections[spec_id] is not True:
                matches[places] = self._test_values(spec_id, [split_key(keys[place][1]) for place in places])
        return matches

    def _test_values(self, spec_id: int, rows: list[list[bytes]]) -> Mask:
        projection = self.projections[spec_id]
        ranges = find_ranges(
            projection,
            lambda at, tests: ranges_of_partitions(
                [bytes_of(row[at]) if at < len(row) else None for row in rows], tests
            ),
        )
        return may_match(projection, ranges, len(rows))


def _statistics(field_id: int, manifests: Sequence[Manifest]) -> FileStatistics:
    return FileStatistics.of(field_id, [(each.digest, 0, each.digest.file_count) for each in manifests])


def _is_empty(manifests: Sequence[Manifest], records: Numbers) -> Mask:
    """A digest also gives no records to a file whose count is unknown."""
    are_counted = np.array([not each.digest.uncounted_file_count for each in manifests], bool)
    is_empty: Mask = (records == 0) & np.repeat(are_counted, [each.digest.file_count for each in manifests])
    return is_empty
