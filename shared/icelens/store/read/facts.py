"""What a read of a table starts from: its cached facts, and the last word on its maintenance and its location."""

from typing import NamedTuple

import msgspec

from icelens.analysis.facts import DISTRUSTED, FACTS_VERSION, Facts, KnownFacts
from icelens.analysis.surroundings.location import LocationCheck
from icelens.analysis.surroundings.managed import Managed
from icelens.store.database import Transaction, one_row
from icelens.store.read.older_records import complete


class Known(NamedTuple):
    facts: KnownFacts | None = None
    managed: Managed | None = None
    location_check: LocationCheck | None = None


def load_known(tx: Transaction, table_id: int) -> Known:
    """An earlier release's facts still show where the table's bytes are, until the next read replaces them."""
    cursor = tx.execute(
        """SELECT facts_version, pointer_version, facts.document, etag, managed.document AS managed, location_check
           FROM (SELECT %s::bigint AS table_id) wanted
           LEFT JOIN facts USING (table_id) LEFT JOIN managed USING (table_id) LEFT JOIN reports USING (table_id)""",
        [table_id],
    )
    row = one_row(cursor)
    managed = msgspec.json.decode(row["managed"] or "null", type=Managed | None)
    location_check = msgspec.json.decode(row["location_check"] or "null", type=LocationCheck | None)
    try:
        if row["facts_version"] == FACTS_VERSION:
            facts = KnownFacts(row["pointer_version"], msgspec.json.decode(row["document"], type=Facts), row["etag"])
        else:
            facts = KnownFacts(DISTRUSTED, complete(msgspec.json.decode(row["document"] or ""), Facts))
    except msgspec.DecodeError:  # a cache entry of the wrong shape is a miss
        return Known(None, managed, location_check)
    return Known(facts, managed, location_check)
