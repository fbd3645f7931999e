"""IceLens: a health monitor for Apache Iceberg lakehouses."""

import gc
import os

# Both must come before any other import.
# Searching the imports for garbage would take a fifth of a start. startup.py lowers this again.
gc.set_threshold(1_000_000)
# IceLens multiplies no matrices, and the threads that numpy would start for that spin for a tenth of a second.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
