"""What a table's commits show of its writers, its rewrites and its deleted rows."""
