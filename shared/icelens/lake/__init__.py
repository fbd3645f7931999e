"""Everything that reads tables: from catalogs, S3 and local files."""
