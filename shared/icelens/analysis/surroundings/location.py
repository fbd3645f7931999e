"""What a look at a table's location found: the signs that another format or catalog writes there too."""

import zlib
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from icelens.analysis.facts import Facts
from icelens.clock import HOUR_MS, to_millis
from icelens.iceberg.locations import Placement

_HALF_A_DAY_MS = 12 * HOUR_MS


class LocationCheck(Struct):
    """The result of one look. Every statement gets a new one, and the store keeps the last for its own reports."""

    placement: Placement
    metadata_location: str | None  # the catalog's pointer at that time
    checked_at: datetime
    other_logs: list[str] = []  # the folders of other table formats at the top of the location
    newer_metadata_file: str | None = None  # of this table, with a higher version than the pointer's
    error: str | None = None  # why the look failed
    is_outage: bool = False  # the error is a time-out, a throttle or a server's fault, and no denial

    def after(self, earlier: "LocationCheck | None") -> "LocationCheck":
        """This check, with an earlier one's findings if an outage kept it from making its own."""
        if not (self.is_outage and earlier and earlier.placement == self.placement):
            return self
        newer_file = earlier.newer_metadata_file if earlier.metadata_location == self.metadata_location else None
        return replace(self, other_logs=earlier.other_logs, newer_metadata_file=newer_file)

    def differs_from(self, earlier: "LocationCheck | None") -> bool:
        return earlier is None or self != replace(earlier, checked_at=self.checked_at)

    def due_again_ms(self, facts: Facts) -> int:
        """When the store should look again. A listing costs as much as twelve reads, so not in every cycle."""
        checked_ms = to_millis(self.checked_at)
        has_moved = self.metadata_location != facts.metadata.metadata_location
        if self.is_outage or self.placement != facts.metadata.placement or (self.newer_metadata_file and has_moved):
            return 0
        if self.newer_metadata_file or (self.error and facts.has_unusual_layout):
            return checked_ms + HOUR_MS  # a person is asked to act, and should soon see the result
        # Each table has its own interval, so that a fleet's listings do not come in one cycle.
        offset_ms = zlib.crc32(self.placement.location.encode(errors="replace")) % _HALF_A_DAY_MS
        return checked_ms + _HALF_A_DAY_MS + offset_ms
