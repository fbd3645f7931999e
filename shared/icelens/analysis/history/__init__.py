"""What a table's snapshot history shows of its writers, its rewrites and its deleted rows."""
