"""The part of `icelens doctor` that tells which tables are enrolled, and which have an erasure deadline in vain."""

from functools import partial
from typing import NamedTuple

from icelens.analysis.policy.properties import ERASE_WITHIN, relevant_properties
from icelens.analysis.policy.rules import properties_in_force
from icelens.cli.checkup import Checkup
from icelens.clock import Deadline
from icelens.enrolment import ATHENA_DELETES_ORPHANS, HOW_TO_ENROL, describe_unmet_deadlines, describe_waiting_expiries
from icelens.errors import IceLensError
from icelens.iceberg.metadata import parse_properties
from icelens.inspection.parallel import for_each
from icelens.lake.catalogs.base import ListedTable, open_listed
from icelens.lake.catalogs.opening import Catalogs
from icelens.models.fleet import NotEnrolled
from icelens.settings import Settings
from icelens.text import counted, listed

_CONCURRENT_READS = 16
_FIX = f"{HOW_TO_ENROL} {ATHENA_DELETES_ORPHANS}"


class _Enrolment(NamedTuple):
    table: str
    is_enrolled: bool
    has_deadline: bool


def check_enrolment(checkup: Checkup, catalogs: Catalogs, settings: Settings, tables: list[ListedTable]) -> None:
    """Reads each table's metadata file, because a table can enrol itself or set a deadline there."""
    with checkup.step("enrolment", _FIX):
        found = for_each(tables, partial(_read_enrolment, catalogs, settings), "Reading properties", _CONCURRENT_READS)
        readable = [each for each in found if each]
        not_enrolled = [each for each in readable if not each.is_enrolled]
        if in_vain := [each.table for each in not_enrolled if each.has_deadline]:
            checkup.failed(f"{describe_unmet_deadlines(len(in_vain))} See {listed(in_vain)}", _FIX)
            return
        share = f"{len(readable) - len(not_enrolled):,} of {counted(len(readable), 'readable table')}"
        if not_enrolled and settings.maintenance_allowlist is None:
            checkup.noted(f"{share} enrolled. The others get no expiry, so their storage will grow. {_FIX}")
        else:
            checkup.passed(share)


def report_enrolment(checkup: Checkup, not_enrolled: NotEnrolled | None) -> None:
    """Prints what a deployment's queue says of enrolment."""
    if not_enrolled is None:
        checkup.passed("it holds no work back")
    elif not_enrolled.erasure_deadline_count:
        checkup.failed(describe_unmet_deadlines(not_enrolled.erasure_deadline_count), _FIX)
    else:
        checkup.noted(f"{describe_waiting_expiries(not_enrolled.expiry_count)} {_FIX}")


def _read_enrolment(
    catalogs: Catalogs, settings: Settings, table: ListedTable, deadline: Deadline
) -> _Enrolment | None:
    try:
        document = open_listed(catalogs.of(table.name), table, deadline).read_document(deadline)
        own = relevant_properties(parse_properties(document))
    except IceLensError:  # a table that cannot be read gets no statement either way
        return None
    properties = properties_in_force(own, settings, table.name)
    is_enrolled = settings.enrols(table.name.database, properties.maintenance_enabled)
    return _Enrolment(str(table.name), is_enrolled, has_deadline=properties[ERASE_WITHIN] is not None)
