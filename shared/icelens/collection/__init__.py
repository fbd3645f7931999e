"""Fills the store. Nothing else writes to it."""
