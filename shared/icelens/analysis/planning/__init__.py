"""Predicts which files each rewrite would take, and chooses the part of that work which fits a budget.

`planner.py` is the entry point. The steps of a compaction's plan are, in order:

1. `sizes.py` groups the files that are too small or too large, and `delete_stats.py` finds those with many deletes.
2. `compaction.py` selects the groups that Spark would rewrite, and `merges.py` predicts what it would write.
3. `gains.py` scores each partition's *gain*: about how many fewer files a reader would open afterwards.
4. `candidates.py` lists the partitions that gain, as ranges that a `where` can name. This list is stored.
5. `batches.py` picks from the list on each request, when the budget of bytes and the current time are known.
"""
