"""The demo lake: one table for each kind of trouble, and some with none."""

import os
import shutil
import time
from datetime import timedelta
from pathlib import Path

from pyiceberg.catalog import Catalog, load_catalog
from pyiceberg.table.refs import SnapshotRefType

from icelens.clock import utc_now
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.sql import SqlCatalog
from icelens.local.demo_incidents import write_incidents
from icelens.local.demo_table import KIB, TARGET_KIB, DemoTable
from icelens.local.demo_times import backdate_metadata_logs
from icelens.local.demo_warehouse import write_warehouse
from icelens.settings import Settings

# Most demo files are 2,000 times smaller than real ones, so the sizes at which health warns are scaled down too.
_THRESHOLDS = {"reclaimable_storage_warning_bytes": 512 * KIB, "pinned_storage_warning_bytes": 512 * KIB}
CATALOG_NAME = "icelens-demo"  # unlikely to be in the user's own configuration, which PyIceberg would merge in
_PRICE = "storage_usd_per_gib_month"
_MIB_IN_A_GIB = 1024


def scale_settings(settings: Settings) -> Settings:
    """The settings with thresholds and a price that suit the demo's tiny files. What the user has set is kept."""
    scaled = {"thresholds": _THRESHOLDS | settings.thresholds}
    if _PRICE in settings.model_fields_set:
        return settings.model_copy(update=scaled)
    return settings.model_copy(update={**scaled, _PRICE: settings.storage_usd_per_gib_month * _MIB_IN_A_GIB})


def describe_figures(settings: Settings) -> str:
    """Say how the demo gets its figures, given the settings as the user made them."""
    price = settings.storage_usd_per_gib_month
    if _PRICE in settings.model_fields_set:
        pricing = f"Its files are tiny, and have the price that you set in ICELENS_{_PRICE.upper()}."
    else:
        pricing = (
            f"Its files are tiny, so it prices each MiB as S3 prices a GiB: ${price} a month. That makes "
            f"${price * _MIB_IN_A_GIB} a GiB, so every cost is {_MIB_IN_A_GIB:,} times the real one."
        )
    return f"{pricing} The past weeks were replayed when the demo first started."


