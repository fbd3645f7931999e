"""Runs cycles. A cycle is one round of collection: it lists the catalogs, and runs a job for each table."""
