"""Answers the commands about one table by reading it from this machine. `remote.py` has the same methods for --api."""

from collections.abc import Callable
from functools import partial

from icelens.analysis.report import Report
from icelens.inspection.targets import history_of_target, inspect_target, locate_target, run_on_target
from icelens.models.health import CheckedHealth
from icelens.models.history import CommitPage, TableHistory
from icelens.models.inspection import STATUS_ONLY, Needs
from icelens.models.maintenance import Recommendation
from icelens.models.queries import Explanation, TableColumns
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import EngineName


class DirectTable:
    """The table that a command's arguments name. `path_maps` and `overrides` are the values of --map-path and --set."""

    def __init__(self, target: str, catalog: str | None, path_maps: list[str], overrides: list[str]) -> None:
        self._settings, self._target = locate_target(catalog, target)
        self._path_maps = path_maps
        self._overrides = overrides

    def status(self) -> TableStatus:
        return self._inspect(STATUS_ONLY).status

    def health(self, needs: Needs) -> CheckedHealth:
        return self._inspect(needs).checked_health

    def storage(self, needs: Needs) -> TableStorage:
        return self._inspect(needs).storage

    def recommendation(self, needs: Needs) -> tuple[Recommendation, Callable[[str], str]]:
        """The recommendation, and a function that adds to a property's key where it was set."""
        report = self._inspect(needs)
        return report.recommendation, report.table.properties.with_source

    def history(self, page: CommitPage, engine: EngineName | None) -> TableHistory:
        return history_of_target(self._target, self._settings, self._path_maps, page, engine)

    def columns(self) -> TableColumns:
        from icelens.lake.queries import read_columns

        return run_on_target(self._target, self._settings, self._path_maps, read_columns)

    def explain(self, where: str, engine: EngineName | None) -> Explanation:
        from icelens.lake.queries import explain_filter

        explain_table = partial(explain_filter, text=where, engine=engine, options=self._settings)
        return run_on_target(self._target, self._settings, self._path_maps, explain_table)

    def _inspect(self, needs: Needs) -> Report:
        return inspect_target(self._target, self._settings, needs, self._path_maps, self._overrides)
