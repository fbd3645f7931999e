"""A table's storage: what its bytes are used for, which deleted rows are still in them, and how they will grow."""
