"""Iceberg's table format: parses metadata files and manifests from their bytes. Nothing here does any I/O."""
