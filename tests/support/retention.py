"""Stands in for the cycles after which retention believes a clock that has jumped."""

from datetime import timedelta

from icelens.clock import utc_now


def add_cycles(fleet, times):
    """Adds a finished cycle that found nothing at each of these times."""
    fleet.sql(
        """INSERT INTO cycles (scheduled_at, started_at, finished_at, enqueued, discovery_source, discovered_count,
                               listing_failure_count)
           SELECT at + n * interval '1 microsecond', at, at, true, 'rest', 0, 0
           FROM unnest(%s::timestamptz[]) WITH ORDINALITY AS times (at, n) ORDER BY n""",
        [times],
    )


def let_the_clock_settle(fleet):
    """Makes it look as if cycles have run for over a day, up to now."""
    add_cycles(fleet, [utc_now() - timedelta(hours=hours) for hours in range(25, 0, -2)])
