"""The enrolment check of `icelens doctor`.

A table is enrolled if its owner allows IceLens to print SQL that deletes its files. A table that is not enrolled gets
no expiry, so it cannot meet an erasure deadline (a time by which its deleted rows must be gone).
"""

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
from icelens.models.queue import NotEnrolled
from icelens.settings import Settings
from icelens.text import counted, listed

_CONCURRENT_READS = 16
_FIX = f"{HOW_TO_ENROL} {ATHENA_DELETES_ORPHANS}"


class _TableEnrolment(NamedTuple):
    """Whether one table is enrolled, and whether it has an erasure deadline."""

    table: str
    is_enrolled: bool
    has_deadline: bool


def check_enrolment(checkup: Checkup, catalogs: Catalogs, settings: Settings, tables: list[ListedTable]) -> None:
    """Count the enrolled tables, and fail if one that is not enrolled has an erasure deadline.

    It reads every table's metadata file, because a table's properties can enrol it or set its deadline.
    """
    with checkup.step("enrolment", _FIX):
        found = for_each(tables, partial(_read_enrolment, catalogs, settings), "Reading properties", _CONCURRENT_READS)
        readable = [each for each in found if each]
        not_enrolled = [each for each in readable if not each.is_enrolled]
        if unmet_deadlines := [each.table for each in not_enrolled if each.has_deadline]:
            checkup.failed(
                f"{describe_unmet_deadlines(len(unmet_deadlines))} This concerns {listed(unmet_deadlines)}", _FIX
            )
            return
        share = f"{len(readable) - len(not_enrolled):,} of {counted(len(readable), 'readable table')}"
        if not_enrolled and settings.maintenance_allowlist is None:
            checkup.noted(
                f"{share} enrolled, which allows SQL that deletes files. IceLens prints no snapshot expiry for the "
                f"others, so they will grow. {_FIX}"
            )
        else:
            checkup.passed(f"{share} enrolled")


def report_enrolment(checkup: Checkup, not_enrolled: NotEnrolled | None) -> None:
    """Make the same check for a deployment, from the counts that its API gives with the maintenance that is due."""
    if not_enrolled is None:
        checkup.passed("no due work is waiting for a table to be enrolled")
    elif not_enrolled.erasure_deadline_count:
        checkup.failed(describe_unmet_deadlines(not_enrolled.erasure_deadline_count), _FIX)
    else:
        checkup.noted(f"{describe_waiting_expiries(not_enrolled.expiry_count)} {_FIX}")


def _read_enrolment(
    catalogs: Catalogs, settings: Settings, table: ListedTable, deadline: Deadline
) -> _TableEnrolment | None:
    """Read one table's properties, and add those that the policy file gives it. None if the table cannot be read."""
    try:
        document = open_listed(catalogs.of(table.name), table, deadline).read_document(deadline)
        own = relevant_properties(parse_properties(document))
    except IceLensError:  # a table that cannot be read gets no statement either way
        return None
    properties = properties_in_force(own, settings, table.name)
    is_enrolled = settings.enrols(table.name.database, properties.maintenance_enabled)
    return _TableEnrolment(str(table.name), is_enrolled, has_deadline=properties[ERASE_WITHIN] is not None)
