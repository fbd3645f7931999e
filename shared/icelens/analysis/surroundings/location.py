"""The result of checking a table's location for signs that another table format or catalog writes there too."""

import zlib
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from icelens.analysis.facts import Facts
from icelens.clock import HOUR_MS, to_millis
from icelens.iceberg.locations import Placement

_HALF_A_DAY_MS = 12 * HOUR_MS


class LocationCheck(Struct):
    """What one listing of a table's location and metadata folder found.

    A new check is made before any SQL is printed. IceLens's database keeps the last one, for its saved reports.
    """

    placement: Placement  # the table's UUID and folders at that time
    metadata_location: str | None  # the metadata file that the catalog pointed to at that time
    checked_at: datetime
    other_logs: list[str] = []  # other formats' log folders at the top of the location, such as _delta_log
    newer_metadata_file: str | None = None  # a file with this table's UUID, and a higher version than the catalog's
    error: str | None = None  # why the check failed
    is_outage: bool = False  # the error is a time-out, a throttle or a server's fault, and not a denial

    def after(self, earlier: "LocationCheck | None") -> "LocationCheck":
        """Merge this check with the one before. If an outage stopped this one, the earlier findings are kept.

        They are dropped if the table's UUID or folders have changed. A newer metadata file is also dropped after a
        commit.
        """
        if not (self.is_outage and earlier and earlier.placement == self.placement):
            return self
        newer_file = earlier.newer_metadata_file if earlier.metadata_location == self.metadata_location else None
        return replace(self, other_logs=earlier.other_logs, newer_metadata_file=newer_file)

    def differs_from(self, earlier: "LocationCheck | None") -> bool:
        """Whether anything but the time has changed since an earlier check. True if there was none."""
        return earlier is None or self != replace(earlier, checked_at=self.checked_at)

    def due_again_ms(self, facts: Facts) -> int:
        """When a stored check should be repeated. 0 means at once.

        A listing costs as much as twelve reads, so it is usually repeated only after 12 to 24 hours.
        """
        checked_ms = to_millis(self.checked_at)
        has_new_commit = self.metadata_location != facts.metadata.metadata_location
        if (
            self.is_outage
            or self.placement != facts.metadata.placement
            or (self.newer_metadata_file and has_new_commit)
        ):
            return 0
        if self.newer_metadata_file or (self.error and facts.has_unusual_layout):
            return checked_ms + HOUR_MS  # a person is asked to act, and should soon see the result
        # Each table has its own interval, so that the listings of many tables do not all come at once.
        offset_ms = zlib.crc32(self.placement.location.encode(errors="replace")) % _HALF_A_DAY_MS
        return checked_ms + _HALF_A_DAY_MS + offset_ms
