"""Records changes to tables, and sends them as alerts."""