def open_demo_lake(folder: Path) -> SqlCatalog:
    """Open the demo's catalog. The lake is written first if it is missing, unfinished or has been moved."""
    properties = {"type": "sql", "uri": f"sqlite:///{folder}/catalog.db", "warehouse": str(folder)}
    marker = folder / "icelens-demo"
    if not marker.exists() and any(folder.glob("*")):
        raise ConfigurationError(f"{folder} holds something other than the demo lake: use another --data-dir")
    # The marker names the folder once the lake is whole. Its paths are absolute, so a moved lake is written anew.
    if not marker.exists() or marker.read_text() != str(folder):
        print(f"Writing the demo lake in {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        marker.touch()
        catalog = load_catalog(CATALOG_NAME, **properties)
        for write in (_sales, _web, _cdc, _iot, _finance, _storage, _writers):
            write(catalog)
        marker.write_text(str(folder))
    # These tables have markers of their own, so that a lake from a release without them gains them.
    for name, write_later in (("incidents", write_incidents), ("warehouse", write_warehouse)):
        if not (own_marker := folder / f"icelens-demo-{name}").exists():
            write_later(load_catalog(CATALOG_NAME, **properties))
            own_marker.touch()
    backdate_metadata_logs(load_catalog(CATALOG_NAME, **properties))  # also of a lake that was already there
    return SqlCatalog(CATALOG_NAME, properties)


def _well_kept(table: DemoTable, days: int, files_a_day: int) -> DemoTable:
    """Fill a table with files of the target size, so that it is healthy."""
    for day in reversed(range(days)):
        files = [table.data_file(TARGET_KIB * table.random.uniform(0.85, 1.15), day) for _ in range(files_a_day)]
        table.append(files, hours_ago=24 * day + 2)
    table.commit()
    return table


def _sales(catalog: Catalog) -> None:
    """Healthy tables, and one whose files overlap in their sort column."""
    _well_kept(DemoTable(catalog, "sales.orders"), days=4, files_a_day=8)
    _well_kept(DemoTable(catalog, "sales.customers", partitioned=False), days=2, files_a_day=3)
    DemoTable(catalog, "sales.returns")
    # Every file is small, yet there is nothing to compact, because each is alone in its partition.
    totals = DemoTable(catalog, "sales.daily_totals")
    totals.append([totals.data_file(4, day) for day in range(30)], hours_ago=5)
    totals.commit()
    # Every file is sorted and of the right size, yet a look-up by id reads them all, because their ranges overlap.
    items = DemoTable(catalog, "sales.order_items").sort_by_id()
    for day in reversed(range(3)):
        items.append([items.data_file(TARGET_KIB, day, is_scattered=True) for _ in range(8)], hours_ago=24 * day + 2)
    items.commit()


def _web(catalog: Catalog) -> None:
    """Tables with small files, and one with many old snapshots."""
    clicks = DemoTable(catalog, "web.clickstream")
    for day in reversed(range(8)):
        count = clicks.random.randint(100, 190)
        clicks.append(
            [clicks.data_file(clicks.random.lognormvariate(1.3, 1), day) for _ in range(count)], 24 * day + 0.2
        )
    clicks.commit()

    views = DemoTable(catalog, "web.page_views")
    for day in reversed(range(4)):
        sizes = [TARGET_KIB] * 5 + [views.random.uniform(10, 150) for _ in range(20 - 4 * day)]
        views.append([views.data_file(kib, day) for kib in sizes], hours_ago=24 * day + 1)
    views.commit()

    sessions = DemoTable(catalog, "web.sessions")
    for day in reversed(range(110)):
        sessions.append([sessions.data_file(12, day)], hours_ago=24 * day + 3)
        if day == 90:
            sessions.set_ref("quarter-end", SnapshotRefType.TAG)
    sessions.commit()


def _cdc(catalog: Catalog) -> None:
    """Tables with position delete files."""
    for name, file_count, rounds in (("cdc.accounts", 20, 6), ("cdc.payments", 24, 1)):
        table = DemoTable(catalog, name)
        files = [table.data_file(TARGET_KIB, index % 4) for index in range(file_count)]
        table.append(files, hours_ago=30)
        for position in range(rounds):
            table.append([table.delete_file(file, position) for file in files[:20]], hours_ago=12 - position)
        table.commit()


def _iot(catalog: Catalog) -> None:
    """A table with too many partitions, and one that has lost a manifest."""
    readings = DemoTable(catalog, "iot.sensor_readings")
    readings.append([readings.data_file(1, day) for day in range(1020)], hours_ago=7)
    readings.commit()
    broken = _well_kept(DemoTable(catalog, "iot.device_logs"), days=4, files_a_day=1)
    Path(broken.manifests[-1].manifest_path).unlink()


def _finance(catalog: Catalog) -> None:
    """A table with oversized files, and one that has another table inside its location."""
    ledger = DemoTable(catalog, "finance.ledger", partitioned=False)
    ledger.append([ledger.data_file(TARGET_KIB * size) for size in [2.5] * 11 + [1] * 4], hours_ago=50)
    ledger.commit()
    invoices = _well_kept(DemoTable(catalog, "finance.invoices"), days=2, files_a_day=2)
    _well_kept(DemoTable(catalog, "finance.invoices_backup", location=f"{invoices.table.location()}/backup"), 1, 2)


def _overwritten_daily(table: DemoTable, tags: bool) -> None:
    """Replace a table's contents on each of twelve days. With `tags`, the early snapshots are tagged."""
    for day in reversed(range(12)):
        table.overwrite([table.data_file(TARGET_KIB)], hours_ago=24 * day + 4)
        if tags and day > 6:
            table.set_ref(f"before-release-{12 - day}", SnapshotRefType.TAG)
    table.commit()


def _storage(catalog: Catalog) -> None:
    """Tables with old snapshots, tags, orphan files, old metadata files and a missing data file."""
    _overwritten_daily(DemoTable(catalog, "ml.features", partitioned=False), tags=False)
    _overwritten_daily(DemoTable(catalog, "ml.training_set", partitioned=False), tags=True)
    last_week = (time.time() - 7 * 86_400,) * 2  # the access time and the modification time

    scores = _well_kept(DemoTable(catalog, "ml.scores"), days=1, files_a_day=2)
    for _ in range(6):  # files that no snapshot has, as a failed job leaves them
        os.utime(scores.data_file(TARGET_KIB).file_path, last_week)

    labels = _well_kept(DemoTable(catalog, "ml.labels"), days=1, files_a_day=1)
    current = Path(labels.table.refresh().metadata_location)
    for n in range(600):  # old metadata files that have dropped out of the table's metadata log
        os.utime(shutil.copy(current, current.with_name(f"00000-{n}.metadata.json")), last_week)

    embeddings = DemoTable(catalog, "ml.embeddings")
    files = [embeddings.data_file(TARGET_KIB) for _ in range(3)]
    embeddings.append(files, hours_ago=6)
    embeddings.commit()
    Path(files[0].file_path).unlink()


def _writers(catalog: Catalog) -> None:
    """A streaming table, one whose writer has stopped, and one whose owner has silenced (muted) a health issue."""
    events = DemoTable(catalog, "stream.events")
    for n in reversed(range(30)):
        events.append([events.data_file(2)], hours_ago=1 + n * 10 / 3600, writer={"flink.job-id": "5f2b9c1e"})
    events.commit()

    stopped = DemoTable(catalog, "stream.partner_feed")
    for day in range(18, 8, -1):
        stopped.append([stopped.data_file(TARGET_KIB, day)], hours_ago=24 * day)
    stopped.commit()

    mute = f"small_files until {utc_now() + timedelta(days=90):%Y-%m-%d}"
    known = DemoTable(catalog, "stream.audit_log", properties={"icelens.mute": mute})
    known.append([known.data_file(2) for _ in range(30)], hours_ago=3)
    known.commit()
