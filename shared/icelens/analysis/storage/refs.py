"""Measures the storage that a table's tags and branches keep, alone and together.

Refs share files. Two tags that are one append apart can hold most of a table, although dropping either frees almost
nothing. So refs are measured in groups, by what dropping the whole group frees.
"""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from icelens.analysis.retention.expiry import ExpiryRules
from icelens.analysis.surroundings.reachable_files import ReachableFiles
from icelens.analysis.table import Table, once_per_table
from icelens.iceberg.metadata import MAIN_BRANCH
from icelens.iceberg.snapshots import Ref
from icelens.iceberg.storage.reachability import FileTotals, difference

_MAX_GROUPS = 50  # measuring a group simulates an expiry, so this bounds the time that thousands of refs take


class SharingRefs(NamedTuple):
    """Some tags and branches that share files, or a single one, and what an expiry frees once they are all dropped."""

    refs: list[Ref]
    size_bytes: int


def refs_besides_main(table: Table) -> list[Ref]:
    return [ref for ref in table.metadata.tree.refs if ref.name != MAIN_BRANCH]


def largest_refs(groups: list[SharingRefs]) -> list[Ref]:
    """Return the refs of these groups, each once, in the order of the groups."""
    return list({ref.name: ref for group in groups for ref in group.refs}.values())


class RefStorage:
    """What an expiry with one cutoff keeps only because of the table's tags and branches."""

    def __init__(self, expiry: ExpiryRules, files: ReachableFiles, cutoff_ms: int) -> None:
        self._expiry = expiry
        self._files = files
        self._cutoff_ms = cutoff_ms
        self._totals: dict[frozenset[str], FileTotals] = {frozenset(): FileTotals()}

    def kept_by(self, ref_names: Iterable[str]) -> FileTotals:
        """The files that the expiry would also delete if these refs were dropped first."""
        names = frozenset(ref_names)
        if names not in self._totals:
            without = self._retained_without(names)
            # A branch can have a shorter retention than the table, so dropping it can also keep more snapshots.
            with_refs = self._files.reachable_from(self._retained | without)
            self._totals[names] = difference(with_refs, self._files.reachable_from(without))
        return self._totals[names]

    def groups(self, refs: Collection[Ref]) -> list[SharingRefs]:
        """Group these refs by the files that they share, with the group that keeps the most bytes first.

        Each ref is grouped with those that share the largest part of its bytes, so groups can overlap. A ref that keeps
        nothing, such as a tag of the current snapshot, is in no group.
        """
        if not refs:
            return []
        kept_anyway = self._retained_without({ref.name for ref in refs})
        refs_by_head: dict[int, list[Ref]] = {}
        for ref in sorted(refs, key=lambda ref: ref.name):
            # A branch can keep older snapshots even if its newest stays anyway.
            if ref.type == "branch" or ref.snapshot_index not in kept_anyway:
                refs_by_head.setdefault(ref.snapshot_index, []).append(ref)
        sets_of_heads = list(islice(self._files.sharing_heads(kept_anyway, refs_by_head), _MAX_GROUPS))
        groups = self._measure([ref for head in heads for ref in refs_by_head[head]] for heads in sets_of_heads)
        # Branches can share old snapshots that none of their heads shows, and then only dropping them all frees any.
        return groups or self._measure([[ref for each in refs_by_head.values() for ref in each]])

    def _measure(self, candidates: Iterable[list[Ref]]) -> list[SharingRefs]:
        """Measure each list of refs, and return those that keep anything, largest first."""
        groups = [SharingRefs(refs, self.kept_by(ref.name for ref in refs).total_bytes) for refs in candidates]
        return sorted((group for group in groups if group.size_bytes), key=lambda group: -group.size_bytes)

    @cached_property
    def _retained(self) -> set[int]:
        return self._retained_without(())

    def _retained_without(self, ref_names: Collection[str]) -> set[int]:
        return self._expiry.retained_without(ref_names, self._cutoff_ms)


@once_per_table
def ref_storage(table: Table, cutoff_ms: int) -> RefStorage | None:
    """Return the table's `RefStorage` for a cutoff, which keeps its measurements. None without a storage accounting."""
    return RefStorage(table.expiry, table.reachable_files, cutoff_ms) if table.reachable_files else None


def pinned_files(table: Table, files: ReachableFiles, refs: Collection[Ref]) -> FileTotals:
    """Return the totals of the files that only these refs keep beyond the table's own retention."""
    if not refs:
        return FileTotals()
    return RefStorage(table.expiry, files, table.expiry.own_cutoff_ms).kept_by(ref.name for ref in refs)
