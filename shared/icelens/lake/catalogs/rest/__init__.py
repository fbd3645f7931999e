"""The Iceberg REST catalog protocol."""
