"""The `Collector`, which every step of collection is given.

Collection reads the watched tables, and saves their status and health in the store, IceLens's own database.
"""

from dataclasses import dataclass, field
from functools import cached_property

from icelens.collection.cycles.outages import RecentFaults
from icelens.collection.fingerprint import InputFingerprint
from icelens.errors import ConfigurationError
from icelens.lake.catalogs.opening import Catalogs, open_catalogs
from icelens.lake.catalogs.watched import UNKNOWN_SOURCE
from icelens.names import same_catalog
from icelens.settings import Settings
from icelens.store.database import Database
from icelens.store.read.fleet import owning_catalog


@dataclass(frozen=True)
class Collector:
    """The settings, the store's database and the watched catalogs, bundled for collection."""

    settings: Settings
    database: Database
    catalogs: Catalogs
    recent_faults: RecentFaults = field(default_factory=RecentFaults)

    @classmethod
    def from_settings(cls, settings: Settings) -> "Collector":
        catalogs = open_catalogs(settings)
        return cls(settings, Database.from_settings(settings), catalogs)

    @cached_property
    def input_fingerprint(self) -> InputFingerprint:
        """Tells whether a stored report was built from the same inputs, and so can be repeated."""
        return InputFingerprint(self.settings, [catalog.names for catalog in self.catalogs])

    def check_ownership(self) -> None:
        """Raises `ConfigurationError` if the store was filled from a catalog other than the configured one.

        Listing this catalog would mark all of the other's tables as dropped.
        """
        with self.database.transaction() as tx:
            owner = owning_catalog(tx)
        if owner is None or self.catalogs.main.source == UNKNOWN_SOURCE or self.catalogs.has_label(owner):
            return
        owner_name = owner.rpartition(" (")[0]  # a label is "name (type)"
        if same_catalog(owner_name, self.settings.replaces_catalog or ""):
            return
        raise ConfigurationError(
            f"this store holds catalog {owner}, but IceLens is set to watch {self.catalogs.main.label}. Use another "
            "store, with --data-dir or ICELENS_DATABASE_URL. If the catalog was renamed or replaced, set "
            f"ICELENS_REPLACES_CATALOG={owner_name} to keep this store."
        )
