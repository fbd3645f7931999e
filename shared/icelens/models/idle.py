"""The models of idle tables: those that nobody has written for some time, and which their owners might delete."""

from datetime import datetime, timedelta
from typing import Literal, Self

from pydantic import Field

from icelens.models.base import Model
from icelens.models.status import LastWrite
from icelens.sizes import usd_per_month

MAX_IDLE_DAYS = 36_500
READS_ARE_NOT_SEEN = "IceLens does not see reads, so these tables may still be in use. Ask before you delete one."


class Idleness(Model):
    """For how long a table has not been written, and what it costs."""

    last_write: LastWrite
    days: float = Field(
        description="The days from the last write to IceLens's last successful read of the table. What has happened "
        "since that read is not known."
    )
    bytes: int
    bytes_source: Literal["stored", "live"] = Field(
        description="`stored` if `bytes` is all that the table stores. `live` if that has not been measured, and "
        "`bytes` is only the size of its live data files."
    )
    usd_per_month: float = Field(description="What `bytes` cost a month.")

    @classmethod
    def of(
        cls, last_write: LastWrite, read_at: datetime, stored_bytes: int | None, live_bytes: int, usd_per_gib: float
    ) -> Self:
        size_bytes = live_bytes if stored_bytes is None else stored_bytes
        return cls(
            last_write=last_write,
            days=(read_at - last_write.at) // timedelta(days=0.1) / 10,  # rounded down, so that it is never too long
            bytes=size_bytes,
            bytes_source="live" if stored_bytes is None else "stored",
            usd_per_month=usd_per_month(size_bytes, usd_per_gib),
        )


class IdleTotal(Model):
    """The total of all the idle tables that match, on every page. A table that two catalogs show counts once."""

    table_count: int
    bytes: int
    usd_per_month: float
    live_only_count: int = Field(description="The tables that add only their live data to `bytes`.")
    unknown_count: int = Field(
        description="The tables that are left out because IceLens has not read them, or cannot date their last write."
    )
    note: str = Field(default=READS_ARE_NOT_SEEN, description="What to know before deleting any of them.")
