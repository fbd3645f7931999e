"""Answers the commands about one table by asking a deployment, for --api. `direct.py` has the same methods.

A deployment reads the table's metadata while the request waits. It has no time for storage accounting (reading every
snapshot) or for an audit (listing the table's folders), so it uses the last ones that it made.
"""

import sys
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from icelens.clock import to_millis, to_the_minute
from icelens.errors import IceLensError, InvalidArgument
from icelens.local.deployment import Deployment, Reply
from icelens.models.base import MAX_LIMIT, NamedTable
from icelens.models.health import CheckedHealth
from icelens.models.history import CommitPage, TableHistory
from icelens.models.inspection import AdviceOptions, Inspection, Needs
from icelens.models.maintenance import Recommendation
from icelens.models.queries import Explanation, TableColumns
from icelens.models.status import TableStatus
from icelens.models.storage import TableStorage
from icelens.names import EngineName, TableName

_NOT_MEASURED = "the deployment has not measured the table's storage yet"
_NOT_AUDITED = "the deployment has no audit of the table"


class RemoteTable:
    """A table of a deployment."""

    def __init__(self, deployment: Deployment, name: NamedTable) -> None:
        self._deployment = deployment
        self._path = f"tables/{name.database}/{name.table_name}"

    @classmethod
    def find(cls, deployment: Deployment, target: str, catalog: str | None) -> "RemoteTable":
        """The table that a command's arguments name. The deployment is asked only if the name could mean several."""
        typed = TableName.parse(target)
        if catalog or "." in typed.database:
            return cls(deployment, deployment.read(NamedTable, "tables/resolve", name=target, catalog=catalog))
        return cls(deployment, NamedTable(database=typed.database, table_name=typed.name))

    def status(self) -> TableStatus:
        return self._read(TableStatus, "status")

    def health(self, needs: Needs) -> CheckedHealth:
        if not (needs.storage_accounting or needs.audit):
            return self._read(CheckedHealth, "health/checked")
        # The storage is read first. An accounting that ends between the two requests must not vouch for the health.
        storage = self._read(Inspection, "inspection").storage
        checked = self._read(CheckedHealth, "health/checked")
        if needs.audit and storage.audit:
            note_stored_audits([storage.audit.audited_at])
        return checked.model_copy(update={"blind_spots": find_unmade_reads(storage, needs) | checked.blind_spots})

    def storage(self, needs: Needs) -> TableStorage:
        storage = self._read(Inspection, "inspection").storage
        if not (storage.accounted_at or storage.error):
            raise IceLensError(f"{_NOT_MEASURED}: try again later, or add --direct")
        if needs.audit:
            _require_an_audit(storage)
        if storage.accounted_at and storage.table_changed_since:
            _note(f"The table has changed since the deployment measured it at {_minute(storage.accounted_at)}.")
        return storage

    def recommendation(self, needs: Needs) -> tuple[Recommendation, Callable[[str], str]]:
        """The recommendation, and a function that adds to a property's key where it was set."""
        if needs.audit:
            _require_an_audit(self._read(Inspection, "inspection").storage)
        advice = self.advise(needs.options)
        if advice.gain.bytes_freed is None:
            _note("The deployment has not measured the table's storage, so this does not say what can be freed.")
        return advice, partial(_with_source, advice.policy.sources)

    def advise(self, options: AdviceOptions) -> Recommendation:
        """A new recommendation. If the table cannot be read, the route answers 200, and this raises its error."""
        advice = self._read(Recommendation, "maintenance/recommendation", **options._asdict())
        if advice.error:
            raise IceLensError(advice.error.removeprefix("inspection failed: "))
        return advice

    def history(self, page: CommitPage, engine: EngineName | None) -> TableHistory:
        read_page = partial(self._read, TableHistory, "history", removals=page.removals_only, engine=engine)
        found = read_page(limit=min(page.limit, MAX_LIMIT))
        while found.next_offset and found.next_offset < page.limit:
            older = read_page(limit=min(page.limit - found.next_offset, MAX_LIMIT), offset=found.next_offset)
            if older.commit_count != found.commit_count:
                raise IceLensError(f"the table changed between two pages: try again, or give --limit {MAX_LIMIT}")
            commits = found.commits + older.commits
            caveats = list(dict.fromkeys(found.caveats + older.caveats))
            found = older.model_copy(update={"commits": commits, "caveats": caveats})
        return found

    def columns(self) -> TableColumns:
        return self._read(TableColumns, "columns")

    def explain(self, where: str, engine: EngineName | None) -> Explanation:
        return self._read(Explanation, "explain", where=where, engine=engine)

    def _read(self, model: type[Reply], route: str, **parameters: object) -> Reply:
        return self._deployment.read(model, f"{self._path}/{route}", **parameters)


def find_unmade_reads(storage: TableStorage, needs: Needs) -> dict[str, str]:
    """The blind spots for what a command needs and the deployment has not made, so that no gate passes unchecked."""
    unmade = {}
    if needs.storage_accounting and storage.accounted_at is None:
        unmade["accounting"] = _NOT_MEASURED
    if needs.audit and storage.audit is None:
        unmade["audit"] = _NOT_AUDITED
    return unmade


def note_stored_audits(times: Sequence[datetime]) -> None:
    """Tell the user that no new audit was made, and how old the oldest of those in use is."""
    if times:
        audits = "its last one, of" if len(times) == 1 else "its last ones, the oldest of"
        _note(f"A deployment makes no audit on request. This goes by {audits} {_minute(min(times))}.")


def note_stored_reports(times: Sequence[datetime]) -> None:
    """Tell the user that a scan's tables were not read anew, so that work done since then does not show."""
    if times:
        _note(f"This goes by the deployment's last cycle. Its oldest report here is of {_minute(min(times))}.")


def note_stored_walk(walked_at: datetime) -> None:
    """Tell the user that the buckets were not listed anew."""
    _note(f"This is the deployment's last listing of the buckets, which began at {_minute(walked_at)}.")


def _require_an_audit(storage: TableStorage) -> None:
    """Refuse --audit if the deployment has none to offer in place of a new one."""
    if storage.audit is None:
        cause = f" ({storage.audit_error})" if storage.audit_error else ""
        raise InvalidArgument(f"--audit: {_NOT_AUDITED}{cause}, and makes none on request: add --direct to make one")
    note_stored_audits([storage.audit.audited_at])


def _with_source(sources: dict[str, str], key: str) -> str:
    """A property's key and where it was set. Few tables need this, so the analysis is imported only now."""
    from icelens.analysis.policy.properties import read_properties

    return read_properties(dict.fromkeys(sources, ""), sources).with_source(key)


def _minute(moment: datetime) -> str:
    return to_the_minute(to_millis(moment))


def _note(text: str) -> None:
    """Print a note on stderr, which leaves the command's output as it is without --api."""
    print(f"icelens: {text}", file=sys.stderr)
