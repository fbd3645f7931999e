"""Starts a cycle, collects its tables, and closes it."""
