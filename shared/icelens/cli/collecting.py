"""`icelens collect`: reads one table, or every table (a cycle), and saves the reports in IceLens's Postgres store."""

import sys
from collections.abc import Iterable
from contextlib import closing
from functools import partial

from rich.console import RenderableType

from icelens.cli import render
from icelens.clock import Deadline
from icelens.collection.collector import Collector
from icelens.collection.cycles.manual import ManualResult, collect_one
from icelens.errors import IceLensError
from icelens.local.runner import LocalCycle, describe_cycle, prepare_store
from icelens.local.storage_runner import StorageRunner
from icelens.local.webhook import WebhookPoster
from icelens.names import TableName
from icelens.settings import Settings


def collect_now(settings: Settings, table: str | None, as_json: bool) -> None:
    """Collect one table, or else run a cycle and the storage jobs that are due. Then print the result.

    A storage job works out which files a table's snapshots keep, and may list its folders for orphans. Alerts are
    posted after each step, so that none waits for a slower one.

    It raises an error if the one table fails, or if a database or a catalog cannot be listed.
    """
    collector = Collector.from_settings(settings)
    print_progress = partial(print, file=sys.stderr)
    with closing(collector.database):
        prepare_store(collector)
        poster = WebhookPoster(collector, print_progress)
        if table:
            result = collect_one(collector, TableName.parse(table), Deadline())
            poster.post()
            render.show(result, as_json, _summarize)
            if result.error:
                raise IceLensError(result.error)
            return
        cycle, failures = LocalCycle(collector, print_progress).run()
        poster.post()
        StorageRunner(collector, print_progress, after=poster.post).run_due_jobs()
    render.show(cycle, as_json, lambda _: map(render.plain, describe_cycle(cycle, failures)))
    if cycle.listing_failure_count:
        raise IceLensError(next(failure.error for failure in failures if failure.table_name is None))


def _summarize(result: ManualResult) -> Iterable[RenderableType]:
    """The text output for one table: its health, or nothing if it could not be read."""
    return render.health(result.health) if result.health else []
