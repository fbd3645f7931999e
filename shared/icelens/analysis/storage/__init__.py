"""Where a table's bytes are, which deleted rows they still hold, and how they will grow."""
