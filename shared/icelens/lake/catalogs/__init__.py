"""Clients for Iceberg catalogs, which list tables and point to their current metadata files."""
