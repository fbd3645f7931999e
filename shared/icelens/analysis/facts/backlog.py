"""What a table has built up that rewrites at the default policy would clear. Health raises issues on this alone."""

from msgspec import Struct

from icelens.analysis.planning.deletes import PiledUpDeletes
from icelens.analysis.planning.merges import Merges
from icelens.analysis.planning.overlap import Unclustered
from icelens.analysis.planning.recent_writes import WriteTimes


class Backlog(Struct):
    merges: Merges
    large_file_count: int
    deletes: PiledUpDeletes
    removable_manifest_count: int
    compaction_id: int | None = None  # where only the files from before this snapshot are counted
    unclustered: Unclustered = Unclustered()


class IdleBacklog(Struct, rename={"backlog": "decay"}):
    """The decay outside the young partitions that the last writes went to."""

    writes: WriteTimes  # to those
    backlog: Backlog
    dangling_count: int
