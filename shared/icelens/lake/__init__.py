"""All reading from outside: catalogs, S3 and local files."""
