"""The store's read-only queries."""
