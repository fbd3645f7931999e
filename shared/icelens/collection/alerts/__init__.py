"""Records changes, and hands them on as alerts."""
