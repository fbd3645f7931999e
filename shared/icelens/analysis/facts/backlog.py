"""A table's *maintenance backlog*: the small files, large files, deletes, manifests and overlap that rewrites clear.

The health issues about those things are based on the backlog alone. It is measured with IceLens's default maintenance
settings, so tuning a table's maintenance does not change its health.

Some backlog is normal: writers add to it between compactions, and a partition that is being written cannot be
compacted yet. So it is measured in three ways, and `Table.backlog` picks one on each request, when the time is known:

- The **leftover** backlog is what the last compaction should have cleared and did not. It is used if the table is
  compacted about daily, because the next compaction will clear the rest.
- The **idle** backlog leaves out the partitions that are being written, unless their backlog is over 36 hours old. It
  is used if the leftover backlog is not, for as long as those partitions wait for their writers to stop.
- The **whole** backlog counts everything, and is used otherwise.

For example, a table has daily partitions, and was last compacted at 02:00 on Wednesday. It is now 15:00.

    partition  small files                                      whole  idle  leftover
    Monday     300, which the compaction's budget did not reach   300   300       300
    Tuesday    200, from a backfill at 09:00 today                200   200         0
    Wednesday  900, from a stream that has run since midnight     900     0         0
    total                                                       1,400   500       300

Some of Wednesday's files are older than the compaction. They are not left over, because it was right to skip them.
"""

from msgspec import Struct

from icelens.analysis.planning.deletes import PiledUpDeletes
from icelens.analysis.planning.merges import Merges
from icelens.analysis.planning.overlap import Unclustered
from icelens.analysis.planning.recent_writes import WriteTimes


class Backlog(Struct):
    """What rewrites with the default settings would clear, in all of a table's files or in some of them."""

    merges: Merges  # the small files that are worth merging
    large_file_count: int
    deletes: PiledUpDeletes  # those of data files with several delete files, or with many deleted rows
    removable_manifest_count: int  # how many fewer manifests a rewrite of them would leave
    compaction_id: int | None = None  # in a leftover backlog, the snapshot id of the compaction that left it
    unclustered: Unclustered = Unclustered()  # the partitions of a sorted table whose files overlap


class IdleBacklog(Struct, rename={"backlog": "decay"}):
    """The backlog without the partitions that are being written, and the times that tell whether they still are."""

    writes: WriteTimes  # the last writes to the partitions that are left out
    backlog: Backlog
    dangling_count: int  # the dangling position delete files in the other partitions
