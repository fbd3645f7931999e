"""`icelens up`: the whole of IceLens in one process."""

import os
import threading
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from icelens.api.app import create_app
from icelens.api.services import Services
from icelens.clock import utc_now
from icelens.collection.collector import Collector
from icelens.collection.cycles.closing import abandon_cycles
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.config import catalog_config
from icelens.lake.catalogs.opening import Catalogs, open_catalogs
from icelens.local.postgres import private_postgres
from icelens.local.runner import Scheduler, prepare_store
from icelens.local.server import interrupt_on_termination, listen, serve
from icelens.local.storage_runner import StorageRunner
from icelens.local.webhook import WebhookPoster
from icelens.settings import Settings
from icelens.store.database import Database
from icelens.store.write.cycles import LateErrors

DEMO = "demo"
_STOP_SECONDS = 10


def run(settings: Settings, demo: bool, port: int, data_dir: Path | None) -> None:
    """Start IceLens's database, the background workers and the server, and serve until the user stops it."""
    interrupt_on_termination()
    say = partial(print, flush=True)
    folder_name = DEMO if demo else catalog_config(settings.catalog, required=not settings.other_catalogs).key
    data_home = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share")
    folder = (data_dir or data_home / "icelens" / quote(folder_name, safe="")).expanduser().resolve()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        configured = None if demo else open_catalogs(settings)
        listener = stack.enter_context(listen(port))
        if settings.database_url:
            url = settings.database_url.get_secret_value()
        else:
            url = stack.enter_context(private_postgres(folder / "postgres", say))
        demo_note = None
        if configured:
            catalogs = configured
            for config in catalogs.unwatched():
                say(
                    f"Catalog {config.name} is not watched, so IceLens cannot see whether its tables share files with "
                    "yours. To watch it, name it in ICELENS_OTHER_CATALOGS."
                )
        else:
            catalogs, settings, demo_note = _open_demo(folder / "lake", settings)
        writer = stack.enter_context(closing(Database(url, settings.database_secret_arn)))
        reader = stack.enter_context(closing(Database(url, settings.database_secret_arn, read_only=True)))
        collector = Collector(settings, writer, catalogs)
        prepare_store(collector)
        # Nobody else uses a private database, so a cycle (round of collection) that is still open there was cut off.
        if not settings.database_url:
            error = "IceLens was killed before it collected the table"
            abandon_cycles(collector, utc_now(), LateErrors(error, error))
        if demo:
            from icelens.local.demo_past import collect_the_past

            collect_the_past(collector)
        poster = WebhookPoster(collector, say)
        storage = StorageRunner(collector, say, after=poster.wake)
        scheduler = Scheduler(collector, say, after_cycle=[poster.wake, storage.wake])
        for work, stop in (
            (poster.run_when_woken, poster.stop),
            (storage.run_when_woken, storage.stop),
            (scheduler.run_forever, scheduler.stop),
        ):
            thread = threading.Thread(target=work, daemon=True)
            thread.start()
            stack.callback(thread.join, _STOP_SECONDS)
            stack.callback(stop)
        # The `explain` route shows what manifests hold, which the user of a local IceLens can read anyway.
        settings = settings.model_copy(update={"api_explain": True})
        app = create_app(Services(settings, reader, lambda: catalogs))
        app.state.demo_note = demo_note
        serve(app, listener)


def _open_demo(folder: Path, settings: Settings) -> tuple[Catalogs, Settings, str]:
    """Open the demo lake. Returns its catalog, the settings that suit its tiny files, and a note on its figures."""
    try:
        from icelens.local.demo import describe_figures, open_demo_lake, scale_settings
    except ModuleNotFoundError as error:
        raise ConfigurationError(f"--demo needs {error.name}: install IceLens with its demo extra") from None
    catalog = open_demo_lake(folder)
    catalog.name = DEMO
    print("One demo table, iot.device_logs, is broken on purpose.", flush=True)
    return Catalogs.from_open_catalog(catalog), scale_settings(settings), describe_figures(settings)
