"""The catalogs, which list tables and point to their metadata."""
